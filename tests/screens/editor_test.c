/* Tests the level editor without a terminal. The console waits for each verdict before its next
 * step, and the end of a script is like a hang-up. */
#include <stdlib.h>
#include <unistd.h>

#include "editor/board.h"
#include "editor/open.h"
#include "editor/tools.h"
#include "monkeymaze/store/store.h"
#include "ui/fake_console.h"

#define DRAWING                               \
    "+---+---+---+---+---+---+---+---+---+\n" \
    "| S   m                           G |\n" \
    "+---+---+---+---+---+---+---+---+   +\n" \
    "|                                   |\n" \
    "+   +   +   +   +   +   +   +   +   +\n" \
    "|                                   |\n" \
    "+   +   +   +   +   +   +   +   +   +\n" \
    "|                                   |\n" \
    "+---+---+---+---+---+---+---+---+---+\n"
#define LEVEL "title = Hall ; a comment\n" DRAWING

/* These steps are sent as keys past the real ones, which translate_step replaces. A 9x4 level in an
 * 80x24 window has its top left corner in the cell (27,5). */
enum { MOUSE_STEP = 0x200000, CHANGE_FILE_STEP = 0x400000, LEFT = 27, TOP = 5 };
#define MOUSE(action, x, y) PRESS(MOUSE_STEP | (action) << 16 | (x) << 8 | (y))
#define AT_SPOT(action, x, y) MOUSE(action, LEFT + 2 * (x), TOP + (y))
#define CLICK_SPOT(x, y) AT_SPOT(MOUSE_PRESS, x, y), AT_SPOT(MOUSE_RELEASE, x, y)
#define CLICK_ROOM(x, y) CLICK_SPOT(2 * (x) + 1, 2 * (y) + 1)
#define DRAG(x, y, to_x, to_y) \
    AT_SPOT(MOUSE_PRESS, x, y), AT_SPOT(MOUSE_DRAG, to_x, to_y), AT_SPOT(MOUSE_RELEASE, to_x, to_y)
#define CHANGE_FILE() PRESS(CHANGE_FILE_STEP)

#define DOWN PRESS(KEYCODE_DOWN)
#define RIGHT PRESS(KEYCODE_RIGHT)
#define ENTER PRESS(KEYCODE_ENTER)
#define ESCAPE PRESS(KEYCODE_ESCAPE)
#define SAVE PRESS(KEYCODE_SAVE)

static struct event (*take_scripted_step)(int64_t patience);

static struct event translate_step(int64_t patience)
{
    const struct event event = take_scripted_step(patience);
    if (event.key == CHANGE_FILE_STEP) {
        test_write("a.level", "title = Theirs\n" DRAWING);
        return (struct event){.kind = EVENT_TIMEOUT};
    }
    if (event.key < MOUSE_STEP)
        return event;
    return (struct event){.kind = EVENT_MOUSE,
                          .mouse = {(enum mouse_action)(event.key >> 16 & 7),
                                    (int)(event.key >> 8 & 255), (int)(event.key & 255)}};
}

static struct app app_with(struct ui ui)
{
    setenv("XDG_DATA_HOME", test_scratch("data"), 1);
    ck_assert_int_eq(chdir(test_scratch("")), 0);
    take_scripted_step = ui.console.wait;
    ui.console.wait = translate_step;
    return (struct app){.ui = ui, .pack = PACK_HEIST};
}

static void run(struct app app, struct opening opening)
{
    app_run(&app, &opening);
    free(app.farewell);
    fake_console_assert_done();
    ck_assert_str_eq(app.failure.message, "");
}

/* Edits a.level, and returns what that file holds afterwards. */
static const char *edit(struct ui ui)
{
    const struct app app = app_with(ui);
    struct opening opening = {.kind = OPENING_EDITOR};
    struct error error;
    ck_assert_msg(document_open(&opening.document, "a.level", &error), "%s", error.message);
    run(app, opening);
    return file_exists("a.level") ? test_read("a.level") : "";
}

static const char *edit_text(const char *text, struct ui ui)
{
    test_write("a.level", text);
    return edit(ui);
}

