#include "lessons.h"

#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/world/weather.h"

/* The key's lesson stays longer, because it covers the whole way to the exit. */
enum { KEY_LESSON_TICKS = 4 * LESSON_TICKS };

static bool has_happened(enum occasion occasion, const struct level *level,
                         const struct world *world)
{
    static const uint32_t cues[OCCASION_COUNT] = {
        [ON_SEEN] = CUE_SEEN | CUE_HEARD,
        [ON_ECHO] = CUE_ECHO_RELEASED,
        [ON_WHISTLE] = CUE_WHISTLE,
        [ON_SLIP] = CUE_MONSTER_FELL,
        [ON_GATE] = CUE_GATE_OPENED,
        [ON_GEM] = CUE_GEM,
        [ON_KEY] = CUE_KEY,
    };
    if (occasion == ON_HIDDEN)
        return body_is_hidden(level, &world->player.body);
    return world->cues & cues[occasion];
}

static bool is_any_monster_alert(const struct level *level, const struct world *world)
{
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        if (world->creatures[who].place.state != fsm_start_state(level_script(level, who)->machine))
            return true;
    return world->hunt > 0;
}

static bool is_any_echo_out(const struct world *world)
{
    for (uint32_t body = FIRST_ECHO; body < world_body_count(world); body++)
        if (world_body(world, body))
            return true;
    return false;
}

/* A room's lesson assumes that no monster is alert. It is not repeated on the way back with the
 * key, or while an echo is active. */
static bool still_applies(const struct lessons *lessons, size_t number, const struct level *level,
                          const struct world *world)
{
    if (lessons->is_on_way_in[number] && world->player.has_key)
        return false;
    if (lessons->was_given[number] && is_any_echo_out(world))
        return false;
    return !is_any_monster_alert(level, world);
}

/* Returns whether the player has just done, or brought about, the kind of thing that a lesson asks
 * for. */
static bool has_acted(const struct lessons *lessons, const struct level *level,
                      const struct world *world)
{
    const struct player *player = &world->player;
    const uint32_t results = CUE_KEY | CUE_ECHO_RELEASED | CUE_ECHO_NOTICED | CUE_MONSTER_FELL;
    const bool has_hidden = !lessons->is_hidden && body_is_hidden(level, &player->body);
    const bool has_used_tool =
        player->whistles > lessons->whistles || player->bananas < lessons->bananas;
    return (world->cues & results) || has_hidden || has_used_tool;
}

static bool has_new_forecast(const struct level *level, uint32_t tick)
{
    const enum sky sky = weather_at(level, tick).sky;
    return sky != SKY_CLEAR && sky != weather_at(level, tick - 1).sky;
}

static bool is_due(const struct lessons *lessons, size_t number, const struct lesson *lesson,
                   const struct level *level, const struct world *world)
{
    if (lesson->occasion != IN_ROOM)
        return lessons->due_at[number] == 0 && has_happened(lesson->occasion, level, world);
    return lesson->room == lessons->room && !lessons->has_shown_room_lesson &&
           still_applies(lessons, number, level, world);
}

static bool asks_for_rewind(const struct lesson *lesson)
{
    return strstr(lesson->text, "{rewind}") != NULL;
}

/* Drops the lessons whose tick has been rewound. Once an echo is sent, it also drops those that ask
 * for a rewind. */
static void forget(struct lessons *lessons, const struct metadata *metadata,
                   const struct world *world)
{
    const bool has_echoed = world->cues & CUE_ECHO_RELEASED;
    for (uint32_t i = 0; i < metadata->lesson_count; i++)
        if (lessons->due_at[i] >= world->tick ||
            (has_echoed && asks_for_rewind(&metadata->lessons[i])))
            lessons->due_at[i] = 0;
    if (lessons->outdated_at >= world->tick)
        lessons->outdated_at = 0;
}

bool lessons_watch(struct lessons *lessons, const struct level *level,
                   const struct metadata *metadata, const struct world *world)
{
    const struct player *player = &world->player;
    const uint32_t room = mover_room(level->maze, &player->body.at);
    bool has_any_come_up = false;
    forget(lessons, metadata, world);
    if (room != lessons->room)
        lessons->has_shown_room_lesson = false;
    lessons->room = room;
    lessons->tick = world->tick;
    if (has_acted(lessons, level, world) || has_new_forecast(level, world->tick))
        lessons->outdated_at = world->tick;
    for (uint32_t i = 0; i < metadata->lesson_count; i++) {
        if (metadata->lessons[i].room == room && !player->has_key)
            lessons->is_on_way_in[i] = true;
        if (is_due(lessons, i, &metadata->lessons[i], level, world)) {
            lessons->due_at[i] = world->tick;
            lessons->was_given[i] = true;
            lessons->has_shown_room_lesson |= metadata->lessons[i].occasion == IN_ROOM;
            has_any_come_up = true;
        }
    }
    lessons->whistles = player->whistles;
    lessons->bananas = player->bananas;
    lessons->is_hidden = body_is_hidden(level, &player->body);
    return has_any_come_up;
}

