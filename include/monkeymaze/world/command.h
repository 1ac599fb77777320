/* Commands are the only input to a world. Each tick takes one. */
#ifndef MONKEYMAZE_WORLD_COMMAND_H
#define MONKEYMAZE_WORLD_COMMAND_H

#include <stdbool.h>

#include "monkeymaze/maze/room.h"

enum command {
    COMMAND_NONE,
    COMMAND_NORTH, /* The four directions are in the order of enum direction. */
    COMMAND_EAST,
    COMMAND_SOUTH,
    COMMAND_WEST,
    COMMAND_STOP,
    COMMAND_BANANA,
    COMMAND_RESPAWN, /* It is valid only after a catch, when no other command is. */
    COMMAND_WHISTLE,
    COMMAND_ECHO, /* It also needs a path. See world_tick_with_echo. */
    COMMAND_COUNT
};

extern const char *const command_names[COMMAND_COUNT];
extern const char *const direction_names[DIRECTION_COUNT];

static inline enum command command_toward(enum direction way)
{
    return (enum command)(COMMAND_NORTH + (int)way);
}

/* Returns NO_DIRECTION for a command that is not a direction. */
static inline enum direction command_way(enum command command)
{
    if (command < COMMAND_NORTH || command > COMMAND_WEST)
        return NO_DIRECTION;
    return (enum direction)(command - COMMAND_NORTH);
}

#endif
