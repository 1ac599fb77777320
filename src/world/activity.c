/* The tables of activities: their traits, their update functions and the events that they raise. */
#include "activities.h"

const struct activity_traits activities[ACTIVITY_COUNT] = {
    [ACTIVITY_IDLE] = {"idle", FOR_ALL, .mood = MOOD_CALM},
    [ACTIVITY_PATROL] = {"patrol", FOR_MONSTER, .mood = MOOD_CALM},
    [ACTIVITY_CHASE] = {"chase", FOR_MONSTER, .mood = MOOD_ALERT, .hunts = true},
    [ACTIVITY_SCAN] = {"scan", FOR_MONSTER, .mood = MOOD_CURIOUS},
    [ACTIVITY_INVESTIGATE] = {"investigate", FOR_MONSTER, .mood = MOOD_CURIOUS},
    [ACTIVITY_STARE] = {"stare", FOR_MONSTER, .mood = MOOD_ALERT},
    [ACTIVITY_SLEEP] = {"sleep", FOR_MONSTER, .mood = MOOD_ASLEEP, .blind = true},
    [ACTIVITY_FALL] = {"fall", FOR_MONSTER, .mood = MOOD_FALLEN, .blind = true, .deaf = true,
                       .harmless = true},
    [ACTIVITY_STOP] = {"stop", FOR_MONKEY, .gives_key = true},
    [ACTIVITY_WALK] = {"walk", FOR_MONKEY, .mood = MOOD_CALM},
    [ACTIVITY_TURN] = {"turn", FOR_MONKEY, .mood = MOOD_CALM},
    [ACTIVITY_FURL] = {"furl", FOR_UMBRELLA, .mood = MOOD_CALM},
    [ACTIVITY_SHELTER] = {"shelter", FOR_UMBRELLA, .shelters = true},
    [ACTIVITY_FLEE] = {"flee", FOR_MONSTER, .tracks_player = true, .since = VERSION_2},
    [ACTIVITY_STEAL] = {"steal", FOR_MONSTER, .harmless = true, .tracks_player = true,
                        .since = VERSION_2},
    [ACTIVITY_HOLD] = {"hold", FOR_MONSTER, .mood = MOOD_HOLDING, .blind = true, .deaf = true,
                       .harmless = true, .since = VERSION_3},
};

activity_update *const activity_updates[ACTIVITY_COUNT] = {
    [ACTIVITY_PATROL] = monster_patrol, [ACTIVITY_CHASE] = monster_chase,
    [ACTIVITY_SCAN] = monster_scan,     [ACTIVITY_INVESTIGATE] = monster_investigate,
    [ACTIVITY_STOP] = monkey_stop,      [ACTIVITY_WALK] = monkey_walk,
    [ACTIVITY_TURN] = monkey_turn,      [ACTIVITY_FLEE] = monster_flee,
    [ACTIVITY_STEAL] = monster_steal,   [ACTIVITY_HOLD] = monster_hold,
};

const uint32_t activity_events[ACTIVITY_COUNT] = {
    [ACTIVITY_PATROL] = EVENT_BIT(EVENT_ARRIVE),
    [ACTIVITY_CHASE] = EVENT_BIT(EVENT_LOSE),
    [ACTIVITY_INVESTIGATE] = EVENT_BIT(EVENT_ARRIVE),
    [ACTIVITY_STOP] = EVENT_BIT(EVENT_WALK),
    [ACTIVITY_WALK] = EVENT_BIT(EVENT_STOP) | EVENT_BIT(EVENT_TURN),
    [ACTIVITY_TURN] = EVENT_BIT(EVENT_WALK),
    [ACTIVITY_FLEE] = EVENT_BIT(EVENT_ARRIVE),
    [ACTIVITY_STEAL] = EVENT_BIT(EVENT_ARRIVE) | EVENT_BIT(EVENT_STOLE),
    [ACTIVITY_HOLD] = EVENT_BIT(EVENT_LOSE),
};
