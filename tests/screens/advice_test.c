/* Tests the advice on the message line. */
#include <glob.h>

#include "monkeymaze/game/stuck.h"
#include "monkeymaze/level/aids.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/make.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/puzzle/puzzle.h"
#include "screens/play/advice.h"
#include "screens/play/hints.h"
#include "support/stage.h"

TEST(the_player_is_sent_after_the_thief_and_not_back_to_the_monkey)
{
    struct game game = game_start(recording_new(drawn_bundle(&(struct drawn){
        .picture = "| @   .   .   .   X   m   G<|",
        .rules = "[player]\npace = 10\n[level]\nsafe-distance = 0\n[monster guard]\nsight = 0\n",
        .machines = {{"guard.sm", machine_of("A Entry { steal(); } {}")}},
    })));
    struct error error;
    ck_assert(game_move(&game, (struct move){.command = COMMAND_EAST, .ticks = 10}, &error));
    ck_assert(game_move(&game, (struct move){.command = COMMAND_STOP, .ticks = 200}, &error));
    const struct settings settings = settings_default();
    const struct caption caption = advice_for(&game, "", true, &settings.bindings);
    ck_assert_str_eq(caption.text, "The guard has the key. Touch it to take the key back.");
    game_release(&game);
}

TEST_EACH(only_the_first_level_of_a_pack_opens_with_the_goal, 2)
{
    const struct recipe recipe = pack_recipe(PACK_HEIST, (uint32_t)_i + 1);
    const struct level_bundle bundle = level_make_drawn(&recipe, NULL);
    bundle.level->par = TICKS_PER_SECOND; /* A level without a par opens with a warning. */
    struct game game = game_start(recording_new(bundle));
    const struct settings settings = settings_default();
    const struct caption caption = advice_for(&game, "", true, &settings.bindings);
    ASSERT_CONTAINS(caption.text, _i == 0 ? "Touch the monkey" : "The level starts when you move.");
    game_release(&game);
}

TEST(a_long_message_stays_longer_and_lesser_news_does_not_replace_it_at_once)
{
    struct recording *run =
        recording_new(drawn_bundle(&(struct drawn){.picture = "| @   m   X |"}));
    struct caption caption = {0};
    caption_react(&caption, run, CUE_KEY_STOLEN);
    caption_react(&caption, run, CUE_EXIT_LOCKED);
    caption_resume(&caption);
    run->clock.system_time += 3 * SECOND;
    ck_assert(caption_is_showing(&caption, &run->clock));
    ASSERT_CONTAINS(caption.text, "The key is stolen");
    caption_react(&caption, run, CUE_SEEN);
    ASSERT_CONTAINS(caption.text, "Seen!");
    run->clock.system_time += 3 * SECOND;
    ck_assert(!caption_is_showing(&caption, &run->clock));
    recording_free(run);
}

static struct game game_in(const char *text)
{
    struct recipe recipe = recipe_default();
    struct error error;
    ck_assert(recipe_set(&recipe, OPTION_LEVEL, "f", &error));
    const struct level_bundle bundle = level_file_read("f", span_of(text), &recipe, NULL);
    ck_assert_ptr_nonnull(bundle.level);
    return game_start(recording_new(bundle));
}

static struct game heist_game(int number)
{
    glob_t found;
    const char *pattern = test_format("%s/%02d-*", test_source("assets/heist"), number);
    ck_assert_int_eq(glob(pattern, 0, NULL, &found), 0);
    const struct game game = game_in(test_read(found.gl_pathv[0]));
    globfree(&found);
    return game;
}

static struct game puzzle_game(int number)
{
    struct recipe recipe = recipe_default();
    struct error error;
    ck_assert(recipe_set(&recipe, OPTION_PUZZLE, grade_names[number % GRADE_COUNT], &error));
    ck_assert(recipe_set(&recipe, OPTION_SEED, test_format("%d", 7008 + number), &error));
    return game_start(recording_new(puzzle_make(&recipe)));
}

static void play_moves(struct game *game, const char *text)
{
    struct moves moves = {0};
    struct span wrong;
    struct error error;
    ck_assert(moves_parse(span_of(text), &moves, &wrong, &error));
    for (uint32_t i = 0; i < moves.count; i++)
        ck_assert_msg(game_move(game, moves.items[i], &error), "%s", error.message);
    moves_release(&moves);
}

