/* Tests which level keeps the stars after a pack's files have changed. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "monkeymaze/game/proof.h"
#include "player.h"

/* Each word is a file, as NAME:TITLE:CONTENT. The title may be empty. */
static const char *write_pack(const char *folder, const char *files)
{
    struct span rest = span_of(files);
    for (struct span file; span_next_word(&rest, &file);) {
        const struct span name = span_cut(&file, ':');
        const struct span title = span_cut(&file, ':');
        test_write(test_format("%s/%.*s.level", folder, SPAN_SHOWN(name)),
                   test_format("%s%.*s\n+---+---+---+\n| S   m   G "
                               "|\n+---+---+---+\n[player]\npace = 10\n[monkey]\nrest = 2000%.*s\n",
                               title.length > 0 ? "title = " : "", SPAN_SHOWN(title),
                               SPAN_SHOWN(file)));
    }
    return test_keep(realpath(test_scratch(folder), NULL));
}

static void win_first_level(const char *pack)
{
    const struct recipe recipe = pack_recipe(pack, 1);
    struct game game = game_start(recording_new(proof_level(&recipe, &(struct progress){0}, NULL)));
    ASSERT_TEXT(run_to_the_end(&game, 0).errors.message, "");
    game_release(&game);
}

/* Returns a character for each level: * if it is won, and - if it is not. */
static const char *wins_in(const char *pack)
{
    const struct pack_progress progress = pack_progress_of(pack);
    const char *wins = "";
    for (uint32_t level = 1; level <= progress.length; level++)
        wins = test_format("%s%c", wins, progress.levels[level].stars & STAR_WON ? '*' : '-');
    return wins;
}

static void remove_folder(const char *pack)
{
    static int count;
    ck_assert_int_eq(rename(pack, test_scratch(test_format("removed-%d", count++))), 0);
}

static const struct {
    const char *before, *folder, *after, *wins;
} changes[] = {
    {"1::1 2::2", "jobs", "1::2 2::1", "-*"},     /* renumbered */
    {"1:A:1 2:B:2", "jobs", "1:B:4 2:A:3", "-*"}, /* renumbered and edited */
    {"1:A:1 2:B:2", "jobs", "1:B:1 2:A:2", "*-"}, /* The titles are swapped, and content wins. */
    {"1::1 2::2", "jobs", "1::3 2::2", "*-"},     /* edited, with only the name to go by */
    {"1-a::1 2-b::2", "jobs", "1-b::4 2-a::3", "-*"}, /* the same, and renumbered */
    {"1::1 2::2", "jobs", "1::2", "-"},             /* Another level takes a deleted one's name. */
    {"1:A:1 2:B:2", "jobs", "1:C:3 2:B:2", "--"},   /* So does a new one with another title. */
    {"1:A:1 2:B:1", "jobs", "1:B:1 2:A:1", "-*"},   /* Two levels play alike. */
    {"1::1 2::2", "moved", "1::3 2::2", "*-"},      /* moved and edited */
    {"1:A:1", "new-home/jobs", "1:A:2", "*"},       /* the same with a single level */
    {"1::1 2::2", "other/jobs", "1::3 2::4", "--"}, /* an unrelated pack with the same names */
    {"1:A:1 2:B:2", "other", "1:A:3 2:B:4", "--"},  /* and one with the same titles */
};

TEST_EACH(stars_follow_their_level_and_never_pass_to_another, COUNT_OF(changes))
{
    use_scratch_store();
    const char *pack = write_pack("jobs", changes[_i].before);
    win_first_level(pack);
    remove_folder(pack);
    pack = write_pack(changes[_i].folder, changes[_i].after);
    ck_assert_str_eq(wins_in(pack), changes[_i].wins);
    ck_assert_str_eq(wins_in(pack), changes[_i].wins);
}

TEST(a_level_that_leaves_its_pack_keeps_its_stars_for_when_it_returns)
{
    use_scratch_store();
    const char *pack = write_pack("jobs", "1::1 2::2");
    win_first_level(pack);
    ck_assert_int_eq(unlink(test_scratch("jobs/1.level")), 0);
    ck_assert_str_eq(wins_in(pack), "-");
    ck_assert_str_eq(wins_in(write_pack("jobs", "1::3")), "--");
    ck_assert_str_eq(wins_in(write_pack("jobs", "3::1")), "--*");
}

