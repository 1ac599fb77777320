/* Tests how records are ranked, stored and read back. */
#include <sys/wait.h>
#include <unistd.h>

#include "monkeymaze/game/proof.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/store/score.h"
#include "player.h"

static struct records loaded_records(void)
{
    struct records records;
    struct error error;
    ck_assert_msg(records_load(&records, &error), "%s", error.message);
    return records;
}

static void assert_has_its_recording(const struct record *record)
{
    struct recording *run =
        run_from(test_read(stored(test_format(FOLDER_BEST "/%s", record->recording))));
    ck_assert_uint_eq(history_length(run->history), record->score.ticks);
    ck_assert_uint_eq(level_hash(run->level), record->level);
    recording_free(run);
}

TEST(the_best_time_of_each_level_is_kept_with_its_recording)
{
    use_scratch_store();
    const struct game_result first = win(1, 30);
    ck_assert(first.record.is_record && !first.record.has_best && !first.errors.message[0]);
    for (uint32_t idle = 30; idle <= 31; idle++) {
        const struct record_comparison standing = win(1, idle).record;
        ck_assert(!standing.is_record && standing.best.ticks == first.score.ticks);
    }
    const struct record_comparison faster = win(1, 29).record;
    ck_assert(faster.is_record && faster.has_best && faster.best.ticks == first.score.ticks);
    ck_assert(win(2, 90).record.is_record);
    struct records records = loaded_records();
    ck_assert(records.count == 2 && count_in(FOLDER_BEST) == 2 && count_in(FOLDER_RECENT) == 3);
    ck_assert_uint_eq(records.items[0].score.ticks, first.score.ticks - 1);
    ck_assert_str_eq(records.items[0].options, "--maze drawn.txt --seed 1");
    assert_has_its_recording(&records.items[0]);
    assert_has_its_recording(&records.items[1]);
    records_release(&records);
}

/* Any idling misses par, and the second gem needs a detour. */
static struct game_result win_with_gems(uint32_t idle_ticks, bool is_greedy)
{
    struct game game = game_start(run_drawn(&(struct drawn){
        .picture = "| $   @   $   m   X |",
        .rules = "[player]\npace = 10\n[monkey]\nrest = 30000\n",
    }));
    game.run->level->par = 55;
    if (is_greedy)
        play_for(&game, COMMAND_WEST, 10);
    const struct game_result summary = run_to_the_end(&game, idle_ticks);
    game_release(&game);
    return summary;
}

TEST(records_rank_by_stars_and_then_by_time)
{
    use_scratch_store();
    const struct game_result hasty = win_with_gems(0, false);
    ck_assert_uint_eq(hasty.score.stars, STAR_WON | STAR_UNSEEN | STAR_PAR);
    ck_assert(hasty.score.gems == 1 && hasty.score.gem_count == 2);
    ck_assert(!win_with_gems(50, true).record.is_record); /* as many stars, and slower */
    ck_assert(win_with_gems(1, true).record.is_record);
    ck_assert(!win_with_gems(0, false).record.is_record);
    ck_assert(win_with_gems(0, true).record.is_record);
    struct records records = loaded_records();
    const struct score best = records.items[0].score;
    ck_assert(records.count == 1 && stars_count(best.stars) == 4);
    ck_assert(best.gems == 2 && best.gem_count == 2 && best.ticks > hasty.score.ticks);
    assert_has_its_recording(&records.items[0]);
    records_release(&records);
}

/* Rewrites the only record in the format of 1.0, with `seen` as its count of sightings. */
static void make_record_old(const char *seen)
{
    const char *text = test_replace(test_read(stored("records")), "format 3", "format 1");
    text = test_replace(text, "  stars won unseen\n  gems all=0 taken=0\n", "");
    store_text("records", test_replace(text, "seen=0", seen));
}

TEST(a_record_of_1_0_is_kept_as_it_is_and_ranked_by_what_it_earned)
{
    use_scratch_store();
    win(1, 10);
    make_record_old("seen=0");
    const char *entry = strstr(test_read(stored("records")), "record ");
    const struct record_comparison slower = win(1, 20).record;
    ck_assert(!slower.is_record && slower.best.stars == (STAR_WON | STAR_UNSEEN));
    ASSERT_CONTAINS(test_read(stored("records")), entry);
    ck_assert(win(1, 5).record.is_record);
    make_record_old("seen=2");
    ck_assert(win(1, 20).record.is_record);
}

