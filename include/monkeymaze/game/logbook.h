/* An expedition together with the run of each floor so far, and the one file that holds them. An
 * unfinished logbook is a save. monkeymaze(5) describes the format. */
#ifndef MONKEYMAZE_GAME_LOGBOOK_H
#define MONKEYMAZE_GAME_LOGBOOK_H

#include "monkeymaze/game/expedition.h"
#include "monkeymaze/game/score.h"

#define LOGBOOK_KIND "expedition"

enum { LOGBOOK_FORMAT = 1 };

struct logbook {
    struct expedition expedition;
    uint64_t terms;     /* expedition_terms, in the version that began it */
    uint32_t run_count; /* one more than the floors that are over, while a floor is played */
    struct recording *runs[FLOOR_COUNT];
};

/* Before the first floor of a completed recipe's expedition. The caller must logbook_free. */
struct logbook *logbook_new(const struct recipe *recipe);
void logbook_free(struct logbook *logbook); /* with its runs; takes NULL */

static inline bool logbook_is_on_floor(const struct logbook *logbook)
{
    return logbook->run_count > logbook->expedition.floor_count;
}

/* The level is the one that expedition_make_floor gave. The logbook owns it and its run. */
struct recording *logbook_begin_floor(struct logbook *logbook, struct level *level);

/* Enters the floor in play, if any, as it stands. Unless it is won, that is the end. */
void logbook_end_floor(struct logbook *logbook);

/* Goes back to when that floor, which has a run, was being played. */
void logbook_cut(struct logbook *logbook, uint32_t floor);

/* The rest need every run to be at its last tick. */

bool logbook_is_practice(const struct logbook *logbook); /* if any floor is */
uint64_t logbook_hash(const struct logbook *logbook);    /* of how each floor stands */

/* Of the floors that are over. It has no stars. */
struct score logbook_totals(const struct logbook *logbook);

void logbook_write(FILE *out, const struct logbook *logbook); /* once it has a run */

bool logbook_is_in(struct span text); /* by the title alone */

/* Plays every floor through as recording_read does, and accepts them only as one expedition: of one
 * seed and difficulty, in order, with purchases that the gems paid for. Under today's terms each
 * purchase must also have been on offer, and each floor have the rules and supplies that were due.
 * The caller must logbook_free. */
struct logbook *logbook_read(const char *file, struct span text, struct progress *progress,
                             struct error *error);

struct bookmark {
    struct recipe recipe; /* the expedition's */
    uint32_t floor;       /* the latest that has a run */
    bool is_in_shop, is_practice;
};

/* Plays nothing through, and so is quick and checks little. */
bool logbook_peek(const char *path, struct bookmark *bookmark);

#endif
