/* A few lines in a box, over the maze: a catch, an ending, a question or a small menu. */
#ifndef MONKEYMAZE_TUI_PANEL_H
#define MONKEYMAZE_TUI_PANEL_H

#include "canvas.h"
#include "monkeymaze/tui/settings.h"

enum { PANEL_LINES_MAX = 12 };

struct panel_line {
    struct key_label key; /* "" for a line of plain text */
    enum style style;
    char text[96];
};

/* Starts zeroed, apart from its title and style. */
struct panel {
    const char *title;
    enum style style;
    struct point headroom; /* columns and rows above the lines, for the caller to draw in */
    int count;
    struct panel_line lines[PANEL_LINES_MAX];
};

/* In a full panel it takes the place of the last line. */
void panel_add(struct panel *panel, enum style style, const char *format, ...) PRINTF_LIKE(3);

/* Puts a key before the latest line. */
void panel_set_key(struct panel *panel, struct key_label key);

/* In the middle, or as near to it as leaves the rows around `spared_row` in view. Lines that do not
 * fit are left out, the empty ones first. Returns the headroom. */
struct canvas panel_draw(const struct canvas *canvas, const struct panel *panel, int spared_row);

#define NO_ROW (-100)

#endif
