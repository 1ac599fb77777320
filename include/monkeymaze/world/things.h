/* The table of things that can stand in a room or in a wall, apart from creatures. Other code asks
 * a thing's row for its mark, its sprite, its meaning and its traits, so a new kind of ground needs
 * only a row here, a sprite, and the effect of any new trait. What a body may pass is decided in
 * body_may_pass, which the pilot asks too. */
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
    THING_COUNT,
    NO_THING = THING_COUNT
};

enum thing_trait {
    TRAIT_HIDES = 1,        /* A body in it cannot be seen, unless it was watched going in. */
    TRAIT_IS_AVOIDED = 2,   /* Patrols keep out of it, and a chase does not follow into it. */
    TRAIT_STOPS_BODIES = 4, /* While it is shut, only creatures can pass. */
};

struct thing_row {
    const char *name;   /* in recordings and messages, and the name of its sprite */
    const char *plural; /* its key in a bot's JSON */
    char mark; /* in a level file's drawing, or 0. A plate and a gate have the first of four. */
    const char *meaning; /* for the legend */
    uint32_t traits;     /* bits of enum thing_trait */
};

extern const struct thing_row things[THING_COUNT];

/* A level has one byte for each room, with a bit for each kind of ground. The second bit marks the
 * shelter around the start instead. Level hashes include this byte, so the bits must not move. */
#define GROUND_BIT(thing) ((thing) == 0 ? 1 : 2 << (thing))
enum ground { GROUND_BUSH = GROUND_BIT(THING_BUSH), GROUND_SAFE = 2 };
_Static_assert(GROUND_BIT(GROUND_THING_COUNT - 1) <= UINT8_MAX, "the ground must fit in a byte");

/* Returns the bits of every kind of ground that has this trait. */
static inline uint8_t ground_with_trait(enum thing_trait trait)
{
    uint8_t bits = 0;
    for (enum thing thing = 0; thing < GROUND_THING_COUNT; thing++)
        if (things[thing].traits & trait)
            bits |= (uint8_t)GROUND_BIT(thing);
    return bits;
}

/* Returns the kind of ground that a level file draws with this mark, or NO_THING. */
enum thing ground_with_mark(char mark);

#endif
