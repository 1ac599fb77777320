/* Tests the advice on the message line. */
#include "monkeymaze/modes/modes.h"
#include "screens/play/advice.h"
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
