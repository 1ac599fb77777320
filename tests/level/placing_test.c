/* What must be true of every placement, wherever a seed happens to put things. */
#include <stdlib.h>

#include "monkeymaze/level/placing.h"
#include "monkeymaze/world/senses.h"
#include "support/soak.h"
#include "support/test.h"

static struct error refusal;

/* The seed also chooses the strategy, the braid and the difficulty. NULL if the monsters are
 * refused. */
static struct level *level_of(uint32_t seed, const char *size, const char *monsters,
                              const char *rules)
{
    struct recipe recipe = recipe_default();
    recipe.carving.seed = seed;
    recipe.carving.strategy = strategy_at(seed % strategy_count());
    recipe.carving.braid = seed % 5 * 25;
    recipe.difficulty = (enum difficulty)(seed / 7 % DIFFICULTY_COUNT);
    ck_assert(recipe_set(&recipe, OPTION_SIZE, size, &refusal));
    ck_assert(!monsters || recipe_set(&recipe, OPTION_MONSTERS, monsters, &refusal));
    const struct cast_file file = {RULES_NAME, RULES_NAME, span_of(rules)};
    return soak_level(&recipe, cast_load(&file, 1, NULL, false), &refusal);
}

static bool notices_a_safe_room(const struct level *level, const struct world *world, uint32_t who)
{
    uint32_t rooms[SIGHT_ROOMS_MAX];
    uint32_t ground = 0;
    struct gaze ahead = senses_gaze(level, world, who);
    ahead.width = 0; /* the edge of a light may fall there, as the start shelters the player */
    const uint32_t count = sight_cast(level->maze, ahead, rooms);
    for (uint32_t i = 0; i < count; i++)
        ground |= level->ground[rooms[i]];
    struct flood *earshot = flood_new(level->maze);
    senses_earshot(level, world, who, earshot);
    for (uint32_t i = 0; i < earshot->count; i++)
        ground |= level->ground[earshot->reached[i]];
    flood_free(earshot);
    return ground & GROUND_SAFE;
}

/* Puts the monster in each room of its route, facing as it does there; one that stands looks all
 * round. */
static void check_route(const struct level *level, struct world *world, uint32_t who)
{
    const struct post *post = level_post(level, who);
    struct mover *at = &world->creatures[who].at;
    ck_assert(post->length <= ROUTE_MAX &&
              (post->length == 0) == (level_kind(level, who)->waypoints == 1));
    bool is_fine = true;
    for (uint32_t quarter = 0; post->length == 0 && quarter < DIRECTION_COUNT; quarter++) {
        at->facing = direction_turned(at->facing, 1);
        is_fine &= !level->ground[at->room] && !notices_a_safe_room(level, world, who);
    }
    for (uint32_t leg = 0; leg < post->length && is_fine; leg++) {
        at->facing = post->route[leg].way;
        is_fine &= maze_is_open(level->maze, at->room, at->facing) &&
                   !notices_a_safe_room(level, world, who);
        at->room = maze_step(level->maze, at->room, at->facing);
        is_fine &= !level->ground[at->room] && !notices_a_safe_room(level, world, who);
    }
    ck_assert_msg(is_fine, "seed %d: monster %u strays or spies", (int)level->conditions.seed, who);
    ck_assert_uint_eq(at->room, post->room);
}

static void check_way_past_sentries(const struct level *level)
{
    uint8_t *barred = test_keep(mem_alloc(maze_room_count(level->maze), 1));
    for (uint32_t i = 0; i < level->monster_count; i++)
        barred[level->posts[i].room] |= level->posts[i].length == 0;
    struct flood *flood = flood_new(level->maze);
    flood_within_avoiding(flood, level->maze->start, FLOOD_FAR, barred);
    ck_assert(flood_distance(flood, level->monkey_home) != FLOOD_FAR);
    ck_assert(flood_distance(flood, level->exit) != FLOOD_FAR);
    flood_free(flood);
}

static void check_bushes(const struct level *level)
{
    for (uint32_t room = 0; room < maze_room_count(level->maze); room++)
        if (level->ground[room] & GROUND_BUSH)
            ck_assert(maze_room(level->maze, room)->exit_count == 1 && room != level->exit);
}

static const char *const sizes[] = {"3x1", "2x2", "2x9", "5x5", "9x7", "19x10", "40x3", "33x21"};

TEST_EACH(patrols_keep_from_the_start_and_bushes_and_sentries_from_the_only_way, COUNT_OF(sizes))
{
    for (uint32_t seed = 0; seed < 40; seed++) {
        struct level *level =
            level_of(seed, sizes[_i], NULL,
                     "[level]\nrooms-per-monster=12\n[monster guard]\nshare=1\n[monster brute]\n"
                     "share=1\n[monster sentry]\nshare=2\n[monster hound]\nshare=1");
        ck_assert_msg(level, "%s", refusal.message);
        struct world *world = test_keep(world_new(level));
        for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
            check_route(level, world, who);
        check_way_past_sentries(level);
        check_bushes(level);
        ck_assert(level->monkey_home != level->maze->start && level->monkey_home != level->exit);
        level_free(level);
    }
}

