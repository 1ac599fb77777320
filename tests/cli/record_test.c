/* --record and --marks, as a script meets them. */
#include "script.h"

#define SAVES "\"$SOURCE\"/tests/data/releases/2.0/data/monkeymaze/saves"

static const struct {
    const char *set_up, *command;
    int status;
    const char *cause;
} refusals[] = {
    {"monkeymaze autoplay --seed 1 --record a.rec", "bot a.rec --record ./a.rec", 2,
     "would replace the recording"},
    {"cp " SAVES "/expedition.rec a.rec", "autoplay --seed 1 --record a.rec", 1,
     "an unfinished expedition"},
    {"cp " SAVES "/echo.rec a.rec", "bot --seed 1 --record a.rec", 1, "a player's unfinished game"},
    {"monkeymaze autoplay --seed 1 --record a.rec; mkdir -p data/monkeymaze/best; mv a.rec "
     "data/monkeymaze/best; ln -s data/monkeymaze/best/a.rec",
     "autoplay --seed 2 --record a.rec", 1, "one of the game's own files"},
};

TEST_EACH(record_replaces_nothing_that_would_be_missed, COUNT_OF(refusals))
{
    script_output(refusals[_i].set_up);
    const char *before = test_read(test_scratch("a.rec"));
    const struct outcome outcome = script_run("monkeymaze %s </dev/null", refusals[_i].command);
    ck_assert(strcmp(test_read(test_scratch("a.rec")), before) == 0);
    ck_assert_int_eq(outcome.status, refusals[_i].status);
    ASSERT_CONTAINS(outcome.err, refusals[_i].cause);
}

TEST(a_bot_may_record_over_its_own_unfinished_run)
{
    script_output(
        "for n in 1 2; do echo \"stop $n\" | monkeymaze bot --seed 1 --record a.rec || exit; done");
    ASSERT_CONTAINS(test_read(test_scratch("a.rec")), "\nticks 2\n");
}

TEST(record_follows_links_to_a_file_that_does_not_exist_yet)
{
    script_output("mkdir runs && ln -s runs/latest a.rec && ln -s real.rec runs/latest && "
                  "monkeymaze autoplay --seed 1 --record a.rec && test -L a.rec -a -L runs/latest");
    ASSERT_CONTAINS(test_read(test_scratch("runs/real.rec")), "monkeymaze recording");
    const struct outcome circle =
        script_run("ln -s b.rec b.rec; monkeymaze autoplay --seed 1 --record b.rec");
    ck_assert_int_eq(circle.status, 1);
    script_output("test -L b.rec");
}

TEST(marks_reach_the_maze_reader)
{
    test_write("a.txt", "*******\n*E---X*\n*******\n");
    ASSERT_CONTAINS(
        script_output("monkeymaze stats --maze a.txt --marks 'wall=*,floor=-,start=X,exit=E'"),
        "solution: 2\n");
    ck_assert_int_eq(script_run("monkeymaze stats --maze a.txt").status, 1);
}
