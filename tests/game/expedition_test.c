/* Tests an expedition's floors, supplies, shop and score. */
#include "expedition_fixture.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/modes/expedition/game.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/open.h"
#include "monkeymaze/store/score.h"

/* Returns an expedition in the shop after `floors` floors. Each was won with three gems and with
 * the supplies in `left` unused. */
static struct expedition after(uint32_t floors, enum difficulty difficulty, struct supplies left)
{
    const struct recipe recipe = expedition_options("42", difficulty);
    struct expedition expedition = expedition_start(&recipe);
    while (expedition.floor_count < floors)
        expedition.floors[expedition.floor_count++] = (struct floor_result){
            .score = {.stars = STAR_WON, .gems = 3, .gem_count = 3}, .left = left};
    return expedition;
}

static struct offer offer_called(const char *name)
{
    const struct offers offers = offers_load();
    const struct offer *offer = offers_find(&offers, name);
    ck_assert_ptr_nonnull(offer);
    return *offer;
}

static const char *supplies_of(const struct expedition *expedition)
{
    struct supplies most;
    const struct supplies now = expedition_supplies(expedition, &most);
    return test_format("lives %u/%u bananas %u/%u echoes %u/%u rewind %u/%u", now.lives, most.lives,
                       now.bananas, most.bananas, now.echoes, most.echoes, now.rewind, most.rewind);
}

TEST(supplies_carry_over_and_are_partly_refilled)
{
    static const char *const due[] = {"lives 3/3 bananas 3/3 echoes 2/2 rewind 10/10",
                                      "lives 1/3 bananas 1/3 echoes 0/2 rewind 3/10",
                                      "lives 2/3 bananas 1/3 echoes 1/2 rewind 4/10",
                                      "lives 1/3 bananas 1/3 echoes 1/2 rewind 4/10"};
    for (uint32_t floors = 0; floors < COUNT_OF(due); floors++) {
        const struct expedition spent = after(floors, NORMAL, (struct supplies){.lives = 1});
        ck_assert_str_eq(supplies_of(&spent), due[floors]);
    }
    const struct expedition thrifty = after(6, NORMAL, (struct supplies){3, 3, 2, 10});
    ck_assert_str_eq(supplies_of(&thrifty), due[0]);
}

TEST(a_floor_gets_what_it_needs_even_if_that_is_more_than_the_player_can_carry)
{
    struct expedition expedition = after(5, HARD, (struct supplies){.lives = 1});
    ASSERT_CONTAINS(supplies_of(&expedition), "echoes 2/2 rewind 8/8");
    const struct offer echo = offer_called("echo");
    expedition_pay(&expedition, &echo);
    ASSERT_CONTAINS(supplies_of(&expedition), "echoes 3/3 rewind 8/8");
}

TEST(what_is_bought_comes_on_top_of_the_refill)
{
    struct expedition expedition = after(2, NORMAL, (struct supplies){.lives = 1});
    const struct offer life = offer_called("life");
    expedition_pay(&expedition, &life);
    ASSERT_CONTAINS(supplies_of(&expedition), "lives 3/4 ");
}

TEST(a_floor_passes_on_what_was_not_spent_on_it)
{
    struct game game = start_expedition("42", NORMAL);
    enter_next_floor(&game);
    game_play(&game, COMMAND_BANANA);
    run_into_monster(&game);
    game_play(&game, COMMAND_RESPAWN);
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++)
        game_play(&game, COMMAND_NONE);
    game_step_back(&game, TICKS_PER_SECOND + 1);
    game_play(&game, COMMAND_ECHO);
    expedition_log_end_floor(game_expedition(&game));
    const struct supplies left = game_expedition(&game)->expedition.floors[0].left;
    ck_assert_uint_eq(left.lives, 2);
    ck_assert_uint_eq(left.bananas, 2);
    ck_assert_uint_eq(left.echoes, 1);
    ck_assert_uint_eq(left.rewind, 8);
    game_release(&game);
}

TEST(a_floor_is_made_with_the_supplies_that_are_due)
{
    const struct expedition expedition = after(1, NORMAL, (struct supplies){2, 0, 1, 4});
    struct game game =
        game_start(recording_new(expedition_make_floor(&expedition, &(struct progress){0})));
    const struct world *world = recording_world(game.run);
    ck_assert_uint_eq(world->player.lives, 2);
    ck_assert_uint_eq(world->player.bananas, 1);
    ck_assert_uint_eq(world_echoes_left(game.run->level, world), 1);
    ck_assert(game_rewind_left(&game) == 7 * TICKS_PER_SECOND);
    game_release(&game);
}

/* On each of these floors, the offer makes the pilot slower than the par of the plain floor. */
static const struct {
    const char *seed, *offer;
    uint32_t floor;
} slowing[] = {{"5002", "head-start", 8}, {"5022", "echo-banana", 7}, {"5008", "dim-lamps", 8}};