TEST(a_proved_level_that_needs_an_echo_is_made_with_the_mouse_alone)
{
    const char *saved = edit(FAKE_UI(
        SEE("Proved by the pilot"), CLICK("Gate"), CLICK_SPOT(17, 6), SEE("Gate A has no plate"),
        SEE("!A"), CLICK("Plate"), CLICK_ROOM(6, 1), SEE("Tools used: echo"), CLICK("o options"),
        CLICK("Tools"), CLICK("Tools"), CLICK("Needs "), CLICK("Needs "), CLICK("done"),
        SEE("It needs echo"), CLICK("save"), SEE("Saved as a.level")));
    ASSERT_CONTAINS(saved, "tools = echo\nneeds = echo\n");
}

TEST(a_proved_level_that_needs_an_echo_is_made_with_keys_alone)
{
    const char *saved =
        edit(FAKE_UI(PRESS('8'), DOWN, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, ENTER,
                     SEE("has no gate"), SEE("!a"), RIGHT, RIGHT, DOWN, PRESS('7'), DOWN, ENTER,
                     PRESS('o'), DOWN, DOWN, DOWN, RIGHT, DOWN, RIGHT, SAVE, SEE("It needs echo")));
    ASSERT_CONTAINS(saved, "tools = echo\nneeds = echo\n");
}

TEST(a_drag_draws_a_wall_or_digs_a_passage_and_is_undone_as_one)
{
    const char *saved = edit_text(LEVEL, FAKE_UI(DRAG(2, 4, 8, 4), DRAG(3, 1, 3, 5), SAVE));
    ASSERT_CONTAINS(saved, "+---+   +---+---+---+---+---+---+   +\n"
                           "|                                   |\n"
                           "+   +   +---+---+   +   +   +   +   +\n");
    ck_assert_str_eq(edit_text(LEVEL, FAKE_UI(DRAG(2, 4, 8, 4), PRESS('u'), SAVE)), LEVEL);
    saved = edit_text(LEVEL, FAKE_UI(RIGHT, DOWN, PRESS('g'), DOWN, DOWN, DOWN, ENTER, DOWN,
                                     PRESS('u'), PRESS('y'), SAVE));
    ASSERT_CONTAINS(saved, "|   |                               |\n"
                           "+   +   +   +   +   +   +   +   +   +\n"
                           "|   |                               |\n"
                           "+   +   +   +   +   +   +   +   +   +\n"
                           "|                                   |\n");
}

TEST(every_kind_of_thing_can_be_placed_and_erased)
{
    const char *saved = edit_text(
        LEVEL,
        FAKE_UI(CLICK("Start"), CLICK_ROOM(0, 1), CLICK("Exit"), CLICK_ROOM(1, 1), CLICK("add one"),
                CLICK_ROOM(2, 1), CLICK("Monkey"), CLICK_ROOM(3, 1), CLICK("Gem"), CLICK_ROOM(4, 1),
                CLICK("Bush"), DRAG(11, 3, 15, 3), CLICK("Erase"), CLICK_ROOM(6, 1),
                CLICK_ROOM(0, 1), SEE("Move it instead"), CLICK("Gate"), CLICK("gate C"),
                CLICK_SPOT(2, 3), CLICK("Plate"), CLICK_ROOM(8, 1), SAVE));
    ASSERT_CONTAINS(saved, "|                                   |\n"
                           "+---+---+---+---+---+---+---+---+   +\n"
                           "| S C G   G   m   $   \"       \"   c |\n");
}

TEST(a_monster_is_given_a_post_a_facing_and_a_route)
{
    const char *saved = edit_text(
        LEVEL, FAKE_UI(CLICK("Monster"), CLICK("sentry"), CLICK_ROOM(0, 3), CLICK_ROOM(0, 3),
                       DRAG(1, 7, 3, 7), CLICK("guard"), CLICK_ROOM(0, 1), CLICK("Route"),
                       CLICK_ROOM(3, 1), CLICK_ROOM(4, 1), CLICK("pass by"), CLICK_ROOM(3, 2),
                       CLICK_ROOM(4, 1), PRESS('.'), PRESS('.'), SEE("0:01.0"),
                       MOUSE(MOUSE_PRESS, 78, 19), SEE("1:00.0"), SAVE));
    ck_assert_str_eq(saved, LEVEL "\nsentry = (1,3) east\nguard = (0,1) (3,1) via (3,2)\n");
}

