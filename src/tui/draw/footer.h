/* The bottom two lines of every screen: a message, and the keys as they are bound. */
#ifndef MONKEYMAZE_TUI_FOOTER_H
#define MONKEYMAZE_TUI_FOOTER_H

#include "canvas.h"
#include "monkeymaze/tui/settings.h"

enum { FOOTER_ROWS = 2, HINTS_MAX = 8 };

struct hint {
    enum action action;
    const char *word; /* NULL ends a list */
};

/* The keys of an action. ACTION_UP stands for all four moves, ACTION_LEFT and ACTION_DOWN for the
 * two on their axis, and ACTION_SLOWER for both changes of speed. */
struct key_label hint_label(const struct bindings *bindings, enum action action);

/* As many hints as fit, from the first, and always help and quit. */
void footer_draw_keys(const struct canvas *canvas, const struct bindings *bindings,
                      const struct hint *hints);

/* With `may_wrap`, a long message takes more lines, upwards; otherwise it is cut. */
void footer_draw_message(const struct canvas *canvas, enum style style, const char *text,
                         bool may_wrap);

#endif
