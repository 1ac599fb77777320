#include "player.h"

#include "banana.h"
#include "monkeymaze/base/bounds.h"

void player_enter(const struct level *level, struct player *player)
{
    const struct maze *maze = level->maze;
    *player = (struct player){
        .at = {.room = maze->start,
               .facing = maze_room(maze, maze->start)->exits[0],
               .pace = level_rules(level)->player.pace},
        .sheltered = true,
        .lives = player->lives,
        .bananas = player->bananas,
    };
}

enum direction player_way_on(const struct maze *maze, uint32_t room, enum direction facing)
{
    const struct room *sides = maze_room(maze, room);
    if (maze_is_open(maze, room, facing))
        return facing;
    if (sides->exit_count != 2)
        return NO_DIRECTION;
    return sides->exits[sides->exits[0] == direction_opposite(facing)];
}

/* A late turn keeps the ground gained since the opening, but this tick must end no more than half
 * a room from it, or the player could land beyond a monster that is coming out. */
static void turn(struct mover *at, enum direction way)
{
    if (way != at->facing)
        at->step = smaller(at->step, at->pace / 2 - 1);
    at->facing = way;
}

/* Up to half a room late, a turn still takes the opening just passed. */
static void steer(const struct maze *maze, struct player *player, enum direction way)
{
    struct mover *at = &player->at;
    const bool is_by_openings = mover_room(maze, at) == at->room && !player->reversed;
    if (at->step > 0 && way == direction_opposite(at->facing)) {
        mover_reverse(maze, at);
        player->reversed = !player->reversed;
    } else if (is_by_openings && maze_is_open(maze, at->room, way)) {
        turn(at, way);
    } else if (at->step == 0 || way != at->facing) {
        return;
    }
    player->running = true;
}

static void run(const struct maze *maze, struct player *player)
{
    struct mover *at = &player->at;
    if (at->step == 0 && player->running) {
        const enum direction way = player_way_on(maze, at->room, at->facing);
        player->running = way != NO_DIRECTION;
        at->facing = player->running ? way : at->facing;
    }
    player->moved = player->running || at->step > 0;
    if (player->moved)
        mover_advance(maze, at, at->pace);
    player->reversed = player->reversed && at->step > 0;
}

void player_update(const struct level *level, struct world *world, enum command command)
{
    const struct maze *maze = level->maze;
    struct player *player = &world->player;
    const uint32_t from = mover_room(maze, &player->at);
    if (command >= COMMAND_NORTH && command <= COMMAND_WEST)
        steer(maze, player, (enum direction)(command - COMMAND_NORTH));
    else if (command == COMMAND_STOP)
        player->running = false;
    else if (command == COMMAND_BANANA)
        banana_drop(world, from);
    run(maze, player);

    const uint32_t room = mover_room(maze, &player->at);
    if (room != from) {
        player->exposed = world->watched && (level->ground[room] & GROUND_BUSH);
        player->sheltered = player->sheltered && (level->ground[room] & GROUND_SAFE);
    }
}
