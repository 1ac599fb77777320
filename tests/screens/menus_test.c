/* Tests the title menu and the screens that it opens, without a terminal. */
#include <stdlib.h>

#include "app.h"
#include "game/expedition_fixture.h"
#include "monkeymaze/game/saves.h"
#include "play/wording.h"
#include "ui/fake_console.h"

static void run_from_title(struct ui ui)
{
    struct app app = {.ui = ui, .pack = PACK_HEIST};
    app_run(&app, &(struct opening){.kind = OPENING_TITLE});
    free(app.farewell);
    fake_console_assert_done();
    ck_assert_str_eq(app.failure.message, "");
}

static void use_scratch_store(void)
{
    setenv("XDG_DATA_HOME", test_scratch("data"), 1);
    setenv("XDG_CONFIG_HOME", test_scratch("config"), 1);
}

TEST(the_title_and_the_calendar_wake_at_midnight_and_show_the_new_day)
{
    use_scratch_store();
    test_write("data/monkeymaze/dailies",
               "monkeymaze dailies\nformat 1\nday 2026-12-25 on-time=yes attempts=1\n"
               "first attempt=1 ticks=9 lives-lost=0 seen=0 rewinds=0 slowest=1x\nstars won\ngems "
               "all=0 taken=0\n"
               "best attempt=1 ticks=9 lives-lost=0 seen=0 rewinds=0 slowest=1x\nstars won\ngems "
               "all=0 taken=0\nend\n");
    run_from_title(FAKE_UI(SEE(ROW_DAILY TEXT_DAILY_DONE), SLEEP(),
                           SEE(ROW_DAILY TEXT_DAILY_TO_DO TEXT_STREAK("1")), CLICK(ROW_DAILY),
                           SEE(TEXT_STREAK("1")), SLEEP(), SEE(TEXT_STREAK("0")),
                           PRESS(KEYCODE_ENTER), SEE(TEXT_DAILY("2026-12-27"))));
}

TEST(a_day_is_selected_with_one_click_and_played_with_another)
{
    use_scratch_store();
    run_from_title(FAKE_UI(CLICK(ROW_DAILY), CLICK("17"), SEE("A past day"), CLICK("17"),
                           SEE(TEXT_DAILY("2026-12-17"))));
}

TEST(a_custom_game_can_be_set_up_and_left_with_the_mouse_alone)
{
    use_scratch_store();
    run_from_title(FAKE_UI(CLICK(ROW_MORE), CLICK(ROW_CUSTOM_GAME), CLICK(FIELD_RAIN),
                           SEE(SELECTED(FIELD_RAIN) "       no"), CLICK(FIELD_RAIN),
                           SEE(SELECTED(FIELD_RAIN) "       yes"), WHEEL(MOUSE_WHEEL_UP),
                           SEE(SELECTED(FIELD_DIFFICULTY)), CLICK(HINT_PLAY), SEE("0:00.0"),
                           PRESS(KEYCODE_ESCAPE), CLICK(ROW_GO_TO_TITLE),
                           SEE(SELECTED(ROW_HEIST))));
}

static void store_game_in_shop(void)
{
    struct game game = start_expedition("42", NORMAL);
    struct error error;
    clear_floors(&game, 2);
    ck_assert(game_save(&game, &error));
    game_release(&game);
}

TEST(a_held_enter_buys_nothing_in_the_shop_and_a_fresh_press_does)
{
    use_scratch_store();
    store_game_in_shop();
    run_from_title(FAKE_UI(PRESS(KEYCODE_ENTER), REPEAT(KEYCODE_ENTER), REPEAT(KEYCODE_ENTER),
                           REPEAT(KEYCODE_ENTER), SEE(TEXT_FLOOR_CLEARED("2")),
                           NOT_SEE(TEXT_BOUGHT_FOR), CLICK("Enter buy"), SEE(TEXT_BOUGHT_FOR),
                           CLICK(ROW_NEXT_FLOOR("3")), SEE(TEXT_FLOOR("3"))));
}
