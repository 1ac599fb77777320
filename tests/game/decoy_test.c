/* Tests the forecast of an echo, the place that one rewind reaches, and going forward again. */
#include "monkeymaze/game/decoy.h"

#include "player.h"

static struct game corridor_game(const char *rules)
{
    struct game game = game_start(run_drawn(&(struct drawn){
        .picture = "| @   .   .   .   .   .   .   .   .   .   .   .   .   .   W<  .   .   m   X |",
        .rules = test_format("[player]\npace = 10\n[monster watchman]\nsight = 4\n"
                             "[normal]\nrewind = 10\nlives = 3\nextra-sight = 0\n%s",
                             rules),
    }));
    return game;
}

static void run_until_seen(struct game *game)
{
    while (recording_world(game->run)->hunt == 0)
        game_play(game, COMMAND_EAST);
}

/* The player runs back for a while, which leads the monster toward where the echo would start. */
TEST_EACH(one_rewind_after_a_catch_reaches_a_place_from_which_the_decoy_works, 5)
{
    struct game game = corridor_game("echoes = 1\n");
    const struct world *world = recording_world(game.run);
    run_until_seen(&game);
    for (int tick = 0; tick < 10 * _i; tick++)
        game_play(&game, COMMAND_WEST);
    while (world->status == WORLD_PLAYING)
        game_play(&game, COMMAND_STOP);
    const struct rewind_plan plan = decoy_plan_rewind(&game);
    game_step_back(&game, plan.ticks);
    const struct echo_forecast forecast = decoy_forecast(&game);
    ck_assert(plan.forecast.effect == ECHO_CLEARS_WAY && forecast.effect == ECHO_CLEARS_WAY);
    game_play(&game, COMMAND_ECHO);
    while (world->tick < forecast.held_at)
        game_play(&game, COMMAND_STOP);
    ck_assert(world->cues & CUE_ECHO_HELD);
    play_for(&game, COMMAND_EAST, 2 * TICKS_PER_SECOND);
    ck_assert_uint_eq(world->sightings, 0);
    ck_assert_uint_gt(world->player.body.at.room, world->creatures[FIRST_MONSTER].at.room);
    game_release(&game);
}

TEST_EACH(while_hunted_one_rewind_goes_to_before_the_sighting, 2)
{
    struct game game = corridor_game(test_format("echoes = %d\n", _i));
    run_until_seen(&game);
    play_for(&game, COMMAND_WEST, 80);
    ck_assert_int_eq(recording_world(game.run)->status, WORLD_PLAYING);
    game_step_back(&game, decoy_plan_rewind(&game).ticks);
    play_for(&game, COMMAND_STOP, TICKS_PER_SECOND);
    ck_assert_uint_eq(recording_world(game.run)->sightings, 0);
    game_release(&game);
}

TEST(an_echo_does_not_help_if_nobody_notices_it_or_if_the_player_is_hunted)
{
    struct game game = corridor_game("echoes = 1\n");
    ck_assert_int_eq(decoy_forecast(&game).effect, ECHO_UNAVAILABLE);
    play_for(&game, COMMAND_EAST, 20);
    game_step_back(&game, 10);
    ck_assert_int_eq(decoy_forecast(&game).effect, ECHO_IDLE);
    run_until_seen(&game);
    play_for(&game, COMMAND_NONE, 10);
    game_step_back(&game, 5);
    ck_assert_int_eq(decoy_forecast(&game).effect, ECHO_EXPOSES);
    game_release(&game);
}

static const char *text_of_run(const struct game *game)
{
    struct mem_stream text;
    recording_write(mem_stream_open(&text), game->run);
    return test_keep(mem_stream_close(&text));
}

/* The text of a recording has the world, the allowance that was used and the echo on offer. */
TEST_EACH(going_too_far_back_and_forward_again_is_the_same_as_a_shorter_rewind, 40)
{
    struct game games[] = {corridor_game("echoes = 2\n"), corridor_game("echoes = 2\n")};
    const uint32_t wanted = 1 + (uint32_t)_i;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        play_for(&games[i], COMMAND_EAST, 40);
        game_step_back(&games[i], 15);
        game_play(&games[i], COMMAND_ECHO);
        play_for(&games[i], COMMAND_WEST, 20);
    }
    game_step_back(&games[0], wanted);
    game_step_back(&games[1], 45);
    ck_assert(game_step_forward(&games[1], 45 - wanted));
    ck_assert_str_eq(text_of_run(&games[1]), text_of_run(&games[0]));
    ck_assert(game_step_forward(&games[1], 1000));
    ck_assert_uint_eq(games[1].run->assists.rewound, 15);
    ck_assert_uint_eq(games[1].run->assists.rewinds, 1);
    ck_assert(!game_step_forward(&games[1], 1));
    game_release(&games[0]);
    game_release(&games[1]);
}
