/* The board is the level as the editor shows it. This is the editor's only use of the renderer, and
 * it converts between cells and spots. */
#ifndef MONKEYMAZE_SCREENS_EDITOR_BOARD_H
#define MONKEYMAZE_SCREENS_EDITOR_BOARD_H

#include "monkeymaze/render/view.h"
#include "monkeymaze/replay/recording.h"
#include "spot.h"

/* It starts zeroed. The owner must call board_forget_level at the end. */
struct board {
    struct view view;
    struct point camera; /* This is the cell of the whole picture that is at the top left. */
    /* These two describe the last picture, in cells. */
    struct point pitch, extent;
};

/* Call this when the level has changed. The camera stays where it is. */
void board_forget_level(struct board *board);

/* If the level does not fit and `followed` is not NULL, the camera moves to show that spot. */
void board_draw(struct board *board, const struct canvas *area, const struct recording *run,
                const struct spot *followed);

/* These draw on top of the last picture. A label is one character at the left of a spot. */
void board_draw_cursor(const struct board *board, const struct canvas *area, struct spot spot,
                       bool is_wall);
void board_draw_label(const struct board *board, const struct canvas *area, struct spot spot,
                      enum style style, uint32_t code);

/* Returns the spot that a cell of the area shows. It may be outside the maze. With `favours_sides`,
 * a cell of a large room that is next to a wall counts as that wall. */
struct spot board_spot_at(const struct board *board, struct point cell, bool favours_sides);

bool board_has_large_rooms(const struct board *board);

#endif
