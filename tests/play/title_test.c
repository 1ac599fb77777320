/* Tests the title menu and the screens that it opens. */
#include <time.h>

#include "monkeymaze/game/game.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/pilot/fair.h"
#include "session.h"

static const char *banner_of(uint32_t level)
{
    const struct level_summary text = level_summary_of(PACK_CLASSIC, level);
    return test_format(TEXT_LEVEL("%u") " %s", (unsigned)level, text.title);
}

/* Saves the pilot's run as a player's own, one tick before the exit. */
static const char *level_one_nearly_won(void)
{
    struct recipe recipe = pack_recipe(PACK_CLASSIC, 1);
    recipe_complete(&recipe);
    struct progress progress = {0};
    struct game game = game_start(recording_new(fair_level(&recipe, &progress, NULL)));
    ck_assert(game_hand_to_pilot(&game, (struct solve_request){0}, &progress));
    recording_seek(game.run, recording_world(game.run)->tick - 1);
    history_cut(game.run->history);
    game.run->assists.is_practice = false;
    return run_saved(game.run, "data/monkeymaze/saves/one.rec");
}

TEST(a_win_leads_to_the_next_level_and_progress_is_kept)
{
    level_one_nearly_won();
    struct pty *pty = LAUNCH(.arguments = {"--ascii"});
    expect(pty, "\r", banner_of(1));
    expect(pty, "p", "* within par");
    ASSERT_SHOWS(pty, "* won");
    ASSERT_SHOWS(pty, "* unseen");
    pty_wait_for(pty, "next level");
    expect(pty, "\r", banner_of(2));
    finish(pty);
    pty = LAUNCH(0);
    ASSERT_SHOWS(pty, SELECTED(ROW_HEIST) TEXT_PACK_LEVEL("1"));
    choose_from_more(pty, ROW_CLASSIC);
    pty_wait_for(pty, TEXT_CLASSIC_HEADING);
    pty_wait_for(pty, ">  2 ");
    choose(pty, level_summary_of(PACK_CLASSIC, 3).title);
    pty_wait_for(pty, banner_of(3));
    finish(pty);
}

TEST(a_run_of_two_seconds_is_not_offered_but_is_still_among_the_saved_games)
{
    run_saved(run_of(level_corridor(), COMMAND_NONE, 2 * TICKS_PER_SECOND),
              "data/monkeymaze/saves/short.rec");
    struct pty *pty = LAUNCH(0);
    ASSERT_LACKS(pty, ROW_CONTINUE);
    choose_from_more(pty, ROW_SAVES);
    pty_wait_for(pty, "0:02.0" TEXT_SAVE_INTO);
    finish(pty);
}

TEST(the_fullest_title_has_seven_rows_and_continues_the_run_that_is_long_enough)
{
    run_saved(run_of(level_corridor(), COMMAND_NONE, 9 * TICKS_PER_SECOND),
              "data/monkeymaze/saves/a.rec");
    run_saved(run_of(level_corridor(), COMMAND_NONE, 2 * TICKS_PER_SECOND),
              "data/monkeymaze/saves/b.rec");
    struct pty *pty = LAUNCH(0);
    ck_assert_int_eq(place_of(pty, ROW_MORE).y - place_of(pty, SELECTED(ROW_CONTINUE)).y, 6);
    expect(pty, UP, SELECTED(ROW_MORE));
    choose(pty, ROW_CONTINUE);
    wait_in_top_line(pty, "0:09.0");
    finish(pty);
}

TEST(a_custom_game_with_only_a_seed_is_the_level_of_that_seed)
{
    struct pty *pty = LAUNCH(0);
    choose_from_more(pty, ROW_CUSTOM_GAME);
    select_row(pty, FIELD_SEED);
    expect(pty, "fig\r", TEXT_SEED "fig");
    quit(pty);
    ASSERT_SHOWS(pty, "again: monkeymaze --seed fig\n");
    pty_close(pty);
}

