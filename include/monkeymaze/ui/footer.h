/* The bottom two lines of every screen: a message, and hints that name the keys as they are bound.
 */
#ifndef MONKEYMAZE_UI_FOOTER_H
#define MONKEYMAZE_UI_FOOTER_H

#include "monkeymaze/ui/ui.h"

struct key_label key_hint_label(const struct bindings *bindings, int keys);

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
