/* This file draws the hints that help the player to avoid a monster: where it hears, where it will
 * look next and where it walks. */
#include "layers.h"
#include "monkeymaze/world/senses.h"

enum { ROUTE_SHOWN = 6, TURN_NOTICE_TICKS = 30, NEAR_ROOMS = 2 };

static void draw_earshot(const struct draw_context *context, uint32_t who)
{
    const struct flood *earshot = context->flood;
    if (!senses_earshot(context->picture->level, context->picture->world, who, context->flood))
        return;
    const struct window *window = &context->window;
    for (uint32_t i = 1; i < earshot->count; i++)
        window->painter->hint(window, room_position(window->maze, earshot->reached[i]),
                              symbol_of_mark("hearing", '~', STYLE_HEARING));
}

/* Draws an arrow where the monster is about to look. If the player is near, it also marks each room
 * that will then be lit. */
static void draw_turn(const struct draw_context *context, uint32_t who)
{
    const struct picture *picture = context->picture;
    const struct window *window = &context->window;
    const struct maze *maze = context->window.maze;
    struct gaze next;
    if (!senses_foresee_turn(picture->level, picture->world, who, TURN_NOTICE_TICKS, context->flood,
                             &next) ||
        next.reach == 0)
        return;
    if (!maze_is_open(maze, next.room, next.facing))
        return;
    const uint32_t first = maze_step(maze, next.room, next.facing);
    window->painter->hint(window, room_position(maze, first),
                          symbol_of_turn(next.facing, window->canvas->capability));
    const uint32_t player = mover_room(maze, &picture->world->player.body.at);
    if (sight_distance(maze, next.room, player) > next.reach + NEAR_ROOMS)
        return;
    uint32_t rooms[LIT_ROOMS_MAX];
    const struct light light = senses_light_of_gaze(picture->level, next);
    const uint32_t count = light_find_middles(maze, &light, rooms);
    for (uint32_t i = 0; i < count; i++)
        if (rooms[i] != next.room && rooms[i] != first &&
            !senses_room_is_cover(picture->level, picture->world, rooms[i]))
            window->painter->coming_light(window, rooms[i], next.facing);
}

/* A hint never covers another, so a room that is visited twice shows the arrow of the first visit.
 */
static void draw_patrol_arrows(const struct draw_context *context, uint32_t who)
{
    const struct picture *picture = context->picture;
    const struct window *window = &context->window;
    const struct post *post = level_post(picture->level, who);
    const struct creature *monster = &picture->world->creatures[who];
    const enum style style = monster_style(level_kind(picture->level, who));
    uint32_t room = monster->home;
    for (uint32_t i = 0; i < post->length; i++) {
        const struct leg leg = post->route[(monster->leg + i) % post->length];
        const struct point at = window_room(&context->window, room);
        if (leg.waypoint && picture_shows_room(picture, room))
            draw_hint_glyph(window, (struct point){at.x + 1, at.y}, style, GLYPH_WAYPOINT);
        if (i < ROUTE_SHOWN && picture_shows_room(picture, room))
            draw_hint_glyph(window, (struct point){at.x - 1, at.y}, STYLE_ROUTE,
                            glyph_route(leg.way));
        room = maze_step(picture->level->maze, room, leg.way);
    }
}

static void draw_goal(const struct draw_context *context, uint32_t who)
{
    const uint32_t goal = context->picture->world->creatures[who].goal;
    if (goal == NO_ROOM || !picture_shows_room(context->picture, goal))
        return;
    context->window.painter->thing(&context->window, room_position(context->window.maze, goal),
                                   symbol_of_route_mark('x', STYLE_SELECTED, "cross", POSE_STAND));
}

void draw_threats(const struct draw_context *context)
{
    const struct world *world = context->picture->world;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        const struct point at = window_actor(&context->window, &world->creatures[who].at);
        if (!context->visible[who] || !window_shows(&context->window, at, SIGHT_MAX))
            continue;
        draw_earshot(context, who);
        if (world->status == WORLD_PLAYING && !creature_traits(&world->creatures[who])->blind)
            draw_turn(context, who);
        if (context->picture->shows_routes && context->window.painter->draws_patrol_lines)
            draw_patrol_line(context, who);
        else if (context->picture->shows_routes)
            draw_patrol_arrows(context, who);
    }
    if (context->picture->focus != NOBODY)
        draw_goal(context, context->picture->focus);
}
