/* Tests that `level check` and `autoplay --watch` name the real cause of a failure. */
#include "script.h"

#define STILL_MONKEY "[monkey]\nrest = 30000\n"

static const struct {
    const char *text, *why;
} broken[] = {
    /* The exit is walled off. */
    {"+---+---+---+\n"
     "| S   m | G |\n"
     "+---+---+---+\n",
     "a.level:2:11: no way leads from the start to this exit"},
    /* A gate has no plate. */
    {"+---+---+---+---+\n"
     "| S   m     A G |\n"
     "+---+---+---+---+\n" STILL_MONKEY,
     "Gate A between (2,0) and (3,0) keeps the player from bringing the key to the exit in (3,0). "
     "Gate A has no plate."},
    /* The monkey is shut in. */
    {"+---+---+---+---+\n"
     "| G   S     A m |\n"
     "+---+---+---+---+\n"
     "tools = whistle, echo\n" STILL_MONKEY,
     "Gate A between (2,0) and (3,0) keeps the player from taking the key from the monkey in "
     "(3,0)."},
    /* A plate is behind its own gate. */
    {"+---+---+---+---+---+\n"
     "| S   m     A a   G |\n"
     "+---+---+---+---+---+\n" STILL_MONKEY,
     "the plate in (3,0) is behind the gate itself."},
    /* A plate is walled off. */
    {"+---+---+---+---+\n"
     "| S   m     A G |\n"
     "+---+---+---+---+\n"
     "| a |           |\n"
     "+---+---+---+---+\n" STILL_MONKEY,
     "Gate A stays shut because the plate in (0,1) is walled off."},
    /* A plate is behind a gate that never opens. */
    {"+---+---+---+---+\n"
     "| a B S   m A G |\n"
     "+---+---+---+---+\n" STILL_MONKEY,
     "is behind gate B between (0,0) and (1,0). Gate B has no plate."},
    /* A gate needs an echo that the level withholds. */
    {"+---+---+---+---+\n"
     "| a   S   m A G |\n"
     "+---+---+---+---+\n"
     "tools = whistle\n" STILL_MONKEY,
     "Gate A closes before the player can get through it from the plate in (0,0). The level gives "
     "no echo"},
    /* There is no rewind to make an echo with. */
    {"+---+---+---+---+---+---+---+---+\n"
     "| a                   S   m A G |\n"
     "+---+---+---+---+---+---+---+---+\n"
     "tools = whistle, echo\n"
     "[monkey]\n"
     "rest = 30000\n"
     "[normal]\n"
     "rewind = 0\n",
     "The level gives too little rewind"},
    /* Two gates need an echo each. */
    {"+---+---+---+---+---+---+\n"
     "| a   S A b     B m   G |\n"
     "+---+---+---+---+---+---+\n"
     "tools = whistle, echo\n"
     "[monkey]\n"
     "rest = 30000\n"
     "[normal]\n"
     "echoes = 1\n",
     "The level gives too few echoes"},
    /* One of three gems is shut in. */
    {"+---+---+---+---+---+---+\n"
     "| $ A S   $   m   $   G |\n"
     "+---+---+---+---+---+---+\n" STILL_MONKEY,
     "from taking the gem in (0,0) and getting out. Gate A has no plate."},
    /* A gem lies beyond the exit. */
    {"+---+---+---+---+\n"
     "| S   m   G   $ |\n"
     "+---+---+---+---+\n" STILL_MONKEY,
     "The exit in (2,0) keeps the player from taking the gem in (3,0)"},
    /* One of three monsters watches the only way. */
    {"+---+---+---+---+---+---+---+\n"
     "| S   m                   G |\n"
     "+---+---+   +---+   +   +---+\n"
     "|       | 2     | 1 | 3     |\n"
     "+---+---+---+---+---+---+---+\n"
     "watchman = 2 east\n"
     "watchman = 1 north\n"
     "watchman = 3 east\n"
     "tools = none\n" STILL_MONKEY,
     "why: The watchman in (4,1) keeps the player"},
    /* Two monsters each watch the only way. */
    {"+---+---+---+---+---+---+---+---+\n"
     "| S   m                       G |\n"
     "+---+---+---+---+   +---+   +---+\n"
     "|               | 1 |   | 2 |   |\n"
     "+---+---+---+---+---+---+---+---+\n"
     "watchman = 1 north\n"
     "watchman = 2 north\n"
     "tools = none\n" STILL_MONKEY,
     "why: The watchman in (4,1) and the watchman in (6,1) keep the player"},
    /* The only way out of the safe rooms is lit. */
    {"+---+---+---+---+---+---+---+\n"
     "| G   S   m               1 |\n"
     "+---+---+---+---+---+---+---+\n"
     "watchman = 1 west\n"
     "tools = none\n"
     "[level]\n"
     "safe-distance = 1\n" STILL_MONKEY,
     "The watchman's light falls on (3,0), on a way out from the start."},
    /* A ray reaches the start through two openings, but no light falls on the safe rooms. */
    {"+---+---+---+---+---+---+---+---+---+\n"
     "| S         |           |           |\n"
     "+   +---+   +   +---+   +   +---+   +\n"
     "|   |               |       |       |\n"
     "+   +   +---+---+   +---+---+   +---+\n"
     "|       | m     |           |       |\n"
     "+---+   +---+   +---+---+   +---+   +\n"
     "|               |               | G |\n"
     "+---+---+---+---+---+---+---+---+---+\n"
     "guard = (4,1) west\n",
     "why: The pilot does not set out, because the guard in (4,1) faces towards the start. "
     "The guard's light falls on (2,1), on a way out from the start."},
    /* The monkey never rests. */
    {"+---+---+---+---+---+---+\n"
     "| S               m   G |\n"
     "+---+---+---+---+---+---+\n"
     "tools = none\n"
     "[monkey]\n"
     "rest = 1\n",
     "The monkey in (4,0) never rests for long enough to hand over the key. The level gives no "
     "banana"},
    /* The solution misses a gem. */
    {"+---+---+---+---+\n"
     "| $   S   m   G |\n"
     "+---+---+---+---+\n"
     "solution = stop, east 99\n" STILL_MONKEY,
     "At step 2, on line 4, the solution leaves without every gem, at tick 21 in (3,0). It may "
     "need recording again."},
    /* The level claims a need that it does not have. */
    {"+---+---+---+---+\n"
     "| a   S   m A G |\n"
     "+---+---+---+---+\n"
     "needs = whistle\n"
     "tools = whistle, echo\n" STILL_MONKEY,
     "The level does not need 'whistle': it can be won unseen with echo."},
};

