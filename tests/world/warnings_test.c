/* The warnings of mod check. */
#include "support/printed.h"
#include "support/stage.h"

static const char *warnings_on(const char *file, const char *rules, const char *states)
{
    const char *pinned = test_format("[monster brute]\n%s", rules);
    const struct cast_file files[] = {{file, file, span_of(machine_of(states))},
                                      {RULES_NAME, RULES_NAME, span_of(pinned)}};
    struct diagnostics diagnostics = {0};
    struct cast *cast = cast_load(files, COUNT_OF(files), &diagnostics, true);
    const char *said = printed_diagnostics(&diagnostics);
    ck_assert_msg(cast, "%s", said);
    cast_free(cast);
    return said;
}

#define SENSES "sight = 6\nhearing = 2\nwarning = 20"
#define CHASE "B Entry { chase(); }"
#define RESTARTS "comes every tick and restarts the warning of chase()"

static const struct {
    const char *rules, *states, *warning;
} mistakes[] = {
    {"hearing = 0", "A { hear A {} }",
     "brute.sm:5:5: warning: 'hear' can never fire: this "
     "monster's hearing is 0 in rules.ini"},
    {"sight = 0", "A {} Default { spot A {} }", "'spot' can never fire: this monster's sight is 0"},
    {SENSES, "A Entry { sleep(); } { spot A {} }",
     "'spot' can never fire: the activity here is blind"},
    {SENSES, "A Entry { fall(); } { whistle A {} }",
     "'whistle' can never fire: the activity here is deaf"},
    {SENSES, "A { timeout A {} }", "'timeout' can never fire: no after() sets a timer here"},
    {SENSES, "A { timeout [raining()] A {} timeout A {} }", "'timeout' can never fire"},
    {SENSES, "A Entry { after(5); } { rain B {} } B { timeout A {} }", "'timeout' can never fire"},
    {SENSES, "A { rain push(B) { after(5); } } B { timeout pop {} }", "'timeout' can never fire"},
    {SENSES, "A {} Default { timeout A {} }", "'timeout' can never fire"},
    {SENSES, "A Entry { investigate(); } { lose A {} }", "'lose' can never fire: only chase()"},
    {SENSES, "A Entry { chase(); scan(); } { lose A {} }", "'lose' can never fire"},
    {SENSES, "A Entry { scan(); } { lose A { chase(); } }", "'lose' can never fire"},
    {SENSES, "A Entry { chase(); } { arrive A {} }", "'arrive' can never fire: only patrol(), "},
    {SENSES, "A Entry { flee(); } { stole A {} }", "'stole' can never fire: only steal()"},
    {SENSES, "A {} " CHASE "{} Default { spot B {} }", "'spot' " RESTARTS},
    {SENSES, "A { hear B {} }" CHASE "{ hear B {} }", "write 'hear nil {}'"},
    {SENSES, "A {} B {} Default { spot B { chase(); } }", RESTARTS},
    {SENSES, "A { spot nil { chase(); } }", RESTARTS},
    {SENSES, "A {} " CHASE "{} Default { spot push(B) {} }", RESTARTS},
    {SENSES, "A Entry { shout.whistle(5, 0); } {}", "as a machine sends 'whistle', the game never"},
};

TEST_EACH(a_mistake_gets_one_warning_with_its_cause, COUNT_OF(mistakes))
{
    const char *said = warnings_on("brute.sm", mistakes[_i].rules, mistakes[_i].states);
    ASSERT_CONTAINS(said, mistakes[_i].warning);
    ck_assert_msg(!strstr(strstr(said, "warning: ") + 1, "warning: "), "%s", said);
}

TEST(the_monkeys_events_are_checked_too)
{
    ASSERT_CONTAINS(warnings_on("monkey.sm", "", "A Entry { stop(); } { turn A {} }"),
                    "'turn' can never fire: only walk() raises it");
}

static const struct {
    const char *rules, *states;
} sound_machines[] = {
    {"hearing = 0", "A { whistle A {} }"},
    {"hearing = 0", "A Entry { remind.hear(5); } { hear A {} }"},
    {SENSES, "A Entry { sleep(); } { hear A {} }"},
    {SENSES, "A { rain B { after(5); chase(); } } B { timeout A {} lose A {} }"},
    {SENSES, "A { rain B { after(5); } } B Entry { scan(); } { timeout A {} }"},
    {SENSES,
     "A Entry { sleep(); } { rain nil { chase(); after(5); } spot A {} lose A {} timeout A {} }"},
    {SENSES, "A Entry { scan(); } { lose A {} } Default { rain nil { chase(); } }"},
    {SENSES, "A Exit { after(5); patrol(); } { rain B {} } B { timeout A {} arrive A {} }"},
    {SENSES, "A { rain C/push(B) { after(5); } } B { dry pop {} } C { timeout A {} }"},
    {SENSES, "A { rain push(B) { after(5); } timeout A {} } B { dry pop {} }"},
    {SENSES, "A { rain push(B) {} lose A {} } B { dry pop(lose) {} }"},
    {SENSES, "A { rain B {} } B Entry { after(5); } {} Default { timeout A {} }"},
    {SENSES, "A {} " CHASE "{ spot nil {} } Default { spot B {} }"},
    {SENSES, "A { spot B {} }" CHASE "{ spot [age() > 99] B {} }"},
    {SENSES, "A Entry { stare(); after(50); } { spot A {} }"},
    {"sight = 6\nwarning = 0", "A {} " CHASE "{} Default { spot B {} }"},
};

TEST_EACH(a_machine_that_can_work_gets_no_warning, COUNT_OF(sound_machines))
{
    ck_assert_str_eq(warnings_on("brute.sm", sound_machines[_i].rules, sound_machines[_i].states),
                     "");
}

TEST_EACH(the_warning_of_a_monster_that_never_moves_is_true_and_its_cure_works, 2)
{
    const char *states =
        test_format("A {} " CHASE "{ %s } Default { spot B {} }", _i == 0 ? "" : "spot nil {}");
    STAGE("| m | @   X   .   G<|", .machines = {{"guard.sm", machine_of(states)}});
    let_pass(40);
    ck_assert_uint_eq(room_of(MONSTER_1), room_at(_i == 0 ? 4 : 2, 0));
}
