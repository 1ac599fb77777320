/* The bottom two lines of every screen: a message, and the keys as they are bound. */
#ifndef MONKEYMAZE_TUI_FOOTER_H
#define MONKEYMAZE_TUI_FOOTER_H

#include "canvas.h"
#include "monkeymaze/tui/settings.h"

enum { FOOTER_ROWS = 2 };

/* Actions that share one label. They count on from enum action, and stand wherever one can. */
enum key_group { KEYS_MOVE = ACTION_NONE + 1, KEYS_LEFT_RIGHT, KEYS_UP_DOWN, KEYS_SPEED };

struct hint {
    int keys;         /* an action or a key group */
    const char *word; /* "" leaves this one out, and NULL ends a list */
};

struct key_label hint_label(const struct bindings *bindings, int keys);

/* As many hints as fit, from the first, in `room` columns. Returns the column after them. */
int footer_draw_hints(const struct canvas *canvas, const struct bindings *bindings,
                      const struct hint *hints, int room);

/* The same, and always help and quit. */
void footer_draw_keys(const struct canvas *canvas, const struct bindings *bindings,
                      const struct hint *hints);

/* With `may_wrap`, a long message takes more lines, upwards; otherwise it is cut.
 * Returns how many more. */
int footer_draw_message(const struct canvas *canvas, enum style style, const char *text,
                        bool may_wrap);

#endif
