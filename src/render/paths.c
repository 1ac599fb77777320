/* This file draws lines through the maze for patrols, the moves that a rewind took back, the paths
 * of echoes and the route of a win. Moves and echoes are followed by running a copy of the world,
 * so a gate stops a path exactly where it would stop the body. */
#include <stdlib.h>
#include <string.h>

#include "layers.h"

/* Records one step of a path in `marked`, as the sides by which the path leaves each room. */
static void add_step(const struct draw_context *context, uint32_t from, uint32_t to)
{
    const struct room *sides = maze_room(context->window.maze, from);
    for (uint8_t i = 0; i < sides->exit_count; i++) {
        const enum direction way = sides->exits[i];
        if (maze_step(context->window.maze, from, way) == to) {
            context->marked[from] |= wall_bit(way);
            context->marked[to] |= wall_bit(direction_opposite(way));
        }
    }
}

/* Draws the steps that have been recorded, and clears `marked`. */
static void draw_steps(const struct draw_context *context, enum style style, enum path_kind kind)
{
    const uint32_t count = maze_room_count(context->window.maze);
    for (uint32_t room = 0; room < count; room++)
        if (context->marked[room] && picture_shows_room(context->picture, room))
            context->window.painter->path(&context->window, room, context->marked[room], style,
                                          kind);
    memset(context->marked, 0, count);
}

void draw_patrol_line(const struct draw_context *context, uint32_t who)
{
    const struct level *level = context->picture->level;
    const struct post *post = level_post(level, who);
    uint32_t room = post->room;
    for (uint32_t i = 0; i < post->length; i++) {
        const uint32_t next = maze_step(level->maze, room, post->route[i].way);
        add_step(context, room, next);
        room = next;
    }
    draw_steps(context, STYLE_DIM, PATH_PATROL);
}

static uint32_t room_of(const struct draw_context *context, const struct body *body)
{
    return mover_room(context->window.maze, &body->at);
}

static void draw_taken_back(const struct draw_context *context)
{
    const struct picture *picture = context->picture;
    struct echo_path path;
    moves_to_echo_path(picture->taken_back, &path);
    struct world *future = world_clone(picture->world);
    for (uint32_t tick = 0; tick < path.length; tick++) {
        const uint32_t from = room_of(context, &future->player.body);
        world_tick(picture->level, future, (enum command)path.commands[tick], context->flood);
        add_step(context, from, room_of(context, &future->player.body));
    }
    const struct position end =
        room_position(context->window.maze, room_of(context, &future->player.body));
    context->window.painter->hint(&context->window, end, symbol_of_ghost('@', STYLE_ECHO));
    draw_steps(context, STYLE_ECHO, PATH_ECHO);
    free(future);
}

static bool has_walking_echo(const struct world *world)
{
    for (uint32_t i = 0; i < world->echo_count; i++)
        if (!world->echoes[i].is_gone && world->echoes[i].age <= world->echoes[i].path.length)
            return true;
    return false;
}

static void draw_echo_paths(const struct draw_context *context)
{
    struct world *future = world_clone(context->picture->world);
    const uint32_t count = future->echo_count;
    while (future->status == WORLD_PLAYING && has_walking_echo(future)) {
        uint32_t from[ECHOES_MAX];
        for (uint32_t i = 0; i < count; i++)
            from[i] = room_of(context, &future->echoes[i].body);
        future->player.body.sheltered = true; /* A catch would end the run early. */
        world_tick(context->picture->level, future, COMMAND_STOP, context->flood);
        for (uint32_t i = 0; i < count; i++)
            add_step(context, from[i], room_of(context, &future->echoes[i].body));
    }
    draw_steps(context, STYLE_ECHO, PATH_ECHO);
    free(future);
}

static void draw_route(const struct draw_context *context)
{
    const struct window *window = &context->window;
    const struct route *route = context->picture->route;
    uint32_t room = window->maze->start;
    for (uint32_t i = 0; i < context->picture->route_shown; i++) {
        const bool is_respawn = i > 0 && route->stops[i - 1].mark == ROUTE_CAUGHT;
        if (!is_respawn)
            add_step(context, room, route->stops[i].room);
        room = route->stops[i].room;
    }
    draw_steps(context, STYLE_GOOD, PATH_WIN);
}

void draw_paths(const struct draw_context *context)
{
    const struct picture *picture = context->picture;
    if (picture->shows_routes && has_walking_echo(picture->world))
        draw_echo_paths(context);
    if (picture->taken_back && picture->taken_back->count > 0)
        draw_taken_back(context);
    if (picture->route)
        draw_route(context);
}

void draw_route_marks(const struct draw_context *context)
{
    const struct window *window = &context->window;
    const struct route *route = context->picture->route;
    if (!route)
        return;
    const struct symbol symbols[ROUTE_MARKS] = {
        [ROUTE_GEM] = symbol_of_thing(THING_GEM, window->canvas->capability),
        [ROUTE_NEAR_MISS] = symbol_of_route_mark('?', STYLE_WARNING, "sign", POSE_SCAN),
        [ROUTE_SEEN] = symbol_of_route_mark('!', STYLE_FLASH, "sign", POSE_CHASE),
        [ROUTE_CAUGHT] = symbol_of_route_mark('X', STYLE_FLASH, "cross", POSE_STAND),
    };
    for (enum route_mark mark = ROUTE_GEM; mark < ROUTE_MARKS; mark++)
        for (uint32_t i = 0; i < context->picture->route_shown; i++)
            if (route->stops[i].mark == mark)
                window->painter->thing(window, room_position(window->maze, route->stops[i].room),
                                       symbols[mark]);
}
