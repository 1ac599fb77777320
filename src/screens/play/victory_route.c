#include "victory_route.h"

#include <stdlib.h>

#include "monkeymaze/store/score.h"

#define STOP_TIME (15 * MILLISECOND)
#define ROUTE_TIME_MAX (1500 * MILLISECOND)
#define STAR_TIME (250 * MILLISECOND)

void victory_route_release(struct victory_route *victory)
{
    free(victory->route.stops);
    *victory = (struct victory_route){0};
}

bool victory_route_update(struct victory_route *victory, const struct recording *run,
                          struct picture *picture)
{
    if (picture->world->status != WORLD_WON) {
        victory_route_release(victory);
        return false;
    }
    const int64_t now = clock_hardware_now();
    if (!victory->route.stops) {
        victory->route = route_of(run->level, run->history);
        victory->began_at = now;
    }
    const int64_t unhurried = victory->route.count * STOP_TIME;
    const int64_t drawing = unhurried < ROUTE_TIME_MAX ? unhurried : ROUTE_TIME_MAX;
    const int64_t looking = drawing + drawing / 2;
    const int64_t whole = looking + STARS_PER_LEVEL * STAR_TIME;
    const int64_t passed = picture->is_still ? whole : now - victory->began_at;
    picture->route = &victory->route;
    picture->route_shown = victory->route.count;
    if (passed < drawing)
        picture->route_shown = (uint32_t)(victory->route.count * passed / drawing);
    victory->is_route_done = passed >= looking;
    victory->stars_given = victory->is_route_done ? (uint32_t)((passed - looking) / STAR_TIME) : 0;
    return passed < whole;
}
