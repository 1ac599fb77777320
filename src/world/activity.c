#include "activity.h"

const struct activity_traits activities[ACTIVITY_COUNT] = {
    [ACTIVITY_IDLE] = {.name = "idle", .roles = FOR_ALL},
    [ACTIVITY_PATROL] = {.name = "patrol", .roles = FOR_MONSTER, .update = monster_patrol},
    [ACTIVITY_CHASE] = {.name = "chase", .roles = FOR_MONSTER, .update = monster_chase},
    [ACTIVITY_SCAN] = {.name = "scan", .roles = FOR_MONSTER, .update = monster_scan},
    [ACTIVITY_INVESTIGATE] = {.name = "investigate",
                              .roles = FOR_MONSTER,
                              .update = monster_investigate},
    [ACTIVITY_STARE] = {.name = "stare", .roles = FOR_MONSTER},
    [ACTIVITY_SLEEP] = {.name = "sleep", .roles = FOR_MONSTER, .blind = true},
    [ACTIVITY_FALL] =
        {.name = "fall", .roles = FOR_MONSTER, .blind = true, .deaf = true, .harmless = true},
    [ACTIVITY_STOP] = {.name = "stop", .roles = FOR_MONKEY, .update = monkey_stop},
    [ACTIVITY_WALK] = {.name = "walk", .roles = FOR_MONKEY, .update = monkey_walk},
    [ACTIVITY_TURN] = {.name = "turn", .roles = FOR_MONKEY, .update = monkey_turn},
    [ACTIVITY_FURL] = {.name = "furl", .roles = FOR_UMBRELLA},
    [ACTIVITY_SHELTER] = {.name = "shelter", .roles = FOR_UMBRELLA},
};
