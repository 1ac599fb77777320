#include "layers.h"
#include "monkeymaze/world/senses.h"
#include "sprites.h"

enum { ROUTE_SHOWN = 6 };

/* Bushes and exits keep their look. */
static bool is_bare(const struct picture *picture, uint32_t room)
{
    return !(picture->level->ground[room] & GROUND_BUSH) &&
           !maze_is_exit(picture->level->maze, room);
}

static void draw_earshot(const struct window *window, const struct picture *picture, uint32_t who,
                         struct flood *earshot)
{
    if (!senses_earshot(picture->level, picture->world, who, earshot))
        return;
    for (uint32_t i = 1; i < earshot->count; i++) {
        const struct point at = window_room(window, earshot->reached[i]);
        if (is_bare(picture, earshot->reached[i]))
            canvas_put(window->canvas, at.x, at.y, STYLE_HEARING, '~');
    }
}

/* A dot in each room and a smaller one in each doorway, so that it reads as a beam. */
static void draw_sight(const struct window *window, const struct picture *picture, uint32_t who)
{
    const struct creature *monster = &picture->world->creatures[who];
    const enum style style = sprite_is_alert(monster) ? STYLE_SIGHT_ALERT : STYLE_SIGHT;
    const int dx = direction_dx(monster->at.facing) * ROOM_COLUMNS / 2;
    const int dy = direction_dy(monster->at.facing) * ROOM_ROWS / 2;
    uint32_t rooms[SIGHT_ROOMS_MAX];
    const uint32_t count = senses_watched(picture->level, picture->world, who, rooms);
    for (uint32_t i = 1; i < count; i++) {
        const struct point at = window_room(window, rooms[i]);
        canvas_glyph(window->canvas, at.x - dx, at.y - dy, style, GLYPH_DOT);
        if (is_bare(picture, rooms[i]))
            canvas_glyph(window->canvas, at.x, at.y, style, GLYPH_SIGHT);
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
        if (leg.waypoint && is_bare(picture, room) && picture_shows_room(picture, room))
            canvas_glyph(window->canvas, at.x + 1, at.y, style, GLYPH_WAYPOINT);
        if (i < ROUTE_SHOWN && beside && beside->code == ' ') /* the first visit counts */
            canvas_glyph(window->canvas, at.x - 1, at.y, STYLE_ROUTE, GLYPH_ROUTE + leg.way);
        room = maze_step(window->maze, room, leg.way);
    }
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
        draw_sight(window, picture, who);
        if (picture->shows_routes)
            draw_route(window, picture, who);
    }
}
