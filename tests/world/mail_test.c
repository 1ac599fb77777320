#include "support/stage.h"

/* The sentry at 7,0 sends. The guards are 3, 1 and 2 rooms from it, and the monkey is 4. */
static void stage_mail(const char *sender, const char *guards)
{
    STAGE("| @   .   X | m   G>  .   G>  S>  .   G>| G>|",
          .machines = {{"sentry.sm", machine_of(sender)}, {"guard.sm", machine_of(guards)}});
}

enum { FAR = MONSTER_1, NEAREST, SENDER, NEAR, BEHIND_A_WALL };

static const char listener[] = "A { ping B {} } B {}";

TEST(a_shout_reaches_all_within_its_range_of_walking_but_not_the_sender)
{
    stage_mail("A Entry { shout.ping(2, 7); } { ping B {} } B {}", listener);
    ck_assert_uint_eq(until_state(NEAREST, "B"), 7);
    ASSERT_STATE(NEAR, "B");
    let_pass(10);
    ASSERT_STATE(FAR, "A");
    ASSERT_STATE(SENDER, "A");
    ASSERT_STATE(BEHIND_A_WALL, "A");
    ck_assert_uint_eq(stage.cues, 0); /* it told of no player */
}

TEST(tell_reaches_only_the_nearest)
{
    stage_mail("A Entry { tell.ping(9, 3); } {}", listener);
    ck_assert_uint_eq(until_state(NEAREST, "B"), 3);
    let_pass(10);
    ASSERT_STATE(NEAR, "A");
    ASSERT_STATE(FAR, "A");
}

TEST(tell_passes_over_those_that_do_not_know_the_event)
{
    STAGE("| @   .   X | m   G>  S>|",
          .machines = {{"sentry.sm", machine_of("A Entry { tell.ping(2, 1); } {}")},
                       {"monkey.sm", machine_of(listener)},
                       {"umbrella.sm", machine_of(listener)}});
    let_pass(1);
    ASSERT_STATE(MONKEY, "B");
    ASSERT_STATE(UMBRELLA, "A");
}

TEST(a_reply_goes_to_the_latest_sender)
{
    stage_mail("A Entry { shout.ping(3, 1); } { pong nil { count(); } }",
               "A { ping nil { reply.pong(4); } }");
    let_pass(4);
    ck_assert_uint_eq(stage.creatures[SENDER].counter, 0);
    let_pass(1);
    ck_assert_uint_eq(stage.creatures[SENDER].counter, 3);
}

TEST(a_reply_to_nobody_is_not_sent)
{
    stage_mail("A Entry { reply.ping(1); } {}", listener);
    ck_assert_uint_eq(stage.world->mail_count, 0);
}

TEST(a_reminder_comes_back_to_its_sender_alone_and_outlives_the_state)
{
    stage_mail("A Entry { remind.ping(9); after(2); } { timeout B {} } B { ping C {} } C {}",
               listener);
    ck_assert_uint_eq(until_state(SENDER, "C"), 9);
    ASSERT_STATE(NEAREST, "A");
}

static const char in_order[] = "A { one B {} } B { two C {} } C { three D {} } D {}";

TEST(messages_due_together_arrive_in_the_order_sent)
{
    stage_mail("A Entry { shout.one(1, 5); shout.two(1, 5); after(3); }"
               "{ timeout nil { shout.three(1, 2); } }",
               in_order);
    ck_assert_uint_eq(until_state(NEAREST, "D"), 5);
}

TEST(a_message_that_is_due_sooner_overtakes)
{
    stage_mail("A Entry { shout.three(1, 6); shout.one(1, 2); shout.two(1, 4); } {}", in_order);
    ck_assert_uint_eq(until_state(NEAREST, "D"), 6);
}

TEST(an_event_raised_in_an_action_waits_for_the_transition_but_not_for_the_next_tick)
{
    stage_mail("A Entry { after(1); } { timeout B { remind.ping(0); } ping WRONG {} }"
               "B { ping C {} } C {} WRONG {}",
               listener);
    let_pass(1);
    ASSERT_STATE(SENDER, "C");
}

TEST(a_message_with_no_player_to_tell_of_calls_its_hearers_to_the_sender)
{
    stage_mail("A Entry { shout.ping(3, 1); } {}",
               "A { ping B {} } B Entry { investigate(); } { arrive C {} } C {}");
    until_state(FAR, "C");
    ck_assert_uint_eq(room_of(FAR), room_of(SENDER));
}
