/* Tests an expedition's screens, and that quitting or killing the game undoes nothing. */
#include <signal.h>

#include "game/expedition_fixture.h"
#include "monkeymaze/modes/expedition/offers.h"
#include "session.h"

#define SAVE "data/monkeymaze/saves/expedition.rec"
#define CONTINUED .arguments = {"--continue", "--ascii"}

static void store(struct game game)
{
    test_write(SAVE, expedition_file_text(&game));
    game_release(&game);
}

static struct game in_shop_after(uint32_t floors, enum difficulty difficulty)
{
    struct game game = start_expedition("42", difficulty);
    clear_floors(&game, floors);
    return game;
}

static struct game on_floor(uint32_t floor, enum difficulty difficulty)
{
    struct game game = in_shop_after(floor - 1, difficulty);
    enter_next_floor(&game);
    return game;
}

static void store_just_before_catch(enum difficulty difficulty)
{
    struct game game = on_floor(2, difficulty);
    run_into_monster(&game);
    erase_last_ticks(&game, 1);
    store(game);
}

static void kill_game(struct pty *pty)
{
    pty_signal(pty, SIGKILL);
    ck_assert_int_eq(pty_wait_exit(pty), -SIGKILL);
    pty_close(pty);
}

static struct pty *start_again(struct pty *pty, bool is_killed)
{
    if (is_killed)
        kill_game(pty);
    else
        finish(pty);
    return LAUNCH(CONTINUED);
}

TEST(the_title_starts_an_expedition_and_its_floor_is_seen_being_carved)
{
    struct pty *pty = LAUNCH(0);
    select_row(pty, ROW_EXPEDITION);
    expect(pty, "\r", "0:00.0");
    ASSERT_CONTAINS(emulator_output(pty_emulator(pty)).start, HINT_SKIP_CARVING);
    ASSERT_SHOWS(pty, TEXT_FLOOR("1"));
    pty_send(pty, "p.");
    choose_in_game_menu(pty, ROW_GO_TO_TITLE);
    pty_wait_for(pty, ROW_EXPEDITION_AT_FLOOR " 1");
    finish(pty);
}

TEST(the_command_line_starts_an_expedition_that_has_no_second_try)
{
    struct pty *pty = LAUNCH(.arguments = {"--expedition", "--seed", "42"});
    expect(pty, "p.t", "no second try");
    expect(pty, "?", TEXT_HELP_BANANA);
    ASSERT_LACKS(pty, TEXT_TRY_AGAIN);
    expect(pty, "?n" ESC, ROW_GIVE_UP);
    ASSERT_LACKS(pty, ROW_TRY_AGAIN);
    quit(pty);
    ASSERT_SHOWS(pty, TEXT_SAVED ".");
    ASSERT_SHOWS(pty, "monkeymaze --expedition --seed 42\n");
    pty_close(pty);
}

TEST_EACH(a_cleared_floor_and_a_purchase_outlast_the_game, 2)
{
    struct game game = on_floor(2, NORMAL);
    win_floor(&game);
    erase_last_ticks(&game, 1);
    store(game);
    struct pty *pty = LAUNCH(CONTINUED);
    expect(pty, ".", "Floor cleared!");
    pty = start_again(pty, _i);
    ASSERT_SHOWS(pty, TEXT_FLOOR_CLEARED("2"));
    ASSERT_SHOWS(pty, " 6 gems");
    expect(pty, "\r", TEXT_BOUGHT_FOR);
    pty = start_again(pty, _i);
    ASSERT_SHOWS(pty, TEXT_BOUGHT_FOR);
    expect(pty, "\r", "0:00.0");
    pty = start_again(pty, _i);
    ASSERT_SHOWS(pty, TEXT_FLOOR("3"));
    ASSERT_CONTAINS(test_read(saves_only()), "\nshop bought=");
    finish(pty);
}

TEST_EACH(leaving_takes_back_neither_a_catch_nor_the_life_that_it_cost, 2)
{
    store_just_before_catch(NORMAL);
    struct pty *pty = LAUNCH(CONTINUED);
    expect(pty, ".", TEXT_CAUGHT);
    pty = start_again(pty, _i);
    ASSERT_SHOWS(pty, TEXT_SPEND_LIFE);
    expect_gone(pty, "c", TEXT_CAUGHT);
    settle(pty);
    pty = start_again(pty, _i);
    ASSERT_LACKS(pty, TEXT_CAUGHT);
    ASSERT_CONTAINS(test_read(saves_only()), " lives=2 ");
    finish(pty);
}

TEST(killing_the_game_does_not_take_back_a_sighting)
{
    struct game game = on_floor(2, NORMAL);
    run_into_monster(&game);
    ck_assert_uint_gt(recording_world(game.run)->sightings, 0);
    while (recording_world(game.run)->sightings > 0)
        erase_last_ticks(&game, 1);
    store(game);
    struct pty *pty = LAUNCH(CONTINUED);
    pty_send(pty, "...");
    settle(pty);
    kill_game(pty);
    ASSERT_CONTAINS(test_read(saves_only()), " sightings=1 ");
}

