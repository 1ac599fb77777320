#include "monkeymaze/world/light.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"

enum {
    HALF_ROOM = ROOM_SPAN / 2,
    /* The end of a wall narrows the opening beside it by this much. Without it, the middle of every
     * room on a diagonal would lie exactly on the edge of a shadow, and nobody could tell if it is
     * lit. */
    POST_SIZE = 24,
    UNIT = 1024, /* the length of a direction vector, and the scale of a slope */
    /* The cone is a little narrower than a right angle, which keeps its edges off the diagonals
       too. */
    CONE_SLOPE = UNIT * 4 / 5,
    SLOPE_MAX = 4 * UNIT,
    SLOPE_SLACK = 2, /* covers rounding */
};

uint32_t angle_swing(uint32_t angle, uint32_t goal, uint32_t ticks)
{
    const uint32_t clockwise = (goal + ANGLE_TURN - angle) % ANGLE_TURN;
    const uint32_t gap = smaller(clockwise, ANGLE_TURN - clockwise);
    if (ticks == 0 || gap == 0)
        return goal;
    const uint32_t speed = (ANGLE_QUARTER + ticks - 1) / ticks;
    const uint32_t step = smaller(gap, gap > ANGLE_QUARTER ? 2 * speed : speed);
    return (angle + (gap == clockwise ? step : ANGLE_TURN - step)) % ANGLE_TURN;
}

static int32_t sine(uint32_t angle)
{
    static const int16_t quarter[ANGLE_QUARTER + 1] = {
        0,   25,  50,  75,  100, 125,  150,  175,  200,  224,  249,  273,  297,  321, 345, 369, 392,
        415, 438, 460, 483, 505, 526,  548,  569,  590,  610,  630,  650,  669,  688, 706, 724, 742,
        759, 775, 792, 807, 822, 837,  851,  865,  878,  891,  903,  915,  926,  936, 946, 955, 964,
        972, 980, 987, 993, 999, 1004, 1009, 1013, 1016, 1019, 1021, 1023, 1024, 1024};
    const uint32_t within_half = angle % (2 * ANGLE_QUARTER);
    const int32_t size = quarter[smaller(within_half, 2 * ANGLE_QUARTER - within_half)];
    return angle % ANGLE_TURN < 2 * ANGLE_QUARTER ? size : -size;
}

/* A point relative to the light's origin and direction, in the units of a position times UNIT. */
struct offset {
    int64_t ahead, right;
};

static struct offset offset_of(const struct light *light, struct position point)
{
    const int64_t x = point.x - light->origin.x;
    const int64_t y = point.y - light->origin.y;
    const int64_t east = sine(light->angle);
    const int64_t north = sine(light->angle + ANGLE_QUARTER);
    return (struct offset){x * east - y * north, x * north + y * east};
}

/* The range and the width both end halfway between the middles of two rooms. The halfway
 * line itself is outside the width, so a beam never touches a body in the next row of rooms. */
static int64_t limit_for(uint32_t rooms)
{
    return (int64_t)rooms * ROOM_SPAN + HALF_ROOM;
}

static bool is_in_range(const struct light *light, struct position point)
{
    const int64_t x = point.x - light->origin.x;
    const int64_t y = point.y - light->origin.y;
    return x * x + y * y <= limit_for(light->gaze.reach) * limit_for(light->gaze.reach);
}

/* Returns whether any wall ends at the corner between those two sides of a room. `side` must be
 * open. */
static bool has_post(const struct maze *maze, uint32_t room, enum direction side,
                     enum direction along)
{
    return !maze_is_open(maze, room, along) ||
           !maze_is_open(maze, maze_step(maze, room, side), along) ||
           !maze_is_open(maze, maze_step(maze, room, along), side);
}

/* Returns whether light passes through the east or south side of a room, at `offset` from that
 * side's middle. */
static bool passes_side(const struct maze *maze, uint32_t room, enum direction side, int32_t offset)
{
    if (!maze_is_open(maze, room, side))
        return false;
    if (abs(offset) <= HALF_ROOM - POST_SIZE)
        return true;
    if (side == EAST)
        return !has_post(maze, room, side, offset > 0 ? SOUTH : NORTH);
    return !has_post(maze, room, side, offset > 0 ? EAST : WEST);
}

/* Checks each place where the line crosses from one column of rooms to the next. For SOUTH, the
 * caller has exchanged x and y, and it checks the rows. */
