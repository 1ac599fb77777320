/* The score of a finished run, its stars, and how both are written in the score files. */
#ifndef MONKEYMAZE_STORE_SCORE_H
#define MONKEYMAZE_STORE_SCORE_H

#include "monkeymaze/base/lines.h"
#include "monkeymaze/base/phrase.h"
#include "monkeymaze/replay/recording.h"

enum { STARS_PER_LEVEL = 4 };

/* A set of stars is a uint32_t made of these bits. */
enum star { STAR_WON = 1, STAR_UNSEEN = 2, STAR_PAR = 4, STAR_GEMS = 8 };

struct score {
    uint32_t ticks, lives_lost, sightings, rewinds;
    enum speed slowest;
    uint32_t stars;            /* 0 for a loss, and for a record from version 1.0 */
    uint32_t gems;             /* how many were taken */
    uint32_t gem_count;        /* how many the level has */
    uint32_t hints;            /* how many steps of the level's hints were shown */
    uint32_t echoes, echo_par; /* Both are 0 if the level has no echo par. */
};

/* The stars that a level can give. STAR_GEMS is among them only if it has gems. */
uint32_t stars_on_offer(uint32_t gem_count);
uint32_t stars_of_win(const struct level *level, uint32_t ticks, uint32_t sightings, uint32_t gems);
uint32_t stars_count(uint32_t stars);

/* Writes the name of each star after a space. Reading takes the rest of the line, and adds to
 * `*stars`. */
void stars_write_names(FILE *out, uint32_t stars);
bool stars_read_names(struct lines *lines, uint32_t *stars);

/* The score of the run at its present tick. */
struct score score_of(const struct recording *run);

struct phrase score_time(uint32_t ticks); /* such as "1:05.3" */

/* Returns "1 hint" or "2 hints". */
struct phrase score_hints(const struct score *score);

/* More stars win, and then less time. A loss never beats anything. */
bool score_beats(const struct score *score, const struct score *best);

/* A score takes the rest of the current line, and two more lines if it has stars. */
bool score_read(struct lines *lines, struct score *score);
void score_write(FILE *out, const struct score *score);

#endif
