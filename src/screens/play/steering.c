#include "steering.h"

/* A keyboard waits up to this long before it first repeats, and then repeats faster than this. */
#define FIRST_REPEAT (700 * MILLISECOND)
#define NEXT_REPEAT (200 * MILLISECOND)

static bool note_press(struct steering *steering, enum direction way, int64_t now)
{
    const bool is_repeat = way == steering->last_way && now < steering->repeats_until;
    const bool is_fast = is_repeat && now - steering->pressed_at < NEXT_REPEAT;
    steering->follows_other_key =
        way != steering->last_way && now - steering->pressed_at < FIRST_REPEAT;
    steering->last_way = way;
    steering->pressed_at = now;
    steering->repeats_until = now + (is_fast ? NEXT_REPEAT : FIRST_REPEAT);
    return is_repeat;
}

/* Returns how many room centres a turn may wait for. A centre that the player is already at is not
 * counted against it. */
static uint32_t reach_from(const struct mover *at)
{
    return at->step == 0 ? TURN_ROOMS + 1 : TURN_ROOMS;
}

static void queue(struct steering *steering, const struct mover *at, enum direction way,
                  bool at_once)
{
    steering->turns[steering->count++] = (struct turn){way, reach_from(at), at_once};
}

static void drop_first(struct steering *steering)
{
    steering->turns[0] = steering->turns[1];
    steering->count--;
}

static bool can_turn(const struct level *level, const struct world *world, uint32_t room,
                     enum direction facing, enum direction way)
{
    return body_may_pass(level, world, room, way) && way != direction_opposite(facing);
}

/* Returns whether `room` and the three rooms in the corner between those sides are all connected,
 * which makes them part of a hall. */
static bool is_open_between(const struct maze *maze, uint32_t room, enum direction one,
                            enum direction other)
{
    return maze_is_open(maze, room, one) && maze_is_open(maze, room, other) &&
           maze_is_open(maze, maze_step(maze, room, one), other) &&
           maze_is_open(maze, maze_step(maze, room, other), one);
}

static bool is_in_hall(const struct maze *maze, uint32_t room)
{
    for (enum direction side = NORTH; side < NO_DIRECTION; side++)
        if (is_open_between(maze, room, side, direction_turned(side, 1)))
            return true;
    return false;
}

/* This is like body_way_on, but does not follow the corner of a hall. Otherwise the player would
 * run round the hall for ever. */
static enum direction way_on(const struct level *level, const struct world *world, uint32_t room,
                             enum direction facing)
{
    const enum direction way = body_way_on(level, world, room, facing);
    return way != facing && is_in_hall(level->maze, room) ? NO_DIRECTION : way;
}

/* Call this at the centre of a room. In a hall the player stops at a wall, and also in a bush,
 * because no dead end would stop them there. */
static bool should_halt(const struct level *level, const struct world *world)
{
    const struct body *body = &world->player.body;
    if (!body->running || !is_in_hall(level->maze, body->at.room))
        return false;
    return body_is_hidden(level, body) ||
           way_on(level, world, body->at.room, body->at.facing) == NO_DIRECTION;
}

static bool opens_soon(const struct level *level, const struct world *world, const struct mover *at,
                       enum direction way)
{
    uint32_t room = mover_next_room(level->maze, at);
    enum direction facing = at->facing;
    for (uint32_t i = 0; i < reach_from(at); i++) {
        if (can_turn(level, world, room, facing, way))
            return true;
        facing = way_on(level, world, room, facing);
        if (facing == NO_DIRECTION)
            break;
        room = maze_step(level->maze, room, facing);
    }
    return false;
}

/* Returns whether a turn is meant for the opening that was just passed, which is nearer than any
 * ahead. A player who has just turned there means the next opening if the turn would lead back the
 * way that they came, or if it is the second of two quick keys. */
static bool is_late_turn(const struct steering *steering, const struct level *level,
                         const struct world *world, const struct mover *at, enum direction way,
                         bool is_repeat)
{
    if (at->step == 0 || mover_room(level->maze, at) != at->room ||
        !body_may_pass(level, world, at->room, way))
        return false;
    if (!steering->knows_arrival || steering->arrived == at->facing)
        return !world->player.body.reversed;
    const bool leads_back = steering->arrived == direction_opposite(way);
    const bool may_mean_next =
        leads_back || steering->follows_other_key || world->player.body.reversed;
    return !is_repeat && !(may_mean_next && opens_soon(level, world, at, way));
}

/* Returns whether the player is in the first room of a U-bend, so that the opposite direction is an
 * early press for its second corner. A hunted player who presses it means to flee. */
static bool enters_u_bend(const struct level *level, const struct world *world)
{
    const struct body *body = &world->player.body;
    const uint32_t room = mover_next_room(level->maze, &body->at);
    if (!body->running || world->hunt > 0 || mover_room(level->maze, &body->at) != room)
        return false;
    const enum direction across = way_on(level, world, room, body->at.facing);
    return across != NO_DIRECTION && across != body->at.facing &&
           body_may_pass(level, world, maze_step(level->maze, room, across),
                         direction_opposite(body->at.facing));
}

