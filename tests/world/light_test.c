/* The shape of a monster's light. The first tests are of light that fills whole rooms. */
#include <math.h>
#include <stdlib.h>

#include "support/soak.h"
#include "support/stage.h"

#define CONE "[level]\n straight-light=no\n[monster guard]\n width=3\n sight=5\n"

/* A letter for each room: '#' if the first monster lights it. */
static const char *light(void)
{
    const struct maze *maze = stage.level->maze;
    char *map = test_keep(mem_alloc((size_t)(maze->width + 1) * maze->height + 1, 1));
    for (uint32_t y = 0; y < maze->height; y++) {
        memset(map + (size_t)y * (maze->width + 1), '.', maze->width);
        map[y * (maze->width + 1) + maze->width] = '\n';
    }
    uint32_t rooms[LIT_ROOMS_MAX];
    const uint32_t count = senses_watched(stage.level, stage.world, MONSTER_1, rooms);
    for (uint32_t i = 0; i < count; i++)
        map[rooms[i] + maze_y(maze, rooms[i])] = '#';
    return map;
}

static const char hall[] = "| @                         |\n"
                           "+   +   +   +   +   +   +   +\n"
                           "|                           |\n"
                           "+   +   +   +   +   +   +   +\n"
                           "| G>                        |\n"
                           "+   +   +   +   +   +   +   +\n"
                           "|                           |\n"
                           "+   +   +   +   +   +   +   +\n"
                           "|                           |";

TEST(in_a_hall_light_widens_by_a_room_for_each_room_ahead_as_far_as_it_reaches)
{
    STAGE(hall, .rules = CONE);
    ck_assert_str_eq(light(), "..##...\n"
                              ".####..\n"
                              "######.\n"
                              ".####..\n"
                              "..##...\n");
}

TEST(a_kind_has_its_own_width_down_to_a_beam)
{
    STAGE(hall, .rules = test_replace(CONE, "width=3", "width=1"));
    ck_assert_str_eq(light(), ".......\n.####..\n######.\n.####..\n.......\n");
    STAGE(hall, .rules = test_replace(CONE, "width=3", "width=0"));
    ck_assert_str_eq(light(), ".......\n.......\n######.\n.......\n.......\n");
}

TEST(a_pillar_casts_a_shadow)
{
    STAGE(test_replace(hall, "| G>         ", "| G>    |    "), .rules = CONE);
    ck_assert_str_eq(light(), "..##...\n"
                              ".####..\n"
                              "##.....\n"
                              ".####..\n"
                              "..##...\n");
}

static const char corner[] = "| G>            |\n"
                             "+---+   +---+   +\n"
                             "| m |   |   |   |\n"
                             "+---+   +---+   +\n"
                             "| X   @ |   |   |\n"
                             "+---+   +---+   +\n"
                             "|   |           |";

TEST(light_spills_into_a_side_opening_and_round_a_corner_as_far_as_the_cone_is_wide)
{
    STAGE(corner, .rules = CONE);
    ck_assert_str_eq(light(), "####\n"
                              ".#.#\n"
                              "...#\n"
                              "....\n");
}

TEST(the_player_is_seen_in_the_spill_and_not_a_room_beyond_it)
{
    STAGE(corner, .rules = CONE);
    let_pass(20);
    press_and_wait(COMMAND_NORTH, 5);
    ASSERT_STATE(MONSTER_1, "PATROL");
    press(COMMAND_NONE);
    ck_assert(player_room() == room_at(1, 1) && (stage.world->cues & CUE_SEEN));
}

TEST(a_monster_that_faces_a_wall_lights_only_its_own_room)
{
    STAGE(test_replace(corner, "G>", "G^"), .rules = CONE);
    ck_assert_str_eq(light(), "#...\n....\n....\n....\n");
}

#define STRAIGHT "[monster guard]\n width=3\n sight=5\n"

TEST(straight_light_is_a_cone_with_a_round_end)
{
    STAGE(hall, .rules = STRAIGHT);
    ck_assert_str_eq(light(), "...###.\n"
                              "..####.\n"
                              "######.\n"
                              "..####.\n"
                              "...###.\n");
}

TEST(straight_light_does_not_go_round_a_corner)
{
    STAGE(corner, .rules = STRAIGHT);
    ck_assert_str_eq(light(), "####\n....\n....\n....\n");
    press_and_wait(COMMAND_NORTH, 10);
    press_and_wait(COMMAND_STOP, 100);
    ck_assert(player_room() == room_at(1, 1) && stage.world->sightings == 0);
    press(COMMAND_NORTH);
    ck_assert_uint_lt(until_cue(CUE_SEEN), 9);
}

