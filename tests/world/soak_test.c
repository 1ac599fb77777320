#include "support/soak.h"

#include <stdlib.h>

#include "monkeymaze/world/fields.h"
#include "support/stage.h"

enum {
    BATCHES = 10,
    TICKS_IN_ALL = 1000000,
    TICKS_A_LEVEL = 5000,
    STUCK_TICKS = 2000, /* longer than any scan, rest and fall together */
};

static struct level *crowded_level(uint32_t seed)
{
    static const char text[] = "[player]\nbananas=8\n[level]\nrooms-per-monster=12\n"
                               "[easy]\nlives=99\nechoes=6\n[normal]\nlives=99\nechoes=4\n"
                               "[monster watchman]\nshare=1\n"
                               "[monster guard]\nshare=1\n[monster brute]\nshare=1\n"
                               "[monster sentry]\nshare=1\n[monster hound]\nshare=1";
    const struct cast_file rules = {RULES_NAME, RULES_NAME, span_of(text)};
    struct recipe recipe = recipe_default();
    recipe.carving = (struct carving){.seed = seed,
                                      .width = 5 + seed % 7,
                                      .height = 4 + seed % 5,
                                      .strategy = strategy_at(seed % strategy_count()),
                                      .braid = seed % 11 * 10,
                                      .halls = seed % 3};
    recipe.difficulty = (enum difficulty)(seed / 2 % DIFFICULTY_COUNT);
    recipe.rain = seed % 4 > 0;
    struct error error;
    struct level *level = soak_level(&recipe, cast_load(&rules, 1, NULL, false), &error);
    ck_assert_msg(level, "%s", error.message);
    if (seed % 2 == 1)
        soak_add_gates(level, &(struct rng){seed});
    return level;
}

/* The latest ticks at which each creature set out from a room, and the monkey at rest. */
struct diary {
    uint32_t moved[FIRST_MONSTER + MONSTERS_MAX];
    uint32_t rested;
};

static const char *find_stuck(const struct level *level, const struct world *world,
                              struct diary *diary)
{
    if (world->creatures[MONKEY].job.activity == ACTIVITY_STOP)
        diary->rested = world->tick;
    for (uint32_t who = 0; who < world->creature_count; who++) {
        const struct creature *creature = &world->creatures[who];
        const bool stands =
            who == UMBRELLA || (who != MONKEY && level_post(level, who)->length == 0);
        /* A player who keeps running into the same monster keeps it scanning there. */
        const bool is_kept = who != MONKEY && (world->cues & CUE_RESPAWN);
        if (stands || is_kept || creature->at.step == 1)
            diary->moved[who] = world->tick;
        if (world->tick - diary->moved[who] > STUCK_TICKS)
            return "a creature is stuck";
        if (creature->place.depth != (creature->job.activity == ACTIVITY_FALL))
            return "a state was left on a stack";
    }
    return world->tick - diary->rested > STUCK_TICKS ? "the monkey never rests" : NULL;
}

/* Returns the ticks played, and adds to the cues that were seen. */
static uint32_t play_level(uint32_t seed, uint32_t *cues)
{
    struct level *level = crowded_level(seed);
    struct world *world = test_keep(world_new(level));
    struct diary diary = {0};
    struct rng rng = {seed};
    const char *wrong = NULL;
    while (!wrong && world->tick < TICKS_A_LEVEL && !world_is_over(world)) {
        wrong = soak_tick(level, world, soak_command(level, world, &rng));
        wrong = wrong ? wrong : find_stuck(level, world, &diary);
        *cues |= world->cues;
    }
    if (wrong)
        world_write(stderr, world);
    ck_assert_msg(!wrong, "seed %u, tick %u: %s", seed, world->tick, wrong);
    ck_assert_uint_ne(world->status, WORLD_BROKEN);
    level_free(level);
    return world->tick;
}

TEST_EACH(a_million_random_ticks_break_no_invariant, BATCHES)
{
    uint32_t cues = 0;
    for (uint32_t ticks = 0, seed = (uint32_t)_i * 1000; ticks < TICKS_IN_ALL / BATCHES; seed++)
        ticks += play_level(seed, &cues);
    const uint32_t wanted = CUE_SEEN | CUE_HEARD | CUE_MONSTER_FELL | CUE_SHOUT | CUE_RESPAWN |
                            CUE_WHISTLE | CUE_GEM | CUE_HUNT_OVER | CUE_ECHO_NOTICED |
                            CUE_ECHO_HELD | CUE_ECHO_GONE | CUE_GATE_OPENED;
    ck_assert_uint_eq(cues & wanted, wanted);
}

TEST(left_alone_after_a_catch_every_monster_finds_its_way_back)
{
    uint32_t catches = 0;
    for (uint32_t seed = 0; seed < 20; seed++) {
        struct level *level = crowded_level(seed);
        struct world *world = test_keep(world_new(level));
        struct rng rng = {seed};
        while (world->status == WORLD_PLAYING && world->tick < TICKS_A_LEVEL)
            soak_plain_tick(level, world, soak_command(level, world, &rng));
        soak_plain_tick(level, world, COMMAND_RESPAWN);
        const bool goes_on = world->cues & CUE_RESPAWN;
        for (uint32_t tick = 0; goes_on && tick < STUCK_TICKS; tick++)
            soak_plain_tick(level, world, COMMAND_NONE);
        for (uint32_t who = FIRST_MONSTER; goes_on && who < world->creature_count; who++)
            ck_assert_uint_eq(mover_next_room(level->maze, &world->creatures[who].at),
                              world->creatures[who].home);
        catches += goes_on;
        level_free(level);
    }
    ck_assert_uint_gt(catches, 3);
}

static const char *text_of(const struct world *world)
{
    struct mem_stream text;
    world_write(mem_stream_open(&text), world);
    return test_keep(mem_stream_close(&text));
}

TEST(a_copy_of_a_world_goes_on_exactly_as_the_world_did)
{
    struct level *level = crowded_level(13);
    struct world *world = test_keep(world_new(level));
    struct world *copy = test_keep(world_new(level));
    struct rng rng = {1};
    for (int stretch = 0; stretch < 30; stretch++) {
        world_copy(copy, world);
        struct rng same = rng;
        for (int tick = 0; tick < 100; tick++)
            soak_plain_tick(level, world, soak_command(level, world, &rng));
        for (int tick = 0; tick < 100; tick++)
            soak_plain_tick(level, copy, soak_command(level, copy, &same));
        ck_assert_uint_eq(world_hash(copy), world_hash(world));
    }
    level_free(level);
}

TEST(a_worlds_text_and_hash_hold_what_is_in_use_and_nothing_else)
{
    STAGE("| m | @   S<  .   G>  X |");
    put_banana(4, 0);
    press(COMMAND_BANANA);
    const char *text = text_of(stage.world);
    ASSERT_CONTAINS(text, "world tick=1 ");
    ASSERT_CONTAINS(text, "\nbanana room=1 eaten=0 number=2\n");
    ASSERT_CONTAINS(text, " origin=2 about=1 recipient=none\n");
    ASSERT_CONTAINS(text, "\n  suspended state=0 activity=1 ");
    const uint64_t hash = world_hash(stage.world);
    stage.world->bananas[1].room++;
    stage.world->mail[1].due++;
    stage.creatures[MONSTER_2].suspended[1].age++;
    ck_assert_uint_eq(world_hash(stage.world), hash);
    stage.creatures[MONSTER_2].suspended[0].age++;
    ck_assert_uint_ne(world_hash(stage.world), hash);
}
