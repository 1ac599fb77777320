/* Threads through the maze: what a rewind took back, where echoes are going, and the route of a
 * win. The first two are found by playing on in a copy of the world, so a gate stops a path exactly
 * where it stops the body. */
#include <stdlib.h>
#include <string.h>

#include "layers.h"
#include "monkeymaze/render/sprites.h"

/* A thread is laid in the easel's `marked`, as the sides by which it leaves each room. */
static void lay_thread(const struct easel *easel, uint32_t from, uint32_t to)
{
    const struct room *sides = maze_room(easel->window.maze, from);
    for (uint8_t i = 0; i < sides->exit_count; i++) {
        const enum direction way = sides->exits[i];
        if (maze_step(easel->window.maze, from, way) == to) {
            easel->marked[from] |= wall_bit(way);
            easel->marked[to] |= wall_bit(direction_opposite(way));
        }
    }
}

static void draw_strand(const struct window *window, uint32_t room, unsigned arms, enum style style)
{
    const struct canvas *canvas = window->canvas;
    const struct point at = window_room(window, room);
    const struct point pitch = window_pitch(window);
    const uint32_t across =
        glyph_code(glyph_thread(wall_bit(EAST) | wall_bit(WEST)), canvas->capability);
    const uint32_t down =
        glyph_code(glyph_thread(wall_bit(NORTH) | wall_bit(SOUTH)), canvas->capability);
    pixels_hint(canvas, at.x, at.y, style, glyph_code(glyph_thread(arms), canvas->capability));
    if (arms & wall_bit(EAST))
        for (int i = 1; i < pitch.x; i++)
            pixels_hint(canvas, at.x + i, at.y, style, across);
    if (arms & wall_bit(SOUTH))
        for (int i = 1; i < pitch.y; i++)
            pixels_hint(canvas, at.x, at.y + i, style, down);
}

/* Draws what has been laid, and forgets it. */
static void draw_thread(const struct easel *easel, enum style style)
{
    const uint32_t count = maze_room_count(easel->window.maze);
    for (uint32_t room = 0; room < count; room++)
        if (easel->marked[room] && picture_shows_room(easel->picture, room))
            draw_strand(&easel->window, room, easel->marked[room], style);
    memset(easel->marked, 0, count);
}

static uint32_t room_of(const struct easel *easel, const struct body *body)
{
    return mover_room(easel->window.maze, &body->at);
}

static void draw_taken_back(const struct easel *easel)
{
    const struct picture *picture = easel->picture;
    struct echo_path path;
    moves_to_echo_path(picture->taken_back, &path);
    struct world *future = world_clone(picture->world);
    for (uint32_t tick = 0; tick < path.length; tick++) {
        const uint32_t from = room_of(easel, &future->player.body);
        world_tick(picture->level, future, (enum command)path.commands[tick], easel->flood);
        lay_thread(easel, from, room_of(easel, &future->player.body));
    }
    const struct point end = window_room(&easel->window, room_of(easel, &future->player.body));
    pixels_hint(easel->window.canvas, end.x, end.y, STYLE_ECHO, '@');
    draw_thread(easel, STYLE_ECHO);
    free(future);
}

static bool has_walking_echo(const struct world *world)
{
    for (uint32_t i = 0; i < world->echo_count; i++)
        if (!world->echoes[i].is_gone && world->echoes[i].age <= world->echoes[i].path.length)
            return true;
    return false;
}

static void draw_echo_paths(const struct easel *easel)
{
    struct world *future = world_clone(easel->picture->world);
    const uint32_t count = future->echo_count;
    while (future->status == WORLD_PLAYING && has_walking_echo(future)) {
        uint32_t from[ECHOES_MAX];
        for (uint32_t i = 0; i < count; i++)
            from[i] = room_of(easel, &future->echoes[i].body);
        future->player.body.sheltered = true; /* or a catch would end the forecast */
        world_tick(easel->picture->level, future, COMMAND_STOP, easel->flood);
        for (uint32_t i = 0; i < count; i++)
            lay_thread(easel, from[i], room_of(easel, &future->echoes[i].body));
    }
    draw_thread(easel, STYLE_ECHO);
    free(future);
}

static void draw_route(const struct easel *easel)
{
    const struct window *window = &easel->window;
    const struct route *route = easel->picture->route;
    uint32_t room = window->maze->start;
    for (uint32_t i = 0; i < easel->picture->route_shown; i++) {
        const bool is_respawn = i > 0 && route->stops[i - 1].mark == ROUTE_CAUGHT;
        if (!is_respawn)
            lay_thread(easel, room, route->stops[i].room);
        room = route->stops[i].room;
    }
    draw_thread(easel, STYLE_GOOD);
}

void draw_paths(const struct easel *easel)
{
    const struct picture *picture = easel->picture;
    if (picture->shows_routes && has_walking_echo(picture->world))
        draw_echo_paths(easel);
    if (picture->taken_back && picture->taken_back->count > 0)
        draw_taken_back(easel);
    if (picture->route)
        draw_route(easel);
}

void draw_route_marks(const struct easel *easel)
{
    const struct canvas *canvas = easel->window.canvas;
    const struct route *route = easel->picture->route;
    for (enum route_mark mark = ROUTE_GEM; route && mark < ROUTE_MARKS; mark++) {
        for (uint32_t i = 0; i < easel->picture->route_shown; i++) {
            const struct point at = window_room(&easel->window, route->stops[i].room);
            if (route->stops[i].mark == mark)
                sprite_draw(canvas, at, sprite_of_route_mark(mark, canvas->capability));
        }
    }
}