TEST(a_light_swings_through_a_quarter_turn_in_sixteen_ticks)
{
    STAGE(test_replace(hall, "G>", "G^"), .rules = STRAIGHT);
    put_player(4, 2);
    stage.level->posts[0].facing = EAST;
    const uint32_t until_seen = until_cue(CUE_SEEN);
    ck_assert_uint_eq(until_seen, 10); /* The edge of the cone is 39 degrees from its middle. */
    let_pass(15 - until_seen);
    ck_assert_uint_lt(stage.creatures[MONSTER_1].light_angle, direction_angle(EAST));
    press(COMMAND_NONE);
    ck_assert_uint_eq(stage.creatures[MONSTER_1].light_angle, direction_angle(EAST));
}

/* The rest are properties of random lights in random mazes. */

enum { MAZES = 12, HALF_ROOM = ROOM_SPAN / 2, WALL_END_SIZE = 26 };

static struct recipe random_recipe(uint32_t seed)
{
    struct recipe recipe = recipe_default();
    recipe.carving = (struct carving){.seed = seed,
                                      .width = 11,
                                      .height = 8,
                                      .strategy = strategy_at(seed % strategy_count()),
                                      .braid = seed % 3 * 50,
                                      .halls = seed % 4};
    return recipe;
}

static struct maze *random_maze(uint32_t seed)
{
    const struct recipe recipe = random_recipe(seed);
    return maze_carve(&recipe.carving);
}

static struct position random_place(const struct maze *maze, struct rng *rng)
{
    const uint32_t room = rng_below(rng, maze_room_count(maze));
    const struct room *sides = maze_room(maze, room);
    struct mover mover = {.room = room, .pace = 2 + rng_below(rng, 30)};
    mover.facing = sides->exits[rng_below(rng, sides->exit_count)];
    mover.step = rng_below(rng, 3) == 0 ? 0 : rng_below(rng, mover.pace);
    return mover_position(maze, &mover);
}

static struct light random_light(const struct maze *maze, struct rng *rng)
{
    struct light made = {.is_straight = true, .origin = random_place(maze, rng)};
    made.gaze.reach = 1 + rng_below(rng, 10);
    made.gaze.width = rng_below(rng, 5);
    made.angle = rng_below(rng, ANGLE_TURN);
    if (rng_below(rng, 2) == 0)
        made.angle -= made.angle % ANGLE_QUARTER;
    return made;
}

static int64_t side_of(struct position a, struct position b, struct position point)
{
    return (int64_t)(b.x - a.x) * (point.y - a.y) - (int64_t)(b.y - a.y) * (point.x - a.x);
}

static bool overlaps(int32_t a, int32_t b, int32_t low, int32_t high)
{
    return (a >= low || b >= low) && (a <= high || b <= high);
}

/* The reference tries the line against every wall, as a rectangle that is `margin` larger. */
static bool meets_a_wall(const struct maze *maze, struct position a, struct position b,
                         int32_t margin)
{
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        for (enum direction side = EAST; side <= SOUTH; side++) {
            const struct position middle = room_position(maze, room);
            const int32_t left = middle.x + (side == EAST ? HALF_ROOM : -HALF_ROOM) - margin;
            const int32_t top = middle.y + (side == SOUTH ? HALF_ROOM : -HALF_ROOM) - margin;
            const int32_t right = middle.x + HALF_ROOM + margin;
            const int32_t bottom = middle.y + HALF_ROOM + margin;
            if (maze_is_open(maze, room, side) || !overlaps(a.x, b.x, left, right) ||
                !overlaps(a.y, b.y, top, bottom))
                continue;
            const struct position corners[] = {
                {left, top}, {right, top}, {left, bottom}, {right, bottom}};
            uint32_t on_left = 0;
            uint32_t on_right = 0;
            for (size_t i = 0; i < COUNT_OF(corners); i++) {
                on_left += side_of(a, b, corners[i]) < 0;
                on_right += side_of(a, b, corners[i]) > 0;
            }
            if (on_left < COUNT_OF(corners) && on_right < COUNT_OF(corners))
                return true;
        }
    }
    return false;
}

/* How far inside the cone a point is, in the units of a position. It is negative outside. */
static double depth_in_cone(const struct light *lamp, struct position point)
{
    const double angle = lamp->angle * 2 * acos(-1) / ANGLE_TURN;
    const double x = point.x - lamp->origin.x;
    const double y = point.y - lamp->origin.y;
    const double ahead = x * sin(angle) - y * cos(angle);
    const double aside = fabs(x * cos(angle) + y * sin(angle));
    return fmin(fmin(0.8 * ahead, (lamp->gaze.width + 0.5) * ROOM_SPAN) - aside,
                (lamp->gaze.reach + 0.5) * ROOM_SPAN - hypot(x, y));
}