TEST(a_mistake_is_shown_and_marked_and_can_be_mended)
{
    edit_text(LEVEL, FAKE_UI(CLICK_SPOT(2, 1), SEE("no way leads from the start to this monkey"),
                             SEE("!m"), PRESS('p'), SEE("cannot run until"), CLICK_SPOT(2, 1),
                             SEE("Proved")));
}

TEST(the_help_shows_all_of_a_verdict_that_is_too_long_for_its_lines)
{
    const char *level = test_format(LEVEL "mod = %0140d/last-folder\n", 0);
    edit_text(level, FAKE_UI(SEE("? for more"), NOT_SEE("(line 11)"), PRESS('?'), SEE("(line 11)"),
                             SEE("carve new walls")));
}

TEST_EACH(the_line_about_each_tool_is_shown_whole, TOOL_COUNT)
{
    const struct tool_row *tool = &tool_rows[_i];
    edit_text(LEVEL "guard = (0,1) south\n", FAKE_UI(PRESS(tool->key), DOWN, SEE(tool->usage)));
}

TEST(the_monster_tool_says_how_each_kind_behaves)
{
    struct cast *cast = cast_load(NULL, 0, NULL, false);
    for (uint32_t i = 0; i < cast->rules.kind_count; i++) {
        const char *kind = cast->rules.kinds[i].name;
        ck_assert_str_ne(tool_kind_behaviour(kind), "");
        edit_text(LEVEL, FAKE_UI(PRESS('9'), CLICK(kind), SEE(tool_kind_behaviour(kind))));
    }
    cast_free(cast);
}

TEST(the_gate_tool_skips_corners)
{
    edit_text(LEVEL, FAKE_UI(RIGHT, DOWN, SEE("corner of (0,0)"), PRESS('7'), SEE("south of (0,0)"),
                             RIGHT, SEE("south of (1,0)"), DOWN, RIGHT, DOWN, SEE("east of (1,2)"),
                             ENTER, SEE("|       A "), PRESS('u')));
}

TEST(a_wrong_need_says_what_to_do_next)
{
    edit_text(LEVEL "needs = echo\n",
              FAKE_UI(SEE("won unseen with no tools"), SEE("Press v"), SEE("change the level")));
    edit_text("+---+---+---+---+\n| a   S   m A G |\n+---+---+---+---+\n"
              "needs = whistle\n[monkey]\nrest = 30000\n",
              FAKE_UI(SEE("Press v"), SEE("set Tools to leave"), NOT_SEE("for more")));
}

/* The pilot's usual win would send an echo to the plate, and take the gem. */
TEST(watching_shows_the_win_that_refutes_a_need)
{
    edit_text("+---+---+---+---+---+---+---+\n"
              "| $ A     S           m   G |\n"
              "+---+---+   +---+---+---+---+\n"
              "|                         a |\n"
              "+---+---+---+---+---+---+---+\n"
              "needs = echo\n[monkey]\nrest = 30000\n",
              FAKE_UI(SEE("Press v"), PRESS('v'), SEE("take over"), PRESS(KEYCODE_END),
                      SEE("won  "), SEE("echoes 2  gems 0/1"), ESCAPE, SEE("Press v")));
}

TEST(choosing_a_monster_for_a_route_is_confirmed_and_its_number_leaves_its_arrow)
{
    edit_text(LEVEL "guard = (4,2) west\n",
              FAKE_UI(PRESS('0'), CLICK_ROOM(4, 2), SEE("This guard is chosen"), SEE("<G1"),
                      CLICK_ROOM(4, 2), SEE("already chosen")));
}

TEST(the_help_ends_with_the_legend)
{
    edit_text(LEVEL, FAKE_UI(PRESS('?'), DOWN, DOWN, DOWN, DOWN, DOWN, DOWN, DOWN, DOWN,
                             SEE("is a waypoint"), SEE("Legend"), SEE("your echo")));
}

TEST(in_a_trial_the_quit_key_is_said_to_return_to_the_editor)
{
    edit_text(LEVEL, FAKE_UI(PRESS('p'), SEE("q editor"), PRESS('?'), SEE("return to the editor"),
                             PRESS('q'), PRESS('?'), SEE("q quit")));
}

