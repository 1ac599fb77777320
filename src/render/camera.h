/* A camera that jumps. Scrolling by one cell would resend the whole screen at every step. */
#ifndef MONKEYMAZE_RENDER_CAMERA_H
#define MONKEYMAZE_RENDER_CAMERA_H

#include "monkeymaze/render/window.h"

bool camera_shows_all(const struct window *window);

/* Centres a maze that fits. Otherwise it stays until `subject` nears an edge, then centres that. */
void camera_follow(struct window *window, const struct mover *subject);

#endif
