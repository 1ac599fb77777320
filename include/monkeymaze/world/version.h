/* A recording is loaded by playing it, so the engine must be able to play every released version of
 * the simulation. A level keeps the version that it was made with. Newer behaviour is switched on
 * by rules and level data that an old level lacks. The tables of rules, state machine words and
 * world fields say which version added each row. */
#ifndef MONKEYMAZE_WORLD_VERSION_H
#define MONKEYMAZE_WORLD_VERSION_H

enum version { VERSION_1 = 1, VERSION_2, VERSION_3, VERSION_NOW = VERSION_3 };

#endif
