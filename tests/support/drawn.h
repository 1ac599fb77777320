/* A level made from a drawing, so that a test says where everything is and depends on no seed.
 *
 *     +---+---+---+---+     @  the start (else the first room)
 *     | @       G<  X |     X  an exit (else the last room)
 *     +---+   +---+---+     m  the monkey (else at the exit)
 *     | m   " |       |     "  a bush
 *     +---+---+---+---+     G  a monster, by its kind's letter, and then ^ > v or < (else east)
 *                           $  a gem;  a to d  a plate;  A to D, in place of a wall, its gate
 *
 * A room has three columns for its marks, and a dot is no mark. The first and last lines may be
 * left out, so "| @   .   G<  X |" is a corridor. */
#ifndef MONKEYMAZE_TESTS_DRAWN_H
#define MONKEYMAZE_TESTS_DRAWN_H

#include "monkeymaze/level/bundle.h"

enum { DRAWN_ROUTES_MAX = 4, DRAWN_FILES_MAX = 4 };

struct drawn_file {
    const char *name; /* such as "guard.sm" */
    const char *text;
};

struct drawn {
    const char *picture;
    /* For the monsters in reading order: a loop of the letters N, E, S and W, in which each word
     * sets out from a waypoint, such as "EES NWW". One without a route stands. */
    const char *routes[DRAWN_ROUTES_MAX];
    const char *difficulty; /* NULL for normal */
    const char *seed;       /* of the creatures' dice; NULL for 0 */
    bool rain, fog;
    /* These are laid over the built-in cast, as a mod's files are. */
    const char *rules;
    struct drawn_file machines[DRAWN_FILES_MAX];
};

/* Fails the test if anything is wrong with the drawing. The caller must level_free. */
struct level *drawn_level(const struct drawn *drawn);

/* Makes the same level with its recipe, as recording_new needs it. */
struct level_bundle drawn_bundle(const struct drawn *drawn);

static inline uint32_t drawn_room(const struct level *level, uint32_t x, uint32_t y)
{
    return y * level->maze->width + x;
}

#endif
