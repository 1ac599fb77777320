/* The game's only random number generator, SplitMix64. Its whole state is one integer, which can be
 * copied and stored. A seed must give the same maze in every release, so these sequences must never
 * change. Never draw two numbers in one expression, because C does not define which is drawn
 * first. */
#ifndef MONKEYMAZE_BASE_RNG_H
#define MONKEYMAZE_BASE_RNG_H

#include <stdint.h>

struct rng {
    uint64_t state;
};

/* Each use of a seed has its own stream of numbers, so that a change to one use does not affect the
 * others. */
enum rng_stream {
    RNG_CARVING = 1,
    RNG_BUSHES = 2,
    RNG_PLACING = 3,  /* `index` is the attempt */
    RNG_CREATURE = 4, /* `index` is the creature */
    RNG_DAILY = 5,
    RNG_HALLS = 6,
    RNG_GEMS = 7,  /* `index` is the attempt */
    RNG_FLOOR = 8, /* `index` is the floor, here and for the offers */
    RNG_OFFERS = 9,
    RNG_CHOICES = 10,
    RNG_ENDS = 11,
    RNG_VAULT = 12,
    RNG_PUZZLE = 13,   /* `index` is the grade */
    RNG_OBSTACLE = 14, /* `index` is the placement of the creatures */
};

struct rng rng_seeded(uint64_t seed, enum rng_stream stream, uint32_t index);

/* These two are inline because carving draws once or twice for every room. */
static inline uint64_t rng_next(struct rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = rng->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* Returns a uniform number from 0 to bound - 1. `bound` must not be 0. The random number is scaled
 * by a multiplication, and the few numbers that would bias the result are drawn again. */
static inline uint32_t rng_below(struct rng *rng, uint32_t bound)
{
    for (;;) {
        const uint64_t scaled = (rng_next(rng) >> 32) * bound;
        const uint32_t fraction = (uint32_t)scaled;
        if (fraction >= bound || fraction >= (0u - bound) % bound)
            return (uint32_t)(scaled >> 32);
    }
}

#endif
