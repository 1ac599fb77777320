/* Minimum, maximum and clamp functions. Counts and ticks are uint32_t, and screen coordinates are
 * int. */
#ifndef MONKEYMAZE_BASE_BOUNDS_H
#define MONKEYMAZE_BASE_BOUNDS_H

#include <stdint.h>

static inline uint32_t smaller(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static inline uint32_t larger(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static inline int at_most(int value, int most)
{
    return value < most ? value : most;
}

static inline int at_least(int value, int least)
{
    return value > least ? value : least;
}

/* Returns `least` if it is greater than `most`. */
static inline int clamp(int value, int least, int most)
{
    return at_least(at_most(value, most), least);
}

#endif
