/* A timeline is one row that shows a stretch of time. It takes plain data, and knows nothing of
 * runs. In ASCII it looks like this:
 *
 *     ----e====----|<<<!<<X.......
 *
 * The past is a line, `e===` is an echo, `|` is the present, `<` was taken back by a rewind, `!` is
 * a sighting, `X` is a catch, and dots are time that has not come yet. */
#ifndef MONKEYMAZE_UI_TIMELINE_H
#define MONKEYMAZE_UI_TIMELINE_H

#include "monkeymaze/render/canvas.h"

/* Where two marks share a cell, the later kind is shown. */
enum timeline_kind { TIMELINE_ECHO, TIMELINE_TAKEN_BACK, TIMELINE_SIGHTING, TIMELINE_CATCH };

struct timeline_mark {
    enum timeline_kind kind;
    uint32_t first, last; /* These ticks are equal for a sighting or a catch. */
};

struct timeline {
    uint32_t first, last; /* the ticks at the two ends of the row */
    uint32_t present;
    const struct timeline_mark *marks; /* in any order */
    uint32_t mark_count;
};

/* Draws it across the first row of the canvas. */
void timeline_draw(const struct canvas *row, const struct timeline *timeline);

/* Returns the tick that a column of a row of that width stands for. */
uint32_t timeline_tick_at(const struct timeline *timeline, int width, int column);

#endif
