/* Steers and moves a body, and decides where it may pass. */
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/world/world.h"

const char *const command_names[] = {"none", "north",  "east",    "south",   "west",
                                     "stop", "banana", "respawn", "whistle", "echo"};

const char *const direction_names[] = {"north", "east", "south", "west"};

struct body body_at_start(const struct level *level)
{
    const struct maze *maze = level->maze;
    return (struct body){
        .at = {.room = maze->start,
               .facing = maze_room(maze, maze->start)->exits[0],
               .pace = level_rules(level)->player.pace},
        .sheltered = true,
    };
}

/* Returns whether the walls and the ground let a body go that way. */
static bool may_leave(const struct level *level, uint32_t room, enum direction way)
{
    return maze_is_open(level->maze, room, way) &&
           !level_has_trait(level, maze_step(level->maze, room, way), TRAIT_STOPS_BODIES);
}

bool body_may_pass(const struct level *level, const struct world *world, uint32_t room,
                   enum direction way)
{
    if (!may_leave(level, room, way))
        return false;
    const uint32_t gate = level_gate_at(level, room, way);
    return gate == NO_GATE || world->gates_open[gate] > 0;
}

bool body_could_pass(const struct level *level, const struct world *world, uint32_t room,
                     enum direction way)
{
    const uint32_t gate = level_gate_at(level, room, way);
    if (gate != NO_GATE && level_has_plate(level, room, level->gates[gate].letter))
        return may_leave(level, room, way);
    return body_may_pass(level, world, room, way);
}

enum direction body_way_on(const struct level *level, const struct world *world, uint32_t room,
                           enum direction facing)
{
    const enum direction way = mover_way_on(level->maze, room, facing);
    if (way == NO_DIRECTION || !body_may_pass(level, world, room, way))
        return NO_DIRECTION;
    return way;
}

bool body_is_hidden(const struct level *level, const struct body *body)
{
    return level_has_trait(level, mover_room(level->maze, &body->at), TRAIT_HIDES) &&
           !body->exposed;
}

/* A late turn keeps the distance that was run since the opening. It is limited so that the tick
 * ends at most half a room from the opening, or else the body could jump past an approaching
 * monster. */
static void turn(struct mover *at, enum direction way)
{
    if (way != at->facing)
        at->step = smaller(at->step, at->pace / 2 - 1);
    at->facing = way;
}

/* A turn that is up to half a room late still takes the opening that was just passed. */
static void steer(const struct level *level, const struct world *world, struct body *body,
                  enum direction way)
{
    struct mover *at = &body->at;
    const bool is_by_openings = mover_room(level->maze, at) == at->room && !body->reversed;
    if (at->step > 0 && way == direction_opposite(at->facing)) {
        mover_reverse(level->maze, at);
        body->reversed = !body->reversed;
    } else if (is_by_openings && body_may_pass(level, world, at->room, way)) {
        turn(at, way);
    } else if (at->step == 0 || way != at->facing) {
        return;
    }
    body->running = true;
}

static void run(const struct level *level, const struct world *world, struct body *body)
{
    struct mover *at = &body->at;
    if (at->step == 0 && body->running) {
        const enum direction way = body_way_on(level, world, at->room, at->facing);
        if (way == NO_DIRECTION)
            body->running = false;
        else
            at->facing = way;
    }
    body->moved = body->running || at->step > 0;
    if (body->moved)
        mover_advance(level->maze, at, at->pace);
    if (at->step == 0)
        body->reversed = false;
}

void body_update(const struct level *level, const struct world *world, struct body *body,
                 enum command command)
{
    const uint32_t from = mover_room(level->maze, &body->at);
    if (command_way(command) != NO_DIRECTION)
        steer(level, world, body, command_way(command));
    else if (command == COMMAND_STOP)
        body->running = false;
    run(level, world, body);

    const uint32_t room = mover_room(level->maze, &body->at);
    if (room == from)
        return;
    const bool has_deep_cover =
        level_rules(level)->player.deep_cover && body == &world->player.body;
    body->exposed = body->watched && level_has_trait(level, room, TRAIT_HIDES) && !has_deep_cover;
    if (!(level->ground[room] & GROUND_SAFE))
        body->sheltered = false;
}
