#include "tracking.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/world/senses.h"

static uint32_t distance_to(const struct actor *actor, const struct body *body)
{
    const uint32_t room = mover_room(actor->level->maze, &body->at);
    if (sight_distance(actor->level->maze, room, actor_room(actor)) >= DISTANCE_MAX)
        return DISTANCE_MAX; /* This saves a flood for each distant monster. */
    flood_within(actor->flood, room, DISTANCE_MAX);
    return smaller(flood_distance(actor->flood, actor_room(actor)), DISTANCE_MAX);
}

struct track tracking_nearest(const struct actor *actor)
{
    struct track nearest = {NULL, DISTANCE_MAX};
    for (uint32_t number = 0; number < world_body_count(actor->world); number++) {
        const struct body *body = world_free_body(actor->world, number);
        if (!body || body->sheltered)
            continue;
        const uint32_t distance = distance_to(actor, body);
        if (distance <= nearest.distance)
            nearest = (struct track){body, distance};
    }
    return nearest;
}

void tracking_aim(const struct actor *actor, int32_t ahead)
{
    const struct maze *maze = actor->level->maze;
    const struct body *body = tracking_nearest(actor).body;
    if (!body) {
        creature_set_goal(actor->self, NO_ROOM);
        return;
    }
    uint32_t room = mover_room(maze, &body->at);
    enum direction way = ahead < 0 ? direction_opposite(body->at.facing) : body->at.facing;
    for (int32_t i = 0; i < abs(ahead); i++) {
        way = mover_way_on(maze, room, way);
        if (way == NO_DIRECTION)
            break;
        room = maze_step(maze, room, way);
    }
    creature_set_goal(actor->self, room);
    actor->self->is_after_echo = body != &actor->world->player.body;
    for (uint32_t number = 0; number < world_body_count(actor->world); number++)
        if (world_body(actor->world, number) == body)
            actor->self->quarry = number;
}

bool tracking_is_watched(const struct actor *actor)
{
    const struct maze *maze = actor->level->maze;
    for (uint32_t number = 0; number < world_body_count(actor->world); number++) {
        const struct body *body = world_free_body(actor->world, number);
        if (!body)
            continue;
        const struct gaze gaze = {mover_room(maze, &body->at), body->at.facing, SIGHT_MAX,
                                  WIDTH_MAX};
        struct light view = senses_light_of_gaze(actor->level, gaze);
        view.origin = mover_position(maze, &body->at);
        if (gaze.room != actor_room(actor) && light_covers_mover(maze, &view, &actor->self->at))
            return true;
    }
    return false;
}
