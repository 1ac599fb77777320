#include "lap.h"

#include <stdlib.h>

#include "monkeymaze/game/stars.h"

#define STOP_TIME (15 * MILLISECOND)
#define ROUTE_TIME_MAX (1500 * MILLISECOND)
#define STAR_TIME (250 * MILLISECOND)

void lap_release(struct lap *lap)
{
    free(lap->route.stops);
    *lap = (struct lap){0};
}

bool lap_update(struct lap *lap, const struct recording *run, struct picture *picture)
{
    if (picture->world->status != WORLD_WON) {
        lap_release(lap);
        return false;
    }
    const int64_t now = clock_hardware_now();
    if (!lap->route.stops) {
        lap->route = route_of(run->level, run->history);
        lap->began_at = now;
    }
    const int64_t unhurried = lap->route.count * STOP_TIME;
    const int64_t drawing = unhurried < ROUTE_TIME_MAX ? unhurried : ROUTE_TIME_MAX;
    const int64_t looking = drawing + drawing / 2;
    const int64_t whole = looking + STARS_PER_LEVEL * STAR_TIME;
    const int64_t passed = picture->is_still ? whole : now - lap->began_at;
    picture->route = &lap->route;
    picture->route_shown = lap->route.count;
    if (passed < drawing)
        picture->route_shown = (uint32_t)(lap->route.count * passed / drawing);
    lap->is_route_done = passed >= looking;
    lap->stars_given = lap->is_route_done ? (uint32_t)((passed - looking) / STAR_TIME) : 0;
    return passed < whole;
}
