#include "monkeymaze/base/rng.h"

struct rng rng_seeded(uint64_t seed, enum rng_stream stream, uint32_t index)
{
    /* Mixing before and after the XOR makes the numbers of adjacent seeds and streams unrelated. */
    struct rng mixer = {seed};
    mixer.state = rng_next(&mixer) ^ ((uint64_t)stream << 32 | index);
    return (struct rng){rng_next(&mixer)};
}