TEST(a_custom_game_plays_what_the_form_says)
{
    struct pty *pty = LAUNCH(.width = 160);
    choose_from_more(pty, ROW_CUSTOM_GAME);
    pty_wait_for(pty, "19x10");
    set_field(pty, FIELD_SIZE, "13x7");
    select_row(pty, FIELD_SEED);
    expect(pty, "quiz?", "quiz?_");
    expect(pty, "\177", "quiz_");
    set_field(pty, FIELD_CARVING, TEXT_BREADTH_FIRST);
    set_field(pty, FIELD_LOOPS, "75%");
    set_field(pty, FIELD_HALLS, "2");
    set_field(pty, FIELD_MONSTERS, "no monsters");
    set_field(pty, FIELD_GEMS, "8");
    set_field(pty, FIELD_DIFFICULTY, "easy");
    set_field(pty, FIELD_RAIN, "yes");
    set_field(pty, FIELD_FOG, "yes");
    pty_wait_for(pty, "Only the rooms");
    expect(pty, "\r", TEXT_SEED "quiz");
    quit(pty);
    ASSERT_SHOWS(pty, "--seed quiz --size 13x7 --algorithm bfs --braid 75 --halls 2 "
                      "--monsters 0 --gems 8 --difficulty easy --rain --fog\n");
    pty_close(pty);
}

static const struct {
    const char *up, *down, *left, *right;
} menu_keys[] = {{UP, DOWN, LEFT, RIGHT}, {"k", "j", "h", "l"}};

TEST_EACH(direction_keys_move_through_a_menu_and_a_form_and_wrap_round, COUNT_OF(menu_keys))
{
    static const char *const rows[] = {SELECTED(ROW_LEVELS), SELECTED(ROW_PUZZLES),
                                       SELECTED(ROW_DAILY),  SELECTED(ROW_EXPEDITION),
                                       SELECTED(ROW_MORE),   SELECTED(ROW_HEIST)};
    struct pty *pty = LAUNCH(0);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        expect(pty, menu_keys[_i].down, rows[i]);
    expect(pty, menu_keys[_i].up, SELECTED(ROW_MORE));
    choose_from_more(pty, ROW_CUSTOM_GAME);
    expect(pty, menu_keys[_i].left, "13x7");
    expect(pty, menu_keys[_i].right, "19x10");
    expect(pty, menu_keys[_i].down, SELECTED(FIELD_CARVING));
    expect(pty, menu_keys[_i].up, SELECTED(FIELD_SIZE));
    finish(pty);
}

static const char *preview(struct pty *pty)
{
    struct mem_stream cells;
    FILE *out = mem_stream_open(&cells);
    for (int y = 0; y < 20; y++)
        for (int x = 36; x < 80; x++)
            fputc((int)emulator_cell(pty_emulator(pty), x, y).code, out);
    return test_keep(mem_stream_close(&cells));
}

static bool preview_is(struct pty *pty, const void *cells)
{
    return strcmp(preview(pty), cells) == 0;
}

static bool preview_is_not(struct pty *pty, const void *cells)
{
    return !preview_is(pty, cells);
}

TEST(the_preview_follows_the_seed)
{
    test_write("config/monkeymaze/settings.ini", "reduced-motion = yes\n");
    struct pty *pty = LAUNCH(.arguments = {"--ascii"});
    choose_from_more(pty, ROW_CUSTOM_GAME);
    select_row(pty, FIELD_SEED);
    expect(pty, "a", " a_");
    select_row(pty, FIELD_LOOPS);
    pty_wait_for(pty, "percentage");
    const char *first = preview(pty);
    select_row(pty, FIELD_SEED);
    pty_send(pty, "b");
    pty_wait_until(pty, preview_is_not, first, "another maze");
    pty_send(pty, "\177");
    pty_wait_until(pty, preview_is, first, "the first maze again");
    expect(pty, "\177\r", "--seed");
    expect(pty, ESC, SELECTED(ROW_CUSTOM_GAME));
    finish(pty);
}

