#include "monkeymaze/game/billing.h"
#include "monkeymaze/game/journey.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/game/stars.h"
#include "player.h"

#define CORRIDOR(middle)          \
    "+---+---+---+\n| S  " middle \
    "  G |\n+---+---+---+\n[player]\npace = 10\n[monkey]\nrest = 30000\n"

static const char *make_pack(const char *name)
{
    test_write(test_format("%s/b b.level", name), "chapter = One\ntitle = Bee\n" CORRIDOR("m$ "));
    test_write(test_format("%s/c.level", name), CORRIDOR(" m "));
    struct recipe recipe = campaign_recipe(test_scratch(test_format("%s/./", name)), 1);
    campaign_complete(&recipe);
    return test_format("%s", recipe.pack);
}

static struct summary win_level(const char *pack, uint32_t level, uint32_t idle_ticks)
{
    const struct recipe recipe = campaign_recipe(pack, level);
    enum refusal refusal = REFUSED_FILE;
    struct level *made = proof_level(&recipe, &(struct progress){0}, stderr, &refusal);
    ck_assert_ptr_nonnull(made);
    struct game game = game_start(recording_new(made));
    const struct summary summary = run_to_the_end(&game, idle_ticks);
    game_release(&game);
    return summary;
}

TEST(each_pack_has_its_own_stars_and_best_times_which_follow_a_levels_file)
{
    use_scratch_store();
    store_text("progress", "monkeymaze progress\nformat 1\nlevel 2 won par\nend\n");
    const char *mine = make_pack("my levels");
    const char *yours = make_pack("other/my levels");
    win_level(mine, 1, 7);
    win_level(mine, 1, 900);
    test_write("my levels/a.level", CORRIDOR(" m "));
    const struct journey journey = journey_of(mine);
    ck_assert(journey.length == 3 && journey_count_won(&journey) == 1);
    ck_assert_uint_eq(journey.levels[2].stars, STAR_WON | STAR_UNSEEN | STAR_PAR | STAR_GEMS);
    ck_assert_uint_eq(journey.levels[2].ticks, 27);
    ck_assert_uint_eq(journey_of(yours).levels[1].stars, 0);
    ck_assert_uint_eq(journey_of(PACK_CLASSIC).levels[1].stars, 0);
    ck_assert_uint_eq(journey_of(PACK_CLASSIC).levels[2].stars, STAR_WON | STAR_PAR);
}

TEST(a_pack_ends_with_its_last_level_and_with_the_win_that_completes_it)
{
    use_scratch_store();
    const char *pack = make_pack("set");
    test_write("set/d.level", CORRIDOR(" m "));
    ck_assert(!win_level(pack, 1, 0).ends_pack);
    ck_assert(win_level(pack, 3, 0).ends_pack);
    ck_assert(win_level(pack, 2, 0).ends_pack);
    ck_assert(!win_level(pack, 2, 0).ends_pack);
}

TEST(a_list_is_told_each_levels_chapter_title_and_stars_or_its_mistake)
{
    const char *pack = make_pack("set");
    test_write("set/d.level", "\nnonsense\n");
    const struct billing first = billing_of(pack, 1);
    const struct billing second = billing_of(pack, 2);
    ck_assert_str_eq(first.text.title, "Bee");
    ck_assert_str_eq(second.text.title, "c.level");
    ck_assert(stars_count(first.on_offer) == 4 && stars_count(second.on_offer) == 3);
    ck_assert(billing_opens_chapter(&first, "") && !billing_opens_chapter(&first, "One"));
    ck_assert(!billing_opens_chapter(&second, "One"));
    ck_assert(strncmp(billing_of(pack, 3).text.lesson, "d.level:2:1: expected", 21) == 0);
}

/* One letter a level: w is won, o open and not won, and - shut. */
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
    struct journey journey = {.length = (uint32_t)strlen(levels)};
    for (uint32_t level = 1; level <= journey.length; level++)
        journey.levels[level].stars = levels[level - 1] == 'w' ? STAR_WON : 0;
    for (uint32_t level = 1; level <= journey.length; level++)
        ck_assert_int_eq(journey_is_open(&journey, level), levels[level - 1] != '-');
    ck_assert(!journey_is_open(&journey, journey.length + 1));
    ck_assert_uint_eq(journey_next(&journey), ways[_i].next);
}

TEST(all_of_classic_is_open_from_the_start)
{
    use_scratch_store();
    const struct journey journey = journey_of(PACK_CLASSIC);
    ck_assert(journey_is_open(&journey, CAMPAIGN_LENGTH) && journey_next(&journey) == 1);
}

TEST(a_wrong_line_of_progress_is_named_and_costs_no_other)
{
    static const char *const lines[] = {"level 0 won", "level 17 won", "level 2 gold", "stars",
                                        "level a/\\q won"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *text = test_format(
            "monkeymaze progress\nformat 1\nlevel 1 won\n%s\nlevel 3 won par\nend\n", lines[i]);
        struct journey journey;
        struct error error;
        ck_assert(!journey_read(&journey, PACK_CLASSIC, "f", span_of(text), &error));
        ck_assert_uint_eq(journey_count_won(&journey), 2);
        ck_assert_uint_eq(journey.levels[3].stars, STAR_WON | STAR_PAR);
        ASSERT_CONTAINS(error.message, "f:4: ");
    }
}
