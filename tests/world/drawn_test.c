#include "support/drawn.h"
#include "support/test.h"

TEST(a_drawing_says_where_everything_is)
{
    struct level *level = drawn_level(&(struct drawn){
        .picture = "+---+---+---+---+\n"
                   "| Hv  @   G<  X |\n"
                   "+---+   +---+---+\n"
                   "| m   \" |       |\n"
                   "+---+---+---+---+\n",
        .routes = {NULL, "WS NE"},
        .rules = "[player]\npace = 7\n",
    });
    ck_assert_uint_eq(level->maze->start, 1);
    ck_assert_uint_eq(level->exit, 3);
    ck_assert_uint_eq(level->monkey_home, drawn_room(level, 0, 1));
    ck_assert(level->ground[drawn_room(level, 1, 1)] & GROUND_BUSH);
    ck_assert(!maze_is_open(level->maze, drawn_room(level, 1, 1), EAST));
    ck_assert_str_eq(level_kind(level, FIRST_MONSTER)->name, "hound");
    ck_assert_uint_eq(level->posts[0].facing, SOUTH);
    ck_assert_uint_eq(level->posts[1].length, 4);
    ck_assert(level->posts[1].route[2].waypoint && !level->posts[1].route[3].waypoint);
    ck_assert_uint_eq(level_rules(level)->player.pace, 7);
    level_free(level);
}
