/* A maze in the making, in the middle of a canvas and as large as fits. */
#ifndef MONKEYMAZE_TUI_MAKING_VIEW_H
#define MONKEYMAZE_TUI_MAKING_VIEW_H

#include "canvas.h"
#include "monkeymaze/maze/making.h"

enum making_purpose {
    MAKING_LESSON,   /* with numbers and letters; a maze too large for walls is shown without */
    MAKING_ORNAMENT, /* marked only while it is carved; of such a maze, a part is shown */
};

void making_draw(const struct canvas *canvas, const struct making *making,
                 enum making_purpose purpose);

#endif
