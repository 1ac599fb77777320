/* What is seen to happen. Each effect follows from the world, so a replay shows it too, a rewind
 * runs it backwards, and a pause holds it still. */
#include "layers.h"

enum { RIPPLE_TICKS_PER_ROOM = 3, RIPPLE_DEPTH = 2 };

static void draw_whistle(const struct window *window, const struct picture *picture,
                         const struct body *body, struct flood *flood)
{
    const struct rules *rules = level_rules(picture->level);
    const uint32_t front =
        (rules->player.whistle_wait - body->whistle_wait) / RIPPLE_TICKS_PER_ROOM;
    flood_within(flood, body->whistled_in, smaller(front, rules->player.whistle));
    for (uint32_t i = 0; i < flood->count; i++) {
        const uint32_t room = flood->reached[i];
        const struct point at = window_room(window, room);
        if (flood_distance(flood, room) + RIPPLE_DEPTH > front)
            canvas_glyph(window->canvas, at.x - 1, at.y, STYLE_WHISTLE, GLYPH_NOTE);
    }
}

void draw_effects(const struct easel *easel)
{
    const struct window *window = &easel->window;
    const struct picture *picture = easel->picture;
    struct flood *flood = easel->flood;
    if (picture->is_still)
        return;
    for (uint32_t number = 0; number < world_body_count(picture->world); number++) {
        const struct body *body = world_body(picture->world, number);
        if (body && body->whistle_wait > 0)
            draw_whistle(window, picture, body, flood);
    }
}
