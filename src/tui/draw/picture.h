/* Drawing a world. Everything here takes it as const, and needs a canvas but no terminal. */
#ifndef MONKEYMAZE_TUI_PICTURE_H
#define MONKEYMAZE_TUI_PICTURE_H

#include "canvas.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/world/world.h"

/* A room with its west and north walls. Cells are about twice as tall as wide, so it is square. */
enum { ROOM_COLUMNS = 4, ROOM_ROWS = 2 };

struct point {
    int x, y;
};

/* What is to be shown. */
struct picture {
    const struct level *level;
    const struct world *world;
    const uint8_t *seen; /* NULL without fog */
    enum style walls;
    bool shows_routes;
    bool is_still;    /* the player asked for reduced motion */
    bool is_startled; /* the player has just been noticed */
    uint32_t focus;   /* a creature that the camera follows instead of the player; or NOBODY */
    enum direction queued;
};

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

/* Under fog, only what is near or has been seen is shown. */
bool picture_shows_room(const struct picture *picture, uint32_t room);
void picture_find_visible(const struct picture *picture, bool *visible); /* for each creature */

#endif