TEST(the_options_set_the_title_the_size_and_the_rules)
{
    const char *saved =
        edit_text(LEVEL, FAKE_UI(PRESS('o'), PRESS('q'), PRESS('?'), CLICK("< 9"), SEE("8x4"), DOWN,
                                 RIGHT, SEE("8x5"), DOWN, DOWN, DOWN, RIGHT, DOWN, RIGHT, SAVE));
    ASSERT_CONTAINS(saved, "title = q? ; a comment\nstakes = no\n");
    ASSERT_CONTAINS(saved, "| S   m                       G |\n");
    ASSERT_CONTAINS(saved, "[level]\nmust-be-unseen = yes\n");
}

TEST(carving_replaces_the_walls_and_keeps_the_things)
{
    const char *saved = edit_text(LEVEL, FAKE_UI(PRESS('n'), CLICK("wilson"), SEE("Proved"), SAVE));
    ck_assert_str_ne(saved, LEVEL);
    ASSERT_CONTAINS(saved, "title = Hall ; a comment\n+---+---+---+---+---+---+---+---+---+\n| S");
}

TEST(quitting_asks_first_and_leaves_no_copy_of_discarded_work)
{
    ck_assert_str_eq(edit_text(LEVEL, FAKE_UI(CLICK_SPOT(2, 3), PRESS('q'), CLICK("Keep editing"),
                                              SEE("changed"), PRESS('q'), CLICK("Leave without"))),
                     LEVEL);
    const char *saved = edit(FAKE_UI(SEE("saved  9x4"), CLICK_SPOT(2, 3), PRESS('q'), ENTER));
    ASSERT_CONTAINS(saved, "|   |   ");
}

TEST(a_file_that_changed_on_disk_is_overwritten_only_on_request)
{
    const char *saved =
        edit_text(LEVEL, FAKE_UI(CHANGE_FILE(), SAVE, SEE("changed on disk"), ESCAPE));
    ASSERT_CONTAINS(saved, "Theirs");
    saved = edit_text(LEVEL, FAKE_UI(CHANGE_FILE(), SAVE, CLICK("Overwrite")));
    ck_assert_str_eq(saved, LEVEL);
    edit(FAKE_UI(CHANGE_FILE(), SAVE, CLICK("Load it"), SEE("Theirs"), PRESS('u'), SEE("Hall")));
}

TEST(lost_work_is_offered_until_it_is_saved_and_does_not_overwrite_a_newer_file)
{
    ck_assert_str_eq(edit_text(LEVEL, FAKE_UI(CLICK_SPOT(2, 3))), LEVEL);
    edit(FAKE_UI(CLICK("Keep it for later"), CLICK_SPOT(4, 3), SAVE));
    const char *saved = edit(FAKE_UI(CLICK("Recover it"), SAVE, CLICK("Overwrite")));
    ASSERT_CONTAINS(saved, "|   |       ");
    edit(FAKE_UI(SEE("saved  9x4")));
}

TEST(a_failed_save_keeps_the_editor_open)
{
    edit_text(LEVEL,
              FAKE_UI(CLICK_SPOT(2, 3), ESCAPE, CLICK("Save as"), PRESS('x'), PRESS('/'),
                      PRESS('y'), ENTER, SEE("Not saved: x/y.level"), ESCAPE, SEE("changed")));
}

TEST(the_title_menu_starts_a_level_that_is_named_when_it_is_saved)
{
    test_write("my-level.level", LEVEL);
    run(app_with(FAKE_UI(CLICK("More"), CLICK("Level editor"), SEE("my-level.level"),
                         CLICK("New level"), SAVE, SEE("my-level.level_"), ENTER,
                         CLICK("Choose another"), PRESS('b'), ENTER, SEE("Saved as b.level"),
                         ESCAPE, CLICK("Leave"), SEE("Classic levels"))),
        (struct opening){.kind = OPENING_TITLE});
    ck_assert_str_eq(test_read("my-level.level"), LEVEL);
    ASSERT_CONTAINS(test_read("b.level"), "title = My level");
}

