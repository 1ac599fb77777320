#include "fixture.h"

#define PICTURE "| @   .   .   m   G   .   \"   X |"
#define GUARD "%class G %start G::A %map G %% A Entry { patrol(); } {} %%"

static uint64_t hash_in_version(struct drawn drawn, enum version version)
{
    drawn.picture = drawn.picture ? drawn.picture : PICTURE;
    if (!drawn.machines[0].name)
        drawn.machines[0] = (struct drawn_file){"guard.sm", GUARD};
    struct level *level = drawn_level(&drawn);
    level->cast->rules.version = version;
    const uint64_t hash = level_hash(level);
    level_free(level);
    return hash;
}

static uint64_t level_hash_of(struct drawn drawn)
{
    return hash_in_version(drawn, VERSION_NOW);
}

static const struct drawn alike[] = {
    {.rules = "[monster guard]\ncolour = cyan\nshare = 9\n"},
    {.rules = "[monster hound]\nsight = 31\n[easy]\nlives = 77\n"},
    {.rules = "[rain]\nlength = 7\n[fog]\nglow = 13\n[level]\npar-percent = 999\n"},
    {.machines = {{"guard.sm", "// Reworded.\n\n  " GUARD "  // At length.\n"}}},
    {.rules = "[monster owl]\n", .machines = {{"guard.sm", GUARD}, {"owl.sm", GUARD}}},
};

TEST_EACH(what_takes_no_part_leaves_a_level_the_same, COUNT_OF(alike))
{
    ck_assert_uint_eq(level_hash_of(alike[_i]), level_hash_of((struct drawn){0}));
}

static const struct drawn unlike[] = {
    {0},
    {.picture = "| @   .   .   m   G   .   .   X |"},
    {.picture = "| @   .   m   .   G   .   \"   X |"},
    {.picture = "| @   .   .   m   .   G   \"   X |"},
    {.picture = "| @   .   .   m   G<  .   \"   X |"},
    {.picture = "| @   .   .   m   B   .   \"   X |"},
    {.picture = "| @   .   .   m   G   X   \"   X |"},
    {.routes = {"EW"}},
    {.routes = {"E W"}},
    {.seed = "1"},
    {.difficulty = "hard"},
    {.rain = true},
    {.rain = true, .rules = "[rain]\nlength = 7\n"},
    {.fog = true},
    {.fog = true, .rules = "[fog]\nglow = 13\n"},
    {.rules = "[player]\npace = 47\n"},
    {.rules = "[level]\nhold = 47\n"},
    {.rules = "[level]\nstraight-light = no\n"},
    {.rules = "[normal]\nlives = 77\n"},
    {.rules = "[monster guard]\nsight = 31\n"},
    {.machines = {{"guard.sm", "%class G %start G::A %map G %% A Entry { scan(); } {} %%"}}},
};

TEST(whatever_takes_part_makes_another_level)
{
    uint64_t hashes[COUNT_OF(unlike)];
    for (size_t i = 0; i < COUNT_OF(unlike); i++) {
        hashes[i] = level_hash_of(unlike[i]);
        for (size_t j = 0; j < i; j++)
            ck_assert_msg(hashes[i] != hashes[j], "%zu is like %zu", i, j);
    }
}

/* Players' records are filed under this value. Nothing in it comes from the built-in cast. */
TEST(the_hash_of_a_level_never_changes)
{
    static const char idle[] = "%class I %start I::A %map I %% A {} %%";
    const struct drawn pinned = {
        .routes = {"E W"},
        .seed = "5",
        .rain = true,
        .fog = true,
        .rules = "[player]\npace=2\nbananas=3\nwhistle=26\nwhistle-wait=27\n"
                 "[level]\nsafe-distance=1\ncalm=4\nlockdown=yes\ngate-linger=28\n"
                 "hide-key=yes\nmust-be-unseen=no\nstraight-light=yes\nswing=16\nhold=150\n"
                 "[monkey]\npace=5\nrest=6\nstamina=7\nrange=8\nsmell=9\nmeal=10\n"
                 "[rain]\nperiod=99\nstart=11\nlength=12\nsight=13\n"
                 "[fog]\nglow=14\nsight=15\nmonsters=16\n"
                 "[normal]\nlives=17\nrewind=18\nchase-lag=19\nextra-sight=1\nechoes=5\n"
                 "[monster guard]\npatrol-pace=20\nchase-pace=21\nwarning=22\nsight=23\n"
                 "hearing=2\nturn=24\nlinger=25\n"
                 "width=3\nfollow=29\nwary=yes\nsmell=7\nsighting=at-once\ndaze=0\n",
        .machines = {{"guard.sm", GUARD}, {"monkey.sm", idle}, {"umbrella.sm", idle}},
    };
    ck_assert_uint_eq(hash_in_version(pinned, VERSION_2), UINT64_C(0xb2e5b7ca38eb5885));
    ck_assert_uint_eq(hash_in_version(pinned, VERSION_3), UINT64_C(0x7da12b5a01b58ccb));
}