TEST_EACH(no_purchase_puts_par_out_of_reach, COUNT_OF(slowing))
{
    struct expedition expedition =
        after(slowing[_i].floor - 1, NORMAL, (struct supplies){3, 3, 2, 10});
    expedition.recipe = expedition_options(slowing[_i].seed, NORMAL);
    struct progress progress = {0};
    struct level_bundle plain = expedition_make_floor(&expedition, &progress);
    const struct offer offer = offer_called(slowing[_i].offer);
    expedition_pay(&expedition, &offer);
    struct game game = game_start(recording_new(expedition_make_floor(&expedition, &progress)));
    ck_assert(game_hand_to_pilot(&game, (struct solve_request){0}, &progress));
    ck_assert_uint_gt(recording_world(game.run)->tick, plain.level->par);
    ck_assert_uint_lt(recording_world(game.run)->tick, game.run->level->par);
    level_bundle_free(plain);
    game_release(&game);
}

TEST(an_unfinished_expedition_from_2_0_can_be_finished)
{
    const char *saved = test_source("tests/data/releases/2.0/data/monkeymaze/saves/expedition.rec");
    struct game game = {0};
    struct error error;
    ck_assert_msg(game_load(&game, saved, &(struct progress){0}, &error), "%s", error.message);
    ck_assert_int_eq(level_version(game.run->level), VERSION_2);
    struct expedition_log *log = game_expedition(&game);
    if (expedition_log_is_on_floor(log)) {
        win_floor(&game);
        expedition_log_end_floor(log);
    }
    clear_floors(&game, FLOOR_COUNT - log->expedition.floor_count);
    ck_assert_int_eq(level_version(game.run->level), VERSION_NOW);
    const char *finished = test_write("finished.rec", expedition_file_text(&game));
    game_release(&game);
    ck_assert_msg(game_load(&game, finished, &(struct progress){0}, &error), "%s", error.message);
    ck_assert_uint_eq(expedition_cleared(&game_expedition(&game)->expedition), FLOOR_COUNT);
    ck_assert(!expedition_log_is_practice(game_expedition(&game)));
    game_release(&game);
}

TEST(a_withdrawn_offer_still_works_for_whoever_bought_it)
{
    struct expedition expedition = after(4, NORMAL, (struct supplies){3, 3, 2, 10});
    strcpy(expedition.floors[0].bought, "dim-lamps");
    ck_assert(offer_called("dim-lamps").is_withdrawn);
    const struct level_bundle bundle = expedition_make_floor(&expedition, &(struct progress){0});
    const struct rules *rules = level_rules(bundle.level);
    ck_assert_uint_eq(rules->kinds[rules_find_kind(rules, span_of("guard"))].sight, 5);
    level_bundle_free(bundle);
}

TEST(a_shop_sells_one_thing_that_the_gems_can_pay_for)
{
    struct expedition expedition = after(1, NORMAL, (struct supplies){3, 3, 2, 10});
    struct offer dear = offer_called("life");
    struct offer cheap = offer_called("echo");
    struct offer other = offer_called("bunch");
    struct error error;
    dear.price = 4;
    cheap.price = 2;
    other.price = 3;
    ck_assert(!expedition_buy(&expedition, &dear, &error));
    ck_assert_str_eq(error.message, "That costs 4 gems, and you have 3.");
    ck_assert(expedition_buy(&expedition, &cheap, &error));
    ck_assert_uint_eq(expedition_purse(&expedition), 1);
    ck_assert(expedition_buy(&expedition, &other, &error));
    ck_assert_uint_eq(expedition_purse(&expedition), 0);
    ASSERT_CONTAINS(supplies_of(&expedition), "bananas 6/6 echoes 2/2");
    expedition_pay(&expedition, NULL);
    ck_assert_uint_eq(expedition_purse(&expedition), 3);
}

TEST(an_offer_that_would_change_nothing_is_not_sold)
{
    struct expedition expedition = after(2, EASY, (struct supplies){5, 3, 3, REWIND_UNLIMITED});
    const struct offer hourglass = offer_called("hourglass");
    struct error error;
    ck_assert(!expedition_buy(&expedition, &hourglass, &error));
    ck_assert_str_eq(error.message, "You already have as much of that as you can buy.");
}

TEST(every_offer_changes_a_rule)
{
    const struct offers offers = offers_load();
    ck_assert_uint_ge(offers.count, 10);
    for (uint32_t i = 0; i < offers.count; i++) {
        struct expedition expedition = after(5, NORMAL, (struct supplies){.lives = 1});
        struct error error;
        ck_assert_msg(expedition_buy(&expedition, &offers.items[i], &error), "%s: %s",
                      offers.items[i].name, error.message);
    }
}

