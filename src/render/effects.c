/* What is seen to happen. Each effect follows from the world and its trail, so a replay shows it
 * too, a rewind runs it backwards, and a pause holds it still. */
#include "layers.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/render/sprites.h"

enum {
    BURST_RINGS = 3,
    RING_TICKS = 6,
    BURST_TICKS = BURST_RINGS * RING_TICKS,
    RIPPLE_TICKS_PER_ROOM = 4,
};

/* Eight rays that fly outward. `code` is 0 for strokes that point away from the middle. */
static void draw_burst(const struct window *window, struct position place, uint32_t age,
                       enum style style, uint32_t code)
{
    static const struct {
        int dx, dy;
        uint32_t stroke;
    } rays[] = {{0, -1, '|'}, {1, -1, '/'}, {1, 0, '-'},  {1, 1, '\\'},
                {0, 1, '|'},  {-1, 1, '/'}, {-1, 0, '-'}, {-1, -1, '\\'}};
    if (age >= BURST_TICKS)
        return;
    const struct point middle = window_place(window, place);
    const int rows = window_pitch(window).y / 2 + (int)age / RING_TICKS;
    for (size_t i = 0; i < COUNT_OF(rays); i++) {
        const int columns = rays[i].dy == 0 ? 2 * rows + 1 : 2 * rows;
        const int x = middle.x + rays[i].dx * columns;
        const int y = middle.y + rays[i].dy * rows;
        pixels_hint(window->canvas, x, y, style, code ? code : rays[i].stroke);
    }
}

static void draw_incident(const struct easel *easel, const struct incident *incident)
{
    const struct window *window = &easel->window;
    const uint32_t age = easel->picture->world->tick - incident->tick;
    const uint32_t room = position_room(window->maze, incident->place);
    if (!picture_shows_room(easel->picture, room))
        return;
    const struct point at = window_place(window, incident->place);
    switch (incident->kind) {
    case INCIDENT_STEP:
        if (easel->picture->walls == STYLE_WALL_SLOW)
            pixels_hint(window->canvas, at.x, at.y, STYLE_WALL_SLOW,
                        glyph_code(GLYPH_WAKE, window->canvas->capability));
        break;
    case INCIDENT_GEM:
        draw_burst(window, incident->place, age, STYLE_GEM, 0);
        break;
    case INCIDENT_KEY:
        draw_burst(window, incident->place, age, STYLE_TREASURE, '*');
        break;
    case INCIDENT_EXIT_OPENED:
        draw_burst(window, incident->place, age % BURST_TICKS, STYLE_GOOD, 0);
        break;
    case INCIDENT_GATE_OPENED:
        draw_burst(window, incident->place, age, STYLE_GATE, 0);
        break;
    case INCIDENT_ECHO:
        draw_burst(window, incident->place, age, STYLE_ECHO, 0);
        break;
    case INCIDENT_RESPAWN:
    case INCIDENT_NEAR_MISS:
        break;
    }
}

/* Its front moves a room at a time, as far as the whistle carries. */
static void draw_whistle(const struct easel *easel, const struct body *body)
{
    const struct window *window = &easel->window;
    const struct rules *rules = level_rules(easel->picture->level);
    const uint32_t age = rules->player.whistle_wait - body->whistle_wait;
    const uint32_t front = age / RIPPLE_TICKS_PER_ROOM;
    flood_within(easel->flood, body->whistled_in, smaller(front, rules->player.whistle));
    for (uint32_t i = 0; i < easel->flood->count; i++) {
        const uint32_t room = easel->flood->reached[i];
        if (flood_distance(easel->flood, room) + 1 < front ||
            !picture_shows_room(easel->picture, room))
            continue;
        const struct point at = window_room(window, room);
        if (window->canvas->capability == CAPABILITY_SOLID &&
            flood_distance(easel->flood, room) == front)
            pixels_wash(window->canvas, window_floor(window, room), STYLE_RIPPLE);
        pixels_hint(window->canvas, at.x, at.y, STYLE_WHISTLE,
                    glyph_code(GLYPH_NOTE, window->canvas->capability));
    }
}

/* It has just noticed someone, or just slipped. */
static void draw_shock(const struct window *window, const struct creature *monster)
{
    const struct position place = mover_position(window->maze, &monster->at);
    if (sprite_is_alert(monster))
        draw_burst(window, place, monster->job.age, STYLE_DANGER, '!');
    else if (creature_traits(monster)->mood == MOOD_FLOORED)
        draw_burst(window, place, monster->job.age, STYLE_BANANA, '+');
}

void draw_effects(const struct easel *easel)
{
    const struct picture *picture = easel->picture;
    const struct world *world = picture->world;
    if (picture->is_still || world->status != WORLD_PLAYING)
        return;
    for (uint32_t number = 0; number < world_body_count(world); number++) {
        const struct body *body = world_body(world, number);
        if (body && body->whistle_wait > 0)
            draw_whistle(easel, body);
    }
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        if (easel->visible[who])
            draw_shock(&easel->window, &world->creatures[who]);
    for (uint32_t i = picture->trail.count; i > 0; i--) {
        const struct incident *incident = &picture->trail.incidents[i - 1];
        if (world->tick - incident->tick >= 2 * BURST_TICKS)
            break;
        draw_incident(easel, incident);
    }
}
