/* Old recordings are loaded by playing them, so the one engine plays every version for ever.
 * A level has the version that it was made under. What a later one adds is switched on by rules
 * and level data that an old level lacks, and the tables of rules, words and fields say which
 * version brought each of their rows. */
#ifndef MONKEYMAZE_WORLD_VERSION_H
#define MONKEYMAZE_WORLD_VERSION_H

enum version { VERSION_1 = 1, VERSION_2, VERSION_3, VERSION_NOW = VERSION_3 };

#endif
