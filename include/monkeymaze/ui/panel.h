/* A few lines of text in a box, such as the panel after a win, and the yes-or-no question. */
#ifndef MONKEYMAZE_UI_PANEL_H
#define MONKEYMAZE_UI_PANEL_H

#include "monkeymaze/ui/ui.h"

enum { PANEL_LINES_MAX = 16 };

struct panel_line {
    int keys; /* an action or key group whose keys stand before the text, or ACTION_NONE */
    enum style style;
    char text[96];
};

/* Start with the title and the style, and leave the rest zeroed. */
struct panel {
    const char *title;
    enum style style;
    struct point headroom; /* columns and rows above the lines, for the caller to draw in */
    int count;
    struct panel_line lines[PANEL_LINES_MAX];
};

/* If the panel is full, the new line replaces the last one. */
void panel_add(struct panel *panel, enum style style, const char *format, ...) PRINTF_LIKE(3);
void panel_add_gap(struct panel *panel);

/* Adds a line that begins with the keys of an action or a key group. Clicking it does the action.
 */
void panel_add_choice(struct panel *panel, int keys, const char *text);

/* Returns the columns and rows that it takes on that canvas, with its frame. */
struct point panel_size(const struct ui *ui, const struct canvas *canvas,
                        const struct panel *panel);

/* Draws it in the middle. If the lines do not all fit, the empty ones are left out first. Returns
 * the headroom. */
struct canvas panel_draw(struct ui *ui, const struct canvas *canvas, const struct panel *panel);

/* Asks a question in an overlay. Only the confirm key, 'y' or a click on `yes` returns true. */
bool panel_ask(struct ui *ui, const char *question, const char *yes, const char *no);

#endif