TEST(a_copy_of_a_pack_has_the_stars_and_takes_none_from_the_original)
{
    use_scratch_store();
    const char *pack = write_pack("jobs", "1::1 2::2");
    win_first_level(pack);
    ck_assert_str_eq(wins_in(write_pack("copy", "1::2 2::1")), "-*");
    ck_assert_str_eq(wins_in(pack), "*-");
}

/* Version 2.0 stored only the path. The title is in the recording of the level's record. */
static const struct {
    const char *folder, *after, *wins;
} old_changes[] = {
    {"jobs", "1:A:1 2:B:2", "*-"},          {"jobs", "1:B:2 2:A:1", "-*"},
    {"new-home/jobs", "1:A:1 2:B:2", "*-"}, {"renamed", "1:A:1 2:B:2", "*-"},
    {"other/jobs", "1:C:3 2:D:4", "--"},
};

TEST_EACH(progress_that_2_0_stored_is_carried_over, COUNT_OF(old_changes))
{
    use_scratch_store();
    const char *pack = write_pack("jobs", "1:A:1 2:B:2");
    win_first_level(pack);
    struct file_list best;
    ck_assert(store_list(FOLDER_BEST, &best, &(struct error){""}));
    const char *recording = test_read(best.names[0]);
    const char *content = test_format("%.26s", strstr(recording, "\ncontent "));
    store_text(test_format("best/%s", file_name(best.names[0])),
               test_replace(recording, content, "\n"));
    file_list_release(&best);
    store_text("progress",
               test_format("monkeymaze progress\nformat 2\nlevel %s/1.level won\nend\n", pack));
    remove_folder(pack);
    ck_assert_str_eq(wins_in(write_pack(old_changes[_i].folder, old_changes[_i].after)),
                     old_changes[_i].wins);
}

static struct earned earned_in_heist(const char *title)
{
    const struct pack_progress progress = pack_progress_of(PACK_HEIST);
    for (uint32_t level = 1; level <= progress.length; level++)
        if (strcmp(level_summary_of(PACK_HEIST, level).title, title) == 0)
            return progress.levels[level];
    ck_abort_msg("The Heist has no level called %s", title);
}

/* In 2.0, The decoy was level 3 and The hedges was level 5. The titles are either recovered from
 * the records or unknown. */
TEST_EACH(stars_from_the_heist_of_2_0_follow_a_kept_title_and_outlive_a_removed_level, 2)
{
    use_scratch_store();
    const char *old = test_source("tests/data/releases/2.0/data/monkeymaze");
    if (_i == 1) {
        struct file_list best;
        ck_assert(file_list(test_format("%s/best", old), ".rec", &best, &(struct error){""}));
        for (size_t i = 0; i < best.count; i++)
            store_text(test_format("best/%s", best.names[i]),
                       test_read(test_format("%s/best/%s", old, best.names[i])));
        file_list_release(&best);
        store_text("records", test_read(test_format("%s/records", old)));
    }
    store_text("progress", test_replace(test_read(test_format("%s/progress", old)), "level 1 ",
                                        "level heist/05-the-hedges.level won gems\n"
                                        "  ticks 4321\nlevel 1 "));
    for (int opening = 0; opening < 2; opening++) {
        const struct pack_progress progress = pack_progress_of(PACK_HEIST);
        uint32_t won = 0;
        for (uint32_t level = 1; level <= progress.length; level++)
            won += (progress.levels[level].stars & STAR_WON) != 0;
        ck_assert_uint_eq(won, 3);
        ck_assert_uint_eq(earned_in_heist("The key").stars, STAR_WON | STAR_UNSEEN | STAR_GEMS);
        ck_assert_uint_eq(earned_in_heist("The round").stars, STAR_WON | STAR_UNSEEN | STAR_PAR);
        ck_assert_uint_eq(earned_in_heist("The decoy").ticks, 792);
    }
    award_stars(2, STAR_WON, &(struct error){""});
    ASSERT_CONTAINS(test_read(stored("progress")), "\nformat 3\n");
    ASSERT_CONTAINS(test_read(stored("progress")), " won gems\n  ticks 4321\n");
}