static const char *why_of(const char *command)
{
    const struct outcome outcome = script_run("%s", command);
    const char *why = strstr(outcome.out, "\nwhy: ");
    ck_assert_msg(outcome.status == 1 && why, "%s%s", outcome.out, outcome.err);
    return why;
}

TEST_EACH(why_names_the_real_cause, COUNT_OF(broken))
{
    test_write("a.level", broken[_i].text);
    ASSERT_CONTAINS(why_of("monkeymaze level check a.level"), broken[_i].why);
}

TEST(why_says_when_the_search_ran_out_of_work)
{
    ASSERT_CONTAINS(why_of("monkeymaze level init --seed 1 --size 200x200 --monsters 0 | "
                           "monkeymaze level check -"),
                    "The search reached its limit of work");
}

#define WALL "+---+---+---+---+\n"

TEST(brief_prints_one_line_for_each_level)
{
    test_write("set/1.level", WALL "| S   m       G |\n" WALL STILL_MONKEY);
    ck_assert_str_eq(script_output("monkeymaze level check --brief set"),
                     "set/1.level: proved: par 100, by the pilot, tools none\n");
    ck_assert_ptr_null(strstr(script_output("monkeymaze level check set"), "why:"));
    test_write("set/2.level", WALL "| S   m     A G |\n" WALL STILL_MONKEY);
    test_write("set/3.level", "title\n");
    const struct outcome outcome = script_run("monkeymaze level check --brief set");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_str_eq(outcome.err, "");
    ASSERT_CONTAINS(outcome.out, "tools none\nset/2.level: unproved: Gate A between");
    ASSERT_CONTAINS(outcome.out, "no plate.\nset/3.level: mistake: set/3.level:1:1: expected");
    ck_assert_str_eq(script_output("monkeymaze level check --brief set | grep -c ''"), "3\n");
}

TEST(watching_a_failure_keeps_the_keys_and_adds_the_cause)
{
    test_write("a.level", WALL "| S   m     A G |\n" WALL STILL_MONKEY);
    const struct outcome plain = script_run("monkeymaze autoplay --level a.level");
    const struct outcome watched = script_run("monkeymaze autoplay --level a.level --watch");
    ck_assert_int_eq(watched.status, 1);
    ck_assert_str_eq(watched.out, plain.out);
    ASSERT_CONTAINS(watched.err, "Gate A has no plate.");
}
