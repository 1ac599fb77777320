/* These functions draw a level in play: the maze with everything in it, its map and its legend. */
#ifndef MONKEYMAZE_RENDER_VIEW_H
#define MONKEYMAZE_RENDER_VIEW_H

#include "monkeymaze/render/picture.h"

/* This holds everything that the backdrop depends on, except its size. */
struct backdrop_key {
    struct point camera;
    int room_size;
    enum style walls;
    enum exit_state exit;
    bool is_hunted;
    uint32_t rooms_seen;
};

/* A view starts zeroed and is used for one level. The caller must free it with view_release. */
struct view {
    int room_size; /* The caller sets this. It is raised to at least ROOM_SIZE_NORMAL. */
    /* The next four fields describe the last picture. */
    struct point camera;
    bool shows_all;
    struct rect rooms;   /* These rooms were in the window. */
    struct point player; /* This is the cell of the player. */
    /* The backdrop holds the walls and scenery. They are most of a picture and seldom change, so
     * they are drawn once and copied. */
    struct canvas backdrop;
    struct backdrop_key drawn;
    struct flood *flood; /* This and `marked` are working memory for drawing. */
    uint8_t *marked;
};

void view_draw(struct view *view, const struct canvas *canvas, const struct picture *picture);

/* Draws the whole level, reduced until it fits. Walls are shown only if there is space for them. */
void view_draw_map(const struct view *view, const struct canvas *canvas,
                   const struct picture *picture);

void view_release(struct view *view);

/* Lists each symbol with its meaning, from the top left of `page`. Returns the next free row. */
int legend_draw(const struct canvas *page, const struct rules *rules);

#endif
