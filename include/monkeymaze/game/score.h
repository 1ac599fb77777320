/* How a finished run went, as the records and the dailies keep it. */
#ifndef MONKEYMAZE_GAME_SCORE_H
#define MONKEYMAZE_GAME_SCORE_H

#include "monkeymaze/base/lines.h"
#include "monkeymaze/base/words.h"
#include "monkeymaze/replay/recording.h"

struct score {
    uint32_t ticks, lives_lost, sightings, rewinds;
    enum speed slowest;
    uint32_t stars;           /* see stars.h; 0 for a loss, and in a record that 1.0 set */
    uint32_t gems, gem_count; /* taken, and on the level */
};

struct score score_of(const struct recording *run); /* as it stands */

struct words score_time(uint32_t ticks); /* "M:SS.t" */

/* By stars, and then by time. A loss beats nothing. */
bool score_beats(const struct score *score, const struct score *best);

/* The rest of a line, and two more lines if it has stars. */
bool score_read(struct lines *lines, struct score *score);
void score_write(FILE *out, const struct score *score);

#endif
