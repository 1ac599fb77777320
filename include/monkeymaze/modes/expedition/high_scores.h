/* The player's finished expeditions, best first. Each difficulty is ranked separately. */
#ifndef MONKEYMAZE_MODES_EXPEDITION_HIGH_SCORES_H
#define MONKEYMAZE_MODES_EXPEDITION_HIGH_SCORES_H

#include "monkeymaze/game/share.h"
#include "monkeymaze/modes/expedition/log.h"

/* In the store, for the recordings of the best expeditions and of the latest. */
#define FOLDER_EXPEDITION "expedition"

enum { HIGH_SCORES_FORMAT = 1, PLACES_SHOWN = 10 };

struct high_score {
    uint64_t hash; /* its expedition_log_hash */
    char seed[SEED_TEXT_MAX + 1];
    enum difficulty difficulty;
    uint32_t attempt; /* counts from 1 for each seed and difficulty */
    uint32_t points, floors;
    struct score totals; /* Its gems are not stored. */
};

struct high_scores {
    struct high_score *items;
    size_t count;
};

/* These work as records_load and records_read do. */
bool high_scores_load(struct high_scores *scores, struct error *error);
bool high_scores_read(struct high_scores *scores, const char *file, struct span text,
                      struct error *error);
void high_scores_release(struct high_scores *scores);

/* Returns the entry of a finished expedition. If it has not been entered, its attempt is 0. */
struct high_score high_scores_entry_for(const struct high_scores *scores,
                                        const struct expedition_log *log);

/* The place that an entry has or would have, from 1. More points come first, and then less time. */
uint32_t high_scores_place(const struct high_scores *scores, const struct high_score *entry);

/* Returns the entry in that place, or NULL. */
const struct high_score *high_scores_at(const struct high_scores *scores,
                                        enum difficulty difficulty, uint32_t place);

struct recipe high_score_recipe(const struct high_score *entry);

/* The path of its recording, which is kept while it has one of the places shown. See store_path. */
char *high_score_path(const struct high_score *entry, struct error *error);

/* Enters a finished expedition unless it is there already, and stores its recording. The caller
 * must hold the store's lock. Returns false, and adds the cause to `errors`, if it cannot write. */
bool high_scores_enter(const struct expedition_log *log, struct share *share, struct error *errors);

#endif
