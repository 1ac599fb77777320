/* Any bytes are either refused with the file's name, or are a run that can be watched, sought in,
 * rewound, played on with echoes, written and read back. A changed level would fail its first
 * checkpoint, so whatever level the bytes begin with is also played afresh. */
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/level/recorded_level.h"
#include "monkeymaze/replay/echo_playback.h"
#include "monkeymaze/replay/recording.h"
#include "monkeymaze/world/fields.h"

enum { TICKS_LOADED = 2000, TICKS_PLAYED = 300, REWIND_MAX = 60 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition)
{
    if (!condition)
        abort();
}

static bool allow_some_ticks(void *context, uint32_t percent)
{
    (void)percent;
    return ++*(uint32_t *)context < TICKS_LOADED;
}

static void play_on(struct recording *run, struct rng *rng)
{
    for (uint32_t i = 0; i < TICKS_PLAYED; i++) {
        const uint32_t command = rng_below(rng, 4 * COMMAND_COUNT);
        const uint32_t now = recording_world(run)->tick;
        if (command == COMMAND_ECHO && rng_below(rng, 4) == 0)
            recording_rewind(run, now - rng_below(rng, smaller(now, REWIND_MAX) + 1));
        if (!recording_play(run, command < COMMAND_COUNT ? (enum command)command : COMMAND_NONE))
            recording_play(run, COMMAND_RESPAWN);
    }
}

static void watch_detours(struct recording *run)
{
    for (uint32_t tick = 0; tick <= history_length(run->history); tick++) {
        struct echo_playback playback;
        recording_seek(run, tick);
        if (!echo_playback_begin(&playback, run->history))
            continue;
        for (uint32_t beat = 0; beat < TICKS_LOADED && echo_playback_advance(&playback); beat++)
            require(history_world(playback.history)->tick >= tick);
        echo_playback_release(&playback);
    }
}

static void check_seeking(struct recording *run, struct rng *rng)
{
    const uint64_t hash = world_hash(recording_world(run));
    recording_seek(run, rng_below(rng, history_length(run->history) + 1));
    recording_seek(run, UINT32_MAX);
    require(world_hash(recording_world(run)) == hash);
}

static void check_reads_back(const struct recording *run)
{
    struct mem_stream text;
    struct error error;
    recording_write(mem_stream_open(&text), run);
    struct recording *again =
        recording_read("again", span_of(mem_stream_close(&text)), &(struct progress){0}, &error);
    require(again && level_hash(again->level) == level_hash(run->level));
    recording_free(again);
    free(text.text);
}

static struct recording *start_afresh(struct span text)
{
    struct error error;
    struct lines lines = {.file = "f", .rest = text, .error = &error};
    if (!lines_open(&lines, RECORDING_KIND, RECORDING_FORMAT))
        return NULL;
    struct level_bundle bundle = recorded_level_read(&lines);
    return bundle.level ? recording_new(bundle) : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    struct rng rng = {hash_text(HASH_START, text)};
    uint32_t ticks = 0;
    struct progress progress = {.tell = allow_some_ticks, .context = &ticks};
    struct error error;
    struct recording *run = recording_read("f", text, &progress, &error);
    require(run || strncmp(error.message, "f:", 2) == 0);
    if (!run)
        run = start_afresh(text);
    if (run) {
        recording_play(run, COMMAND_ECHO); /* of whatever the bytes say was taken back */
        play_on(run, &rng);
        watch_detours(run);
        check_seeking(run, &rng);
        check_reads_back(run);
    }
    recording_free(run);
    return 0;
}
