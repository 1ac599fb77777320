/* The carving view draws a maze that is being carved or searched. It is drawn in the middle of the
 * canvas, as large as fits. */
#ifndef MONKEYMAZE_RENDER_CARVE_VIEW_H
#define MONKEYMAZE_RENDER_CARVE_VIEW_H

#include "monkeymaze/maze/carve_animation.h"
#include "monkeymaze/render/canvas.h"

enum carve_view_purpose {
    CARVE_VIEW_LESSON,   /* Rooms have numbers and letters, and the whole maze is shown. */
    CARVE_VIEW_ORNAMENT, /* The maze is a decoration, with faint marks, and may be clipped. */
};

void carve_view_draw(const struct canvas *canvas, const struct carve_animation *animation,
                     enum carve_view_purpose purpose);

#endif
