#include "layers.h"
#include "monkeymaze/world/senses.h"
#include "sprites.h"

enum { ROUTE_SHOWN = 6 };

static void draw_earshot(const struct window *window, const struct picture *picture, uint32_t who,
                         struct flood *earshot)
{
    if (!senses_earshot(picture->level, picture->world, who, earshot))
        return;
    for (uint32_t i = 1; i < earshot->count; i++) {
        const struct point at = window_room(window, earshot->reached[i]);
        if (picture_room_is_bare(picture, earshot->reached[i]))
            canvas_put(window->canvas, at.x, at.y, STYLE_HEARING, '~');
    }
}

static void draw_route(const struct window *window, const struct picture *picture, uint32_t who)
{
    const struct post *post = level_post(picture->level, who);
    const struct creature *monster = &picture->world->creatures[who];
    const enum style style = sprite_style_of(level_kind(picture->level, who));
    uint32_t room = monster->home;
    for (uint32_t i = 0; i < post->length; i++) {
        const struct leg leg = post->route[(monster->leg + i) % post->length];
        const struct point at = window_room(window, room);
        const struct cell *beside = canvas_at(window->canvas, at.x - 1, at.y);
        if (leg.waypoint && picture_room_is_bare(picture, room) &&
            picture_shows_room(picture, room))
            canvas_glyph(window->canvas, at.x + 1, at.y, style, GLYPH_WAYPOINT);
        if (i < ROUTE_SHOWN && beside && beside->code == ' ') /* the first visit counts */
            canvas_glyph(window->canvas, at.x - 1, at.y, STYLE_ROUTE, GLYPH_ROUTE + leg.way);
        room = maze_step(window->maze, room, leg.way);
    }
}

static void draw_goal(const struct window *window, const struct picture *picture, uint32_t who)
{
    const uint32_t goal = picture->world->creatures[who].goal;
    if (goal == NO_ROOM || !picture_shows_room(picture, goal))
        return;
    const struct point at = window_room(window, goal);
    canvas_put(window->canvas, at.x, at.y, STYLE_SELECTED, 'x');
}

void draw_threats(const struct window *window, const struct picture *picture, const bool *visible,
                  struct flood *flood)
{
    const struct world *world = picture->world;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        if (!visible[who] ||
            !window_shows(window, window_actor(window, &world->creatures[who].at), SIGHT_MAX))
            continue;
        draw_earshot(window, picture, who, flood);
        draw_light(window, picture, who);
        if (picture->shows_routes)
            draw_route(window, picture, who);
    }
    if (picture->focus != NOBODY)
        draw_goal(window, picture, picture->focus);
}
