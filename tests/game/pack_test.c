/* Tests progress through a pack: stars, best times and which levels are open. */
#include <stdlib.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/level/make.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/store/score.h"
#include "player.h"

#define CORRIDOR(middle)          \
    "+---+---+---+\n| S  " middle \
    "  G |\n+---+---+---+\n[player]\npace = 10\n[monkey]\nrest = 30000\n"

static uint32_t count_won(const struct pack_progress *progress)
{
    uint32_t count = 0;
    for (uint32_t level = 1; level <= progress->length; level++)
        if (progress->levels[level].stars & STAR_WON)
            count++;
    return count;
}

static const char *make_pack(const char *name)
{
    test_write(test_format("%s/b b.level", name), "chapter = One\ntitle = Bee\n" CORRIDOR("m$ "));
    test_write(test_format("%s/c.level", name), CORRIDOR(" m "));
    struct recipe recipe = pack_recipe(test_scratch(test_format("%s/./", name)), 1);
    recipe_complete(&recipe);
    return test_format("%s", recipe.source.path);
}

static struct game_result win_level(const char *pack, uint32_t level, uint32_t idle_ticks)
{
    const struct recipe recipe = pack_recipe(pack, level);
    struct level_bundle made = proof_level(&recipe, &(struct progress){0}, NULL);
    ck_assert_ptr_nonnull(made.level);
    struct game game = game_start(recording_new(made));
    const struct game_result summary = run_to_the_end(&game, idle_ticks);
    game_release(&game);
    return summary;
}

TEST(each_pack_has_its_own_stars_and_best_times_which_follow_a_levels_file)
{
    use_scratch_store();
    store_text("progress", "monkeymaze progress\nformat 1\nlevel 2 won par\nend\n");
    const char *mine = make_pack("my levels");
    const char *yours = make_pack("other/my levels");
    test_write("other/my levels/b b.level", "title = Bee\n" CORRIDOR("$m "));
    win_level(mine, 1, 7);
    win_level(mine, 1, 900);
    test_write("my levels/a.level", CORRIDOR(" m "));
    const struct pack_progress progress = pack_progress_of(mine);
    ck_assert(progress.length == 3 && count_won(&progress) == 1);
    ck_assert_uint_eq(progress.levels[2].stars, STAR_WON | STAR_UNSEEN | STAR_PAR | STAR_GEMS);
    ck_assert_uint_eq(progress.levels[2].ticks, 27);
    ck_assert_uint_eq(pack_progress_of(yours).levels[1].stars, 0);
    ck_assert_uint_eq(pack_progress_of(PACK_CLASSIC).levels[1].stars, 0);
    ck_assert_uint_eq(pack_progress_of(PACK_CLASSIC).levels[2].stars, STAR_WON | STAR_PAR);
}

TEST(only_the_win_of_the_last_unwon_level_completes_a_pack)
{
    use_scratch_store();
    const char *pack = make_pack("set");
    test_write("set/d.level", CORRIDOR(" m "));
    ck_assert(!win_level(pack, 1, 0).completes_pack);
    ck_assert(!win_level(pack, 3, 0).completes_pack);
    ck_assert(win_level(pack, 2, 0).completes_pack);
    ck_assert(!win_level(pack, 2, 0).completes_pack);
}

TEST(a_list_is_told_each_levels_chapter_title_and_stars_or_its_mistake)
{
    const char *pack = make_pack("set");
    test_write("set/d.level", "\nnonsense\n");
    const struct level_summary first = level_summary_of(pack, 1);
    const struct level_summary second = level_summary_of(pack, 2);
    ck_assert_str_eq(first.title, "Bee");
    ck_assert_str_eq(second.title, "c.level");
    ck_assert(stars_count(first.on_offer) == 4 && stars_count(second.on_offer) == 3);
    ck_assert(level_summary_opens_chapter(&first, "") &&
              !level_summary_opens_chapter(&first, "One"));
    ck_assert(!level_summary_opens_chapter(&second, "One"));
    ck_assert(strncmp(level_summary_of(pack, 3).lesson, "d.level:2:1: expected", 21) == 0);
}

/* Each level is one letter: w is won, o is open but not won, and - is locked. */
static const struct {
    const char *levels;
    uint32_t next;
} ways[] = {
    {"ooo---", 1}, {"wooo--", 2}, {"owoo--", 3}, {"oowo--", 4}, {"ooo-w-", 1},
    {"owwwww", 1}, {"wwowoo", 5}, {"wwowow", 3}, {"wwwwww", 0},
};

