/* Tests terminals with few or no capabilities, and text that contains control sequences. */
#include <signal.h>
#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "session.h"

static const struct {
    const char *setting, *input, *cause;
} unfit[] = {
    {"TERM", NULL, "TERM is not set"},
    {"TERM=dumb", NULL, "TERM is 'dumb'"},
    {NULL, "/dev/null", "standard input is not one"},
};

TEST_EACH(an_unfit_terminal_gets_one_line_that_says_so, COUNT_OF(unfit))
{
    struct pty *pty = PTY_START(.arguments = {FROM_FILES}, .environment = {unfit[_i].setting},
                                .input = unfit[_i].input);
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    pty_assert_restored(pty);
    const char *output = emulator_output(pty_emulator(pty)).start;
    ASSERT_CONTAINS(output, unfit[_i].cause);
    ck_assert_str_eq(output + strcspn(output, "\033\n"), "\n");
    pty_close(pty);
}

TEST(a_terminal_without_an_entry_is_taken_for_xterm_and_told_so_on_leaving)
{
    struct pty *pty =
        SESSION(level_corridor(), AT_4X, .environment = {"TERM=xterm-nosuch"}, .width = 120);
    ck_assert_int_ge(emulator_cell(pty_emulator(pty), 0, 1).paper, 16);
    expect(pty, "d", TEXT_WON);
    ASSERT_LACKS(pty, "terminfo");
    quit(pty);
    ASSERT_SHOWS(pty, "no terminfo entry for TERM=xterm-nosuch, so xterm-256color was used.");
    pty_close(pty);
    pty = SESSION(level_corridor(), 0);
    quit(pty);
    ASSERT_LACKS(pty, "terminfo");
    pty_close(pty);
}

/* The entry for xterm has "rep". This test can fail only with an ncurses older than 6.1. */
TEST(a_long_wall_is_drawn_whole_on_a_terminal_that_can_repeat_a_character)
{
    struct pty *pty = SESSION(level_corridor(), .environment = {"TERM=xterm"});
    ASSERT_SHOWS(pty, "┌───────────────────");
    finish(pty);
}

static const struct {
    const char *environment[2], *options[2];
    bool is_ascii;
    int colours;
} kinds[] = {
    {{"TERM=vt100"}, {0}, true, 0},
    {{"TERM=linux"}, {0}, false, 8},
    {{"TERM=xterm"}, {0}, false, 8},
    {{"NO_COLOR=1"}, {0}, false, 0},
    {{"NO_COLOR=1"}, {"--theme", "lines"}, false, 256},
    {{"NO_COLOR="}, {"--theme", "lines"}, false, 256},
    {{"TERM=vt100"}, {"--theme", "light"}, true, 0},
    {{"LC_ALL=C", "TERM=screen"}, {0}, true, 8},
    {{"NO_COLOR="}, {"--ascii"}, true, 256},
    {{0}, {"--theme", "mono"}, false, 0},
    {{"TERM=xterm"}, {"--theme", "contrast"}, false, 8},
};

static bool is_all_ascii(struct span bytes)
{
    for (size_t i = 0; i < bytes.length; i++)
        if ((uint8_t)bytes.start[i] >= 0x80)
            return false;
    return true;
}

static int highest_colour(struct pty *pty)
{
    int highest = -1;
    for (int i = 0; i < 80 * 24; i++) {
        const struct shown_cell cell = emulator_cell(pty_emulator(pty), i % 80, i / 80);
        highest = at_least(highest, at_least(cell.ink, cell.paper));
    }
    return highest;
}

static uint32_t code_at(struct pty *pty, struct cell_place origin, int columns)
{
    return emulator_cell(pty_emulator(pty), origin.x + columns, origin.y).code;
}

/* The columns are the wall and the middle of each room. Each holds a different thing, so each must
 * show a different character. */
static void assert_told_apart_without_colour(struct pty *pty)
{
    static const int columns[] = {-2, 0, 4, 8, 12, 16, 20, 24, 28, 32, 36};
    const struct cell_place player = place_of(pty, "@");
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        for (size_t j = 0; j < i; j++)
            ck_assert_msg(code_at(pty, player, columns[i]) != code_at(pty, player, columns[j]),
                          "columns %d and %d look alike in:\n%.2000s", columns[j], columns[i],
                          pty_screen(pty));
}

