/* A small fixed sample of what the benchmark measures over a thousand seeds. */
#include "monkeymaze/pilot/fair.h"

#include <stdlib.h>

#include "monkeymaze/pilot/pilot.h"
#include "support/soak.h"
#include "support/test.h"

enum { SEEDS = 12 };

struct choice {
    enum level_option option;
    const char *value;
};

static struct level_bundle make(uint32_t seed, const struct choice *choices,
                                struct progress *progress)
{
    struct recipe recipe = recipe_default();
    struct error error;
    ck_assert(recipe_set(&recipe, OPTION_SEED, test_format("%u", seed), &error));
    for (; choices->value; choices++)
        ck_assert(recipe_set(&recipe, choices->option, choices->value, &error));
    return fair_level(&recipe, progress, NULL);
}

static struct level_bundle level_of(uint32_t seed, const struct choice *choices)
{
    struct level_bundle bundle = make(seed, choices, &(struct progress){0});
    ck_assert_ptr_nonnull(bundle.level);
    return bundle;
}

static void assert_fair(const struct level *level, uint32_t monsters)
{
    struct budget budget = {.nodes = PILOT_NODES, .progress = &(struct progress){0}};
    struct pilot_route found;
    ck_assert_uint_eq(level->monster_count, monsters);
    ck_assert_int_eq(pilot_solve(level, (struct solve_request){0}, &budget, &found), PILOT_WON);
    struct world *world = test_keep(world_new(level));
    for (uint32_t i = 0; i < found.moves.count; i++)
        for (uint32_t tick = 0; tick < found.moves.items[i].ticks; tick++)
            soak_plain_tick(level, world, tick == 0 ? found.moves.items[i].command : COMMAND_NONE);
    moves_release(&found.moves);
    ck_assert(world->status == WORLD_WON && world->sightings == 0);
    const uint32_t allowed = world->tick * level_rules(level)->level.par_percent / 100;
    ck_assert(level->par >= allowed && level->par % TICKS_PER_SECOND == 0);
}

static void assert_gems_are_fair(const struct level *level)
{
    struct budget budget = {.nodes = PILOT_NODES, .progress = &(struct progress){0}};
    struct pilot_route found;
    ck_assert_uint_eq(level->gem_count, 3);
    ck_assert_int_eq(pilot_solve(level, (struct solve_request){.is_greedy = true}, &budget, &found),
                     PILOT_WON);
    moves_release(&found.moves);
}

TEST(default_levels_of_every_strategy_are_won_unseen_and_keep_their_walls)
{
    for (size_t i = 0; i < strategy_count(); i++) {
        for (uint32_t seed = 1; seed <= SEEDS; seed++) {
            struct level_bundle bundle =
                level_of(seed, (struct choice[]){{OPTION_ALGORITHM, strategy_at(i)->name}, {0}});
            const struct carving plan = {
                .seed = seed, .width = 19, .height = 10, .strategy = strategy_at(i), .braid = 50};
            struct maze *maze = maze_carve(&plan);
            ck_assert_mem_eq(bundle.level->maze->rooms, maze->rooms, maze_room_count(maze));
            assert_fair(bundle.level, 4);
            assert_gems_are_fair(bundle.level);
            maze_free(maze);
            level_bundle_free(bundle);
        }
    }
}

static bool is_won_unseen(const struct level *level, const struct moves *moves, uint32_t late)
{
    struct world *world = world_new(level);
    struct flood *flood = flood_new(level->maze);
    while (world->tick < late)
        world_tick(level, world, COMMAND_NONE, flood);
    for (uint32_t i = 0; i < moves->count; i++)
        for (uint32_t tick = 0; tick < moves->items[i].ticks; tick++)
            world_tick(level, world, tick == 0 ? moves->items[i].command : COMMAND_NONE, flood);
    const bool is_won = world->status == WORLD_WON && world->sightings == 0;
    flood_free(flood);
    free(world);
    return is_won;
}

/* Only the forecast vouches for a route that is played late. It can miss a glimpse of a tick or
 * two, so a few routes do not stand every delay. */
TEST(nearly_every_route_can_be_followed_up_to_a_fifth_of_a_second_late)
{
    enum { LEVELS = 100 };
    uint32_t fragile = 0;
    for (uint32_t seed = 1; seed <= LEVELS; seed++) {
        struct level_bundle bundle =
            level_of(seed, (struct choice[]){{OPTION_HALLS, seed % 2 == 0 ? "3" : "0"}, {0}});
        struct budget budget = {.nodes = PILOT_NODES, .progress = &(struct progress){0}};
        struct pilot_route found;
        pilot_solve(bundle.level, (struct solve_request){.is_greedy = true}, &budget, &found);
        uint32_t late = 0;
        while (late <= PILOT_MARGIN && is_won_unseen(bundle.level, &found.moves, late))
            late++;
        ck_assert_msg(late > 0, "seed %u is not won on time", seed);
        fragile += late <= PILOT_MARGIN;
        moves_release(&found.moves);
        level_bundle_free(bundle);
    }
    ck_assert_uint_le(fragile, LEVELS / 50);
}

