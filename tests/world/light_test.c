/* The shape of a monster's light. */
#include "support/stage.h"

#define CONE "[monster guard]\n width=3\n sight=5\n"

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
