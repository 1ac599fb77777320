/* Tests the measurements of a maze. */
#include "fixture.h"

static const struct {
    const char *drawing;
    /* dead ends, junctions, reachable, loops, solution, right hand */
    struct maze_measures measures;
} cases[] = {
    /* The wall follower enters the dead end on its right, and not the one on its left. */
    {"+---+---+---+\n"
     "| S     |   |\n"
     "+---+   +   +\n"
     "|         G |\n"
     "+---+---+---+\n",
     {3, 1, 6, 0, 3, 5}},
    /* Facing east, its first choice is south. */
    {"+---+---+\n"
     "| S   G |\n"
     "+   +   +\n"
     "|       |\n"
     "+---+---+\n",
     {0, 0, 4, 1, 1, 3}},
    /* It turns left before it turns back, and passing the start again is not yet a failure. */
    {"+---+---+\n"
     "|   |   |\n"
     "+---+   +\n"
     "| G   S |\n"
     "+---+---+\n",
     {2, 0, 3, 0, 1, 3}},
    /* The wall follower never reaches an exit that is not connected to the wall that it follows. */
    {"+---+---+---+\n"
     "| S         |\n"
     "+   +   +   +\n"
     "|     G     |\n"
     "+   +   +   +\n"
     "|           |\n"
     "+---+---+---+\n",
     {0, 5, 9, 4, 2, FLOOD_FAR}},
    /* The solution leads to the nearest exit, but the wall follower stops at any exit. */
    {"+---+---+---+---+\n"
     "| G   S       G |\n"
     "+---+---+---+---+\n",
     {2, 0, 4, 0, 1, 2}},
    /* Dead ends count everywhere, and loops only where they can be reached. */
    {"+---+---+---+---+\n"
     "| S |           |\n"
     "+   +   +   +---+\n"
     "|   |     G |   |\n"
     "+---+---+---+---+\n",
     {3, 1, 2, 0, FLOOD_FAR, FLOOD_FAR}},
    {"+---+---+\n"
     "| S | G |\n"
     "+---+---+\n",
     {0, 0, 1, 0, FLOOD_FAR, FLOOD_FAR}},
    {"+---+\n"
     "| S |\n"
     "+---+\n",
     {0, 0, 1, 0, 0, 0}},
};

TEST_EACH(a_drawn_maze_has_the_measures_counted_from_its_picture, COUNT_OF(cases))
{
    const struct maze_measures measures = maze_measure(fixture_read(cases[_i].drawing));
    ck_assert_uint_eq(measures.dead_ends, cases[_i].measures.dead_ends);
    ck_assert_uint_eq(measures.junctions, cases[_i].measures.junctions);
    ck_assert_uint_eq(measures.reachable, cases[_i].measures.reachable);
    ck_assert_uint_eq(measures.loops, cases[_i].measures.loops);
    ck_assert_uint_eq(measures.solution, cases[_i].measures.solution);
    ck_assert_uint_eq(measures.right_hand, cases[_i].measures.right_hand);
}
