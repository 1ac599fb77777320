#include "monkeymaze/world/command.h"

const char *const command_names[] = {"none", "north",  "east",    "south",   "west",
                                     "stop", "banana", "respawn", "whistle", "echo"};

const char *const direction_names[] = {"north", "east", "south", "west"};
