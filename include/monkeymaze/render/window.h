/* A window says where the rooms of a maze fall on a canvas. The game, the map and the carving view
 * all use it, at different scales. */
#ifndef MONKEYMAZE_RENDER_WINDOW_H
#define MONKEYMAZE_RENDER_WINDOW_H

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/render/figure.h"
#include "monkeymaze/render/pixels.h"
#include "monkeymaze/world/mover.h"

/* A room size is the number of pixels from one room to the next, which includes one pixel of wall.
 * A pixel is one column wide and half a row high. A size above 1 must be even. */
enum {
    ROOM_SIZE_DOT = 1, /* There is no space for walls. */
    ROOM_SIZE_MAP = 2, /* There is space for walls, but not for symbols. */
    ROOM_SIZE_NORMAL = 4,
    ROOM_SIZE_SPRITES = 6, /* From this size up, there is space for sprites. */
    ROOM_SIZE_LARGE = 8,
};

/* This is the normal room size in cells. */
enum { ROOM_COLUMNS = ROOM_SIZE_NORMAL, ROOM_ROWS = ROOM_SIZE_NORMAL / PIXELS_PER_ROW };

struct window {
    const struct canvas *canvas;
    const struct painter *painter;
    const struct maze *maze;
    int room_size;
    int reduction; /* A square of this many rooms on each side is drawn in the space of one room. */
    struct point camera; /* This is the cell of the whole picture that is at the top left. */
    /* A view sets these two while it draws with sprites. */
    const struct figure_context *figures;
    const struct sprite *tiles;
};

/* Returns the largest room size at which the whole maze fits on the canvas, or ROOM_SIZE_NORMAL if
 * none does. The sizes are 4, 6, 8, 12 and 16 with sprites, and otherwise 4 and 8. */
int window_best_room_size(const struct canvas *canvas, const struct maze *maze);

/* Both return a window with the maze in its middle. The second raises the reduction until the maze
 * fits. */
struct window window_centred(const struct canvas *canvas, const struct maze *maze, int room_size);
struct window window_reduced(const struct canvas *canvas, const struct maze *maze, int room_size);

/* Centres the maze on each axis on which it fits. On any other, the camera stays still until
 * `subject` nears an edge and then jumps to centre it, because scrolling by one cell would send the
 * whole screen again at every step. */
void window_follow(struct window *window, const struct mover *subject);

bool window_has_walls(const struct window *window);
bool window_shows_all(const struct window *window);

/* These are measured in cells. They return the distance from one room to the next, the size of the
 * whole maze, and the place of the whole maze on the canvas. */
struct point window_pitch(const struct window *window);
struct point window_extent(const struct window *window);
struct rect window_maze(const struct window *window);

/* Returns the cell in the middle of a room. */
struct point window_room(const struct window *window, uint32_t room);

/* The remaining functions need a window that has walls. */

/* These return the cell of a position and the cell of an actor. */
struct point window_place(const struct window *window, struct position position);
struct point window_actor(const struct window *window, const struct mover *mover);

/* These are measured in pixels. They return the point at which a position is drawn, the north-west
 * corner of the room at (x, y), a room's floor, and the wall or doorway on its east or south side.
 * A horizontal wall is the lower pixel of its row. */
struct point window_pixel(const struct window *window, struct position position);
struct point window_corner(const struct window *window, struct point room);
struct rect window_floor(const struct window *window, uint32_t room);
struct rect window_side(const struct window *window, uint32_t room, enum direction side);

/* Converts a distance in pixels to the units of a position. */
static inline int32_t window_span(const struct window *window, int pixels)
{
    return pixels * ROOM_SPAN / window->room_size;
}

/* Returns the rooms that are shown, wholly or in part. */
struct rect window_rooms(const struct window *window);

/* Returns whether a cell is on the canvas, or at most `rooms` rooms beyond its edge. */
bool window_shows(const struct window *window, struct point cell, int rooms);

#endif