TEST(a_generated_level_is_edited_from_the_game_menu_and_the_game_goes_on)
{
    run(app_with(FAKE_UI(CLICK("More"), CLICK("Classic levels"), ENTER, ESCAPE,
                         CLICK("Edit this level"), SEE("Proved"), SAVE, PRESS('a'), ENTER, ESCAPE,
                         CLICK("Leave"), ESCAPE, SEE("Edit this level"))),
        (struct opening){.kind = OPENING_TITLE});
    ASSERT_CONTAINS(test_read("a.level"), "| S");
}

TEST(a_win_becomes_the_solution_and_the_trial_stores_nothing)
{
    const char *level = "+---+---+---+\n| S   m   G |\n+---+---+---+\n";
    const char *saved =
        edit_text(level, FAKE_UI(PRESS('p'), RIGHT, ENTER, CLICK("yes, store it"),
                                 SEE("Proved by its solution"), PRESS('p'), PRESS('q'), SAVE));
    ASSERT_CONTAINS(saved, "solution = east");
    ck_assert(!store_has("", FOLDER_SAVES) && !store_has("", FOLDER_RECENT));
    ck_assert(!store_has("", "records"));
    ck_assert(!strstr(edit(FAKE_UI(ESCAPE, CLICK("Remove the solution"), SAVE)), "solution"));
}

TEST(a_level_that_does_not_fit_scrolls_and_a_click_still_finds_its_room)
{
    const char *wide =
        test_replace(test_replace(LEVEL, "+\n", "+---+---+---+---+---+---+---+---+---+---+---+\n"),
                     "|\n", "                                            |\n");
    const char *saved =
        edit_text(wide, FAKE_UI(PRESS('6'), MOUSE(MOUSE_PRESS, 79, 9), MOUSE(MOUSE_PRESS, 79, 9),
                                MOUSE(MOUSE_PRESS, 77, 6), SEE("room (19,0)"), SAVE));
    ASSERT_CONTAINS(saved, " \" |\n");
}

TEST(in_a_large_room_a_wall_tool_also_reaches_the_cells_beside_a_wall)
{
    const struct board board = {.pitch = {ROOM_SIZE_LARGE, ROOM_SIZE_LARGE / 2}};
    ck_assert_int_eq(board_spot_at(&board, (struct point){7, 5}, false).x, 1);
    ck_assert_int_eq(board_spot_at(&board, (struct point){7, 5}, false).y, 3);
    ck_assert_int_eq(board_spot_at(&board, (struct point){7, 5}, true).x, 2);
    ck_assert_int_eq(board_spot_at(&board, (struct point){7, 5}, true).y, 2);
    ck_assert_int_eq(board_spot_at(&board, (struct point){10, 6}, true).x, 3);
    ck_assert_int_eq(board_spot_at(&board, (struct point){10, 6}, true).y, 3);
}

static struct rng random_steps;
static uint32_t random_steps_left;

static struct event take_random_step(int64_t patience)
{
    static const char keys[] = "1112345678999000xcguuy,.r";
    (void)patience;
    if (random_steps_left == 0)
        return (struct event){.kind = EVENT_QUIT};
    random_steps_left--;
    if (rng_below(&random_steps, 4) == 0)
        return (struct event){.kind = EVENT_KEY,
                              .key = (uint32_t)keys[rng_below(&random_steps, sizeof keys - 1)]};
    return (struct event){.kind = EVENT_MOUSE,
                          .mouse = {(enum mouse_action)rng_below(&random_steps, 3),
                                    LEFT - 2 + (int)rng_below(&random_steps, 41),
                                    TOP - 1 + (int)rng_below(&random_steps, 11)}};
}

TEST_EACH(random_use_of_the_tools_leaves_work_that_can_be_recovered_and_undone, 4)
{
    struct ui ui = FAKE_UI(SEE(""));
    ui.console.wait = take_random_step;
    random_steps = (struct rng){(uint64_t)_i};
    random_steps_left = 300;
    struct app app = app_with(ui);
    struct document document;
    struct error error;
    ck_assert(document_open(&document, test_write("a.level", LEVEL), &error));
    editor_run(&app, document);
    ASSERT_CONTAINS(app.farewell, "unsaved work is kept");
    free(app.farewell);
    ck_assert_str_eq(edit(FAKE_UI(CLICK("Recover it"), SEE("changed"), PRESS('u'), SAVE)), LEVEL);
}