TEST_EACH(a_plain_terminal_shows_everything_and_gets_no_stray_bytes, COUNT_OF(kinds))
{
    struct drawn level = level_of("| @   .   \"   m   X   .   G<  B>  S>  H>|");
    struct pty *pty = SESSION(level, .arguments = {kinds[_i].options[0], kinds[_i].options[1]},
                              .environment = {kinds[_i].environment[0], kinds[_i].environment[1]});
    assert_told_apart_without_colour(pty);
    ck_assert_int_lt(highest_colour(pty), kinds[_i].colours);
    ck_assert(kinds[_i].colours == 0 || highest_colour(pty) > 0);
    expect(pty, "?", "Legend");
    expect(pty, "?++d", TEXT_WON);
    quit(pty);
    const struct span output = emulator_output(pty_emulator(pty));
    ck_assert(is_all_ascii(output) == kinds[_i].is_ascii);
    ck_assert_ptr_null(strstr(output.start, "$<"));
    pty_close(pty);
}

TEST(the_lines_theme_keeps_the_terminals_background_and_the_light_one_fills_it)
{
    for (int is_light = 0; is_light < 2; is_light++) {
        struct pty *pty =
            SESSION(level_corridor(), .arguments = {"--theme", is_light ? "light" : "lines"});
        int own = 0;
        for (int i = 0; i < 80 * 24; i++)
            if (emulator_cell(pty_emulator(pty), i % 80, i / 80).paper == -1)
                own++;
        ck_assert(is_light ? own == 0 : own > 80 * 23);
        finish(pty);
    }
}

TEST(a_theme_in_the_settings_overrides_no_color)
{
    write_settings("theme = default\n");
    struct pty *pty = SESSION(level_corridor(), .environment = {"NO_COLOR=1"});
    ck_assert_int_gt(highest_colour(pty), 0);
    finish(pty);
}

static const char *const single_screens[] = {"TERM=vt100", "TERM=linux"};

TEST_EACH(without_an_alternate_screen_only_the_exit_message_remains, COUNT_OF(single_screens))
{
    struct pty *pty = LAUNCH(.arguments = {"--seed", "5"}, .environment = {single_screens[_i]});
    quit(pty);
    const char *screen = pty_screen(pty);
    const char *saved = TEXT_SAVED ". To go on with it: monkeymaze --continue\n";
    struct span words = span_trim(span_of(screen));
    span_skip(&words, saved);
    ck_assert_msg(span_is(words, "To play this level again: monkeymaze --seed 5"), "%.2000s",
                  screen);
    pty_close(pty);
}

#ifdef HAS_SCREEN
/* GNU screen's terminfo entry claims an alternate screen, but that is off unless the user turns it
 * on. */
TEST_EACH(under_screen_neither_quitting_nor_a_crash_leaves_the_picture, 2)
{
    const char *configuration = test_write("screenrc", "startup_message off\nautodetach off\n");
    const char *script = "sh -c 'echo $$ > \"$1\"; exec \"$0\" --seed 5' \"$0\" \"$1\"; "
                         "echo ended; read line";
    struct pty *pty = LAUNCH(.program = "screen",
                             .arguments = {"-c", configuration, "sh", "-c", script, pty_game(),
                                           test_scratch("pid")},
                             .environment = {test_format("SCREENDIR=%s", test_scratch("sockets"))});
    if (_i)
        kill((pid_t)strtol(test_read(test_scratch("pid")), NULL, 10), SIGABRT);
    else
        pty_send(pty, "q");
    pty_wait_for(pty, "ended");
    ASSERT_LACKS(pty, HINT_QUIT);
    ASSERT_LACKS(pty, "lives");
    pty_send(pty, "\r");
    pty_wait_exit(pty);
    pty_close(pty);
}
#endif

TEST(the_console_is_sent_no_half_blocks_in_the_logo_or_the_map)
{
    struct pty *pty = LAUNCH(.environment = {"TERM=linux"});
    pty_wait_for(pty, TEXT_PLAIN_LOGO);
    finish(pty);
    pty = SESSION(level_large(), .environment = {"TERM=linux"});
    expect(pty, "m", "|_|_|_|");
    ASSERT_LACKS(pty, "▄");
    finish(pty);
}

static bool is_cursor_at(struct pty *pty, const void *context)
{
    const struct cell_place *place = context;
    struct cell_place cursor;
    emulator_cursor(pty_emulator(pty), &cursor.x, &cursor.y);
    return cursor.x == place->x && cursor.y == place->y;
}

static void expect_cursor_on(struct pty *pty, const char *keys, const char *text)
{
    pty_send(pty, keys);
    const struct cell_place place = place_of(pty, text);
    pty_wait_until(pty, is_cursor_at, &place, test_format("the cursor on '%s'", text));
}

