/* Tests playing puzzles from the title menu, and what the screen says after a win. */
#include "monkeymaze/game/proof.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/render/gif.h"
#include "session.h"

/* Saves the solution of a gentle puzzle as a player's run, one tick short of the exit. */
static void save_nearly_won(uint32_t echo_par)
{
    struct recipe recipe = recipe_default();
    struct error error;
    ck_assert(recipe_set(&recipe, OPTION_PUZZLE, "gentle", &error));
    ck_assert(recipe_set(&recipe, OPTION_SEED, "7", &error));
    struct game game = game_start(recording_new(proof_level(&recipe, &(struct progress){0}, NULL)));
    ck_assert(game_hand_to_pilot(&game, (struct solve_request){0}, &(struct progress){0}));
    recording_seek(game.run, history_length(game.run->history) - 1);
    history_cut(game.run->history);
    game.run->assists.is_practice = false;
    game.run->metadata->echo_par = echo_par;
    run_saved(game.run, "data/monkeymaze/saves/puzzle.rec");
}

static struct pty *win_puzzle(uint32_t echo_par, int width)
{
    save_nearly_won(echo_par);
    struct pty *pty = LAUNCH(.arguments = {"--continue"}, .width = width);
    expect(pty, ".", "monkeymaze gentle puzzle 7  0:");
    return pty;
}

TEST_EACH(a_win_shows_the_par_the_line_to_share_and_the_keys_and_leads_to_the_next, 2)
{
    struct pty *pty = win_puzzle(1, _i ? 200 : 80);
    pty_wait_for(pty, "Echoes 1, par 1.");
    ASSERT_SHOWS(pty, "1 gentle puzzle solved.");
    ASSERT_SHOWS(pty, "  ***  echoes 1/1, rewinds 1");
    ASSERT_LACKS(pty, "beat the game");
    wait_in_key_line(pty, "Enter next puzzle");
    wait_in_key_line(pty, "n next");
    expect_gone(pty, "n", "puzzle 7 ");
    wait_in_top_line(pty, "0:00.0");
    choose_in_game_menu(pty, ROW_GO_TO_TITLE);
    choose(pty, ROW_PUZZLES ": 1 solved");
    choose(pty, "fiendish     0 solved");
    wait_in_top_line(pty, "puzzle ");
    quit(pty);
    ASSERT_SHOWS(pty, "--puzzle=fiendish --seed ");
    pty_close(pty);
}

TEST(a_win_with_fewer_echoes_than_par_has_beaten_the_game)
{
    struct pty *pty = win_puzzle(2, 80);
    pty_wait_for(pty, "You beat the game");
    ASSERT_SHOWS(pty, "Echoes 1, par 2.");
    finish(pty);
}

TEST(a_puzzle_that_is_started_afresh_still_counts_its_hints)
{
    struct pty *pty = LAUNCH(.arguments = {"--puzzle=gentle", "--seed", "7"});
    expect(pty, "vv", "Hint 2 of 3: The first echo should end");
    finish(pty);
    pty = win_puzzle(1, 80);
    pty_wait_for(pty, "You used 2 hints.");
    ASSERT_SHOWS(pty, "rewinds 1, 2 hints");
    finish(pty);
}

TEST(a_gif_is_saved_without_replacing_a_file_if_the_build_can_write_one)
{
    const char *older = test_write("data/monkeymaze/gifs/puzzle-7-1.gif", "older");
    struct pty *pty = win_puzzle(1, 200);
    if (gif_is_available()) {
        wait_in_key_line(pty, "y GIF");
        expect(pty, "y", "/gifs/puzzle-7-2.gif");
        ck_assert_mem_eq(test_read(test_scratch("data/monkeymaze/gifs/puzzle-7-2.gif")), "GIF89a",
                         6);
    } else {
        ASSERT_LACKS(pty, "GIF");
    }
    finish(pty);
    ck_assert_str_eq(test_read(older), "older");
}
