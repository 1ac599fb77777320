/* Drawing a world. It needs a canvas but no terminal. */
#ifndef MONKEYMAZE_RENDER_PICTURE_H
#define MONKEYMAZE_RENDER_PICTURE_H

#include "monkeymaze/render/window.h"
#include "monkeymaze/replay/player_route.h"

/* What is to be shown. */
struct picture {
    const struct level *level;
    const struct world *world;
    const uint8_t *seen;            /* NULL without fog */
    const struct moves *taken_back; /* by a rewind; or NULL */
    const struct mover *ghost;      /* or NULL */
    struct trail trail;
    const struct route *route; /* of a win, of which this many stops are shown; or NULL */
    uint32_t route_shown;
    enum style walls;
    bool shows_routes;
    bool is_still;    /* the player asked for reduced motion */
    bool is_startled; /* the player has just been noticed */
    uint32_t focus;   /* a creature that the camera follows instead of the player; or NOBODY */
    enum direction queued;
};

/* Under fog, only what is near or has been seen is shown. */
bool picture_shows_room(const struct picture *picture, uint32_t room);

enum exit_state { EXIT_LOCKED, EXIT_BARRED, EXIT_OPEN };

enum exit_state picture_exit_state(const struct picture *picture);

/* Whether the gem of that number is still there, and in a room that is shown. */
bool picture_shows_gem(const struct picture *picture, uint32_t gem);

enum { VISIBLE_MAX = (int)FIRST_MONSTER + (int)MONSTERS_MAX };

/* Sets `visible` for each creature. Under fog, it leaves in `flood` the rooms that are near. */
void picture_find_visible(const struct picture *picture, bool *visible, struct flood *flood);

#endif
