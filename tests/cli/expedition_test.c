/* Expeditions as a script meets them. */
#include "script.h"

#define FLY "monkeymaze autoplay --expedition --seed 42 --record e.rec"

static void check_fails(const char *command, int status, const char *message)
{
    const struct outcome outcome = script_run("%s", command);
    ck_assert_msg(outcome.status == status, "%s ended with %d", command, outcome.status);
    ASSERT_CONTAINS(outcome.err, message);
}

TEST(the_pilot_clears_an_expedition_unseen_as_practice_and_its_recording_verifies)
{
    const char *report = script_output(FLY);
    ASSERT_CONTAINS(report, "result: won\n");
    ASSERT_CONTAINS(report, "\nseen: 0\n");
    ASSERT_CONTAINS(report, "\noptions: --expedition --seed 42\n");
    ASSERT_CONTAINS(report, "\npractice: yes\n");
    ASSERT_CONTAINS(report, "\nfloors: 10\nscore: ");
    ck_assert_str_eq(script_output("monkeymaze replay e.rec --verify"), report);
    ASSERT_CONTAINS(script_output("monkeymaze scores"), "No records yet");
}

TEST(a_floor_of_a_recording_is_the_floor_that_the_options_make)
{
    script_output(FLY);
    ck_assert_str_eq(script_output("monkeymaze replay e.rec --floor 2 --verify"),
                     script_output("monkeymaze autoplay --expedition --seed 42 --floor 2"));
    ASSERT_CONTAINS(script_output("monkeymaze replay e.rec --floor 2 --moves |"
                                  "monkeymaze bot e.rec --floor 2 | tail -n 1"),
                    "\"status\": \"won\"");
    check_fails("monkeymaze replay e.rec --moves", 2, "add --floor N, from 1 to 10");
}

TEST(without_tricks_the_pilot_is_stopped_by_the_first_obstacle)
{
    check_fails(FLY " --without whistle,echo,banana", 1, "no way to win floor 3 unseen");
    const char *report = script_output("monkeymaze replay e.rec --verify");
    ASSERT_CONTAINS(report, "result: unfinished\n");
    ASSERT_CONTAINS(report, "\nfloors: 2\n");
    check_fails("monkeymaze replay e.rec --verify --floor 7", 1, "no farther than floor 3");
}

TEST(a_changed_recording_fails_or_warns)
{
    script_output(FLY);
    check_fails("sed '$d' e.rec > f.rec; monkeymaze replay f.rec --verify", 1, "cut off");
    check_fails("sed 's/^shop$/shop bought=life paid=0/' e.rec > f.rec;"
                "monkeymaze replay f.rec --verify",
                1, "does not offer 'life' for 0 gems");
    check_fails("sed 's/^terms .*/terms 0000000000000000/' e.rec > f.rec;"
                "monkeymaze replay f.rec --verify",
                0, "offers and supplies are not checked");
}

TEST(options_that_do_not_go_with_an_expedition_are_refused)
{
    check_fails("monkeymaze maze --expedition --seed 1", 2, "add --floor N");
    check_fails("monkeymaze autoplay --expedition --size 9x9", 2, "--size");
    check_fails("monkeymaze autoplay --expedition --mod .", 2, "--mod");
    check_fails("monkeymaze autoplay --expedition --floor 11", 2, "from 1 to 10");
    check_fails("monkeymaze autoplay --floor 1", 2, "--expedition");
}

static void store_ranking(const char *second_score)
{
    const char *figures = "floors=4 ticks=5000 lives-lost=3 seen=5 rewinds=2 slowest=1x";
    test_write("data/monkeymaze/expeditions",
               test_format("monkeymaze expeditions\nformat 1\n"
                           "expedition 0000000000000001 difficulty=hard try=1 score=700 %s\n"
                           "seed it's\n"
                           "expedition 0000000000000002 difficulty=hard try=2 score=%s %s\n"
                           "seed 42\nend\n",
                           figures, second_score, figures));
}

TEST(scores_lists_expeditions_best_first)
{
    store_ranking("900");
    test_write("data/monkeymaze/expedition/expedition-42.hard.try-2.rec", "");
    const char *list = script_output("monkeymaze scores");
    ASSERT_CONTAINS(list, "  1:40.0           3     5        2       1x  --expedition --seed 42 ");
    ASSERT_CONTAINS(list, "/expedition-42.hard.try-2.rec\n"
                          "          place 1 on hard: 900 points, 4 of 10 floors\n");
    ASSERT_CONTAINS(list, "place 2 on hard: 700 points");
}

TEST(scores_lists_what_it_can_of_damaged_expeditions_and_names_every_damaged_file)
{
    store_ranking("lots");
    test_write("data/monkeymaze/records", "");
    const struct outcome outcome = script_run("monkeymaze scores");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out, "place 1 on hard: 700 points");
    ASSERT_CONTAINS(outcome.err, "expeditions:5: score is a number");
    ASSERT_CONTAINS(outcome.err, "records: the file is empty");
}
