/* Tests the screen stack and its widgets, with keys and the mouse. */
#include "fake_console.h"
#include "monkeymaze/ui/menu.h"
#include "monkeymaze/ui/panel.h"

enum { APPLE, LOCKED, CHERRY };

/* Returns the id of the row that is chosen, or -1. */
static int choose(struct ui ui)
{
    struct list list = {.title = "Fruit", .verb = "eat"};
    menu_add(&list.menu, 0, "Early", "")->kind = ROW_HEADING;
    menu_add(&list.menu, APPLE, "Apple", "It is green.");
    menu_add(&list.menu, LOCKED, "Banana", "Not yet.")->kind = ROW_LOCKED;
    menu_add(&list.menu, 0, "Late", "")->kind = ROW_HEADING;
    menu_add(&list.menu, CHERRY, "Cherry", "It is red.");
    menu_select(&list.menu, APPLE);
    const int choice = list_run(&ui, &list) == RESULT_DONE ? (int)menu_selected(&list.menu) : -1;
    menu_clear(&list.menu);
    fake_console_assert_done();
    return choice;
}

TEST(a_click_chooses_a_row_but_not_a_heading_or_a_locked_row)
{
    ck_assert_int_eq(choose(FAKE_UI(CLICK("Late"), SEE("> Apple"), CLICK("Banana"), SEE("Not yet."),
                                    CLICK("Cherry"))),
                     CHERRY);
}

TEST(the_wheel_stops_at_the_ends_and_the_keys_wrap_round)
{
    ck_assert_int_eq(
        choose(FAKE_UI(WHEEL(MOUSE_WHEEL_UP), SEE("> Apple"), PRESS(KEYCODE_UP), SEE("> Cherry"),
                       WHEEL(MOUSE_WHEEL_DOWN), SEE("> Cherry"), WHEEL(MOUSE_WHEEL_UP),
                       SEE("> Banana"), PRESS(KEYCODE_HOME), PRESS(KEYCODE_ENTER))),
        APPLE);
}

TEST(a_click_on_a_key_hint_does_what_the_key_does)
{
    ck_assert_int_eq(choose(FAKE_UI(CLICK("Enter eat"))), APPLE);
    ck_assert_int_eq(choose(FAKE_UI(CLICK("Esc back"))), -1);
}

TEST(help_lies_over_a_screen_and_keeps_its_clicks_from_it)
{
    ck_assert_int_eq(choose(FAKE_UI(CLICK("? help"), SEE("How to play"), PRESS(KEYCODE_DOWN),
                                    CLICK("Esc close"), NOT_SEE("How to play"), PRESS(' '))),
                     APPLE);
}

TEST(quitting_closes_an_overlay_and_the_screen_below_it)
{
    ck_assert_int_eq(choose(FAKE_UI(PRESS('?'), PRESS('q'))), -1);
}

TEST(a_full_panel_gives_up_its_last_line)
{
    struct panel panel = {.title = "Full"};
    for (int i = 0; i < 2 * PANEL_LINES_MAX; i++)
        panel_add_choice(&panel, ACTION_ECHO, test_format("line %d", i));
    panel_add(&panel, STYLE_TEXT, "last");
    ck_assert_int_eq(panel.count, PANEL_LINES_MAX);
    ck_assert_str_eq(panel.lines[0].text, "line 0");
    ck_assert_str_eq(panel.lines[PANEL_LINES_MAX - 1].text, "last");
    ck_assert_int_eq(panel.lines[PANEL_LINES_MAX - 1].keys, ACTION_NONE);
}
