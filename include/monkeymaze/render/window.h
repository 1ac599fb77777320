/* Where a maze's rooms and actors fall on a canvas. */
#ifndef MONKEYMAZE_RENDER_WINDOW_H
#define MONKEYMAZE_RENDER_WINDOW_H

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/world/mover.h"
#include "monkeymaze/render/pixels.h"

/* A room with its west and north walls. Cells are about twice as tall as wide, so it is square. */
enum { ROOM_COLUMNS = 4, ROOM_ROWS = 2 };

/* A canvas that is a window on a maze: `camera` is the cell of the maze at its top left. */
struct window {
    const struct canvas *canvas;
    const struct maze *maze;
    struct point camera;
    bool is_large; /* rooms are twice as wide and high */
};

/* In cells: from one room to the next, and the whole maze with its outer wall. */
struct point window_pitch(const struct window *window);
struct point window_extent(const struct window *window);
struct rect window_maze(const struct window *window); /* where that lies on the canvas */

/* On the canvas, the cell of a position, of the middle of a room, and of an actor. */
struct point window_place(const struct window *window, struct position position);
struct point window_room(const struct window *window, uint32_t room);
struct point window_actor(const struct window *window, const struct mover *mover);

/* In pixels: a room's floor, and the wall or doorway on its east or south side. A wall is the lower
 * half of its row. Lines have no pixels, and there a cell goes with its lower half. */
struct rect window_floor(const struct window *window, uint32_t room);
struct rect window_side(const struct window *window, uint32_t room, enum direction side);

/* The rooms that it shows, whole or in part. */
struct rect window_rooms(const struct window *window);

/* Whether the point is on the canvas, or at most `rooms` beyond its edge. */
bool window_shows(const struct window *window, struct point point, int rooms);

#endif
