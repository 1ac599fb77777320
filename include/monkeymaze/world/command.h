/* All that a player can do to a world: one of these a tick. */
#ifndef MONKEYMAZE_WORLD_COMMAND_H
#define MONKEYMAZE_WORLD_COMMAND_H

#include <stdbool.h>

#include "monkeymaze/maze/room.h"

enum command {
    COMMAND_NONE,
    COMMAND_NORTH, /* the four ways are in the order of enum direction */
    COMMAND_EAST,
    COMMAND_SOUTH,
    COMMAND_WEST,
    COMMAND_STOP,
    COMMAND_BANANA,
    COMMAND_RESPAWN, /* the only one that a caught player has, and nobody else does */
    COMMAND_WHISTLE,
    COMMAND_ECHO, /* it needs a path too: see world_tick_with_echo */
    COMMAND_COUNT
};

extern const char *const command_names[COMMAND_COUNT];
extern const char *const direction_names[DIRECTION_COUNT];

static inline enum command command_toward(enum direction way)
{
    return (enum command)(COMMAND_NORTH + (int)way);
}

/* NO_DIRECTION for a command that does not steer. */
static inline enum direction command_way(enum command command)
{
    if (command < COMMAND_NORTH || command > COMMAND_WEST)
        return NO_DIRECTION;
    return (enum direction)(command - COMMAND_NORTH);
}

#endif