TEST(three_shops_in_a_row_have_nine_different_offers_and_none_too_early)
{
    const struct offers offers = offers_load();
    for (uint32_t seed = 0; seed < 50; seed++) {
        uint32_t last_shown[OFFERS_MAX] = {0};
        for (uint32_t floor = 1; floor < FLOOR_COUNT; floor++) {
            struct offer shown[OFFERS_SHOWN];
            offers_draw(&offers, seed, floor, shown);
            for (size_t i = 0; i < OFFERS_SHOWN; i++) {
                uint32_t *last = &last_shown[offers_find(&offers, shown[i].name) - offers.items];
                ck_assert(!shown[i].is_withdrawn);
                ck_assert(shown[i].from <= floor && (*last == 0 || *last + 3 <= floor));
                *last = floor;
            }
        }
    }
}

/* Returns the lines of the floor's recording that place things, and each creature's position after
 * some ticks. */
static const char *layout_of(const struct expedition *expedition)
{
    struct recording *run = recording_new(expedition_make_floor(expedition, &(struct progress){0}));
    struct mem_stream text;
    recording_write(mem_stream_open(&text), run);
    const char *from = strstr(test_keep(mem_stream_close(&text)), "\nmonkey ");
    const char *layout = test_format("%.*s", (int)(strstr(from, "\nconduct") - from), from);
    const struct world *world = recording_world(run);
    while (world->tick < 20 * TICKS_PER_SECOND)
        ck_assert(recording_play(run, COMMAND_NONE));
    for (uint32_t who = 0; who < world->creature_count; who++)
        layout = test_format("%s %u+%u", layout, world->creatures[who].at.room,
                             world->creatures[who].at.step);
    recording_free(run);
    return layout;
}

TEST(floors_and_offers_are_the_same_whatever_was_bought_or_spent)
{
    const struct offers offers = offers_load();
    const struct expedition plain = after(3, NORMAL, (struct supplies){3, 3, 2, 10});
    const char *layout = layout_of(&plain);
    ASSERT_CONTAINS(layout, " hound ");
    struct offer shown[OFFERS_SHOWN];
    expedition_offers(&plain, shown);
    for (uint32_t i = 0; i < offers.count; i++) {
        struct expedition other = after(3, NORMAL, (struct supplies){.lives = 1});
        expedition_pay(&other, &offers.items[i]);
        ck_assert_str_eq(layout_of(&other), layout);
        for (size_t choice = 0; choice < OFFERS_SHOWN; choice++)
            ck_assert(expedition_has_on_offer(&other, &shown[choice]));
    }
}

TEST(floors_grow_and_no_two_in_a_row_share_a_strategy)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        const struct recipe options = expedition_options(test_format("%u", seed), NORMAL);
        struct expedition expedition = expedition_start(&options);
        struct carving below = {0};
        for (; expedition.floor_count < FLOOR_COUNT; expedition.floor_count++) {
            const struct carving plan = expedition_recipe(&expedition).carving;
            ck_assert_ptr_ne(plan.strategy, below.strategy);
            ck_assert(plan.width >= below.width && plan.height >= below.height);
            below = plan;
        }
    }
}

static uint32_t kinds_in(const struct recipe *recipe)
{
    static const char *const kinds[] = {"guard", "brute", "sentry", "hound"};
    uint32_t found = 0;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        found |= strstr(recipe->monsters, kinds[i]) ? 1u << i : 0;
    return found;
}

TEST(no_two_floors_in_a_row_have_the_same_kinds_of_monster)
{
    for (uint32_t seed = 0; seed < 50; seed++) {
        const struct recipe options = expedition_options(test_format("%u", seed), NORMAL);
        struct expedition expedition = expedition_start(&options);
        uint32_t below = 0;
        for (; expedition.floor_count < FLOOR_COUNT; expedition.floor_count++) {
            const struct recipe recipe = expedition_recipe(&expedition);
            ck_assert_uint_ne(kinds_in(&recipe), below);
            below = kinds_in(&recipe);
        }
    }
}

TEST(the_score_counts_floors_stars_and_gems_and_at_the_top_lives)
{
    struct expedition expedition = after(2, NORMAL, (struct supplies){.lives = 2});
    expedition.floors[0].score.stars |= STAR_UNSEEN;
    expedition.floors[0].paid = 3;
    ck_assert_uint_eq(expedition_score(&expedition), 200 + 50 + 60);
    ck_assert(!expedition_is_over(&expedition));
    expedition.floors[1] = (struct floor_result){0};
    ck_assert_uint_eq(expedition_score(&expedition), 100 + 50 + 30);
    ck_assert(expedition_is_over(&expedition));
    expedition = after(FLOOR_COUNT, NORMAL, (struct supplies){.lives = 2});
    ck_assert_uint_eq(expedition_score(&expedition), 1000 + 300 + 200);
    ck_assert(expedition_is_over(&expedition));
}
