/* Tests the parts of a verdict that `level check` does not print. */
#include "monkeymaze/game/verdict.h"

#include "monkeymaze/level/file.h"
#include "support/test.h"

/* An echo can hold gate A open, but nothing opens gate B. */
static struct level_bundle two_gates(void)
{
    static const char text[] = "+---+---+---+---+---+---+\n"
                               "| a   S   m A       B G |\n"
                               "+---+---+---+---+---+---+\n"
                               "tools = echo\n[monkey]\nrest = 30000\n";
    const struct recipe recipe = recipe_default();
    const struct level_bundle bundle = level_file_read("f", span_of(text), &recipe, NULL);
    ck_assert_ptr_nonnull(bundle.level);
    return bundle;
}

TEST(a_verdict_marks_the_wall_of_the_gate_and_the_room_of_the_goal)
{
    const struct level_bundle bundle = two_gates();
    struct level_verdict verdict;
    verdict_make(bundle, &(struct progress){0}, &verdict);
    ck_assert_int_eq(verdict.result, VERDICT_UNPROVED);
    ck_assert_uint_eq(verdict.why.place_count, 2);
    ck_assert_uint_eq(verdict.why.places[0].room, 4);
    ck_assert_int_eq(verdict.why.places[0].side, EAST);
    ck_assert_uint_eq(verdict.why.places[1].room, 5);
    ck_assert_int_eq(verdict.why.places[1].side, NO_DIRECTION);
    ck_assert_uint_eq(bundle.level->gate_count, 2);
    level_bundle_free(bundle);
}

TEST(the_best_attempt_uses_tricks_and_ends_at_the_obstacle)
{
    struct game game = {.run = recording_new(two_gates())};
    verdict_play_best_attempt(&game, (struct solve_request){0}, &(struct progress){0});
    const struct world *world = recording_world(game.run);
    ck_assert_uint_eq(world->echo_count, 1);
    ck_assert(world->player.has_key);
    ck_assert_uint_eq(world->player.body.at.room, 4);
    game_release(&game);
}
