/* Tests that an expedition's file reads back as it was written, and that an edited one is refused.
 */
#include "expedition_fixture.h"
#include "monkeymaze/modes/expedition/game.h"

static struct game game_from(const char *text)
{
    struct error error;
    struct expedition_log *log =
        expedition_log_read("f", span_of(text), &(struct progress){0}, &error);
    ck_assert_msg(log, "%s", error.message);
    return game_start_expedition(log);
}

static const char *refusal(const char *text)
{
    struct error error;
    ck_assert_ptr_null(expedition_log_read("f", span_of(text), &(struct progress){0}, &error));
    ck_assert_int_eq(strncmp(error.message, "f:", 2), 0);
    return test_format("%s", error.message);
}

/* Also checks that expedition_log_peek agrees with a full read. */
static void check_reads_back(const struct game *game, uint32_t floor, bool is_in_shop)
{
    const char *text = expedition_file_text(game);
    struct game again = game_from(test_replace(text, "\n", " \r\n"));
    ck_assert(strcmp(expedition_file_text(&again), text) == 0);
    ck_assert_uint_eq(expedition_score(&game_expedition(&again)->expedition),
                      expedition_score(&game_expedition(game)->expedition));
    ck_assert_int_eq(game_is_over(&again), game_is_over(game));
    game_release(&again);
    struct expedition_summary summary;
    ck_assert(expedition_log_peek(test_write("peeked.rec", text), &summary));
    ck_assert_str_eq(summary.recipe.seed, "two words");
    ck_assert_uint_eq(summary.floor, floor);
    ck_assert_int_eq(summary.is_in_shop, is_in_shop);
    ck_assert(!summary.is_practice);
}

TEST(an_expedition_log_reads_back_at_every_stage)
{
    struct game game = start_expedition("two words", NORMAL);
    enter_next_floor(&game);
    check_reads_back(&game, 1, false);
    win_floor(&game);
    expedition_log_end_floor(game_expedition(&game));
    check_reads_back(&game, 1, true);
    clear_floors(&game, 1);
    buy_offer(&game, 0);
    check_reads_back(&game, 2, true);
    enter_next_floor(&game);
    run_into_monster(&game);
    check_reads_back(&game, 3, false);
    game_give_up(&game);
    check_reads_back(&game, 3, false);
    game_release(&game);
}

/* Returns the file of an expedition at the start of floor 3, just after a purchase. */
static const char *valid_text(const char *seed, enum difficulty difficulty)
{
    struct game game = start_expedition(seed, difficulty);
    clear_floors(&game, 2);
    buy_offer(&game, 0);
    enter_next_floor(&game);
    const char *text = expedition_file_text(&game);
    game_release(&game);
    return text;
}

static const char *before(const char *text, const char *part)
{
    ASSERT_CONTAINS(text, part);
    return test_format("%.*s", (int)(strstr(text, part) - text), text);
}

static const char *with_shop(const char *text, const char *shop)
{
    return test_format("%s%s%s", before(text, "shop bought"), shop, strstr(text, "\nfloor 3\n"));
}

static const char *with_floor_3(const char *text, const char *other)
{
    return test_format("%s%s", before(text, "\nfloor 3\n"), strstr(other, "\nfloor 3\n"));
}

TEST(a_forged_purchase_is_refused)
{
    const char *text = valid_text("42", NORMAL);
    ASSERT_CONTAINS(refusal(with_shop(text, "shop bought=life paid=7")),
                    "7 gems are paid, and there are only 6");
    ASSERT_CONTAINS(refusal(with_shop(text, "shop bought=wings paid=2")),
                    "this shop does not offer 'wings' for 2 gems");
    ASSERT_CONTAINS(refusal(test_replace(text, " paid=", " paid=0 ")), "for 0 gems");
    ASSERT_CONTAINS(refusal(with_shop(text, "shop bought= paid=2")), "an offer's name has 1 to");
    ASSERT_CONTAINS(refusal(with_shop(text, "shop")), "not those that were bought and left");
    ASSERT_CONTAINS(refusal(with_shop(text, "")), "expected 'shop'");
}

TEST(a_floor_that_does_not_belong_is_refused)
{
    const char *text = valid_text("42", NORMAL);
    ASSERT_CONTAINS(refusal(with_floor_3(text, valid_text("43", NORMAL))), "another seed");
    ASSERT_CONTAINS(refusal(with_floor_3(text, valid_text("42", HARD))), "another difficulty");
    const char *skipping =
        test_format("%s%s", before(text, "\nfloor 2\n"), strstr(text, "\nfloor 3\n"));
    ASSERT_CONTAINS(refusal(skipping), "expected floor 2, found floor 3");
    ASSERT_CONTAINS(refusal(test_replace(skipping, "\nfloor 3\n", "\nfloor 2\n")),
                    "not the expedition's floor 2: it is of another level");
    const char *unwon = test_format("%s\nfloor 4\nend\n", before(text, "\n\nend\n"));
    ASSERT_CONTAINS(refusal(unwon), "no floor can follow");
}

TEST(supplies_that_were_edited_are_refused)
{
    const char *text = valid_text("42", NORMAL);
    const char *richer = test_replace(text, "| rewind = 10\n", "| rewind = 99\n");
    ASSERT_CONTAINS(refusal(richer), "floor 1: its rules and supplies are not those");
}

TEST(a_damaged_expedition_log_is_refused_wherever_it_is_cut)
{
    const char *text = valid_text("42", NORMAL);
    ASSERT_CONTAINS(refusal(test_replace(text, "expedition\nformat 1", "expedition\nformat 2")),
                    "newer");
    ASSERT_CONTAINS(refusal(test_replace(text, "\nterms ", "\nterms x")), "f:3:");
    ASSERT_CONTAINS(refusal(test_replace(text, "\nticks 0\n", "\nticks 1\n")), "f:");
    for (size_t length = 1; length < strlen(text) - 1; length += 997)
        refusal(test_format("%.*s", (int)length, text));
    for (const char *end = strstr(text, "\nend\n"); end[5]; end = strstr(end + 1, "\nend\n"))
        ASSERT_CONTAINS(refusal(test_format("%.*s", (int)(end + 5 - text), text)), "cut off");
}

TEST(an_expedition_with_other_rules_still_loads_and_continues)
{
    const char *rules_hash =
        test_format("terms %016llx", (unsigned long long)expedition_rules_hash());
    const char *text = test_replace(valid_text("42", NORMAL), rules_hash, "terms 0000000000000001");
    struct game game = game_from(with_shop(text, "shop bought=wings paid=1"));
    win_floor(&game);
    expedition_log_end_floor(game_expedition(&game));
    ck_assert_uint_eq(expedition_purse(&game_expedition(&game)->expedition), 8);
    enter_next_floor(&game);
    struct game again = game_from(expedition_file_text(&game));
    ck_assert_uint_eq(game_expedition(&again)->run_count, 4);
    game_release(&again);
    game_release(&game);
}
