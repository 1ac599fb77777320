/* Writes a recording file. monkeymaze(5) describes the format. */
#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/level/recorded_level.h"
#include "monkeymaze/replay/recording.h"
#include "monkeymaze/world/fields.h"

static void write_assists(FILE *out, const struct assists *assists)
{
    fprintf(out, "conduct practice=%d rewinds=%" PRIu32 " rewound=%" PRIu32 " slowest=%s",
            assists->is_practice, assists->rewinds, assists->rewound, speed_name(assists->slowest));
    if (assists->hints > 0)
        fprintf(out, " hints=%" PRIu32, assists->hints);
    fputc('\n', out);
}

static void write_command(FILE *out, const struct history *history, uint32_t tick)
{
    const enum command command = history_command(history, tick);
    fprintf(out, "at %" PRIu32 " %s", tick, command_names[command]);
    if (command == COMMAND_ECHO) {
        fputc(' ', out);
        moves_write(out, history_echo(history, tick), ", ");
    }
    fputc('\n', out);
}

/* Storing these moves lets a game that was saved just after a rewind still offer its echo. */
static void write_taken_back(FILE *out, const struct recording *recording)
{
    const struct moves *moves = history_taken_back(recording->history);
    if (moves->count == 0 || world_echoes_left(recording->level, recording_world(recording)) == 0)
        return;
    fputs("taken-back ", out);
    moves_write(out, moves, ", ");
    fputc('\n', out);
}

static void write_commands(FILE *out, const struct history *history)
{
    const uint32_t length = history_length(history);
    if (length > 0 && length == history_limit(history)) /* It has no effect on a shorter run. */
        fprintf(out, "limit %" PRIu32 "\n", length);
    fprintf(out, "ticks %" PRIu32 "\n", length);
    for (uint32_t tick = 1; tick <= length; tick++) {
        if (history_command(history, tick) != COMMAND_NONE)
            write_command(out, history, tick);
        if (tick % CHECKPOINT_TICKS == 0 && tick < length)
            fprintf(out, "check %" PRIu32 " %016" PRIx64 "\n", tick,
                    history_checkpoint(history, tick));
    }
    fprintf(out, "check %" PRIu32 " %016" PRIx64 "\n", length, world_hash(history_world(history)));
}

static void write_clock(FILE *out, const struct clock *clock)
{
    const struct clock saved = clock_save(clock);
    fprintf(out,
            "clock system=%" PRId64 " virtual=%" PRId64 " remainder=%" PRId64 " scale=%" PRId64
            "\n",
            saved.system_time, saved.virtual_time, saved.remainder, saved.scale);
}

static void write_seen(FILE *out, const struct maze *maze, const uint8_t *seen)
{
    for (uint32_t y = 0; y < maze->height; y++) {
        fputs("seen ", out);
        for (uint32_t x = 0; x < maze->width; x++)
            fputc(*seen++ ? 'o' : '.', out);
        fputc('\n', out);
    }
}

void recording_write(FILE *out, const struct recording *recording)
{
    lines_write_title(out, RECORDING_KIND, RECORDING_FORMAT);
    recorded_level_write(out, recording_bundle(recording));
    write_assists(out, &recording->assists);
    write_commands(out, recording->history);
    world_write(out, recording_world(recording));
    write_taken_back(out, recording);
    write_clock(out, &recording->clock);
    if (recording->seen)
        write_seen(out, recording->level->maze, recording->seen);
    lines_write_end(out);
}

bool recording_save(const struct recording *recording, const char *path, struct error *error)
{
    struct mem_stream text;
    recording_write(mem_stream_open(&text), recording);
    const bool is_saved = file_write(path, span_of(mem_stream_close(&text)), error);
    free(text.text);
    return is_saved;
}