TEST(killing_the_game_does_not_refill_the_rewind)
{
    store_just_before_catch(NORMAL);
    struct pty *pty = LAUNCH(CONTINUED);
    expect(pty, ".", TEXT_CAUGHT);
    expect_gone(pty, "r", TEXT_CAUGHT);
    settle(pty);
    settle(pty); /* the first ends the rewind, and the save comes in the frame after */
    kill_game(pty);
    ASSERT_CONTAINS(test_read(saves_only()), " rewinds=1 ");
}

TEST_EACH(a_purchase_can_be_given_back_in_a_window_of_any_size, 2)
{
    store(in_shop_after(2, NORMAL));
    struct pty *pty = LAUNCH(CONTINUED, .width = _i ? 40 : 0, .height = _i ? 12 : 0);
    ASSERT_SHOWS(pty, "15x8, 1 guard");
    expect(pty, "\r", SELECTED(ROW_NEXT_FLOOR("3")));
    ASSERT_SHOWS(pty, "bought");
    expect(pty, "l", "give back");
    expect_gone(pty, "\r", "bought");
    expect(pty, ESC, "the shop after");
    ck_assert_ptr_null(strstr(test_read(saves_only()), "bought="));
    finish(pty);
}

TEST(the_last_life_leads_to_the_last_page_a_line_to_paste_and_the_records)
{
    store_just_before_catch(HARD);
    struct pty *pty = LAUNCH(CONTINUED);
    expect(pty, ".", TEXT_LAST_LIFE);
    expect(pty, "c", "your score");
    expect(pty, "\r", "Lost on floor 2.");
    pty_wait_for(pty, "Your first on hard");
    choose(pty, " 2  - - - -"); /* Floor 2 gave no stars. */
    pty_wait_for(pty, HINT_TAKE_OVER);
    expect(pty, ESC, TEXT_IN_ALL);
    expect(pty, ESC, ROW_MORE);
    choose_from_more(pty, ROW_RECORDS);
    pty_wait_for(pty, TEXT_EXPEDITION_42);
    quit(pty);
    ASSERT_SHOWS(pty, " points  *x--------  seen ");
    ck_assert_uint_eq(saves_count(), 0);
    pty_close(pty);
}

TEST(giving_up_is_asked_about_and_the_same_floors_can_be_begun_again)
{
    store(on_floor(2, NORMAL));
    struct pty *pty = LAUNCH(CONTINUED, .width = 40, .height = 12);
    choose_in_game_menu(pty, ROW_GIVE_UP);
    pty_wait_for(pty, "yes, and score it as it is");
    expect(pty, "\r", "Given up on floor 2.");
    choose(pty, "These floors again");
    pty_wait_for(pty, "0:00.0");
    pty_send(pty, "p.");
    settle(pty);
    finish(pty);
    ASSERT_CONTAINS(test_read(saves_only()), "\noption seed 42\n");
}

TEST(a_recording_shows_its_shops_and_taking_over_is_practice)
{
    struct game game = in_shop_after(2, NORMAL);
    const struct offer offer = buy_offer(&game, 0);
    enter_next_floor(&game);
    const char *path = test_write("theirs.rec", expedition_file_text(&game));
    game_release(&game);
    struct pty *pty = LAUNCH(.arguments = {"replay", path, "--speed", "0.125"});
    expect(pty, "\rp", "Bought here: nothing.");
    expect(pty, "l", test_format("Bought here: %s.", offer.title));
    expect(pty, "h\r", HINT_TAKE_OVER);
    expect_gone(pty, "o", HINT_TAKE_OVER);
    pty_send(pty, ".");
    choose_in_game_menu(pty, ROW_GO_TO_TITLE);
    pty_wait_for(pty, "on floor 2 (practice)");
    ASSERT_LACKS(pty, ROW_EXPEDITION_AT_FLOOR);
    expect(pty, "\r", TEXT_PAUSED);
    choose_in_game_menu(pty, ROW_GIVE_UP);
    pty_send(pty, "\r");
    pty_wait_for(pty, "This was practice, so it is not ranked.");
    finish(pty);
    ck_assert(!file_exists(test_scratch("data/monkeymaze/expeditions")));
}

TEST(a_second_game_on_one_save_says_that_it_is_practice)
{
    store_just_before_catch(NORMAL);
    struct pty *first = LAUNCH(CONTINUED);
    struct pty *second = LAUNCH(CONTINUED);
    expect(first, ".", TEXT_CAUGHT);
    expect(second, "r", "so this one is practice");
    finish(first);
    finish(second);
}
