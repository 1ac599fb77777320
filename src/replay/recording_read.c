/* Reads a recording file, and checks it by playing its commands. */
#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/level/recorded_level.h"
#include "monkeymaze/replay/recording.h"
#include "monkeymaze/world/fields.h"

#define OUT_OF_STEP "out of step: the run differs from the recording "

bool recording_read_speed(struct lines *lines, const char *what, enum speed *speed)
{
    const char *names[SPEED_COUNT];
    for (enum speed each = 0; each < SPEED_COUNT; each++)
        names[each] = speed_name(each);
    size_t index = 0;
    const bool is_read = lines_choice(lines, what, names, SPEED_COUNT, &index);
    *speed = (enum speed)index;
    return is_read;
}

static bool read_assists(struct lines *lines, struct assists *assists)
{
    uint32_t practice = 0;
    const bool is_read = lines_expect(lines, "conduct") &&
                         lines_count(lines, "practice", 1, &practice) &&
                         lines_count(lines, "rewinds", INT32_MAX, &assists->rewinds) &&
                         lines_count(lines, "rewound", INT32_MAX, &assists->rewound) &&
                         recording_read_speed(lines, "slowest", &assists->slowest);
    assists->is_practice = practice;
    return is_read &&
           (!lines_has_more(lines) || lines_count(lines, "hints", HINT_STEPS_MAX, &assists->hints));
}

struct playback {
    struct lines *lines;
    struct history *history;
    struct progress *progress;
    uint32_t length; /* the length that the file states */
    uint32_t due;    /* the tick of the next checkpoint */
};

/* Plays COMMAND_NONE until `tick`, and plays `command` at that tick. One tick of a crowded level
 * can be slow, so it reports progress after each. */
static bool play_until(const struct playback *playback, uint32_t tick, enum command command)
{
    struct lines *lines = playback->lines;
    for (uint32_t next = history_length(playback->history) + 1; next <= tick; next++) {
        const enum command due = next == tick ? command : COMMAND_NONE;
        if (!history_play(playback->history, due))
            return lines_fail(lines, OUT_OF_STEP "before the checkpoint at tick %" PRIu32,
                              playback->due);
        if (!progress_tell(playback->progress, next, playback->length))
            return error_at(lines->error, lines->file, 0, "loading was interrupted");
    }
    return true;
}

/* Reads the rest of the line as the taken-back moves. */
static bool read_taken_back(struct lines *lines, struct history *history)
{
    struct moves moves = {0};
    struct span wrong;
    if (!moves_parse(lines->line, &moves, &wrong, lines->error)) {
        moves_release(&moves);
        return lines_locate(lines);
    }
    lines->line.length = 0;
    if (!history_set_taken_back(history, moves, lines->error))
        return lines_locate(lines);
    return true;
}

static bool read_command(const struct playback *playback)
{
    struct lines *lines = playback->lines;
    uint32_t tick = 0;
    size_t command = 0;
    if (!lines_count(lines, "the tick", WORLD_TICKS_MAX, &tick) ||
        !lines_choice(lines, "command", command_names, COMMAND_COUNT, &command))
        return false;
    if (tick <= history_length(playback->history) || tick > playback->due)
        return lines_fail(lines,
                          "out of step: tick %" PRIu32
                          " is out of order, before the checkpoint at tick %" PRIu32,
                          tick, playback->due);
    if (command == COMMAND_ECHO && (!play_until(playback, tick - 1, COMMAND_NONE) ||
                                    !read_taken_back(lines, playback->history)))
        return false;
    return play_until(playback, tick, (enum command)command);
}

static bool read_checkpoint(const struct playback *playback)
{
    struct lines *lines = playback->lines;
    uint32_t tick = 0;
    uint64_t hash = 0;
    if (!lines_expect(lines, "check") || !lines_count(lines, "the tick", WORLD_TICKS_MAX, &tick) ||
        !lines_hash(lines, &hash) || !play_until(playback, playback->due, COMMAND_NONE))
        return false;
    if (tick != playback->due || hash != world_hash(history_world(playback->history)))
        return lines_fail(lines, OUT_OF_STEP "at the checkpoint at tick %" PRIu32, playback->due);
    return true;
}

/* Each checkpoint must match before later ticks are played, so a file that falsely states a great
 * length is refused quickly. */
static bool read_commands(struct lines *lines, struct history *history, struct progress *progress)
{
    struct playback playback = {.lines = lines, .history = history, .progress = progress};
    uint32_t limit = 0;
    if (lines_next_is(lines, "limit") && !lines_count(lines, "limit", WORLD_TICKS_MAX, &limit))
        return false;
    history_set_limit(history, limit);
    if (!lines_expect(lines, "ticks") ||
        !lines_count(lines, "ticks", WORLD_TICKS_MAX, &playback.length))
        return false;
    do {
        playback.due = smaller(playback.due + CHECKPOINT_TICKS, playback.length);
        while (lines_next_is(lines, "at"))
            if (!read_command(&playback))
                return false;
        if (!read_checkpoint(&playback))
            return false;
    } while (playback.due < playback.length);
    return true;
}