static struct game guarded_game(void)
{
    return game_start(run_drawn(&(struct drawn){
        .picture = "| @   .   .   m   .   X |\n"
                   "+   +---+---+---+---+---+\n"
                   "| .   .   .   G<  .   . |\n",
        .seed = "it's \\ \n\033[2J 迷",
        .rules = "[level]\nsafe-distance = 0\n[monkey]\nrest = 30000\n[normal]\nlives = 2\n"
                 "rewind = 10\n[monster guard]\nsight = 6\nwarning = 9999\n",
    }));
}

static void walk_into_the_guard(struct game *game)
{
    game_play(game, COMMAND_SOUTH);
    while (recording_world(game->run)->status == WORLD_PLAYING)
        game_play(game, COMMAND_NONE);
    game_play(game, COMMAND_RESPAWN);
}

TEST(a_record_tells_how_it_was_won)
{
    use_scratch_store();
    struct game game = guarded_game();
    play_for(&game, COMMAND_NONE, 5);
    game_step_back(&game, 5);
    walk_into_the_guard(&game);
    const struct game_result summary = run_to_the_end(&game, 0);
    struct records records = loaded_records();
    const struct score score = records.items[0].score;
    ck_assert_uint_eq(summary.score.stars, STAR_WON);
    ck_assert(score.ticks == recording_world(game.run)->tick && score.slowest == SPEED_EIGHTH);
    ck_assert(score.lives_lost == 1 && score.sightings == 1 && score.rewinds == 1);
    ASSERT_CONTAINS(records.items[0].options, "--seed 'it'\\''s \\ '$'\\012'''$'\\033''[2J 迷'");
    records_release(&records);
    game_release(&game);
}

static void assert_sets_no_record(struct game *game)
{
    const struct game_result summary = run_to_the_end(game, 0);
    ck_assert(!summary.record.is_record && !summary.errors.message[0]);
    ck_assert(!file_exists(stored("records")) && count_in(FOLDER_RECENT) == 1);
    game_release(game);
}

TEST(a_loss_sets_no_record)
{
    use_scratch_store();
    struct game game = guarded_game();
    walk_into_the_guard(&game);
    walk_into_the_guard(&game);
    ck_assert_int_eq(recording_world(game.run)->status, WORLD_LOST);
    assert_sets_no_record(&game);
}

TEST(a_run_that_was_taken_over_sets_no_record_even_after_a_save)
{
    use_scratch_store();
    struct game game = easy_game(1);
    play_for(&game, COMMAND_EAST, 15);
    recording_seek(game.run, 5);
    game_take_over(&game);
    struct game later = game_start(run_from(text_of(game.run)));
    ck_assert_uint_eq(history_length(later.run->history), 5);
    assert_sets_no_record(&later);
    game_release(&game);
}

TEST(the_pilot_sets_no_record)
{
    use_scratch_store();
    struct game game = easy_game(1);
    play_for(&game, COMMAND_NONE, 500);
    ck_assert(game_hand_to_pilot(&game, (struct solve_request){0}, &(struct progress){0}));
    ck_assert(recording_world(game.run)->status == WORLD_WON);
    ck_assert_uint_lt(history_length(game.run->history), 500);
    assert_sets_no_record(&game);
}

TEST(only_finished_recordings_without_a_record_are_pruned_oldest_first)
{
    use_scratch_store();
    const char *kept[] = {store_text("saves/0.rec", ""), store_text("recent/notes.txt", "")};
    win(1, 0);
    for (unsigned i = 0; i < RECENT_MAX; i++)
        store_text(test_format("recent/0%03u.rec", i), "");
    win(1, 5);
    ck_assert(count_in(FOLDER_RECENT) == RECENT_MAX && count_in(FOLDER_BEST) == 1);
    ck_assert(!file_exists(stored("recent/0000.rec")) && file_exists(stored("recent/0001.rec")));
    ck_assert(file_exists(kept[0]) && file_exists(kept[1]));
}

enum { RIVALS = 4, WINS = 12 };

static bool award(uint32_t level, uint32_t stars)
{
    struct error errors = {""};
    const int lock = store_lock(30 * SECOND, &(struct progress){0}, &errors);
    award_stars(level, stars, &errors);
    store_unlock(lock);
    return !errors.message[0];
}

/* Each process wins levels of its own, and all of them compete for the record of level 0. */
static _Noreturn void play_concurrently(uint32_t rival)
{
    bool is_fine = true;
    for (uint32_t i = 0; i < WINS; i++)
        is_fine = is_fine && win(1 + rival * WINS + i, 0).record.is_record &&
                  !win(0, (WINS - 1 - i) * RIVALS + rival).errors.message[0] &&
                  award(1 + i, 1u << rival % STARS_PER_LEVEL);
    _exit(!is_fine);
}