/* A press that may be the first repeat of a held key does not reverse. A held key repeats again
 * within NEXT_REPEAT, so a press that comes later than that does reverse. */
static void reverse(struct steering *steering, const struct mover *at, bool is_repeat)
{
    if (is_repeat)
        steering->repeats_until = steering->pressed_at + NEXT_REPEAT;
    else
        queue(steering, at, direction_opposite(at->facing), true);
}

/* A repeat is queued only if its opening is near. Otherwise it would stay in the queue, and a
 * reversal would be taken for the second half of a hairpin. */
static void queue_first(struct steering *steering, const struct level *level,
                        const struct world *world, enum direction way, bool is_repeat, bool insists)
{
    const struct mover *at = &world->player.body.at;
    if (way == direction_opposite(at->facing)) {
        if (!insists && enters_u_bend(level, world))
            queue(steering, at, way, false);
        else
            reverse(steering, at, is_repeat);
    } else if (way == at->facing) {
        if (!world->player.body.running)
            queue(steering, at, way, true);
    } else if (is_late_turn(steering, level, world, at, way, is_repeat)) {
        queue(steering, at, way, true);
    } else if (!is_repeat || opens_soon(level, world, at, way)) {
        queue(steering, at, way, false);
    }
}

/* A press replaces the last queued turn if it is the opposite direction, or the same direction
 * while that turn is still waiting. */
static bool replaces(const struct turn *last, enum direction way)
{
    return way == direction_opposite(last->way) || (way == last->way && !last->at_once);
}

/* A queued turn with no opening ahead is dropped, so that it does not delay a reversal. */
static bool has_missed_turn(const struct steering *steering, const struct level *level,
                            const struct world *world)
{
    return steering->count == 1 && !steering->turns[0].at_once &&
           !opens_soon(level, world, &world->player.body.at, steering->turns[0].way);
}

void steering_press(struct steering *steering, const struct level *level, const struct world *world,
                    enum direction way, int64_t now)
{
    const bool is_repeat = note_press(steering, way, now);
    const bool stands = world->player.body.at.step == 0 && !world->player.body.running;
    const bool insists = !is_repeat && steering->count == 1 && steering->turns[0].way == way;
    steering->wants_stop = false;
    if (steering->count > 0 && replaces(&steering->turns[steering->count - 1], way))
        steering->count--;
    if (has_missed_turn(steering, level, world))
        steering->count = 0;
    if (steering->count == 0 &&
        (!stands || body_may_pass(level, world, world->player.body.at.room, way)))
        queue_first(steering, level, world, way, is_repeat, insists);
    else if (steering->count == 1 && way != steering->turns[0].way)
        queue(steering, &world->player.body.at, way, false);
}

void steering_stop(struct steering *steering)
{
    steering->count = 0;
    steering->wants_stop = true;
    steering->repeats_until = 0;
}

/* Call this at the centre of a room. It drops expired turns, and returns whether the first
 * remaining one can be taken. A turn that has become a reversal after a bend is not taken. */
static bool find_turn(struct steering *steering, const struct level *level,
                      const struct world *world)
{
    const struct mover *at = &world->player.body.at;
    const bool goes_on =
        world->player.body.running && way_on(level, world, at->room, at->facing) != NO_DIRECTION;
    for (uint32_t i = 0; i < steering->count; i++)
        steering->turns[i].rooms_left--;
    while (steering->count > 0) {
        if (can_turn(level, world, at->room, at->facing, steering->turns[0].way))
            return true;
        if (goes_on && steering->turns[0].rooms_left > 0)
            return false;
        drop_first(steering);
    }
    return false;
}

/* The second turn's wait starts again here. Otherwise it could expire when a hairpin is pressed
 * early. */
static enum command take_turn(struct steering *steering)
{
    const enum direction way = steering->turns[0].way;
    drop_first(steering);
    steering->turns[0].rooms_left = TURN_ROOMS;
    return command_toward(way);
}

enum command steering_next(struct steering *steering, const struct level *level,
                           const struct world *world)
{
    const struct body *body = &world->player.body;
    const bool is_in_middle = body->at.step == 0;
    steering->knows_arrival |= is_in_middle;
    if (is_in_middle)
        steering->arrived = body->running ? body->at.facing : NO_DIRECTION;
    if (steering->count > 0 && steering->turns[0].at_once)
        return take_turn(steering);
    if (steering->count > 0 && is_in_middle && find_turn(steering, level, world))
        return take_turn(steering);
    if (steering->wants_stop || (is_in_middle && should_halt(level, world))) {
        steering->wants_stop = false;
        return COMMAND_STOP;
    }
    if (steering->wants_banana) {
        steering->wants_banana = false;
        return COMMAND_BANANA;
    }
    const bool wants_whistle = steering->wants_whistle;
    steering->wants_whistle = false;
    return wants_whistle ? COMMAND_WHISTLE : COMMAND_NONE;
}
