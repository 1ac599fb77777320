/* The table of things that can stand in a room or in a wall, apart from creatures. Other code asks
 * a thing's row for its mark, its sprite, its meaning and its traits, so a new kind of ground needs
 * only a row here and a sprite. */
#ifndef MONKEYMAZE_WORLD_THINGS_H
#define MONKEYMAZE_WORLD_THINGS_H

#include <stdbool.h>
#include <stdint.h>

/* The kinds of ground come first. A room of a level has at most one of those. */
enum thing {
    THING_BUSH,
    GROUND_THING_COUNT,
    THING_START = GROUND_THING_COUNT,
    THING_EXIT,
    THING_GEM,
    THING_PLATE,
    THING_GATE,
    THING_BANANA,
    THING_PEEL,
    THING_COUNT
};

enum thing_trait {
    TRAIT_HIDES = 1,        /* A body in it cannot be seen, unless it was watched going in. */
    TRAIT_IS_AVOIDED = 2,   /* Patrols keep out of it, and a chase does not follow into it. */
    TRAIT_STOPS_BODIES = 4, /* While it is shut, only creatures can pass. */
    TRAIT_TRIPS = 8,        /* A monster that steps on it falls. */
};

struct thing_row {
    const char *name;   /* in recordings and messages, and the name of its sprite */
    const char *plural; /* its key in a bot's JSON */
    char mark; /* in a level file's drawing, or 0. A plate and a gate have the first of four. */
    const char *meaning; /* for the legend */
    uint32_t traits;     /* bits of enum thing_trait */
};

extern const struct thing_row things[THING_COUNT];

#endif
