/* These functions draw a level in play: the maze with everything in it, its map and its legend. */
#ifndef MONKEYMAZE_RENDER_VIEW_H
#define MONKEYMAZE_RENDER_VIEW_H

#include "monkeymaze/render/picture.h"

/* This holds everything that the backdrop depends on. */
struct backdrop_key {
    struct point camera;
    struct point size; /* This is the size of the canvas. */
    int room_size;
    const struct sprite *tiles; /* This is NULL without sprites. */
    enum style walls;
    enum exit_state exit;
    bool is_hunted;
    uint32_t rooms_seen;
};

/* A view starts zeroed and is used for one level. The caller must free it with view_release. */
struct view {
    int room_size;     /* The caller sets this. It is raised to at least ROOM_SIZE_NORMAL. */
    bool keeps_camera; /* If so, the caller sets `camera` too, and it follows nothing. */
    /* The next five fields describe the last picture. */
    struct point camera;
    bool shows_all;
    struct rect rooms;      /* These rooms were in the window. */
    struct point player;    /* This is the cell of the player. */
    struct surface surface; /* This has its pixels, if it was drawn with sprites. */
    /* The backdrop holds the walls and scenery. They are most of a picture and seldom change, so
     * they are drawn once and copied. */
    struct canvas backdrop;
    struct surface surface_backdrop; /* This is used instead with sprites. */
    struct backdrop_key drawn;
    struct art art;
    struct flood *flood; /* This and `marked` are working memory for drawing. */
    uint8_t *marked;
};

/* Sprites are used if the canvas shows them and the rooms are large enough. */
bool view_uses_sprites(const struct view *view, const struct canvas *canvas);

/* Returns the window of the last picture, which converts between cells and places in the maze. */
struct window view_window(const struct view *view, const struct canvas *canvas,
                          const struct maze *maze);

void view_draw(struct view *view, const struct canvas *canvas, const struct picture *picture);

/* Draws the whole level, reduced until it fits. Walls are shown only if there is space for them. */
void view_draw_map(const struct view *view, const struct canvas *canvas,
                   const struct picture *picture);

void view_release(struct view *view);

/* Lists each symbol with its meaning, and returns the next free row. It leaves the top left of
 * `page` free, up to the column and the row of `corner`. It shows sprites instead of characters if
 * the page can. */
int legend_draw(const struct canvas *page, struct point corner, const struct cast *cast,
                enum prize prize);

#endif
