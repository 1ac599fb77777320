#include "layers.h"
#include "monkeymaze/world/senses.h"
#include "monkeymaze/render/sprites.h"

enum { ROUTE_SHOWN = 6, TURN_NOTICE_TICKS = 30, NEAR_ROOMS = 2 };

static void draw_earshot(const struct easel *easel, uint32_t who)
{
    const struct flood *earshot = easel->flood;
    if (!senses_earshot(easel->picture->level, easel->picture->world, who, easel->flood))
        return;
    for (uint32_t i = 1; i < earshot->count; i++) {
        const struct point at = window_room(&easel->window, earshot->reached[i]);
        pixels_hint(easel->window.canvas, at.x, at.y, STYLE_HEARING, '~');
    }
}

/* An arrow where it is about to look. If the player is near enough to care, there is also a dot in
 * each dark room that will then be lit; but not in lines, where the light is itself a pattern. */
static void draw_turn(const struct easel *easel, uint32_t who)
{
    const struct picture *picture = easel->picture;
    const struct canvas *canvas = easel->window.canvas;
    const struct maze *maze = easel->window.maze;
    struct gaze next;
    if (!senses_foresee_turn(picture->level, picture->world, who, TURN_NOTICE_TICKS, easel->flood,
                             &next) ||
        next.reach == 0)
        return;
    uint32_t rooms[SIGHT_ROOMS_MAX];
    const uint32_t count = sight_cast(maze, next, rooms);
    if (count == 1)
        return;
    const struct point first = window_room(&easel->window, rooms[1]);
    pixels_hint(canvas, first.x, first.y, STYLE_TURN,
                glyph_code(glyph_route(next.facing), canvas->capability));
    const uint32_t player = mover_room(maze, &picture->world->player.body.at);
    if (canvas->capability != CAPABILITY_SOLID ||
        sight_distance(maze, next.room, player) > next.reach + NEAR_ROOMS)
        return;
    for (uint32_t i = 2; i < count; i++) {
        const struct point at = window_room(&easel->window, rooms[i]);
        if (!pixels_are_lit(canvas, at.x, at.y) &&
            !senses_room_is_cover(picture->level, picture->world, rooms[i]))
            pixels_hint(canvas, at.x, at.y, STYLE_TURN, glyph_code(GLYPH_DOT, canvas->capability));
    }
}

static void draw_route(const struct easel *easel, uint32_t who)
{
    const struct picture *picture = easel->picture;
    const struct canvas *canvas = easel->window.canvas;
    const struct post *post = level_post(picture->level, who);
    const struct creature *monster = &picture->world->creatures[who];
    const enum style style = sprite_style_of(level_kind(picture->level, who));
    uint32_t room = monster->home;
    for (uint32_t i = 0; i < post->length; i++) {
        const struct leg leg = post->route[(monster->leg + i) % post->length];
        const struct point at = window_room(&easel->window, room);
        if (leg.waypoint && picture_shows_room(picture, room))
            pixels_hint(canvas, at.x + 1, at.y, style,
                        glyph_code(GLYPH_WAYPOINT, canvas->capability));
        if (i < ROUTE_SHOWN && picture_shows_room(picture, room)) /* the first visit counts */
            pixels_hint(canvas, at.x - 1, at.y, STYLE_ROUTE,
                        glyph_code(glyph_route(leg.way), canvas->capability));
        room = maze_step(picture->level->maze, room, leg.way);
    }
}

static void draw_goal(const struct easel *easel, uint32_t who)
{
    const uint32_t goal = easel->picture->world->creatures[who].goal;
    if (goal == NO_ROOM || !picture_shows_room(easel->picture, goal))
        return;
    const struct point at = window_room(&easel->window, goal);
    canvas_put(easel->window.canvas, at.x, at.y, STYLE_SELECTED, 'x');
}

void draw_threats(const struct easel *easel)
{
    const struct world *world = easel->picture->world;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        const struct point at = window_actor(&easel->window, &world->creatures[who].at);
        if (!easel->visible[who] || !window_shows(&easel->window, at, SIGHT_MAX))
            continue;
        draw_earshot(easel, who);
        if (world->status == WORLD_PLAYING)
            draw_turn(easel, who);
        if (easel->picture->shows_routes)
            draw_route(easel, who);
    }
    if (easel->picture->focus != NOBODY)
        draw_goal(easel, easel->picture->focus);
}
