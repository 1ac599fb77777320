#include "monkeymaze/modes/expedition/log.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/fields.h"

struct expedition_log *expedition_log_new(const struct recipe *recipe)
{
    struct expedition_log *log = mem_alloc(1, sizeof *log);
    log->expedition = expedition_start(recipe);
    log->rules_hash = expedition_rules_hash();
    return log;
}

static void keep_runs(struct expedition_log *log, uint32_t count)
{
    while (log->run_count > count) {
        log->run_count--;
        recording_free(log->runs[log->run_count]);
    }
}

void expedition_log_free(struct expedition_log *log)
{
    if (log)
        keep_runs(log, 0);
    free(log);
}

struct recording *expedition_log_begin_floor(struct expedition_log *log, struct level_bundle bundle)
{
    struct recording *run = recording_new(bundle);
    run->assists.is_practice = expedition_log_is_practice(log);
    log->runs[log->run_count++] = run;
    return run;
}

void expedition_log_end_floor(struct expedition_log *log)
{
    if (expedition_log_is_on_floor(log))
        expedition_end_floor(&log->expedition, log->runs[log->run_count - 1]);
}

void expedition_log_cut(struct expedition_log *log, uint32_t floor)
{
    keep_runs(log, floor);
    log->expedition.floor_count = floor - 1;
    log->expedition.is_given_up = false;
}

bool expedition_log_is_practice(const struct expedition_log *log)
{
    for (uint32_t i = 0; i < log->run_count; i++)
        if (log->runs[i]->assists.is_practice)
            return true;
    return false;
}

uint64_t expedition_log_hash(const struct expedition_log *log)
{
    uint64_t hash = HASH_START;
    for (uint32_t i = 0; i < log->run_count; i++)
        hash = hash_number(hash, world_hash(recording_world(log->runs[i])));
    return hash;
}

struct score expedition_log_totals(const struct expedition_log *log)
{
    struct score totals = {.slowest = SPEED_QUADRUPLE};
    for (uint32_t i = 0; i < log->expedition.floor_count; i++) {
        const struct score *floor = &log->expedition.floors[i].score;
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
