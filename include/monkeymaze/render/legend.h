/* What each thing in the maze is. */
#ifndef MONKEYMAZE_RENDER_LEGEND_H
#define MONKEYMAZE_RENDER_LEGEND_H

#include "monkeymaze/render/canvas.h"
#include "monkeymaze/world/rules.h"

/* A row for each, from the top left. Returns the row after the last. */
int legend_draw(const struct canvas *page, const struct rules *rules);

#endif
