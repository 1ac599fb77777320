/* This file finds the rooms that each monster lights. A room is lit exactly when the player would
 * be seen in it. */
#include "layers.h"
#include "monkeymaze/world/senses.h"

/* Returns the set of the east and south sides that open on a room that is marked in `lit`. */
static unsigned lit_sides(const struct maze *maze, const uint8_t *lit, uint32_t room)
{
    unsigned sides = 0;
    for (enum direction side = EAST; side <= SOUTH; side++)
        if (maze_is_open(maze, room, side) && lit[maze_step(maze, room, side)])
            sides |= wall_bit(side);
    return sides;
}

/* Fills `rooms` and returns their number. In fog, a monster that is too far away to be shown can
 * still light rooms near the player. */
static uint32_t rooms_lit_by(const struct draw_context *context, uint32_t who, uint32_t *rooms)
{
    const struct picture *picture = context->picture;
    const struct window *window = &context->window;
    if (!window_shows(window, window_actor(window, &picture->world->creatures[who].at), SIGHT_MAX))
        return 0;
    const uint32_t watched = senses_watched(picture->level, picture->world, who, rooms);
    uint32_t count = 0;
    for (uint32_t i = 0; i < watched; i++) {
        const bool is_shown =
            context->visible[who] || flood_distance(context->flood, rooms[i]) != FLOOD_FAR;
        if (is_shown && !senses_room_is_cover(picture->level, picture->world, rooms[i]))
            rooms[count++] = rooms[i];
    }
    return count;
}

void draw_light(const struct draw_context *context)
{
    const struct window *window = &context->window;
    const struct picture *picture = context->picture;
    for (uint32_t who = FIRST_MONSTER; who < picture->world->creature_count; who++) {
        uint32_t rooms[LIT_ROOMS_MAX];
        const uint32_t count = rooms_lit_by(context, who, rooms);
        if (count == 0)
            continue;
        const struct creature *monster = &picture->world->creatures[who];
        const struct lamp light = {
            .source = mover_position(window->maze, &monster->at),
            .reach = senses_gaze(picture->level, picture->world, who).reach,
            .is_alert = monster_is_alert(monster),
        };
        for (uint32_t i = 0; i < count; i++)
            context->marked[rooms[i]] = true;
        for (uint32_t i = 0; i < count; i++)
            window->painter->light(window, &light, rooms[i],
                                   lit_sides(window->maze, context->marked, rooms[i]));
        for (uint32_t i = 0; i < count; i++)
            context->marked[rooms[i]] = false;
    }
}
