/* The bottom two lines of every screen: a message, and hints that name the keys as they are bound.
 */
#ifndef MONKEYMAZE_UI_FOOTER_H
#define MONKEYMAZE_UI_FOOTER_H

#include "monkeymaze/ui/ui.h"

struct key_label key_hint_label(const struct bindings *bindings, int keys);

struct footer_hint {
    struct key_label key;
    const char *word;
    int meaning; /* The caller may record here what a click on the hint does. */

    /* footer_draw_hints sets these. */
    bool is_drawn;
    struct canvas place;
};

/* Draws as many hints as fit on the bottom line. The last `kept` of them are always drawn. */
void footer_draw_hints(const struct canvas *canvas, struct footer_hint *hints, int count, int kept);

/* Draws as many hints as fit, from the first, and then those for help and quit unless the screen
 * takes text. The hint for a single action can be clicked. */
void footer_draw_keys(struct ui *ui, const struct canvas *canvas, const struct key_hint *hints);

/* With `may_wrap`, a long message takes more lines, upwards. Otherwise it is cut short. */
void footer_draw_message(const struct canvas *canvas, enum style style, const char *text,
                         bool may_wrap);

/* Returns the number of lines that footer_draw_message takes. */
int footer_message_rows(const struct canvas *canvas, const char *text, bool may_wrap);

/* Draws the ui's notice if there is one, and otherwise `text`. */
void footer_draw_notice_or(const struct ui *ui, const struct canvas *canvas, const char *text,
                           bool may_wrap);

#endif