TEST(a_custom_game_that_cannot_be_made_says_why_and_keeps_the_form)
{
    struct pty *pty = LAUNCH(0);
    choose_from_more(pty, ROW_CUSTOM_GAME);
    select_row(pty, FIELD_SEED);
    expect(pty, "99999999999999999999\r", "--seed");
    ASSERT_SHOWS(pty, ROW_CUSTOM_GAME);
    expect(pty, "\177\r", TEXT_SEED "9999999999");
    finish(pty);
}

TEST(a_record_is_listed_and_can_be_watched)
{
    struct pty *pty = SESSION(level_corridor(), AT_4X);
    expect(pty, "d", TEXT_WON);
    choose_in_game_menu(pty, ROW_GO_TO_TITLE);
    pty_wait_for(pty, ROW_HEIST);
    choose_from_more(pty, ROW_RECORDS);
    pty_wait_for(pty, "0:00.8  drawn.txt");
    pty_wait_for(pty, "Lives lost 0, " TEXT_SEEN_AND_REWINDS("0") ", slowest 4x");
    expect(pty, "\r", TEXT_VIEWER_WON);
    expect(pty, ESC, "0:00.8  drawn.txt");
    expect(pty, ESC, SELECTED(ROW_RECORDS));
    finish(pty);
}

