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
    for (uint32_t i = 1; i < earshot->count; i++) {
        const struct point at = window_room(&context->window, earshot->reached[i]);
        draw_hint(&context->window, at, STYLE_HEARING, '~');
    }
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
    uint32_t rooms[SIGHT_ROOMS_MAX];
    const uint32_t count = sight_cast(maze, next, rooms);
    if (count == 1)
        return;
    const struct point first = window_room(&context->window, rooms[1]);
    draw_hint_glyph(window, first, STYLE_TURN, GLYPH_ROUTE + next.facing);
    const uint32_t player = mover_room(maze, &picture->world->player.body.at);
    if (sight_distance(maze, next.room, player) > next.reach + NEAR_ROOMS)
        return;
    for (uint32_t i = 2; i < count; i++)
        if (!senses_room_is_cover(picture->level, picture->world, rooms[i]))
            window->painter->coming_light(window, rooms[i]);
}

/* A hint never covers another, so a room that is visited twice shows the arrow of the first visit.
 */
static void draw_route(const struct draw_context *context, uint32_t who)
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
                            GLYPH_ROUTE + leg.way);
        room = maze_step(picture->level->maze, room, leg.way);
    }
}

static void draw_goal(const struct draw_context *context, uint32_t who)
{
    const uint32_t goal = context->picture->world->creatures[who].goal;
    if (goal == NO_ROOM || !picture_shows_room(context->picture, goal))
        return;
    const struct point at = window_room(&context->window, goal);
    canvas_put(context->window.canvas, at.x, at.y, STYLE_SELECTED, 'x');
}

void draw_threats(const struct draw_context *context)
{
    const struct world *world = context->picture->world;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        const struct point at = window_actor(&context->window, &world->creatures[who].at);
        if (!context->visible[who] || !window_shows(&context->window, at, SIGHT_MAX))
            continue;
        draw_earshot(context, who);
        if (world->status == WORLD_PLAYING)
            draw_turn(context, who);
        if (context->picture->shows_routes)
            draw_route(context, who);
    }
    if (context->picture->focus != NOBODY)
        draw_goal(context, context->picture->focus);
}
