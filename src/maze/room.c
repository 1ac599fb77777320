#include "monkeymaze/maze/room.h"

/* The index is the sum of the walls that are present: 1 north, 2 east, 4 south and 8 west. */
const struct room flyweight_rooms[ROOM_KINDS] = {
    [0] = {4, {NORTH, EAST, SOUTH, WEST}, "+   ", "    "},
    [1] = {3, {EAST, SOUTH, WEST}, "+---", "    "},
    [2] = {3, {NORTH, SOUTH, WEST}, "+   ", "    "},
    [3] = {2, {SOUTH, WEST}, "+---", "    "},
    [4] = {3, {NORTH, EAST, WEST}, "+   ", "    "},
    [5] = {2, {EAST, WEST}, "+---", "    "},
    [6] = {2, {NORTH, WEST}, "+   ", "    "},
    [7] = {1, {WEST}, "+---", "    "},
    [8] = {3, {NORTH, EAST, SOUTH}, "+   ", "|   "},
    [9] = {2, {EAST, SOUTH}, "+---", "|   "},
    [10] = {2, {NORTH, SOUTH}, "+   ", "|   "},
    [11] = {1, {SOUTH}, "+---", "|   "},
    [12] = {2, {NORTH, EAST}, "+   ", "|   "},
    [13] = {1, {EAST}, "+---", "|   "},
    [14] = {1, {NORTH}, "+   ", "|   "},
    [15] = {0, {NO_DIRECTION}, "+---", "|   "},
};