static const char *advice_now(const struct game *game, bool has_letters)
{
    const struct settings settings = settings_default();
    struct caption caption = advice_on_decoy(game, 0, &settings.bindings);
    if (history_can_echo(game->run->history))
        caption = advice_after_rewind(decoy_forecast(game), "Rewound.", &settings.bindings);
    else if (!caption.text[0])
        caption = advice_for(game, "", has_letters, &settings.bindings);
    return test_format("%s", caption.text);
}

enum { HEIST_LEVELS = 24, PUZZLES = 12 };

TEST_EACH(a_solution_is_never_discouraged, HEIST_LEVELS + PUZZLES)
{
    struct game game = _i < HEIST_LEVELS ? heist_game(_i + 1) : puzzle_game(_i - HEIST_LEVELS);
    const struct metadata *metadata = game.run->metadata;
    const struct world *world = recording_world(game.run);
    if (metadata->step_count == 0)
        ck_assert(!(metadata->needs & AID_BIT(AID_ECHO)));
    for (uint32_t i = 0; i < metadata->step_count; i++) {
        const struct move move = metadata->solution[i].move;
        if (move.is_rewind) {
            game_step_back(&game, move.ticks);
            continue;
        }
        if (move.command == COMMAND_ECHO) {
            const char *advice = advice_now(&game, true);
            /* Some solutions send an echo and then leave at once. */
            const bool leaves = metadata->solution[i + 1].move.command != COMMAND_STOP;
            if (!leaves || !strstr(advice, "Move, even if you send an echo."))
                ASSERT_CONTAINS(advice, "Press e to send an echo");
            ck_assert_msg(!strstr(advice, " but "), "%s", advice);
        }
        for (uint32_t tick = 0; tick < move.ticks && world->status == WORLD_PLAYING; tick++) {
            game_play(&game, tick == 0 ? move.command : COMMAND_NONE);
            ck_assert(world->status != WORLD_PLAYING || !game_is_stuck(&game));
        }
    }
    ck_assert(metadata->step_count == 0 || world->status == WORLD_WON);
    game_release(&game);
}

TEST_EACH(the_message_says_what_an_echo_that_is_not_held_would_do, 3)
{
    static const struct {
        int level;
        const char *words;
    } cases[] = {
        {20, "raise an alarm"}, {22, "whistle and draw a monster"}, {23, "raise an alarm"}};
    struct game game = heist_game(cases[_i].level);
    struct error error;
    for (const struct placed_move *step = game.run->metadata->solution;
         step->move.command != COMMAND_ECHO; step++)
        ck_assert(game_move(&game, step->move, &error));
    ASSERT_CONTAINS(advice_now(&game, true), cases[_i].words);
    game_release(&game);
}

TEST(the_player_is_told_to_run_past_only_a_holder_that_is_still_ahead)
{
    struct game game = game_in("stakes = no\n"
                               "+---+---+---+---+---+---+---+---+---+---+---+---+---+---+---+---+\n"
                               "| S                                       1               m   G |\n"
                               "+---+---+---+---+---+---+---+---+---+---+---+---+---+---+---+---+\n"
                               "watchman = 1 west\n");
    play_moves(&game, "east 200");
    game_step_back(&game, decoy_plan_rewind(&game).ticks);
    const uint32_t held_at = decoy_forecast(&game).held_at;
    play_moves(&game, "echo");
    play_moves(&game, test_format("stop %u", held_at - recording_world(game.run)->tick));
    ASSERT_CONTAINS(advice_now(&game, true), "Run past now!");
    play_moves(&game, "east 90");
    ASSERT_CONTAINS(advice_now(&game, true), "Keep going. The watchman holds your echo");
    game_release(&game);
}

TEST(a_holder_that_has_run_past_the_player_is_no_longer_in_the_way)
{
    struct game game = heist_game(14);
    play_moves(&game, "west 30, north 20, west 10, north 10, west 10, stop 60, rewind 110, echo, "
                      "stop 115, north 10, east 30");
    ASSERT_CONTAINS(advice_now(&game, true), "Keep going. The watchman holds your echo");
    game_release(&game);
}