static bool crosses_no_wall(const struct maze *maze, struct position from, struct position to,
                            enum direction side)
{
    const struct position left = from.x < to.x ? from : to;
    const struct position right = from.x < to.x ? to : from;
    for (int32_t column = (left.x + HALF_ROOM) / ROOM_SPAN;
         column < (right.x + HALF_ROOM) / ROOM_SPAN; column++) {
        const int32_t x = column * ROOM_SPAN + HALF_ROOM;
        const int32_t y =
            left.y + (int32_t)((int64_t)(x - left.x) * (right.y - left.y) / (right.x - left.x));
        const int32_t row = (y + HALF_ROOM) / ROOM_SPAN;
        const int32_t room = side == EAST ? row * (int32_t)maze->width + column
                                          : column * (int32_t)maze->width + row;
        if (!passes_side(maze, (uint32_t)room, side, y - row * ROOM_SPAN))
            return false;
    }
    return true;
}

/* Returns whether a line between two points in the maze crosses no wall. Walls have some thickness,
 * so a line that only grazes the end of one is blocked too. */
static bool light_can_pass(const struct maze *maze, struct position from, struct position to)
{
    return crosses_no_wall(maze, from, to, EAST) &&
           crosses_no_wall(maze, (struct position){from.y, from.x}, (struct position){to.y, to.x},
                           SOUTH);
}

static bool is_in_maze(const struct maze *maze, struct position point)
{
    return point.x >= -HALF_ROOM && point.x < (int32_t)maze->width * ROOM_SPAN - HALF_ROOM &&
           point.y >= -HALF_ROOM && point.y < (int32_t)maze->height * ROOM_SPAN - HALF_ROOM;
}

bool light_covers(const struct maze *maze, const struct light *light, struct position point)
{
    if (light->gaze.reach == 0 || !is_in_maze(maze, point))
        return false;
    if (!light->is_straight)
        return sight_reaches(maze, light->gaze, position_room(maze, point));
    if (!is_in_range(light, point))
        return false;
    const struct offset offset = offset_of(light, point);
    const int64_t aside = llabs(offset.right);
    return aside * UNIT <= offset.ahead * CONE_SLOPE &&
           aside < limit_for(light->gaze.width) * UNIT &&
           light_can_pass(maze, light->origin, point);
}

bool light_covers_mover(const struct maze *maze, const struct light *light,
                        const struct mover *mover)
{
    if (light->is_straight)
        return light_covers(maze, light, mover_position(maze, mover));
    return light->gaze.reach > 0 && sight_reaches(maze, light->gaze, mover_room(maze, mover));
}

/* The rest finds the lit rooms. It follows a wedge of light outward from the light's own room, and
 * narrows the wedge at each opening. A wedge is the rays between two slopes. */

struct wedge {
    int32_t left, right; /* It is empty if `left` is greater. */
};

static const struct wedge no_wedge = {1, -1};

/* `other` is the other end of a line, and decides the side if this end is behind the light. */
static int32_t slope_to(struct offset point, struct offset other)
{
    if (point.ahead <= 0)
        return other.ahead * point.right > other.right * point.ahead ? SLOPE_MAX : -SLOPE_MAX;
    if (llabs(point.right) * UNIT > point.ahead * SLOPE_MAX)
        return point.right > 0 ? SLOPE_MAX : -SLOPE_MAX;
    return (int32_t)(point.right * UNIT / point.ahead);
}

/* Returns the part of the wedge that falls on a horizontal or vertical line. */
static struct wedge wedge_onto(const struct light *light, struct wedge wedge, struct position a,
                               struct position b)
{
    const struct position nearest = {clamp(light->origin.x, at_most(a.x, b.x), at_least(a.x, b.x)),
                                     clamp(light->origin.y, at_most(a.y, b.y), at_least(a.y, b.y))};
    if (nearest.x == light->origin.x && nearest.y == light->origin.y)
        return wedge;
    const struct offset first = offset_of(light, a);
    const struct offset second = offset_of(light, b);
    const int64_t width = limit_for(light->gaze.width) * UNIT;
    if ((first.ahead <= 0 && second.ahead <= 0) ||
        (first.right >= width && second.right >= width) ||
        (first.right <= -width && second.right <= -width) || !is_in_range(light, nearest))
        return no_wedge;
    const int32_t one = slope_to(first, second);
    const int32_t another = slope_to(second, first);
    return (struct wedge){at_least(wedge.left, at_most(one, another) - SLOPE_SLACK),
                          at_most(wedge.right, at_least(one, another) + SLOPE_SLACK)};
}

static struct position moved(struct position point, enum direction way, int32_t distance)
{
    return (struct position){point.x + direction_dx(way) * distance,
                             point.y + direction_dy(way) * distance};
}

