/* The whole level at once, as small as need be: with its walls if they fit. */
#ifndef MONKEYMAZE_RENDER_MAP_H
#define MONKEYMAZE_RENDER_MAP_H

#include "monkeymaze/render/view.h"

void map_draw(const struct view *view, const struct canvas *canvas, const struct picture *picture);

#endif