TEST(concurrent_games_lose_no_record_and_no_star)
{
    use_scratch_store();
    for (uint32_t rival = 0; rival < RIVALS; rival++)
        if (fork() == 0)
            play_concurrently(rival);
    for (int status = 0; wait(&status) > 0;)
        ck_assert_int_eq(status, 0);
    struct records records = loaded_records();
    ck_assert(records.count == RIVALS * WINS + 1 && count_in(FOLDER_BEST) == records.count);
    for (size_t i = 0; i < records.count; i++) {
        ck_assert_uint_eq(records.items[i].score.ticks, records.items[0].score.ticks);
        assert_has_its_recording(&records.items[i]);
    }
    records_release(&records);
    const struct pack_progress progress = pack_progress_of(PACK_CLASSIC);
    for (uint32_t level = 1; level <= WINS; level++)
        ck_assert_uint_eq(stars_count(progress.levels[level].stars), STARS_PER_LEVEL);
}

#define SAMPLE                                                                       \
    "monkeymaze records\nformat 1\n"                                                 \
    "record 0123456789abcdef ticks=620 lives-lost=1 seen=2 rewinds=3 slowest=0.5x\n" \
    "  recording a.rec\n  options --seed 7\nend\n"

TEST(records_saved_on_windows_read_the_same)
{
    use_scratch_store();
    store_text("records", test_replace("\xef\xbb\xbf" SAMPLE, "\n", "\r\n"));
    struct records records = loaded_records();
    ck_assert(records.count == 1 && records.items[0].level == UINT64_C(0x0123456789abcdef));
    ck_assert_str_eq(records.items[0].recording, "a.rec");
    ck_assert_str_eq(records.items[0].options, "--seed 7");
    records_release(&records);
}

static const struct {
    const char *part, *with, *message;
} edits[] = {
    {"abcdef", "abcdeg", "f:3: a hash is 16"},
    {"620", "1800001", "f:3: ticks is a number"},
    {" seen=2", "", "f:3: seen is a number"},
    {"0.5x", "3x", "f:3: unknown slowest"},
    {"0.5x", "0.5x\nstars won gold", "f:4: unknown star"},
    {"0.5x", "0.5x\nstars par", "f:4: a record has the star 'won'"},
    {"0.5x", "0.5x\nstars won", "f:5: expected 'gems'"},
    {"0.5x", "0.5x\nstars won\ngems all=9 taken=0", "f:5: all is a number from 0 to 8"},
    {"0.5x", "0.5x\nstars won\ngems all=2 taken=3", "f:5: taken is a number from 0 to 2"},
    {"a.rec", "../saves/a.rec", "f:4: expected the name of a file"},
    {"a.rec", "a\\x2fb", "f:4: expected the name of a file"},
    {"a.rec", "..", "f:4: expected the name of a file"},
    {"a.rec", "", "f:4: expected the name of a file"},
    {"a.rec", "\\", "f:4: this backslash"},
    {"  options --seed 7\n", "", "f:5: expected 'options'"},
};

TEST(an_edited_record_is_refused_with_its_line_and_the_next_is_still_read)
{
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        const char *text = test_replace(SAMPLE, edits[i].part, edits[i].with);
        struct records records;
        struct error error;
        ck_assert(!records_read(&records, "f", span_of(text), &error) && records.count == 0);
        ASSERT_CONTAINS(error.message, edits[i].message);
        text = test_replace(text, "end\n", strstr(SAMPLE, "record 0"));
        ck_assert(!records_read(&records, "f", span_of(text), &error) && records.count == 1);
        ck_assert_str_eq(records.items[0].options, "--seed 7");
        records_release(&records);
    }
}

TEST(records_that_are_cut_off_anywhere_keep_every_whole_entry)
{
    use_scratch_store();
    for (uint32_t seed = 1; seed <= 3; seed++)
        win(seed, 0);
    const char *text = test_read(stored("records"));
    for (size_t length = 0; length < strlen(text) - 1; length++) {
        size_t whole = 0;
        for (uint32_t seed = 1; seed <= 3; seed++)
            if (strstr(text, test_format("--seed %u\n", (unsigned)seed)) + 8 <= text + length)
                whole++;
        struct records records;
        struct error error;
        ck_assert(!records_read(&records, "f", (struct span){text, length}, &error));
        ck_assert(records.count == whole || records.count == whole + 1); /* with cut options */
        records_release(&records);
    }
}

TEST(a_time_is_shown_in_whole_tenths)
{
    ASSERT_TEXT(score_time(0).text, "0:00.0");
    ASSERT_TEXT(score_time(2999).text, "0:59.9");
    ASSERT_TEXT(score_time(WORLD_TICKS_MAX).text, "600:00.0");
}