static const struct {
    struct choice choices[3];
    uint32_t monsters, seeds;
} harder[] = {
    {{{OPTION_BRAID, "0"}}, 4, SEEDS},
    {{{OPTION_DIFFICULTY, "hard"}}, 4, SEEDS},
    {{{OPTION_HALLS, "3"}}, 4, SEEDS},
    {{{OPTION_HALLS, "3"}, {OPTION_MONSTERS, "guard=1,watchman=3"}}, 4, SEEDS},
    {{{OPTION_MONSTERS, "guard=1,brute=1,sentry=1,hound=1"}, {OPTION_RAIN, "yes"}}, 4, SEEDS},
    {{{OPTION_SIZE, "39x20"}, {OPTION_BRAID, "0"}}, 16, 1}, /* only by moving one at a time */
};

TEST_EACH(harder_levels_are_won_unseen_with_all_their_monsters, COUNT_OF(harder))
{
    for (uint32_t seed = 1; seed <= harder[_i].seeds; seed++) {
        struct level_bundle bundle = level_of(seed, harder[_i].choices);
        assert_fair(bundle.level, harder[_i].monsters);
        assert_gems_are_fair(bundle.level);
        level_bundle_free(bundle);
    }
}

/* Whether its route has a room of a shortest way from the start by the monkey to the exit. */
static bool crosses_path(const struct level *level, const struct post *post, struct flood *flood)
{
    uint32_t room = post->room;
    for (uint32_t i = 0; i < post->length; i++) {
        room = maze_step(level->maze, room, post->route[i].way);
        for (int to_exit = 0; to_exit <= 1; to_exit++) {
            const uint32_t end = to_exit ? level->exit : level->maze->start;
            const uint32_t direct = flood_until(flood, level->monkey_home, end);
            flood_within(flood, room, FLOOD_FAR);
            if (flood_distance(flood, level->monkey_home) + flood_distance(flood, end) == direct)
                return true;
        }
    }
    return false;
}

TEST(no_monster_is_parked_out_of_the_way_and_a_rush_seldom_wins)
{
    int rushed = 0;
    for (uint32_t seed = 1; seed <= 2 * SEEDS; seed++) {
        struct level_bundle bundle = level_of(seed, (struct choice[]){{0}});
        struct flood *flood = flood_new(bundle.level->maze);
        for (uint32_t i = 0; i < bundle.level->monster_count; i++)
            ck_assert(crosses_path(bundle.level, &bundle.level->posts[i], flood) &&
                      bundle.level->posts[i].room != bundle.level->monkey_home);
        rushed +=
            pilot_rush_wins(bundle.level, &(struct budget){.nodes = PILOT_NODES,
                                                           .progress = &(struct progress){0}});
        flood_free(flood);
        level_bundle_free(bundle);
    }
    ck_assert_int_le(rushed, 2 * SEEDS / 4);
}

TEST(a_level_over_4096_rooms_is_furnished_but_unchecked)
{
    struct level_bundle bundle = level_of(1, (struct choice[]){{OPTION_SIZE, "65x64"}, {0}});
    ck_assert_uint_eq(bundle.level->par, 0);
    ck_assert_uint_eq(bundle.level->monster_count, 65 * 64 / 47);
    level_bundle_free(bundle);
}

static bool stop_at_third(void *calls, uint32_t percent)
{
    ck_assert_uint_le(percent, 100);
    return ++*(int *)calls < 3;
}

TEST(long_work_reports_its_progress_and_stops_when_told)
{
    int calls = 0;
    struct progress progress = {.tell = stop_at_third, .context = &calls};
    ck_assert_ptr_null(make(1, (struct choice[]){{OPTION_SIZE, "64x64"}, {0}}, &progress).level);
    ck_assert(progress.interrupted);
    ck_assert_int_eq(calls, 3);
}

/* On this seed, moving one monster at a time uses up the budget. */
TEST(a_level_of_the_largest_proved_size_is_proved)
{
    struct level_bundle bundle = level_of(8, (struct choice[]){{OPTION_SIZE, "64x64"}, {0}});
    assert_fair(bundle.level, 87);
    level_bundle_free(bundle);
}