TEST(the_cursor_follows_the_player_and_whatever_is_opened)
{
    struct pty *pty = SESSION(level_pinwheel(), AT_4X);
    expect_cursor_on(pty, "", "@");
    const struct cell_place start = place_of(pty, "@");
    pty_send(pty, "d");
    wait_for_player(pty, start, 1, 0);
    expect_cursor_on(pty, "", "@");
    expect_cursor_on(pty, ESC, SELECTED(ROW_RESUME));
    select_row(pty, ROW_TRY_AGAIN);
    expect_cursor_on(pty, "", SELECTED(ROW_TRY_AGAIN));
    expect_cursor_on(pty, "\r", TEXT_DROP_RUN);
    expect_cursor_on(pty, ESC "?", TEXT_HELP_TITLE);
    finish(pty);
}

TEST(the_cursor_is_on_the_player_in_the_map)
{
    struct pty *pty = SESSION(level_large(), 0);
    expect(pty, "m", TEXT_MAP_TITLE);
    expect_cursor_on(pty, "", "@");
    finish(pty);
}

TEST(the_cursor_is_on_the_selected_row_of_a_list_and_of_a_form)
{
    struct pty *pty = LAUNCH(0);
    expect_cursor_on(pty, "", SELECTED(ROW_HEIST));
    choose(pty, ROW_MORE);
    select_row(pty, ROW_CUSTOM_GAME);
    expect_cursor_on(pty, "", SELECTED(ROW_CUSTOM_GAME));
    expect_cursor_on(pty, "\r", SELECTED(FIELD_SIZE));
    expect_cursor_on(pty, UP, SELECTED(FIELD_SEED));
    expect_cursor_on(pty, ESC, SELECTED(ROW_CUSTOM_GAME));
    finish(pty);
}

TEST(a_chase_shows_without_colour)
{
    const char *save = run_saved(run_of(level_guarded(), COMMAND_EAST, 60), "run.rec");
    struct pty *pty = LAUNCH(.arguments = {"--continue", save}, .environment = {"TERM=vt100"});
    ASSERT_LACKS(pty, "G!");
    expect(pty, "..........", "<G!");
    pty_wait_for(pty, "HUNTED");
    finish(pty);
}

#define RETITLE "\033]2;title\a"

static void assert_never_sent(struct pty *pty, const char *bytes)
{
    ck_assert_ptr_null(strstr(emulator_output(pty_emulator(pty)).start, bytes));
}

TEST(control_characters_in_a_files_name_stay_text_and_the_command_is_quoted)
{
    const char *path = test_write("it's" RETITLE ".txt", test_read(corridor_file()));
    struct pty *pty = LAUNCH(.arguments = {"--maze", path}, .width = 200);
    wait_in_top_line(pty, "]2;title");
    quit(pty);
    assert_never_sent(pty, "\033]");
    ASSERT_SHOWS(pty, "]2;title");
    ASSERT_SHOWS(pty, ".txt'");
    pty_close(pty);
}

TEST(control_characters_in_a_seed_and_a_mods_name_stay_text)
{
    test_write(RETITLE "/rules.ini", "; " RETITLE "\n[player]\npace = 10\n");
    struct pty *pty = LAUNCH(.arguments = {"--seed", "a b" RETITLE, "--mod", test_scratch(RETITLE)},
                             .width = 200);
    wait_in_top_line(pty, TEXT_SEED "a b");
    pty_send(pty, ".");
    choose_in_game_menu(pty, ROW_GO_TO_TITLE);
    choose_from_more(pty, ROW_SAVES);
    pty_wait_for(pty, "into " FIELD_SEED);
    quit(pty);
    assert_never_sent(pty, "\033]");
    pty_close(pty);
}

TEST_EACH(wide_letters_are_cut_at_the_right_column, 2)
{
    const char *seed = test_replace("....................", ".", "猿");
    struct pty *pty = LAUNCH(.arguments = {"--seed", seed, "--size", "5x3"}, .width = 54 + _i);
    expect(pty, "p", "1x " TEXT_PAUSED "  no key\n");
    wait_in_top_line(pty, TEXT_SEED "猿猿");
    wait_in_top_line(pty, "…  0:00.0  par ");
    pty_resize(pty, 200, 24);
    wait_in_top_line(pty, seed);
    quit(pty);
    ASSERT_SHOWS(pty, test_format("--seed '%s'", seed));
    pty_close(pty);
}
