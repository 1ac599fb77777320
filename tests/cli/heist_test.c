/* The levels in assets/heist, however many there are. */
#include <stdlib.h>

#include "follower.h"
#include "monkeymaze/game/proof.h"
#include "monkeymaze/modes/modes.h"
#include "script.h"

enum {
    SHARES = 24, /* of the levels, so that no case takes long */
    HEIST_LENGTH = 24,
    LONGEST_WAIT = 6 * TICKS_PER_SECOND,
};

static struct file_list heist_files(void)
{
    struct file_list list;
    struct error error;
    ck_assert(file_list(test_source("assets/heist"), ".level", &list, &error) && list.count > 0);
    return list;
}

TEST_EACH(every_level_of_the_heist_is_proved, SHARES)
{
    struct file_list list = heist_files();
    for (size_t i = (size_t)_i; i < list.count; i += SHARES)
        script_output(
            test_format("monkeymaze level check \"$SOURCE\"/assets/heist/%s", list.names[i]));
    file_list_release(&list);
}

TEST(every_level_of_the_heist_is_built_in)
{
    struct file_list list = heist_files();
    for (size_t i = 0; i < list.count; i++)
        script_output(test_format("monkeymaze level init --pack heist --level %zu | "
                                  "cmp - \"$SOURCE\"/assets/heist/%s",
                                  i + 1, list.names[i]));
    file_list_release(&list);
}

static struct level_bundle level_in(const char *path)
{
    struct recipe recipe = recipe_default();
    struct error error;
    ck_assert(recipe_set(&recipe, OPTION_LEVEL, path, &error));
    struct level_bundle bundle = level_make_drawn(&recipe, NULL);
    ck_assert_ptr_nonnull(bundle.level);
    return bundle;
}

static struct level_bundle heist_level(const char *name)
{
    return level_in(test_source(test_format("assets/heist/%s", name)));
}

/* At the end of the win that `level check` calls greedy. The game owns the level. */
static struct game greedy_win(struct level_bundle bundle)
{
    struct game game = game_start(recording_new(bundle));
    const struct metadata *metadata = bundle.metadata;
    struct error error;
    for (uint32_t i = 0; i < metadata->step_count; i++)
        ck_assert_msg(game_move(&game, metadata->solution[i].move, &error), "%s", error.message);
    if (metadata->step_count == 0)
        game_hand_to_pilot(&game, (struct solve_request){.is_greedy = true}, &(struct progress){0});
    ck_assert_int_eq(recording_world(game.run)->status, WORLD_WON);
    return game;
}

TEST_EACH(no_level_of_the_heist_needs_a_long_wait_or_a_machines_timing, SHARES)
{
    struct file_list list = heist_files();
    for (size_t i = (size_t)_i; i < list.count; i += SHARES) {
        struct game game = greedy_win(heist_level(list.names[i]));
        const uint32_t wait = proof_longest_wait(game.run->history);
        ck_assert_msg(wait <= LONGEST_WAIT, "%s has a wait of %u ticks", list.names[i], wait);
        struct error error;
        ck_assert_msg(follower_wins(&game, &error), "%s: %s", list.names[i], error.message);
        game_release(&game);
    }
    file_list_release(&list);
}

/* The sentry faces the way to the exit from tick 40 to 79, and again every 160. */
#define CROSSING                      \
    "+---+---+---+---+---+---+---+\n" \
    "| S   m                   G |\n" \
    "+---+---+---+---+   +---+---+\n" \
    "|               | 1 |       |\n" \
    "+---+---+---+---+---+---+---+\n" \
    "sentry = 1 west\n"

static const struct {
    const char *solution, *errors;
} crossings[] = {
    {"east 20, stop 60, east 40", ""},
    {"east 20, stop 49, east 40", "east early"},
    {"east 20, stop 166, east 40", "east late"},
    {"stop 20, east 30, stop 50, east 30", "stop late"},
};

TEST_EACH(the_follower_finds_the_key_that_must_not_slip, COUNT_OF(crossings))
{
    const char *text = test_format(CROSSING "solution = %s\n", crossings[_i].solution);
    struct game game = greedy_win(level_in(test_write("crossing.level", text)));
    ck_assert_uint_eq(recording_world(game.run)->sightings, 0);
    struct error error = {0};
    ck_assert_msg(follower_wins(&game, &error) == !*crossings[_i].errors, "%s", error.message);
    ASSERT_CONTAINS(error.message, crossings[_i].errors);
    game_release(&game);
}

struct totals {
    uint32_t ticks, standing;
    uint32_t echo_levels, trick_levels;
};

static void add_level(struct totals *totals, const char *name)
{
    struct game game = greedy_win(heist_level(name));
    const struct world *world = recording_world(game.run);
    const uint32_t ticks = world->tick;
    const uint32_t standing = world->player.waited;
    const uint32_t wait = proof_longest_wait(game.run->history);
    const bool needs_echo = game.run->metadata->needs & AID_BIT(AID_ECHO);
    struct budget budget = {.nodes = PILOT_NODES, .progress = &(struct progress){0}};
    struct pilot_route found;
    const bool needs_trick =
        pilot_solve(game.run->level, (struct solve_request){.without = TOOL_AIDS}, &budget,
                    &found) != PILOT_WON;
    moves_release(&found.moves);
    game_release(&game);
    totals->ticks += ticks;
    totals->standing += standing;
    if (needs_echo)
        totals->echo_levels++;
    if (needs_trick)
        totals->trick_levels++;
    if (getenv("MONKEYMAZE_PRINT_HEIST"))
        fprintf(stderr, "%-32s %5u ticks, %4u standing, %3u at most%s%s\n", name, ticks, standing,
                wait, needs_trick ? "; needs a trick" : "", needs_echo ? ", an echo" : "");
}

TEST(the_heist_is_brisk_and_needs_its_tricks)
{
    struct file_list list = heist_files();
    struct totals totals = {0};
    for (size_t i = 0; i < list.count; i++)
        add_level(&totals, list.names[i]);
    const bool is_whole = list.count >= HEIST_LENGTH;
    file_list_release(&list);
    if (!is_whole)
        return;
    ck_assert_uint_le(totals.standing, totals.ticks / 4);
    ck_assert_uint_ge(totals.echo_levels, 8);
    ck_assert_uint_ge(totals.trick_levels, 14);
}
