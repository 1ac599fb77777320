#include "steering.h"

/* A keyboard waits up to this long before it first repeats, and then repeats faster than this. */
#define FIRST_REPEAT (700 * MILLISECOND)
#define NEXT_REPEAT (200 * MILLISECOND)

static bool note_press(struct steering *steering, enum direction way, int64_t now)
{
    const bool is_repeat = way == steering->last_way && now < steering->repeats_until;
    const bool is_fast = is_repeat && now - steering->pressed_at < NEXT_REPEAT;
    steering->last_way = way;
    steering->pressed_at = now;
    steering->repeats_until = now + (is_fast ? NEXT_REPEAT : FIRST_REPEAT);
    return is_repeat;
}

static void queue(struct steering *steering, enum direction way, bool at_once)
{
    steering->turns[steering->count++] = (struct turn){way, TURN_ROOMS, at_once};
}

static void drop_first(struct steering *steering)
{
    steering->turns[0] = steering->turns[1];
    steering->count--;
}

static void queue_behind(struct steering *steering, enum direction way)
{
    struct turn *last = &steering->turns[steering->count - 1];
    if (way == last->way)
        last->rooms_left = TURN_ROOMS;
    else if (steering->count < TURNS_MAX)
        queue(steering, way, false);
}

static bool opens_soon(const struct maze *maze, const struct mover *at, enum direction way)
{
    uint32_t room = at->room;
    enum direction facing = at->facing;
    for (uint32_t i = 0; i < TURN_ROOMS && facing != NO_DIRECTION; i++) {
        room = maze_step(maze, room, facing);
        if (maze_is_open(maze, room, way) && way != direction_opposite(facing))
            return true;
        facing = player_way_on(maze, room, facing);
    }
    return false;
}

/* Whether a turn is meant for the opening just passed. Having just turned there, the player more
 * likely means one that is coming: the second half of a hairpin. */
static bool is_late_turn(const struct steering *steering, const struct maze *maze,
                         const struct mover *at, enum direction way, bool is_repeat)
{
    if (at->step == 0 || mover_room(maze, at) != at->room || !maze_is_open(maze, at->room, way))
        return false;
    return steering->arrived == at->facing || (!is_repeat && !opens_soon(maze, at, way));
}

static void queue_first(struct steering *steering, const struct maze *maze,
                        const struct player *player, enum direction way, bool is_repeat)
{
    const struct mover *at = &player->at;
    if (way == direction_opposite(at->facing)) {
        if (!is_repeat)
            queue(steering, way, true);
    } else if (way == at->facing) {
        if (!player->running)
            queue(steering, way, true);
    } else {
        queue(steering, way, is_late_turn(steering, maze, at, way, is_repeat));
    }
}

void steering_press(struct steering *steering, const struct maze *maze, const struct player *player,
                    enum direction way, int64_t now)
{
    const bool is_repeat = note_press(steering, way, now);
    const bool stands = player->at.step == 0 && !player->running;
    steering->wants_stop = false;
    if (steering->count > 0 && way == direction_opposite(steering->turns[steering->count - 1].way))
        steering->count--; /* a change of mind */
    if (steering->count > 0)
        queue_behind(steering, way);
    else if (!stands || maze_is_open(maze, player->at.room, way))
        queue_first(steering, maze, player, way, is_repeat);
}

void steering_stop(struct steering *steering)
{
    steering->count = 0;
    steering->wants_stop = true;
    steering->repeats_until = 0;
}

/* In the middle of a room: whether the first turn can be taken, after dropping those that never
 * will be. One that a bend has made into a reversal is not taken. */
static bool find_turn(struct steering *steering, const struct maze *maze,
                      const struct player *player)
{
    const struct mover *at = &player->at;
    const bool goes_on =
        player->running && player_way_on(maze, at->room, at->facing) != NO_DIRECTION;
    for (; steering->count > 0; drop_first(steering)) {
        struct turn *turn = &steering->turns[0];
        if (maze_is_open(maze, at->room, turn->way) && turn->way != direction_opposite(at->facing))
            return true;
        if (goes_on && --turn->rooms_left > 0)
            return false;
    }
    return false;
}

enum command steering_next(struct steering *steering, const struct maze *maze,
                           const struct player *player)
{
    const bool is_in_middle = player->at.step == 0;
    if (is_in_middle)
        steering->arrived = player->at.facing;
    if (steering->count > 0 &&
        (steering->turns[0].at_once || (is_in_middle && find_turn(steering, maze, player)))) {
        const enum direction way = steering->turns[0].way;
        drop_first(steering);
        return command_toward(way);
    }
    if (steering->wants_stop) {
        steering->wants_stop = false;
        return COMMAND_STOP;
    }
    const bool wants_banana = steering->wants_banana;
    steering->wants_banana = false;
    return wants_banana ? COMMAND_BANANA : COMMAND_NONE;
}
