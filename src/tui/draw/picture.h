/* Drawing a world. It needs a canvas but no terminal. */
#ifndef MONKEYMAZE_TUI_PICTURE_H
#define MONKEYMAZE_TUI_PICTURE_H

#include "monkeymaze/world/world.h"
#include "window.h"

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

/* Under fog, only what is near or has been seen is shown. */
bool picture_shows_room(const struct picture *picture, uint32_t room);

enum { VISIBLE_MAX = (int)FIRST_MONSTER + (int)MONSTERS_MAX };

/* Sets `visible` for each creature. It overwrites `flood`. */
void picture_find_visible(const struct picture *picture, bool *visible, struct flood *flood);

#endif
