/* A run stays under the version, and the rules, that it began with. */
#include "fixture.h"

static const char *save_of_1_0(void)
{
    return test_read(
        test_source("tests/data/releases/1.0/data/monkeymaze/saves/20261225-151031-28200-003.rec"));
}

TEST(a_save_of_1_0_is_written_back_unchanged)
{
    struct recording *run = run_from(save_of_1_0());
    ck_assert_int_eq(level_version(run->level), VERSION_1);
    ck_assert_str_eq(text_of(run), save_of_1_0());
    recording_free(run);
}

TEST(a_save_of_1_0_is_continued_saved_and_opened_again)
{
    struct recording *run = run_from(save_of_1_0());
    const uint64_t key = level_hash(run->level);
    const uint32_t length = history_length(run->history);
    for (uint32_t i = 0; i < 2 * CHECKPOINT_TICKS; i++)
        recording_play(run, COMMAND_STOP);
    ck_assert_uint_gt(history_length(run->history), length);
    ASSERT_CONTAINS(text_of(run), "\nsimulation 1\n");
    struct recording *again = run_from(text_of(run));
    ck_assert_uint_eq(hash_of(again), hash_of(run));
    ck_assert_uint_eq(level_hash(again->level), key);
    recording_free(again);
    recording_free(run);
}

TEST(a_recording_that_lacks_a_rule_does_not_borrow_it)
{
    const char *text = test_replace(save_of_1_0(), "| meal = 100\n", "");
    ASSERT_CONTAINS(refusal_of(text), "[monkey] lacks the rule 'meal'");
}
