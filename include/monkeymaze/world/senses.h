/* What monsters can notice. The tick, the pilot and the picture all ask here, so what is drawn is
 * exactly what is dangerous. `who` is the number of a monster among a world's creatures. */
#ifndef MONKEYMAZE_WORLD_SENSES_H
#define MONKEYMAZE_WORLD_SENSES_H

#include "monkeymaze/world/sight.h"
#include "monkeymaze/world/world.h"

/* Fills `rooms` with those that it watches, its own first, and returns how many. */
uint32_t senses_watched(const struct level *level, const struct world *world, uint32_t who,
                        uint32_t rooms[SIGHT_ROOMS_MAX]);

/* Runs `flood` over the rooms in which it would hear a step. False if there are none. */
bool senses_earshot(const struct level *level, const struct world *world, uint32_t who,
                    struct flood *flood);

bool senses_sees_player(const struct level *level, const struct world *world, uint32_t who);
bool senses_hears_player(const struct level *level, const struct world *world, uint32_t who,
                         struct flood *flood);

#endif
