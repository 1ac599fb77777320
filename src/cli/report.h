/* The "key: value" lines that autoplay and replay --verify print about a run. */
#ifndef MONKEYMAZE_CLI_REPORT_H
#define MONKEYMAZE_CLI_REPORT_H

#include "command.h"
#include "monkeymaze/replay/recording.h"

struct figures {
    const char *result;
    uint32_t ticks, seen, lives, monsters;
    uint32_t par; /* 0 for none */
    uint32_t gems_taken, gem_count;
    uint32_t waited, whistles, echoes;
    uint64_t world_hash, level_hash;
    struct conduct conduct;
    const struct recipe *recipe; /* borrowed */
};

struct figures report_figures(const struct recording *run);
void report_print(const struct figures *figures);

/* Prints its figures. If a machine broke during the run, it explains that instead, and fails. */
enum status report_run(const struct recording *run);

#endif
