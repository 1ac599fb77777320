/* Tests the breadth-first search for walking distances. */
#include "fixture.h"

/* Rooms 0 to 5 are a ring; 6 to 8 are cut off from it. */
static struct flood *flood_of_a_ring(void)
{
    return flood_new(fixture_read("+---+---+---+\n"
                                  "| S       G |\n"
                                  "+   +---+   +\n"
                                  "|         G |\n"
                                  "+---+---+---+\n"
                                  "|           |\n"
                                  "+---+---+---+\n"));
}

TEST_EACH(a_flyweight_room_agrees_with_its_wall_bits, ROOM_KINDS)
{
    const struct room *room = &flyweight_rooms[_i];
    uint8_t listed = 0;
    for (enum direction side = NORTH; side < NO_DIRECTION; side++)
        if (!(_i & wall_bit(side)))
            ck_assert_uint_eq(room->exits[listed++], side);
    ck_assert_uint_eq(room->exit_count, listed);
    ck_assert_str_eq(room->top, _i & wall_bit(NORTH) ? "+---" : "+   ");
    ck_assert_str_eq(room->middle, _i & wall_bit(WEST) ? "|   " : "    ");
}

TEST(a_flood_stops_at_its_radius_and_forgets_the_last_run)
{
    struct flood *flood = flood_of_a_ring();
    flood_within(flood, 0, FLOOD_FAR);
    ck_assert_uint_eq(flood->count, 6);
    ck_assert_uint_eq(flood_distance(flood, 5), 3);
    ck_assert_uint_eq(flood_nearest_exit(flood), 2);
    flood_within(flood, 0, 1);
    ck_assert_uint_eq(flood->count, 3);
    ck_assert_uint_eq(flood_distance(flood, 5), FLOOD_FAR);
    ck_assert_uint_eq(flood_nearest_exit(flood), NO_ROOM);
    flood_free(flood);
}

TEST(a_flood_goes_round_barred_rooms)
{
    const uint8_t barred[9] = {[1] = 1};
    struct flood *flood = flood_of_a_ring();
    ck_assert_uint_eq(flood_until(flood, 0, 2), 2);
    ck_assert_uint_eq(flood_until_avoiding(flood, 0, 2, barred), 4);
    ck_assert_uint_eq(flood_until(flood, 0, 7), FLOOD_FAR);
    flood_free(flood);
}

TEST(the_way_back_is_the_first_shortest_one_clockwise_from_north)
{
    struct flood *flood = flood_of_a_ring();
    flood_within(flood, 0, FLOOD_FAR);
    ck_assert_uint_eq(flood_way_back(flood, 5), NORTH);
    ck_assert_uint_eq(flood_way_back(flood, 4), WEST);
    ck_assert_uint_eq(flood_way_back(flood, 0), NO_DIRECTION);
    ck_assert_uint_eq(flood_way_back(flood, 7), NO_DIRECTION);
    flood_free(flood);
}
