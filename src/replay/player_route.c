#include "monkeymaze/replay/player_route.h"

#include "monkeymaze/base/memory.h"

/* A near miss counts only if the player stays unnoticed for this long. */
enum { LUCK_TICKS = TICKS_PER_SECOND };

static void add_stop(struct route *route, uint32_t room, enum route_mark mark)
{
    route->stops = mem_extend(route->stops, route->count, sizeof *route->stops);
    route->stops[route->count++] = (struct route_stop){room, mark};
    route->tally[mark]++;
}

/* `next` is the first sighting or catch at or after the incident, or NULL. */
static void add_incident(struct route *route, const struct maze *maze,
                         const struct incident *incident, const struct moment *next)
{
    const uint32_t room = position_room(maze, incident->place);
    const bool got_away = !next || next->tick - incident->tick > LUCK_TICKS;
    if (incident->kind == INCIDENT_STEP || incident->kind == INCIDENT_RESPAWN)
        add_stop(route, room, ROUTE_STEP);
    else if (incident->kind == INCIDENT_GEM)
        add_stop(route, room, ROUTE_GEM);
    else if (incident->kind == INCIDENT_NEAR_MISS && got_away)
        add_stop(route, room, ROUTE_NEAR_MISS);
}

struct route route_of(const struct level *level, const struct history *history)
{
    const struct trail trail = history_trail(history);
    uint32_t moment_count = 0;
    const struct moment *moments = history_moments(history, &moment_count);
    struct route route = {0};
    add_stop(&route, level->maze->start, ROUTE_STEP);
    uint32_t done = 0;
    for (uint32_t i = 0; i <= moment_count; i++) {
        const bool has_happened =
            i < moment_count && moments[i].tick <= history_world(history)->tick;
        const struct moment *next = has_happened ? &moments[i] : NULL;
        while (done < trail.count && (!next || trail.incidents[done].tick <= next->tick)) {
            add_incident(&route, level->maze, &trail.incidents[done], next);
            done++;
        }
        if (next)
            add_stop(&route, route.stops[route.count - 1].room,
                     next->is_catch ? ROUTE_CAUGHT : ROUTE_SEEN);
    }
    return route;
}