static bool compare_line(struct lines *lines, struct span played)
{
    if (!lines_advance(lines))
        return false;
    for (struct span field; span_next_word(&played, &field);) {
        struct span stored = span_of("");
        span_next_word(&lines->line, &stored);
        if (!span_equal(stored, field))
            return lines_fail(lines, OUT_OF_STEP "in its last world: '%.*s' should be '%.*s'",
                              SPAN_SHOWN(stored), SPAN_SHOWN(field));
    }
    return true;
}

static bool compare_world(struct lines *lines, const struct world *world)
{
    struct mem_stream played;
    world_write(mem_stream_open(&played), world);
    struct span rest = span_of(mem_stream_close(&played));
    bool is_same = true;
    for (struct span line; is_same && span_next_line(&rest, &line);)
        is_same = compare_line(lines, line);
    free(played.text);
    return is_same;
}

static bool read_time(struct lines *lines, const char *what, int64_t *value)
{
    uint64_t number = 0;
    const bool is_read = lines_number(lines, what, INT64_MAX, &number);
    *value = (int64_t)number;
    return is_read;
}

static bool read_clock(struct lines *lines, struct recording *recording)
{
    struct clock saved = {0};
    if (!lines_expect(lines, "clock") || !read_time(lines, "system", &saved.system_time) ||
        !read_time(lines, "virtual", &saved.virtual_time) ||
        !read_time(lines, "remainder", &saved.remainder) ||
        !read_time(lines, "scale", &saved.scale))
        return false;
    if (saved.virtual_time / TICK_TIME != history_length(recording->history))
        return lines_fail(lines, "out of step: the clock is not at the last tick");
    if (!clock_restore(&recording->clock, &saved, 0))
        return lines_fail(lines, "no clock can have these values");
    return true;
}

static bool read_seen(struct lines *lines, const struct maze *maze, uint8_t *seen)
{
    for (uint32_t y = 0; y < maze->height; y++) {
        struct span row;
        if (!lines_expect(lines, "seen") || !lines_word(lines, "the row", &row))
            return false;
        bool is_right = row.length == maze->width;
        for (size_t x = 0; is_right && x < row.length; x++) {
            is_right = row.start[x] == 'o' || row.start[x] == '.';
            *seen++ = row.start[x] == 'o';
        }
        if (!is_right)
            return lines_fail(lines, "a row has 'o' or '.' for each of its %" PRIu32 " rooms",
                              maze->width);
    }
    return true;
}

static bool read_run(struct lines *lines, struct recording *recording, struct progress *progress)
{
    if (!read_assists(lines, &recording->assists) ||
        !read_commands(lines, recording->history, progress) ||
        !compare_world(lines, recording_world(recording)))
        return false;
    if (lines_next_is(lines, "taken-back") && !read_taken_back(lines, recording->history))
        return false;
    if (!read_clock(lines, recording))
        return false;
    return !recording->seen || read_seen(lines, recording->level->maze, recording->seen);
}

static bool read_title(struct lines *lines)
{
    return lines_open(lines, RECORDING_KIND, RECORDING_FORMAT);
}

bool recording_read_options(struct lines *lines, struct recipe *recipe)
{
    enum version version;
    return read_title(lines) && recorded_level_read_options(lines, &version, recipe);
}

bool recording_peek(const char *path, struct recipe *recipe, uint32_t *ticks)
{
    struct file file;
    struct error error;
    if (!file_read(path, RECORDING_FILE_LIMIT, &file, &error))
        return false;
    struct lines lines = {.file = path, .rest = file.text, .error = &error};
    bool is_read = recording_read_options(&lines, recipe);
    for (struct span word = {0}; is_read && !span_is(word, "ticks");) {
        is_read = span_next_line(&lines.rest, &lines.line);
        span_next_word(&lines.line, &word);
    }
    is_read = is_read && lines_count(&lines, "ticks", WORLD_TICKS_MAX, ticks);
    file_release(&file);
    return is_read;
}

struct recording *recording_read_within(struct lines *lines, struct progress *progress)
{
    const struct level_bundle bundle =
        read_title(lines) ? recorded_level_read(lines) : NO_LEVEL_BUNDLE;
    if (!bundle.level)
        return NULL;
    struct recording *recording = recording_new(bundle);
    if (read_run(lines, recording, progress) && lines_expect(lines, "end"))
        return recording;
    recording_free(recording);
    return NULL;
}

struct recording *recording_read(const char *file, struct span text, struct progress *progress,
                                 struct error *error)
{
    struct lines lines = {.file = file, .rest = text, .error = error};
    struct recording *recording = recording_read_within(&lines, progress);
    if (recording && lines_check_finished(&lines))
        return recording;
    recording_free(recording);
    return NULL;
}

struct recording *recording_load(const char *path, struct progress *progress, struct error *error)
{
    struct file file;
    if (!file_read(path, RECORDING_FILE_LIMIT, &file, error))
        return NULL;
    struct recording *recording = recording_read(path, file.text, progress, error);
    file_release(&file);
    return recording;
}
