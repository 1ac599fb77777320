/* The keys as they are bound, and a legend. */
#ifndef MONKEYMAZE_TUI_HELP_H
#define MONKEYMAZE_TUI_HELP_H

#include "canvas.h"
#include "monkeymaze/tui/settings.h"
#include "monkeymaze/world/rules.h"

struct help {
    const struct bindings *bindings;
    const struct rules *rules; /* for the kinds of monster */
    bool is_for_viewer;
    bool has_one_try; /* as on an expedition */
    int scroll;       /* rows; drawing brings it back into range */
};

void help_draw(const struct canvas *canvas, struct help *help);

#endif
