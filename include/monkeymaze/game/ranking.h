/* The player's finished expeditions, best first. Each difficulty has its own places. */
#ifndef MONKEYMAZE_GAME_RANKING_H
#define MONKEYMAZE_GAME_RANKING_H

#include "monkeymaze/game/logbook.h"
#include "monkeymaze/game/share.h"

/* Of the store: the recordings of the best and the latest. */
#define FOLDER_EXPEDITION "expedition"

enum { RANKING_FORMAT = 1, PLACES_SHOWN = 10 };

struct outing {
    uint64_t hash; /* its logbook_hash */
    char seed[SEED_TEXT_MAX + 1];
    enum difficulty difficulty;
    uint32_t attempt; /* at this seed and difficulty, from 1 */
    uint32_t points, floors;
    struct score totals; /* without gems */
};

struct ranking {
    struct outing *items;
    size_t count;
};

/* As records_load and records_read. */
bool ranking_load(struct ranking *ranking, struct error *error);
bool ranking_read(struct ranking *ranking, const char *file, struct span text, struct error *error);
void ranking_release(struct ranking *ranking);

/* A finished logbook's entry, as it is in the ranking. If it is not there, its attempt is 0. */
struct outing ranking_outing(const struct ranking *ranking, const struct logbook *logbook);

/* From 1, by points and then by time; also the place that one would have which is not there. */
uint32_t ranking_place(const struct ranking *ranking, const struct outing *outing);

/* The one in that place; or NULL. */
const struct outing *ranking_at(const struct ranking *ranking, enum difficulty difficulty,
                                uint32_t place);

struct recipe outing_recipe(const struct outing *outing);

/* Where its recording is kept while it has one of the places shown. As store_path. */
char *outing_path(const struct outing *outing, struct error *error);

/* Enters a finished logbook unless it is there already, keeps its recording, and returns its share;
 * or a zeroed one. The caller holds the store's lock. Trouble is added to `trouble`. */
struct share ranking_enter(const struct logbook *logbook, struct error *trouble);

#endif
