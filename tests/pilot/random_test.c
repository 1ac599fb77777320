/* The random search. Each win is played again as a game, under a player's limits. */
#include "monkeymaze/game/game.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/pilot/random.h"
#include "support/test.h"

enum { NODES = RANDOM_NODES / 10 };

/* The watchman's light lies across the only way, until it is drawn off or knocked down. */
static const char blockade[] = "+---+---+---+---+---+---+---+---+\n"
                               "| S   m                       G |\n"
                               "+---+---+---+   +---+   +---+---+\n"
                               "|           |         1 |       |\n"
                               "+---+---+---+---+---+---+---+---+\n"
                               "watchman = 1 north\n";

static const char gate[] = "+---+---+---+---+---+---+---+---+---+---+\n"
                           "| a       S   m                 A $   G |\n"
                           "+---+---+---+---+---+---+---+---+---+---+\n"
                           "[monkey]\nrest = 30000\n[level]\ngate-linger = 1\n";

static struct level_bundle level_in(const char *text)
{
    struct recipe recipe = recipe_default();
    struct error error;
    ck_assert(recipe_set(&recipe, OPTION_LEVEL, "f", &error));
    struct level_bundle bundle = level_file_read("f", span_of(text), &recipe, NULL);
    ck_assert_ptr_nonnull(bundle.level);
    return bundle;
}

/* The moves of the win, or "". */
static const char *search(const char *text, struct solve_request request, uint64_t seed)
{
    struct game game = {.run = recording_new(level_in(text))};
    struct budget budget = {.nodes = NODES, .progress = &(struct progress){0}};
    struct moves win = {0};
    const bool is_won = random_search(game.run->level, request, seed, &budget, &win);
    ck_assert_uint_lt(budget.spent, NODES + NODES / 10);
    game_restart_for_program(&game);
    struct error error;
    for (uint32_t i = 0; i < win.count; i++)
        ck_assert_msg(game_move(&game, win.items[i], &error), "%s", error.message);
    const struct world *world = recording_world(game.run);
    ck_assert(is_won == (world->status == WORLD_WON) && world->sightings == 0);
    struct mem_stream moves;
    moves_write(mem_stream_open(&moves), &win, ", ");
    moves_release(&win);
    game_release(&game);
    return test_keep(mem_stream_close(&moves));
}

TEST_EACH(it_wins_with_the_one_trick_that_it_is_allowed, 4)
{
    const struct solve_request request = {.without = TOOL_AIDS & ~AID_BIT(AID_WHISTLE)};
    const char *moves = search(blockade, request, (uint64_t)_i);
    ASSERT_CONTAINS(moves, "whistle");
    ck_assert(!strstr(moves, "banana") && !strstr(moves, "echo"));
}

TEST(it_gives_up_within_its_budget_where_there_is_no_win)
{
    ck_assert_str_eq(search(blockade, (struct solve_request){.without = TOOL_AIDS}, 1), "");
    ck_assert_str_eq(search(gate, (struct solve_request){.without = TOOL_AIDS}, 1), "");
}

TEST(it_holds_a_gate_open_with_an_echo)
{
    const struct solve_request request = {.is_greedy = true, .without = AID_BIT(AID_BANANA)};
    ASSERT_CONTAINS(search(gate, request, 1), "echo");
}

TEST(the_seed_decides_its_play)
{
    const char *first = search(blockade, (struct solve_request){0}, 1);
    ck_assert_str_eq(search(blockade, (struct solve_request){0}, 1), first);
    ck_assert_str_ne(search(blockade, (struct solve_request){0}, 2), first);
}
