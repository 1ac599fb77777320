/* Tests which stars a win earns, and which of them are stored. */
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/store/score.h"
#include "player.h"

/* An easy game that stands in for the campaign's third level. */
static struct game campaign_game(uint32_t par)
{
    struct game game = easy_game(0);
    game.run->level->par = par;
    *game.run->recipe = pack_recipe(PACK_CLASSIC, 3);
    return game;
}

static uint32_t stars_for(struct game game, uint32_t idle_ticks)
{
    const uint32_t stars = run_to_the_end(&game, idle_ticks).score.stars;
    game_release(&game);
    return stars;
}

TEST(par_is_met_to_the_tenth_and_a_star_is_never_lost)
{
    use_scratch_store();
    const uint32_t par = win(0, 10).score.ticks;
    ck_assert(!file_exists(stored("progress")));
    ck_assert_uint_eq(stars_for(campaign_game(par), 15), STAR_WON | STAR_UNSEEN);
    ck_assert_uint_eq(stars_count(pack_progress_of(PACK_CLASSIC).levels[3].stars), 2);
    ck_assert_uint_eq(stars_for(campaign_game(par), 14), STAR_WON | STAR_UNSEEN | STAR_PAR);
    ck_assert_uint_eq(stars_for(campaign_game(0), 0), STAR_WON | STAR_UNSEEN);
    ck_assert_str_eq(test_read(stored("progress")),
                     "monkeymaze progress\nformat 3\nlevel 3 won unseen par\n  ticks 20\nend\n");
}

TEST(the_fourth_star_is_for_every_gem_and_joins_the_progress_of_1_0)
{
    use_scratch_store();
    store_text("progress",
               "monkeymaze progress\nformat 1\nlevel 1 won par\nlevel 3 won par\nend\n");
    struct game game = campaign_game(0);
    struct level *level = game.run->level;
    level->gems[level->gem_count++] = drawn_room(level, 1, 0);
    ck_assert_uint_eq(stars_for(game, 0), STAR_WON | STAR_UNSEEN | STAR_GEMS);
    ck_assert_str_eq(test_read(stored("progress")),
                     "monkeymaze progress\nformat 3\nlevel 1 won par\n"
                     "level 3 won unseen par gems\n  ticks 20\nend\n");
}

TEST(practice_and_a_changed_level_keep_no_stars)
{
    use_scratch_store();
    struct game practice = campaign_game(999);
    struct game changed = campaign_game(999);
    struct error error;
    game_take_over(&practice);
    ck_assert(recipe_set(changed.run->recipe, OPTION_MONSTERS, "0", &error));
    ck_assert(stars_for(practice, 0) && stars_for(changed, 0));
    ck_assert_uint_eq(pack_progress_of(PACK_CLASSIC).levels[3].stars, 0);
}
