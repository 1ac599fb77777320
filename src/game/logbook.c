/* Keeping a logbook. logbook_file.c writes and reads one. */
#include "monkeymaze/game/logbook.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/fields.h"

struct logbook *logbook_new(const struct recipe *recipe)
{
    struct logbook *logbook = mem_alloc(1, sizeof *logbook);
    logbook->expedition = expedition_start(recipe);
    logbook->terms = expedition_terms();
    return logbook;
}

static void keep_runs(struct logbook *logbook, uint32_t count)
{
    while (logbook->run_count > count) {
        logbook->run_count--;
        recording_free(logbook->runs[logbook->run_count]);
    }
}

void logbook_free(struct logbook *logbook)
{
    if (logbook)
        keep_runs(logbook, 0);
    free(logbook);
}

struct recording *logbook_begin_floor(struct logbook *logbook, struct level *level)
{
    struct recording *run = recording_new(level);
    run->conduct.is_practice = logbook_is_practice(logbook);
    logbook->runs[logbook->run_count++] = run;
    return run;
}

void logbook_end_floor(struct logbook *logbook)
{
    if (logbook_is_on_floor(logbook))
        expedition_end_floor(&logbook->expedition, logbook->runs[logbook->run_count - 1]);
}

void logbook_cut(struct logbook *logbook, uint32_t floor)
{
    keep_runs(logbook, floor);
    logbook->expedition.floor_count = floor - 1;
    logbook->expedition.is_given_up = false;
}

bool logbook_is_practice(const struct logbook *logbook)
{
    for (uint32_t i = 0; i < logbook->run_count; i++)
        if (logbook->runs[i]->conduct.is_practice)
            return true;
    return false;
}

uint64_t logbook_hash(const struct logbook *logbook)
{
    uint64_t hash = HASH_START;
    for (uint32_t i = 0; i < logbook->run_count; i++)
        hash = hash_number(hash, world_hash(recording_world(logbook->runs[i])));
    return hash;
}

struct score logbook_totals(const struct logbook *logbook)
{
    struct score totals = {.slowest = SPEED_QUADRUPLE};
    for (uint32_t i = 0; i < logbook->expedition.floor_count; i++) {
        const struct score *floor = &logbook->expedition.floors[i].score;
        totals.ticks += floor->ticks;
        totals.lives_lost += floor->lives_lost;
        totals.sightings += floor->sightings;
        totals.rewinds = smaller(totals.rewinds + floor->rewinds, INT32_MAX);
        totals.slowest = (enum speed)smaller(totals.slowest, floor->slowest);
        totals.gems += floor->gems;
        totals.gem_count += floor->gem_count;
    }
    return totals;
}
