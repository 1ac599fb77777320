/* Where the player went before a rewind, and where echoes are going. Both are found by playing on
 * in a copy of the world, so a gate stops a path exactly where it stops the body. */
#include <stdlib.h>

#include "layers.h"

static void mark_path(const struct window *window, const struct mover *mover)
{
    const struct point at = window_actor(window, mover);
    canvas_glyph(window->canvas, at.x, at.y, STYLE_ECHO, GLYPH_PATH);
}

static void draw_taken_back(const struct window *window, const struct picture *picture,
                            struct flood *flood)
{
    struct echo_path path;
    moves_to_echo_path(picture->taken_back, &path);
    struct world *future = world_clone(picture->world);
    for (uint32_t tick = 0; tick < path.length; tick++) {
        world_tick(picture->level, future, (enum command)path.commands[tick], flood);
        mark_path(window, &future->player.body.at);
    }
    free(future);
}

static bool is_walking(const struct echo *echo)
{
    return !echo->is_gone && echo->age < echo->path.length;
}

static bool has_walking_echo(const struct world *world)
{
    for (uint32_t i = 0; i < world->echo_count; i++)
        if (is_walking(&world->echoes[i]))
            return true;
    return false;
}

static void draw_echo_paths(const struct window *window, const struct picture *picture,
                            struct flood *flood)
{
    struct world *future = world_clone(picture->world);
    while (future->status == WORLD_PLAYING && has_walking_echo(future)) {
        future->player.body.sheltered = true; /* or a catch would end the forecast */
        world_tick(picture->level, future, COMMAND_STOP, flood);
        for (uint32_t i = 0; i < future->echo_count; i++)
            if (is_walking(&future->echoes[i]))
                mark_path(window, &future->echoes[i].body.at);
    }
    free(future);
}

void draw_paths(const struct easel *easel)
{
    const struct window *window = &easel->window;
    const struct picture *picture = easel->picture;
    struct flood *flood = easel->flood;
    if (picture->shows_routes)
        draw_echo_paths(window, picture, flood);
    if (picture->taken_back && picture->taken_back->count > 0)
        draw_taken_back(window, picture, flood);
}
