/* A maze in the making, in the middle of a canvas and as large as fits. */
#ifndef MONKEYMAZE_RENDER_CARVE_VIEW_H
#define MONKEYMAZE_RENDER_CARVE_VIEW_H

#include "monkeymaze/maze/carve_animation.h"
#include "monkeymaze/render/canvas.h"

enum carve_view_purpose {
    CARVE_VIEW_LESSON,   /* with numbers and letters; a maze too large for walls is shown without */
    CARVE_VIEW_ORNAMENT, /* marked only while it is carved; of such a maze, a part is shown */
};

void carve_view_draw(const struct canvas *canvas, const struct carve_animation *animation,
                     enum carve_view_purpose purpose);

#endif
