/* A run stays under the version, and the rules, that it began with. */
#include "fixture.h"

static const char *save_of_1_0(void)
{
    return test_read(
        test_source("tests/data/releases/1.0/data/monkeymaze/saves/20261225-151031-28200-003.rec"));
}

TEST(a_save_of_1_0_is_written_back_unchanged_but_for_its_format)
{
    struct recording *run = run_from(save_of_1_0());
    ck_assert_int_eq(level_version(run->level), VERSION_1);
    ck_assert(strcmp(text_of(run), test_replace(save_of_1_0(), "\nformat 1\n", "\nformat 2\n")) ==
              0);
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

TEST(a_save_of_1_0_takes_no_whistle_and_no_echo_and_keeps_nothing_that_was_rewound)
{
    struct recording *run = run_from(save_of_1_0());
    ck_assert(!recording_play(run, COMMAND_WHISTLE));
    recording_rewind(run, history_length(run->history) - 10);
    ck_assert(!recording_play(run, COMMAND_ECHO));
    ck_assert_ptr_null(strstr(text_of(run), "taken-back"));
    recording_free(run);
}

static const struct {
    const char *place, *line, *message;
} novelties[] = {
    {"\npar ", "\ngem 0 0", "expected 'par'"},
    {"\npar ", "\ngate 0 0 east A", "expected 'par'"},
    {"\n| bananas = ", "\n| whistle = 6", "whistle"},
    {"\ncheck 250 ", "\nat 250 whistle", "out of step"},
    {"\ncheck 250 ", "\nat 250 echo wait", "no echo left"},
    {"\nclock ", "\ntaken-back wait", "no echo left"},
};

TEST_EACH(a_recording_of_version_1_has_nothing_of_version_2, COUNT_OF(novelties))
{
    const char *with = test_format("%s%s", novelties[_i].line, novelties[_i].place);
    ASSERT_CONTAINS(refusal_of(test_replace(save_of_1_0(), novelties[_i].place, with)),
                    novelties[_i].message);
}