static struct wedge wedge_through(const struct maze *maze, const struct light *light,
                                  struct wedge wedge, uint32_t room, enum direction side)
{
    const struct position opening = moved(room_position(maze, room), side, HALF_ROOM);
    struct position ends[2];
    for (int end = 0; end < 2; end++) {
        const enum direction along = direction_turned(side, end == 0 ? 1 : 3);
        ends[end] =
            moved(opening, along,
                  has_post(maze, room, side, along) ? HALF_ROOM - POST_SIZE + 2 : HALF_ROOM);
    }
    return wedge_onto(light, wedge, ends[0], ends[1]);
}

struct spread {
    struct lit_room *rooms;
    struct wedge wedges[LIT_ROOMS_MAX]; /* the light that enters each room */
    uint32_t count;
};

/* Light can enter a room through two sides. The room then gets one wedge that holds both, which is
 * why it may be listed although a pillar's shadow covers it. */
static void enter(struct spread *spread, uint32_t first_unvisited, uint32_t room,
                  struct wedge wedge)
{
    for (uint32_t i = first_unvisited; i < spread->count; i++) {
        if (spread->rooms[i].room == room) {
            spread->wedges[i].left = at_most(spread->wedges[i].left, wedge.left);
            spread->wedges[i].right = at_least(spread->wedges[i].right, wedge.right);
            return;
        }
    }
    spread->rooms[spread->count] = (struct lit_room){.room = room};
    spread->wedges[spread->count++] = wedge;
}

/* Returns a wall bit for each open side, if the wedge falls between the middle and that side. */
static uint8_t find_lit_ways(const struct light *light, struct wedge wedge, struct position middle,
                             const struct room *sides)
{
    uint8_t ways = 0;
    for (uint8_t i = 0; i < sides->exit_count; i++) {
        const struct position end = moved(middle, sides->exits[i], HALF_ROOM);
        const struct wedge on_way = wedge_onto(light, wedge, middle, end);
        if (on_way.left <= on_way.right)
            ways |= wall_bit(sides->exits[i]);
    }
    return ways;
}

static void visit(const struct maze *maze, const struct light *light, struct spread *spread,
                  uint32_t index)
{
    struct lit_room *lit = &spread->rooms[index];
    const struct wedge wedge = spread->wedges[index];
    const struct position middle = room_position(maze, lit->room);
    const struct position first = room_position(maze, spread->rooms[0].room);
    const struct room *sides = maze_room(maze, lit->room);
    lit->has_lit_middle = light_covers(maze, light, middle);
    /* Every way begins in the middle. */
    lit->lit_ways = lit->has_lit_middle ? (uint8_t)(~maze->rooms[lit->room] & ALL_WALLS)
                                        : find_lit_ways(light, wedge, middle, sides);
    for (uint8_t i = 0; i < sides->exit_count; i++) {
        const enum direction side = sides->exits[i];
        const int32_t outwards =
            direction_dx(side) * (middle.x - first.x) + direction_dy(side) * (middle.y - first.y);
        if (outwards < 0)
            continue;
        const struct wedge beyond = wedge_through(maze, light, wedge, lit->room, side);
        if (beyond.left <= beyond.right)
            enter(spread, index + 1, maze_step(maze, lit->room, side), beyond);
    }
}

static uint32_t find_whole_rooms(const struct maze *maze, struct gaze gaze, struct lit_room *rooms)
{
    uint32_t numbers[SIGHT_ROOMS_MAX];
    const uint32_t count = sight_cast(maze, gaze, numbers);
    for (uint32_t i = 0; i < count; i++)
        rooms[i] = (struct lit_room){.room = numbers[i], .has_lit_middle = true};
    return count;
}

uint32_t light_find_rooms(const struct maze *maze, const struct light *light,
                          struct lit_room rooms[LIT_ROOMS_MAX])
{
    _Static_assert(LIT_ROOMS_MAX >= (SIGHT_MAX + 4) * (2 * WIDTH_MAX + 5),
                   "the largest light must fit at any angle");
    if (light->gaze.reach == 0)
        return 0;
    if (!light->is_straight)
        return find_whole_rooms(maze, light->gaze, rooms);
    struct spread spread;
    spread.rooms = rooms;
    spread.count = 0;
    enter(&spread, 0, position_room(maze, light->origin),
          (struct wedge){-CONE_SLOPE - SLOPE_SLACK, CONE_SLOPE + SLOPE_SLACK});
    for (uint32_t i = 0; i < spread.count; i++)
        visit(maze, light, &spread, i);
    return spread.count;
}

uint32_t light_find_middles(const struct maze *maze, const struct light *light,
                            uint32_t rooms[LIT_ROOMS_MAX])
{
    struct lit_room touched[LIT_ROOMS_MAX];
    const uint32_t touched_count = light_find_rooms(maze, light, touched);
    uint32_t count = 0;
    for (uint32_t i = 0; i < touched_count; i++)
        if (touched[i].has_lit_middle)
            rooms[count++] = touched[i].room;
    return count;
}
