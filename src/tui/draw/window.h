/* Where a maze's rooms and actors fall on a canvas. */
#ifndef MONKEYMAZE_TUI_WINDOW_H
#define MONKEYMAZE_TUI_WINDOW_H

#include "canvas.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/world/mover.h"

/* A room with its west and north walls. Cells are about twice as tall as wide, so it is square. */
enum { ROOM_COLUMNS = 4, ROOM_ROWS = 2 };

/* A canvas that is a window on a maze: `camera` is the cell of the maze at its top left. */
struct window {
    const struct canvas *canvas;
    const struct maze *maze;
    struct point camera;
};

/* On the canvas, the middle of a room, and where an actor is. */
struct point window_room(const struct window *window, uint32_t room);
struct point window_actor(const struct window *window, const struct mover *mover);

/* The rooms that it shows, whole or in part. */
struct rect window_rooms(const struct window *window);

/* Whether the point is on the canvas, or at most `rooms` beyond its edge. */
bool window_shows(const struct window *window, struct point point, int rooms);

#endif