/* Returns the tick of the latest sighting or catch, or 0. */
static uint32_t latest_setback(const struct history *history)
{
    uint32_t count = 0;
    const struct moment *moments = history_moments(history, &count);
    return count > 0 ? moments[count - 1].tick : 0;
}

/* A room's lesson does not expire while the player is in that room. */
static bool has_expired(const struct lessons *lessons, size_t number, const struct lesson *lesson,
                        const struct world *world)
{
    const uint32_t age = lessons->tick - lessons->due_at[number];
    if (lesson->occasion == ON_SEEN && world->hunt == 0)
        return true;
    if (lesson->occasion == ON_KEY)
        return age >= KEY_LESSON_TICKS || !world->player.has_key;
    return age >= LESSON_TICKS && lesson->room != lessons->room;
}

bool lesson_asks_for_echo(const struct lesson *lesson)
{
    return strstr(lesson->text, "{echo}") != NULL;
}

static bool asks_for_missing_echo(const struct lesson *lesson, const struct game *game)
{
    return lesson_asks_for_echo(lesson) &&
           world_echoes_left(game->run->level, recording_world(game->run)) == 0;
}

/* A lesson that asks for a rewind stays through a sighting, a catch and the rewind itself. */
static const struct lesson *latest_valid_lesson(const struct lessons *lessons,
                                                const struct game *game)
{
    const struct metadata *metadata = game->run->metadata;
    const bool is_rewinding = history_taken_back(game->run->history)->count > 0;
    const uint32_t old_before = larger(lessons->outdated_at, latest_setback(game->run->history));
    const struct lesson *latest = NULL;
    uint32_t since = 1;
    for (uint32_t i = 0; i < metadata->lesson_count; i++) {
        const struct lesson *lesson = &metadata->lessons[i];
        const bool is_interrupted = is_rewinding || lessons->due_at[i] < old_before;
        if (is_interrupted && !asks_for_rewind(lesson))
            continue;
        if (lessons->due_at[i] >= since &&
            !has_expired(lessons, i, lesson, recording_world(game->run))) {
            latest = lesson;
            since = lessons->due_at[i];
        }
    }
    return latest;
}

/* The lessons for a catch and a rewind are about reaching the key, so they end once it is taken. */
static const struct lesson *choose(const struct lessons *lessons, const struct game *game)
{
    const struct metadata *metadata = game->run->metadata;
    const struct world *world = recording_world(game->run);
    const bool is_on_way_in = !world->player.has_key;
    if (world->status == WORLD_CAUGHT && is_on_way_in)
        return metadata_lesson(metadata, ON_CAUGHT, NO_ROOM);
    if (world->status != WORLD_PLAYING)
        return NULL;
    const struct lesson *for_rewind = metadata_lesson(metadata, ON_REWIND, NO_ROOM);
    if (for_rewind && is_on_way_in && history_taken_back(game->run->history)->count > 0)
        return for_rewind;
    return latest_valid_lesson(lessons, game);
}

const struct lesson *lessons_current(const struct lessons *lessons, const struct game *game)
{
    const struct lesson *lesson = choose(lessons, game);
    return lesson && !asks_for_missing_echo(lesson, game) ? lesson : NULL;
}

/* Takes "{action}" off `*rest` if that comes next, and the action has a key. */
static bool take_key(struct span *rest, const struct bindings *bindings, struct key_label *key)
{
    struct span after = *rest;
    if (!span_skip(&after, "{") || !memchr(after.start, '}', after.length))
        return false;
    const enum action action = bindings_find_action(span_cut(&after, '}'));
    if (action == ACTION_NONE)
        return false;
    *key = bindings_label(bindings, action);
    if (key->text[0])
        *rest = after;
    return key->text[0];
}

struct phrase lesson_with_keys(const char *text, const struct bindings *bindings)
{
    struct phrase phrase = {""};
    struct span rest = span_of(text);
    while (rest.length > 0) {
        struct key_label key;
        if (take_key(&rest, bindings, &key))
            phrase_append(&phrase, "%s", key.text);
        else
            phrase_append(&phrase, "%c", span_take(&rest, 1).start[0]);
    }
    return phrase;
}
