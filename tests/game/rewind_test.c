/* Tests how far a rewind goes back, and what it costs. */
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/modes/modes.h"
#include "player.h"

enum { A_SECOND = TICKS_PER_SECOND, WAIT = 200 };

static uint32_t now_of(const struct game *game)
{
    return recording_world(game->run)->tick;
}

/* The player has waited, run at a guard that stays where it is, and been caught on the last life.
 */
static struct game caught_game(const char *rewind, uint32_t sight, uint32_t *noticed_at)
{
    struct game game = game_start(run_drawn(&(struct drawn){
        .picture = "| @   .   .   .   .   .   .   .   .   G<  m   X |",
        .rules = test_format("[player]\npace = 10\n[level]\nsafe-distance = 1\n"
                             "[normal]\nlives = 1\nrewind = %s\nextra-sight = 0\n"
                             "[monster guard]\nsight = %u\nwarning = 999\n",
                             rewind, (unsigned)sight),
    }));
    const struct world *world = recording_world(game.run);
    play_for(&game, COMMAND_NONE, WAIT);
    for (*noticed_at = 0; world->status == WORLD_PLAYING;) {
        game_play(&game, COMMAND_EAST);
        *noticed_at = world->cues & CUE_SEEN ? world->tick : *noticed_at;
    }
    ck_assert_int_eq(world->status, WORLD_CAUGHT);
    return game;
}

static uint32_t press_rewind(struct game *game)
{
    const uint32_t before = now_of(game);
    game_step_back(game, game_rewind_reach(game));
    return before - now_of(game);
}

TEST(after_a_catch_a_rewind_goes_to_a_second_before_the_monster_noticed)
{
    uint32_t noticed_at = 0;
    struct game game = caught_game("10", 7, &noticed_at);
    const uint32_t cost = now_of(&game) - noticed_at + A_SECOND;
    ck_assert(noticed_at > WAIT && cost > 2 * A_SECOND);
    ck_assert_uint_eq(game_escape_cost(&game), cost);
    ck_assert_uint_eq(press_rewind(&game), cost);
    ck_assert_uint_eq(game_rewind_left(&game), 10 * A_SECOND - cost);
    ck_assert_uint_eq(history_length(game.run->history), noticed_at - A_SECOND);
    ck_assert_int_eq(game.run->clock.virtual_time, (noticed_at - A_SECOND) * TICK_TIME);
    const struct world *world = recording_world(game.run);
    ck_assert(world->status == WORLD_PLAYING && world->sightings == 0 && world->player.lives == 1);
    ck_assert_uint_eq(press_rewind(&game), A_SECOND);
    game_release(&game);
}

TEST(if_it_never_noticed_a_rewind_goes_to_a_second_before_the_catch)
{
    uint32_t noticed_at = 0;
    struct game game = caught_game("10", 0, &noticed_at);
    ck_assert_uint_eq(noticed_at, 0);
    ck_assert_uint_eq(press_rewind(&game), A_SECOND);
    game_release(&game);
}

TEST(with_too_little_rewind_left_each_press_goes_back_one_second)
{
    uint32_t noticed_at = 0;
    struct game game = caught_game("2", 7, &noticed_at);
    ck_assert_uint_gt(game_escape_cost(&game), 2 * (uintmax_t)A_SECOND);
    ck_assert_uint_eq(press_rewind(&game), A_SECOND);
    game_step_back(&game, 20);
    ck_assert_uint_eq(press_rewind(&game), A_SECOND - 20);
    ck_assert_uint_eq(press_rewind(&game), 0);
    game_step_back(&game, 1);
    ck_assert_uint_eq(game.run->assists.rewound, 2 * (uintmax_t)A_SECOND);
    game_release(&game);
}

TEST(a_game_that_is_over_cannot_be_rewound)
{
    uint32_t noticed_at = 0;
    struct game game = caught_game("unlimited", 7, &noticed_at);
    game_play(&game, COMMAND_RESPAWN);
    ck_assert_uint_eq(game_rewind_reach(&game), 0);
    game_step_back(&game, A_SECOND);
    ck_assert_int_eq(recording_world(game.run)->status, WORLD_LOST);
    game_release(&game);
}

TEST(a_rewind_stops_the_clock_and_pays_only_for_ticks_that_there_were)
{
    struct game game = easy_game(0);
    play_for(&game, COMMAND_NONE, 20);
    clock_start(&game.run->clock);
    game_step_back(&game, A_SECOND);
    ck_assert(now_of(&game) == 0 && !game.run->clock.running);
    ck_assert_uint_eq(game_rewind_left(&game), 10 * A_SECOND - 20);
    game_release(&game);
}

TEST(steps_back_with_no_play_between_them_count_as_one_rewind)
{
    struct game game = easy_game(0);
    for (uint32_t rewinds = 1; rewinds <= 3; rewinds++) {
        play_for(&game, COMMAND_NONE, 30);
        game_step_back(&game, 5);
        game_step_back(&game, 5);
        ck_assert_uint_eq(game.run->assists.rewinds, rewinds);
    }
    game_release(&game);
}

TEST_EACH(an_unlimited_rewind_always_gives_the_world_that_was_there, 4)
{
    enum { ROUNDS = 10, STRETCH = 400 };
    uint64_t hashes[ROUNDS * STRETCH + 1];
    struct rng rng = {(uint64_t)_i};
    struct game game = game_start(run_busy((uint32_t)_i));
    hashes[0] = hash_of(game.run);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        for (uint32_t i = 0; i < STRETCH; i++) {
            game_play(&game, wander(game.run, &rng));
            hashes[now_of(&game)] = hash_of(game.run);
        }
        const uint32_t ticks = smaller(rng_below(&rng, STRETCH + 100), now_of(&game));
        const uint32_t target = now_of(&game) - ticks;
        game_step_back(&game, ticks);
        ck_assert_uint_eq(hash_of(game.run), hashes[target]);
        ck_assert_uint_eq(game_rewind_left(&game), REWIND_UNLIMITED);
    }
    game_release(&game);
}
