/* Tests the random number generator. */
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/rng.h"
#include "support/test.h"

TEST(the_generator_gives_the_published_splitmix64_sequence)
{
    struct rng rng = {1234567};
    ck_assert_uint_eq(rng_next(&rng), UINT64_C(6457827717110365317));
    ck_assert_uint_eq(rng_next(&rng), UINT64_C(3203168211198807973));
    ck_assert_uint_eq(rng_next(&rng), UINT64_C(9817491932198370423));
}

TEST(streams_of_one_seed_differ)
{
    const uint64_t carving = rng_seeded(42, RNG_CARVING, 0).state;
    ck_assert_uint_ne(carving, rng_seeded(42, RNG_PLACING, 0).state);
    ck_assert_uint_ne(carving, rng_seeded(42, RNG_CARVING, 1).state);
    ck_assert_uint_ne(carving, rng_seeded(43, RNG_CARVING, 0).state);
}

/* With this bound, scaling without rejection gives a multiple of three half the time. */
TEST(ranges_are_unbiased)
{
    struct rng rng = {1};
    int multiples = 0;
    for (int i = 0; i < 30000; i++)
        multiples += rng_below(&rng, UINT32_C(3) << 30) % 3 == 0;
    ck_assert(multiples > 9700 && multiples < 10300);
}

TEST(the_hash_gives_the_published_fnv_values)
{
    ck_assert_uint_eq(hash_text(HASH_START, span_of("foobar")), UINT64_C(0x85944171f73967e8));
    ck_assert_uint_eq(hash_number(HASH_START, UINT64_C(0x6867666564636261)),
                      hash_text(HASH_START, span_of("abcdefgh")));
}