TEST_EACH(two_levels_may_be_skipped_and_play_goes_on_from_the_farthest_win, COUNT_OF(ways))
{
    const char *levels = ways[_i].levels;
    struct pack_progress progress = {.length = (uint32_t)strlen(levels)};
    for (uint32_t level = 1; level <= progress.length; level++)
        progress.levels[level].stars = levels[level - 1] == 'w' ? STAR_WON : 0;
    for (uint32_t level = 1; level <= progress.length; level++)
        ck_assert_int_eq(pack_progress_is_open(&progress, level), levels[level - 1] != '-');
    ck_assert(!pack_progress_is_open(&progress, progress.length + 1));
    ck_assert_uint_eq(pack_progress_next(&progress), ways[_i].next);
}

TEST(all_of_classic_is_open_from_the_start)
{
    use_scratch_store();
    const struct pack_progress progress = pack_progress_of(PACK_CLASSIC);
    ck_assert(pack_progress_is_open(&progress, CLASSIC_LENGTH) &&
              pack_progress_next(&progress) == 1);
}

TEST(a_wrong_line_of_progress_is_named_and_costs_no_other)
{
    static const char *const lines[] = {"level 0 won", "level 17 won", "level 2 gold", "stars",
                                        "level a/\\q won"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *text = test_format(
            "monkeymaze progress\nformat 1\nlevel 1 won\n%s\nlevel 3 won par\nend\n", lines[i]);
        struct pack_progress progress;
        struct error error;
        use_scratch_store();
        store_text("progress", text);
        ck_assert(!pack_progress_load(&progress, PACK_CLASSIC, &error));
        ck_assert_uint_eq(count_won(&progress), 2);
        ck_assert_uint_eq(progress.levels[3].stars, STAR_WON | STAR_PAR);
        ASSERT_CONTAINS(error.message, "progress:4: ");
    }
}

static const char *first_error_in_play(const char *pack, uint32_t level)
{
    const struct recipe recipe = pack_recipe(pack, level);
    struct diagnostics diagnostics = {0};
    const struct level_bundle bundle = level_make_drawn(&recipe, &diagnostics);
    const char *message =
        test_format("%s", bundle.level ? "" : diagnostics_first_error(&diagnostics));
    level_bundle_free(bundle);
    diagnostics_release(&diagnostics);
    return message;
}

/* A list loads each mod once, so one level's mod and rules must not reach the next level. */
TEST(a_list_finds_the_same_mistakes_as_playing_does)
{
    static const struct {
        const char *text;
        bool is_wrong;
    } levels[] = {
        {"mod = good\n" CORRIDOR(" m ") "[monster owl]\n", false},
        {CORRIDOR(" m ") "[monster owl]\n", true},
        {"mod = bad\n" CORRIDOR(" m "), true},
        {"mod = good\n" CORRIDOR("m$ ") "[monster owl]\n", false},
        {"mod = bad\n" CORRIDOR("m$ "), true},
        {CORRIDOR(" m ") "[player]\npace = slow\n", true},
        {CORRIDOR(" m "), false},
    };
    test_write("set/good/rules.ini", "[monster owl]\n");
    test_write("set/good/owl.sm", test_format("%.*s", (int)asset_find("cast/guard.sm")->text.length,
                                              asset_find("cast/guard.sm")->text.start));
    test_write("set/bad/guard.sm", "%nonsense\n");
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        test_write(test_format("set/%zu.level", i + 1), levels[i].text);
    const char *pack = test_scratch("set");
    struct pack_progress progress;
    struct level_summary *summaries;
    use_scratch_store();
    ck_assert(pack_summarise(&progress, &summaries, pack, &(struct error){""}));
    for (uint32_t level = 1; level <= COUNT_OF(levels); level++) {
        const char *error = first_error_in_play(pack, level);
        ck_assert_msg((error[0] != '\0') == levels[level - 1].is_wrong, "%s", error);
        ck_assert_int_eq(summaries[level].lesson[0] != '\0', levels[level - 1].is_wrong);
        ASSERT_CONTAINS(error, summaries[level].lesson);
    }
    ck_assert_uint_eq(summaries[1].on_offer, stars_on_offer(0));
    ck_assert_uint_eq(summaries[4].on_offer, stars_on_offer(1));
    ASSERT_CONTAINS(level_summary_of(pack, COUNT_OF(levels) + 1).lesson, "has left the pack");
    free(summaries);
}

TEST(a_list_shows_the_stars_of_a_level_whose_file_now_has_a_mistake)
{
    use_scratch_store();
    const char *pack = make_pack("set");
    win_level(pack, 1, 0);
    win_level(pack, 2, 0);
    test_write("set/b b.level", "title = Bee\ndragon = 1\n" CORRIDOR("m$ "));
    struct pack_progress progress;
    struct level_summary *summaries;
    ck_assert(pack_summarise(&progress, &summaries, pack, &(struct error){""}));
    ck_assert_str_eq(summaries[1].title, "(a mistake)");
    ck_assert_str_eq(summaries[2].title, "c.level");
    ck_assert(progress.length == 2 && pack_progress_next(&progress) == 0);
    free(summaries);
}