TEST(a_failed_decoy_or_a_second_catch_points_to_the_hint_key)
{
    struct game game = heist_game(14);
    const struct settings settings = settings_default();
    const char *to_catch = "west 30, north 20, west 10, north 10, west 10, stop 500";
    play_moves(&game, to_catch);
    ck_assert(!hints_are_due(&(struct hints){.catches = 1}, &game));
    ck_assert(hints_are_due(&(struct hints){.catches = 2}, &game));
    const struct rewind_plan plan = decoy_plan_rewind(&game);
    ASSERT_CONTAINS(advice_when_caught(&game, plan, true, &settings.bindings).text,
                    "or v for a hint.");
    game_step_back(&game, recording_world(game.run)->tick);
    play_moves(&game, test_format("echo, stop 1000, %s", to_catch));
    ck_assert(hints_are_due(&(struct hints){.catches = 1}, &game));
    game_release(&game);
}

static struct game gates_game(const char *stakes)
{
    return game_in(test_format("stakes = %s\n"
                               "+---+---+---+---+---+---+---+---+---+---+---+---+---+---+\n"
                               "| a                                       S     A m   G |\n"
                               "+---+---+---+---+---+---+---+---+---+---+   +---+---+---+\n"
                               "|                                       B               |\n"
                               "+---+---+---+---+---+---+---+---+---+---+---+---+---+---+\n"
                               "[monkey]\nrest = 30000\n",
                               stakes));
}

TEST(a_gate_is_named_by_a_letter_only_where_letters_are_drawn)
{
    struct game game = gates_game("yes");
    play_moves(&game, "east 30");
    ASSERT_CONTAINS(advice_now(&game, true), "plate a,");
    ASSERT_CONTAINS(advice_now(&game, false), "A plate of the same colour");
    play_moves(&game, "west 130");
    ASSERT_CONTAINS(advice_now(&game, true), "Gate A is open");
    ASSERT_CONTAINS(advice_now(&game, false), "The gate of the same colour is open");
    game_release(&game);
}

TEST_EACH(a_gate_without_a_plate_is_explained, 2)
{
    struct game game = gates_game("yes");
    play_moves(&game, "south 10, west 10");
    ASSERT_CONTAINS(advice_now(&game, _i), "This gate has no plate. It opens briefly");
    game_release(&game);
}

TEST(a_gate_that_shuts_before_the_player_during_a_hold_is_explained)
{
    struct game game = game_in("stakes = no\n"
                               "+---+---+---+---+---+---+---+---+---+---+---+\n"
                               "| S                             A 1   m   G |\n"
                               "+---+---+---+---+---+---+---+---+---+---+---+\n"
                               "watchman = 1 west\n"
                               "[level]\nsafe-distance = 0\ngate-linger = 1\n"
                               "[monster watchman]\nsight = 3\n");
    play_moves(&game, "east 50, stop 500");
    game_step_back(&game, recording_world(game.run)->tick);
    const uint32_t held_at = decoy_forecast(&game).held_at;
    play_moves(&game, test_format("echo, stop %u, east 100", held_at));
    ck_assert_uint_gt(world_hold_left(recording_world(game.run), FIRST_MONSTER), 0);
    ASSERT_CONTAINS(advice_now(&game, false), "This gate has no plate.");
    game_release(&game);
}

TEST(with_unlimited_rewind_one_press_takes_back_the_walk_to_a_plate)
{
    struct game game = gates_game("no");
    const struct world *world = recording_world(game.run);
    play_moves(&game, "east 200, west 60, stop 20, west 300");
    ASSERT_CONTAINS(advice_now(&game, false), "Press r to rewind this walk");
    game_step_back(&game, decoy_plan_rewind(&game).ticks);
    ck_assert(world->tick > 190 && world->tick <= 200);
    ck_assert_uint_eq(decoy_plan_rewind(&game).ticks, TICKS_PER_SECOND);
    ASSERT_CONTAINS(advice_now(&game, false), "It will press a plate.");
    play_moves(&game, "echo, stop 200, east 60");
    ck_assert_int_eq(world->status, WORLD_WON);
    game_release(&game);
}

TEST(limited_rewind_is_spent_a_second_at_a_time_on_a_plate)
{
    struct game game = gates_game("yes");
    play_moves(&game, "west 300");
    ck_assert_uint_eq(decoy_plan_rewind(&game).ticks, TICKS_PER_SECOND);
    game_release(&game);
}
