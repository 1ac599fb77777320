/* This file draws animations: rain, the streaks of a rewind, whistles and bursts. Each depends only
 * on the world and its recent incidents, so a replay shows it too, a rewind runs it backwards and a
 * pause stops it. */
#include "layers.h"
#include "monkeymaze/world/weather.h"

enum { RIPPLE_TICKS_PER_ROOM = 4, RAIN_FRAME_TICKS = 6, STREAK_TICKS = 3 };

static void draw_weather(const struct draw_context *context)
{
    const struct picture *picture = context->picture;
    const struct window *window = &context->window;
    const uint32_t tick = picture->world->tick;
    const int fallen = picture->is_still ? 0 : (int)(tick / RAIN_FRAME_TICKS);
    if (weather_is_raining(picture->level, tick))
        window->painter->scatter(window, (struct point){fallen, fallen}, STYLE_RAIN, GLYPH_RAIN);
    if (picture->walls == STYLE_WALL_REWIND && !picture->is_still) {
        const int gone_back = (int)(WORLD_TICKS_MAX - tick) / STREAK_TICKS;
        window->painter->scatter(window, (struct point){gone_back, 0}, STYLE_WALL_REWIND,
                                 GLYPH_STREAK);
    }
}

static void draw_burst(const struct window *window, struct position place, uint32_t age,
                       enum style style, uint32_t code)
{
    if (age < BURST_TICKS)
        window->painter->burst(window, place, age, style, code);
}

static void draw_incident(const struct draw_context *context, const struct incident *incident)
{
    const struct window *window = &context->window;
    const uint32_t age = context->picture->world->tick - incident->tick;
    const uint32_t room = position_room(window->maze, incident->place);
    if (!picture_shows_room(context->picture, room))
        return;
    const uint32_t wake = glyph_code(GLYPH_WAKE, window->canvas->capability);
    switch (incident->kind) {
    case INCIDENT_STEP:
        if (context->picture->walls == STYLE_WALL_SLOW)
            window->painter->hint(window, incident->place,
                                  symbol_of_mark("dot", wake, STYLE_WALL_SLOW));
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

/* The front of a whistle moves one room at a time, as far as the sound carries. */
static void draw_whistle(const struct draw_context *context, const struct body *body)
{
    const struct window *window = &context->window;
    const struct rules *rules = level_rules(context->picture->level);
    const uint32_t age = rules->player.whistle_wait - body->whistle_wait;
    const uint32_t front = age / RIPPLE_TICKS_PER_ROOM;
    const uint32_t note = glyph_code(GLYPH_NOTE, window->canvas->capability);
    flood_within(context->flood, body->whistled_in, smaller(front, rules->player.whistle));
    for (uint32_t i = 0; i < context->flood->count; i++) {
        const uint32_t room = context->flood->reached[i];
        if (flood_distance(context->flood, room) + 1 < front ||
            !picture_shows_room(context->picture, room))
            continue;
        if (flood_distance(context->flood, room) == front)
            window->painter->ripple(window, room);
        window->painter->hint(window, room_position(window->maze, room),
                              symbol_of_mark("note", note, STYLE_WHISTLE));
    }
}

/* Draws a burst around a monster that has just noticed someone or just slipped. */
static void draw_shock(const struct window *window, const struct creature *monster)
{
    const struct position place = mover_position(window->maze, &monster->at);
    if (monster_is_alert(monster))
        draw_burst(window, place, monster->job.age, STYLE_DANGER, '!');
    else if (creature_traits(monster)->mood == MOOD_FALLEN)
        draw_burst(window, place, monster->job.age, STYLE_BANANA, '+');
}

void draw_effects(const struct draw_context *context)
{
    const struct picture *picture = context->picture;
    const struct world *world = picture->world;
    draw_weather(context);
    if (picture->is_still || world->status != WORLD_PLAYING)
        return;
    for (uint32_t number = 0; number < world_body_count(world); number++) {
        const struct body *body = world_body(world, number);
        if (body && body->whistle_wait > 0)
            draw_whistle(context, body);
    }
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        if (context->visible[who])
            draw_shock(&context->window, &world->creatures[who]);
    for (uint32_t i = picture->trail.count; i > 0; i--) {
        const struct incident *incident = &picture->trail.incidents[i - 1];
        if (world->tick - incident->tick >= 2 * BURST_TICKS)
            break;
        draw_incident(context, incident);
    }
}