TEST(the_title_has_help_and_a_way_out)
{
    struct pty *pty = LAUNCH(0);
    choose_from_more(pty, ROW_HELP);
    pty_wait_for(pty, TEXT_HELP_TITLE);
    expect(pty, ESC, SELECTED(ROW_HELP));
    select_row(pty, ROW_QUIT);
    pty_send(pty, "\r");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

TEST(a_damaged_save_is_reported_on_the_title)
{
    test_write("data/monkeymaze/saves/torn.rec", "not a recording\n");
    struct pty *pty = LAUNCH(0);
    ASSERT_SHOWS(pty, "torn.rec, which cannot be read");
    expect(pty, "\r", "torn.rec:");
    choose(pty, ROW_HEIST);
    pty_wait_for(pty, "Enter begin");
    finish(pty);
}

/* Loading plays a save through, so it takes as long as making it did, on any machine. */
static void save_a_long_game(void)
{
    const char *cells = test_replace(test_format("%040d", 0), "0", "  G ");
    struct recording *run =
        run_of(level_of(test_format("| @   m   X %s|", cells)), COMMAND_NONE, 0);
    for (const clock_t began = clock(); clock() - began < CLOCKS_PER_SEC * 6 / 10;)
        for (int i = 0; i < 1000; i++)
            recording_play(run, COMMAND_NONE);
    ck_assert(!world_is_over(recording_world(run)));
    run_saved(run, "data/monkeymaze/saves/long.rec");
}

static bool has_shown_progress(struct pty *pty, const void *context)
{
    (void)context;
    return strstr(emulator_output(pty_emulator(pty)).start, "Loading") != NULL;
}

TEST(long_work_shows_progress_and_stops_for_escape_or_quit)
{
    save_a_long_game();
    struct pty *pty = LAUNCH(0);
    pty_send(pty, "\rxxxxxxxxxxxxxxxxxxxxxxxx" ESC);
    pty_wait_until(pty, has_shown_progress, NULL, "progress");
    expect(pty, DOWN, SELECTED(ROW_HEIST));
    select_row(pty, ROW_CONTINUE);
    pty_send(pty, "\r");
    quit(pty);
    ASSERT_LACKS(pty, TEXT_SAVED);
    pty_close(pty);
}

TEST(every_campaign_level_shows_its_title_at_80x24)
{
    for (uint32_t level = 1; level <= CLASSIC_LENGTH; level++) {
        struct pty *pty = LAUNCH(.arguments = {"--level", test_format("%u", (unsigned)level)});
        pty_wait_for(pty, banner_of(level));
        pty_send(pty, " ");
        wait_in_top_line(pty, test_format("level %u ", (unsigned)level));
        pty_close(pty);
    }
}

TEST(the_daily_level_says_what_it_is)
{
    struct pty *pty = LAUNCH(.arguments = {"--daily=2026-01-31"}, .height = 26);
    pty_wait_for(pty, TEXT_DAILY_OF " 2026-01-31");
    wait_in_top_line(pty, TEXT_DAILY("2026-01-31"));
    finish(pty);
}

TEST(the_form_has_words_for_strategies_and_monsters)
{
    struct pty *pty = LAUNCH(0);
    choose_from_more(pty, ROW_CUSTOM_GAME);
    select_row(pty, FIELD_CARVING);
    pty_wait_for(pty, TEXT_DEPTH_FIRST);
    for (size_t i = 0; i < strategy_count(); i++) {
        pty_wait_for(pty, strategy_at(i)->feel);
        ASSERT_LACKS(pty, strategy_at(i)->name);
        pty_send(pty, RIGHT);
    }
    pty_wait_for(pty, TEXT_DEPTH_FIRST);
    select_row(pty, FIELD_MONSTERS);
    pty_send(pty, LEFT);
    pty_wait_for(pty, "2 guards, 1 brute, 1 sentry, 1 hound");
    expect(pty, LEFT, "2 brutes, 2 sentries");
    finish(pty);
}

/* Saves an empty recording with that option, and returns an entry for it in the records file. */
static const char *record_for(enum level_option option, const char *value)
{
    struct recipe recipe = recipe_default();
    struct error error;
    ck_assert(recipe_set(&recipe, option, value, &error));
    recipe_complete(&recipe);
    struct level_bundle bundle = fair_level(&recipe, &(struct progress){0}, NULL);
    run_saved(recording_new(bundle), test_format("data/monkeymaze/best/%s.rec", value));
    return test_format("record %016d 50 0 0 0 1x\nrecording %s.rec\noptions --x\n", 0, value);
}

TEST(records_are_listed_by_title_with_the_campaign_in_order)
{
    test_write("data/monkeymaze/records",
               test_format("monkeymaze records\nformat 1\n%s%s%s%s%send\n",
                           record_for(OPTION_LEVEL, "2"), record_for(OPTION_SEED, "fig"),
                           record_for(OPTION_DAILY, "2026-01-31"), record_for(OPTION_LEVEL, "1"),
                           record_for(OPTION_LEVEL, "10")));
    struct pty *pty = LAUNCH(0);
    choose_from_more(pty, ROW_RECORDS);
    pty_wait_for(pty, HINT_WATCH);
    const char *const rows[] = {banner_of(1), banner_of(2), banner_of(10),
                                TEXT_DAILY_OF " 2026-01-31", TEXT_SEED_TITLE "fig"};
    const int top = place_of(pty, rows[0]).y;
    for (int i = 0; i < (int)COUNT_OF(rows); i++)
        ck_assert_int_eq(place_of(pty, rows[i]).y, top + i);
    choose(pty, banner_of(2));
    pty_wait_for(pty, HINT_TAKE_OVER);
    wait_in_top_line(pty, "level 2 ");
    finish(pty);
}

TEST(progress_that_lacks_its_last_line_keeps_the_campaign_where_it_was)
{
    test_write("data/monkeymaze/progress", "monkeymaze progress\nformat 1\nlevel 1 won\n");
    struct pty *pty = LAUNCH(.width = 200);
    ASSERT_SHOWS(pty, "progress:3: the file is cut off");
    choose_from_more(pty, ROW_CLASSIC);
    pty_wait_for(pty, ">  2 ");
    finish(pty);
}

TEST(every_error_in_the_settings_is_shown_before_the_first_screen)
{
    write_settings("them = light\nspeed = 9\nascii = perhaps\n");
    struct pty *pty = LAUNCH(.arguments = {FROM_FILES});
    ASSERT_SHOWS(pty, "settings.ini:1:1: " TEXT_UNKNOWN_SETTING " 'them'");
    ASSERT_SHOWS(pty, "settings.ini:2:9: speed must be");
    ASSERT_SHOWS(pty, "settings.ini:3:9: ascii must be");
    expect(pty, "\r", TEXT_OPENING);
    finish(pty);
}
