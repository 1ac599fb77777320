/* The net: careless runs over stored levels, which must go tick for tick as they did in the release
 * that stored them. It reads no field of a world or a level, so that those are free to change. */
#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/file.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/rng.h"
#include "monkeymaze/replay/recording.h"
#include "monkeymaze/world/fields.h"
#include "support/test.h"

struct net {
    const char *name;
    bool has_tricks; /* its player also whistles, rewinds and sends echoes */
};

static const struct net nets[] = {{"net-1.0", false}, {"net-2.0", true}, {"net-3.0", true}};

/* Every stored table depends on these numbers and on the player below, so neither may change. */
enum { RUNS_PER_LEVEL = 12, RUN_TICKS_MAX = 900, FIRST_KEY_PERCENT = 8, KEY_PERCENT_STEP = 6 };
enum { TICKS_PER_WHISTLE = 150, TICKS_PER_ECHO = 120, REWIND_MAX = 80 };

/* Each run's player is more restless than the one before. */
static enum command careless_command(struct rng *rng, uint32_t run)
{
    static const enum command keys[] = {
        COMMAND_NORTH, COMMAND_EAST,  COMMAND_SOUTH, COMMAND_WEST, COMMAND_NORTH,
        COMMAND_EAST,  COMMAND_SOUTH, COMMAND_WEST,  COMMAND_STOP,
    };
    if (rng_below(rng, 100) >= FIRST_KEY_PERCENT + run * KEY_PERCENT_STEP)
        return COMMAND_NONE;
    if (rng_below(rng, 40) == 0)
        return COMMAND_BANANA;
    return keys[rng_below(rng, COUNT_OF(keys))];
}

/* False once the level is over. A caught player is refused every command but a respawn. */
static bool play_tick(struct recording *recording, enum command command)
{
    return recording_play(recording, command) || recording_play(recording, COMMAND_RESPAWN);
}

/* Now and then, a trick in place of a key. An echo follows a rewind, if the level allows one. */
static enum command tricky_command(struct recording *recording, struct rng *rng, uint32_t run)
{
    if (rng_below(rng, TICKS_PER_WHISTLE) == 0)
        return COMMAND_WHISTLE;
    if (rng_below(rng, TICKS_PER_ECHO) > 0)
        return careless_command(rng, run);
    const uint32_t now = history_length(recording->history);
    recording_rewind(recording, now - smaller(now, 1 + rng_below(rng, REWIND_MAX)));
    return history_can_echo(recording->history) ? COMMAND_ECHO : COMMAND_NONE;
}

static void write_run(FILE *table, const struct net *net, const char *name,
                      struct recording *recording, uint32_t run)
{
    struct rng rng = {hash_number(hash_text(HASH_START, span_of(name)), run)};
    recording_restart(recording);
    uint64_t hash = world_hash(recording_world(recording));
    uint32_t ticks = 0;
    while (ticks < RUN_TICKS_MAX) {
        const enum command command =
            net->has_tricks ? tricky_command(recording, &rng, run) : careless_command(&rng, run);
        if (!play_tick(recording, command))
            break;
        hash = hash_number(hash, world_hash(recording_world(recording)));
        ticks++;
    }
    fprintf(table, "%s run %" PRIu32 " ticks %" PRIu32 " %s %016" PRIx64 "\n", name, run, ticks,
            world_result(recording_world(recording)), hash);
}

static void write_level(FILE *table, const struct net *net, const char *folder, const char *name)
{
    struct error error;
    struct recording *recording = recording_load(test_format("%s/%s", folder, name), NULL, &error);
    ck_assert_msg(recording, "%s", error.message);
    fprintf(table, "%s level %016" PRIx64 "\n", name, level_hash(recording->level));
    for (uint32_t run = 0; run < RUNS_PER_LEVEL; run++)
        write_run(table, net, name, recording, run);
    recording_free(recording);
}

/* What this build makes of the levels in `folder`. */
static const char *table_of(const struct net *net, const char *folder)
{
    struct file_list levels;
    struct error error;
    ck_assert_msg(file_list(folder, ".rec", &levels, &error), "%s", error.message);
    ck_assert_uint_gt(levels.count, 0);
    struct mem_stream table;
    mem_stream_open(&table);
    for (size_t i = 0; i < levels.count; i++)
        write_level(table.file, net, folder, levels.names[i]);
    file_list_release(&levels);
    return test_keep(mem_stream_close(&table));
}

/* Which levels differ tells what was changed, so the first line of each is shown. */
static const char *differences(struct span stored, struct span played)
{
    struct mem_stream report;
    mem_stream_open(&report);
    struct span last_level = span_of("");
    struct span was;
    struct span is;
    while (span_next_line(&stored, &was) && span_next_line(&played, &is)) {
        struct span rest = is;
        const struct span level = span_cut(&rest, ' ');
        if (span_equal(was, is) || span_equal(level, last_level))
            continue;
        fprintf(report.file, "- %.*s\n+ %.*s\n", (int)was.length, was.start, (int)is.length,
                is.start);
        last_level = level;
    }
    return test_keep(mem_stream_close(&report));
}

TEST_EACH(careless_runs_go_as_they_did_in_their_release, COUNT_OF(nets))
{
    const struct net *net = &nets[_i];
    const char *folder = test_source(test_format("tests/data/%s", net->name));
    const char *played = table_of(net, folder);
    const char *to_print = getenv("MONKEYMAZE_PRINT_NET");
    if (to_print && strcmp(to_print, net->name) == 0)
        fputs(played, stderr);
    const char *stored = test_read(test_format("%s/runs.txt", folder));
    ck_assert_msg(strcmp(stored, played) == 0, "%s plays differently:\n%.1800s", net->name,
                  differences(span_of(stored), span_of(played)));
}
END_TEST
