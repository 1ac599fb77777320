#include "lessons.h"

#include <string.h>

#include "monkeymaze/base/bounds.h"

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

/* What a room said on the way to the key is no help on the way back. */
static bool is_stale(const struct lessons *lessons, size_t number, const struct world *world)
{
    return lessons->due_at[number] > 0 && !lessons->had_key[number] && world->player.has_key;
}

bool lessons_watch(struct lessons *lessons, const struct level *level, const struct world *world)
{
    const struct notes *notes = level->notes;
    const uint32_t room = mover_room(level->maze, &world->player.body.at);
    const bool has_come = world->tick > 1 && room != lessons->room;
    bool has_any_come_up = false;
    lessons->room = room;
    for (uint32_t i = 0; i < notes->lesson_count; i++) {
        const struct lesson *lesson = &notes->lessons[i];
        if (lessons->due_at[i] >= world->tick) /* that moment has been rewound */
            lessons->due_at[i] = 0;
        const bool is_due =
            lesson->occasion == IN_ROOM
                ? has_come && lesson->room == room && world->hunt == 0 &&
                      !is_stale(lessons, i, world)
                : lessons->due_at[i] == 0 && has_happened(lesson->occasion, level, world);
        if (is_due) {
            lessons->due_at[i] = world->tick;
            lessons->had_key[i] = world->player.has_key;
            has_any_come_up = true;
        }
    }
    return has_any_come_up;
}

/* The tick from which a lesson is still news. Being noticed is more urgent than any before it. */
static uint32_t start_of_news(const struct history *history)
{
    const struct world *world = history_world(history);
    const uint32_t start = world->tick - smaller(world->tick, LESSON_TICKS) + 1;
    uint32_t count = 0;
    const struct moment *moments = history_moments(history, &count);
    return count > 0 ? larger(start, moments[count - 1].tick) : start;
}

const struct lesson *lessons_current(const struct lessons *lessons, const struct game *game)
{
    const struct level *level = game->run->level;
    const struct notes *notes = level->notes;
    const struct world *world = recording_world(game->run);
    if (world->status == WORLD_CAUGHT)
        return notes_lesson(notes, ON_CAUGHT, NO_ROOM);
    if (history_taken_back(game->run->history)->count > 0)
        return notes_lesson(notes, ON_REWIND, NO_ROOM);
    if (world->status != WORLD_PLAYING || world->tick == 0)
        return NULL;
    const struct lesson *latest = NULL;
    if (world->hunt == 0)
        latest = notes_lesson(notes, IN_ROOM, mover_room(level->maze, &world->player.body.at));
    if (latest && is_stale(lessons, (size_t)(latest - notes->lessons), world))
        latest = NULL;
    uint32_t since = start_of_news(game->run->history);
    for (uint32_t i = 0; i < notes->lesson_count; i++) {
        const bool is_spent = notes->lessons[i].occasion == ON_SEEN && world->hunt == 0;
        if (lessons->due_at[i] >= since && !is_spent) {
            latest = &notes->lessons[i];
            since = lessons->due_at[i];
        }
    }
    return latest;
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

struct words lesson_words(const char *text, const struct bindings *bindings)
{
    struct words words = {""};
    struct span rest = span_of(text);
    while (rest.length > 0) {
        struct key_label key;
        if (take_key(&rest, bindings, &key))
            words_append(&words, "%s", key.text);
        else
            words_append(&words, "%c", span_take(&rest, 1).start[0]);
    }
    return words;
}
