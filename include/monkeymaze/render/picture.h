/* A picture describes one frame to be drawn: a world, and what the screen adds to it. The functions
 * here say which parts of it the player may see. */
#ifndef MONKEYMAZE_RENDER_PICTURE_H
#define MONKEYMAZE_RENDER_PICTURE_H

#include "monkeymaze/render/window.h"
#include "monkeymaze/replay/player_route.h"

struct picture {
    const struct level *level;
    const struct world *world;
    const uint8_t *seen;            /* This has a flag for each room, or is NULL without fog. */
    const struct moves *taken_back; /* A rewind undid these moves. It may be NULL. */
    const struct mover *ghost;      /* This is NULL if there is no ghost. */
    struct trail trail;
    const struct route *route; /* This is the route of a win, or NULL. */
    uint32_t route_shown;      /* This many stops of the route are shown. */
    enum style walls;
    const char *tiles; /* This is the name of a tile set. NULL or "" gives the default one. */
    enum prize prize;
    bool shows_routes;
    bool is_still;    /* The player asked for reduced motion. */
    bool is_startled; /* The player has just been noticed. */
    uint32_t focus;   /* The camera follows this creature, or the player if it is NOBODY. */
    enum direction queued;
};

/* In fog, a room is shown only after it has been seen. */
bool picture_shows_room(const struct picture *picture, uint32_t room);

enum exit_state { EXIT_LOCKED, EXIT_BARRED, EXIT_OPEN };

enum exit_state picture_exit_state(const struct picture *picture);

/* Returns whether a gem has not been taken and is in a room that is shown. */
bool picture_shows_gem(const struct picture *picture, uint32_t gem);

/* Returns the turn that the player has asked for, or NO_DIRECTION if none should be shown. */
enum direction picture_queued_turn(const struct picture *picture);

enum { VISIBLE_MAX = (int)FIRST_MONSTER + (int)MONSTERS_MAX };

/* Sets `visible` for each creature. In fog, it leaves the rooms near the player in `flood`. */
void picture_find_visible(const struct picture *picture, bool *visible, struct flood *flood);

#endif