static uint32_t monsters_in(struct level *level)
{
    ck_assert_msg(level, "%s", refusal.message);
    const uint32_t count = level->monster_count;
    level_free(level);
    return count;
}

TEST(there_is_one_monster_for_so_many_rooms_up_to_a_thousand)
{
    static const char sixty[] = "[level]\nrooms-per-monster=60";
    for (uint32_t seed = 0; seed < 10; seed++) {
        ck_assert_uint_eq(monsters_in(level_of(seed, "19x10", NULL, sixty)), 3);
        ck_assert_uint_eq(monsters_in(level_of(seed, "7x8", NULL, sixty)), 0);
    }
    ck_assert_uint_eq(monsters_in(level_of(2, "256x256", NULL, sixty)), MONSTERS_MAX);
}

TEST(a_single_corridor_has_no_monster)
{
    ck_assert_uint_eq(monsters_in(level_of(1, "500x1", NULL, "")), 0);
    ck_assert_uint_eq(monsters_in(level_of(2, "1x500", NULL, "")), 0);
    ck_assert_ptr_null(level_of(1, "500x1", "1", ""));
    ck_assert_str_eq(refusal.message, "--monsters 1 does not fit: without a junction there is no "
                                      "getting past a monster, so this maze has room for 0");
}

/* A corridor, with one side room near its end. */
static const char *refusal_in_a_corridor(enum level_option option, const char *value)
{
    struct recipe recipe = recipe_default();
    const char *maze = "+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+\n"
                       "|S                                     G|\n"
                       "+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+ +-+\n"
                       "| | | | | | | | | | | | | | | | | | | | |\n"
                       "+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+\n";
    ck_assert(recipe_set(&recipe, OPTION_MAZE, test_write("maze", maze), &refusal));
    ck_assert(recipe_set(&recipe, option, value, &refusal));
    const char *rules = "[level]\nsafe-distance = 0\nbush-percent = 0\n"
                        "[monster sentry]\nsight = 2\nhearing = 0\nwaypoints = 1\n"
                        "[normal]\nextra-sight = 0\n";
    const struct cast_file file = {RULES_NAME, RULES_NAME, span_of(rules)};
    struct level *level = recipe_make_level(&recipe, recipe_make_maze(&recipe, NULL, &refusal),
                                            cast_load(&file, 1, NULL, false));
    ck_assert_ptr_null(placer_new(level, &recipe, &refusal));
    level_free(level);
    return refusal.message;
}

TEST(what_does_not_fit_says_why)
{
    ASSERT_CONTAINS(
        refusal_in_a_corridor(OPTION_MONSTERS, "sentry=3"),
        "one that stands needs a room off the shortest way, so this maze has room for 1");
    ASSERT_CONTAINS(refusal_in_a_corridor(OPTION_GEMS, "2"), "each needs 10 of the 19 rooms that");
    ck_assert_ptr_null(level_of(1, "19x10", "100", ""));
    ASSERT_CONTAINS(refusal.message, "--monsters 100 does not fit: each needs 4 of the ");
}

static const char *const wishes[] = {"", "hound=", "sentry="};

TEST_EACH(a_refused_number_of_monsters_comes_with_one_that_fits, COUNT_OF(wishes))
{
    const char *kind = wishes[_i];
    for (uint32_t seed = 0; seed < 80; seed++) {
        const char *size = sizes[seed % COUNT_OF(sizes)];
        ck_assert_ptr_null(level_of(seed, size, test_format("%s1000", kind), ""));
        ASSERT_CONTAINS(refusal.message, "room for ");
        const unsigned long fit = strtoul(strrchr(refusal.message, ' '), NULL, 10);
        ck_assert_uint_eq(monsters_in(level_of(seed, size, test_format("%s%lu", kind, fit), "")),
                          fit);
    }
}

static const char *kinds_in(const char *monsters, const char *rules)
{
    struct level *level = level_of(2, "19x10", monsters, rules);
    ck_assert_msg(level, "%s", refusal.message);
    const char *letters = "";
    for (uint32_t kind = 0; kind < level_rules(level)->kind_count; kind++)
        for (uint32_t i = 0; i < level->monster_count; i++)
            if (level->posts[i].kind == kind)
                letters = test_format("%s%c", letters, level_rules(level)->kinds[kind].letter);
    level_free(level);
    return letters;
}

TEST(monsters_are_of_the_kinds_asked_for_or_divided_by_share)
{
    static const char shares[] = "[monster guard]\nshare=2\n[monster brute]\nshare=0\n"
                                 "[monster sentry]\nshare=0\n[monster hound]\nshare=1";
    ck_assert_str_eq(kinds_in("hound=1, sentry = 2,hound=1", ""), "SSHH");
    ck_assert_str_eq(kinds_in("6", shares), "GGGGHH");
    ck_assert_str_eq(kinds_in("0", shares), "");
    ck_assert_ptr_null(level_of(2, "19x10", "yeti=1", ""));
    ASSERT_CONTAINS(refusal.message, "no kind 'yeti'; the kinds are guard, brute, sentry, hound");
}