TEST_EACH(light_crosses_no_wall_and_fills_the_rest_of_its_cone, MAZES)
{
    enum { ROUNDING = 4 };
    struct maze *maze = random_maze((uint32_t)_i);
    struct rng rng = {(uint64_t)_i};
    uint32_t lit = 0;
    for (int i = 0; i < 100000; i++) {
        const struct light lamp = random_light(maze, &rng);
        const struct position point = random_place(maze, &rng);
        const double depth = depth_in_cone(&lamp, point);
        const bool is_lit = light_covers(maze, &lamp, point);
        lit += is_lit;
        if (is_lit && (depth < -ROUNDING || meets_a_wall(maze, lamp.origin, point, 0)))
            ck_abort_msg("light %d goes too far", i);
        if (!is_lit && depth > ROUNDING && !meets_a_wall(maze, lamp.origin, point, WALL_END_SIZE))
            ck_abort_msg("light %d stops short", i);
    }
    ck_assert_uint_gt(lit, 500);
    maze_free(maze);
}

/* `listed` is NULL for a room that is not in the list. */
static bool is_listed_rightly(const struct maze *maze, const struct light *lamp, uint32_t room,
                              const struct lit_room *listed)
{
    const struct position middle = room_position(maze, room);
    if (light_covers(maze, lamp, middle) != (listed && listed->has_lit_middle))
        return false;
    for (int32_t y = -HALF_ROOM; y < HALF_ROOM && !listed; y += 17)
        for (int32_t x = -HALF_ROOM; x < HALF_ROOM; x += 17)
            if (light_covers(maze, lamp, (struct position){middle.x + x, middle.y + y}))
                return false;
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        if (!maze_is_open(maze, room, way) || (listed && (listed->lit_ways & wall_bit(way))))
            continue;
        for (int32_t along = 1; along < HALF_ROOM; along += 6) {
            const struct position point = {middle.x + direction_dx(way) * along,
                                           middle.y + direction_dy(way) * along};
            if (light_covers(maze, lamp, point))
                return false;
        }
    }
    return true;
}

TEST_EACH(the_list_of_lit_rooms_misses_no_room_and_no_way, MAZES)
{
    struct maze *maze = random_maze((uint32_t)_i);
    struct rng rng = {(uint64_t)_i};
    for (int i = 0; i < 400; i++) {
        const struct light lamp = random_light(maze, &rng);
        struct lit_room rooms[LIT_ROOMS_MAX];
        const uint32_t count = light_find_rooms(maze, &lamp, rooms);
        for (uint32_t room = 0; room < maze_room_count(maze); room++) {
            const struct lit_room *listed = NULL;
            for (uint32_t k = 0; k < count; k++)
                listed = rooms[k].room == room ? &rooms[k] : listed;
            if (!is_listed_rightly(maze, &lamp, room, listed))
                ck_abort_msg("room %u, by a light at (%d,%d) with angle %u", room, lamp.origin.x,
                             lamp.origin.y, lamp.angle);
        }
    }
    maze_free(maze);
}

static bool is_player_lit(const struct level *level, const struct world *world)
{
    const struct position place = mover_position(level->maze, &world->player.body.at);
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        const struct light lamp = senses_light(level, world, who);
        if (light_covers(level->maze, &lamp, place))
            return true;
    }
    return false;
}

TEST_EACH(the_player_is_seen_exactly_when_light_covers_them_outside_cover, MAZES)
{
    static const char text[] = "[level]\nrooms-per-monster=15\n[normal]\nlives=99\n";
    const struct cast_file rules = {RULES_NAME, RULES_NAME, span_of(text)};
    struct recipe recipe = random_recipe((uint32_t)_i);
    recipe.rain = _i % 2 == 1;
    struct error error;
    struct level *level = soak_level(&recipe, cast_load(&rules, 1, NULL, false), &error);
    struct world *world = test_keep(world_new(level));
    struct rng rng = {(uint64_t)_i};
    uint32_t seen = 0;
    while (world->tick < 20000) {
        soak_plain_tick(level, world, soak_command(level, world, &rng));
        if (world_is_over(world))
            break;
        const struct body *body = &world->player.body;
        const bool is_due = is_player_lit(level, world) &&
                            !senses_room_is_cover(level, world, mover_room(level->maze, &body->at));
        if (body->watched != is_due)
            ck_abort_msg("the light and the sighting disagree at tick %u", world->tick);
        seen += body->watched;
    }
    ck_assert_uint_gt(seen, 0);
    level_free(level);
}
