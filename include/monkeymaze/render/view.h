/* The maze on screen, with all that is in it. */
#ifndef MONKEYMAZE_RENDER_VIEW_H
#define MONKEYMAZE_RENDER_VIEW_H

#include "monkeymaze/render/picture.h"

/* All that the backdrop depends on, besides its size. */
struct backdrop_key {
    struct point camera;
    enum style walls;
    enum exit_state exit;
    bool is_hunted;
    uint32_t rooms_seen;
};

/* Starts zeroed, and serves one level. The caller must view_release. */
struct view {
    bool is_large; /* the caller's to set, for a maze that fits so */
    struct point camera;
    bool shows_all;
    struct point player; /* where it was last drawn */
    /* Walls and ground are most of a picture and seldom change, so they are drawn once and kept. */
    struct canvas backdrop;
    struct backdrop_key drawn;
    struct flood *flood; /* this and the next are scratch space for the layers */
    uint8_t *marked;
};

void view_draw(struct view *view, const struct canvas *canvas, const struct picture *picture);
void view_release(struct view *view);

#endif
