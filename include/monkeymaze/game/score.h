/* How a finished run went, as the records and the dailies keep it. */
#ifndef MONKEYMAZE_GAME_SCORE_H
#define MONKEYMAZE_GAME_SCORE_H

#include "monkeymaze/base/lines.h"
#include "monkeymaze/clock/clock.h"

enum { TIME_TEXT_MAX = 16 };

struct score {
    uint32_t ticks, lives_lost, sightings, rewinds;
    enum speed slowest;
    uint32_t stars;           /* see stars.h; 0 for a loss, and in a record that 1.0 set */
    uint32_t gems, gem_count; /* taken, and on the level */
};

/* "M:SS.t". Returns `text`. */
const char *score_time(uint32_t ticks, char text[TIME_TEXT_MAX]);

/* By stars, and then by time. A loss beats nothing. */
bool score_beats(const struct score *score, const struct score *best);

/* The rest of a line, and two more lines if it has stars. */
bool score_read(struct lines *lines, struct score *score);
void score_write(FILE *out, const struct score *score);

#endif
