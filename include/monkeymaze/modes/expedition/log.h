/* An expedition's log is the expedition together with the run of each floor so far. It is stored as
 * one file, which is a save while the expedition is unfinished. monkeymaze(5) describes the format.
 */
#ifndef MONKEYMAZE_MODES_EXPEDITION_LOG_H
#define MONKEYMAZE_MODES_EXPEDITION_LOG_H

#include "monkeymaze/modes/expedition/expedition.h"

enum { EXPEDITION_LOG_FORMAT = 1 };

struct expedition_log {
    struct expedition expedition;
    uint64_t rules_hash; /* expedition_rules_hash() in the version that began it */
    uint32_t run_count;  /* During a floor, this is one more than the number of finished floors. */
    struct recording *runs[FLOOR_COUNT];
};

/* Starts a log before the first floor. The recipe must have its seed. */
struct expedition_log *expedition_log_new(const struct recipe *recipe);
void expedition_log_free(struct expedition_log *log); /* also frees its runs, and accepts NULL */

static inline bool expedition_log_is_on_floor(const struct expedition_log *log)
{
    return log->run_count > log->expedition.floor_count;
}

/* The level must come from expedition_make_floor. The log owns it and the run that is returned. */
struct recording *expedition_log_begin_floor(struct expedition_log *log,
                                             struct level_bundle bundle);

/* Ends the floor that is being played, if there is one. Unless it was won, the expedition is over.
 */
void expedition_log_end_floor(struct expedition_log *log);

/* Goes back to the time when that floor was being played. The floor must have a run. */
void expedition_log_cut(struct expedition_log *log, uint32_t floor);

/* The next four functions need every run to be at its last tick. */

bool expedition_log_is_practice(const struct expedition_log *log); /* true if any floor is */
uint64_t expedition_log_hash(const struct expedition_log *log);    /* of each floor's last world */

/* Adds up the finished floors. The result has no stars. */
struct score expedition_log_totals(const struct expedition_log *log);

void expedition_log_write(FILE *out,
                          const struct expedition_log *log); /* The log must have a run. */

/* Returns whether the first line of the text is that of an expedition's file. */
bool expedition_log_is_in(struct span text);

/* Plays every floor through, as recording_read does. The floors must be in order and of one seed
 * and difficulty, and the gems must cover the purchases. If the log has today's rules hash, each
 * purchase must also have been on offer, and each floor must have the rules and supplies that were
 * due. Returns NULL on failure. */
struct expedition_log *expedition_log_read(const char *file, struct span text,
                                           struct progress *progress, struct error *error);

/* What a list shows about an expedition's file. */
struct expedition_summary {
    struct recipe recipe;
    uint32_t floor; /* the latest floor that has a run */
    bool is_in_shop, is_practice;
};

/* This is quick, because it plays nothing through and checks very little. */
bool expedition_log_peek(const char *path, struct expedition_summary *summary);

#endif
