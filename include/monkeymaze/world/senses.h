/* What monsters can notice. The tick, the pilot and the picture all ask here, so what is drawn is
 * exactly what is dangerous. `who` is the number of a monster among a world's creatures. */
#ifndef MONKEYMAZE_WORLD_SENSES_H
#define MONKEYMAZE_WORLD_SENSES_H

#include "monkeymaze/world/light.h"
#include "monkeymaze/world/world.h"

/* With a reach of 0 it sees nothing, not even its own room. */
struct gaze senses_gaze(const struct level *level, const struct world *world, uint32_t who);

/* How far it would see if it were not raining. */
uint32_t senses_dry_reach(const struct level *level, const struct world *world, uint32_t who);

struct light senses_light(const struct level *level, const struct world *world, uint32_t who);

/* The light of a monster that stands in the middle of the gaze's room, by the level's rules. */
struct light senses_light_of_gaze(const struct level *level, struct gaze gaze);

/* Lists the rooms whose middle its light covers, and returns how many there are. */
uint32_t senses_watched(const struct level *level, const struct world *world, uint32_t who,
                        uint32_t rooms[LIT_ROOMS_MAX]);

/* Whether it will turn within `ticks` if it goes on with what it is doing, and its gaze if so. */
bool senses_foresee_turn(const struct level *level, const struct world *world, uint32_t who,
                         uint32_t ticks, struct flood *flood, struct gaze *next);

/* Whether the player would be unseen in `room` although light fell on it: it has a bush that they
 * were not watched into, or it is near the start, which they have not yet left. */
bool senses_room_is_cover(const struct level *level, const struct world *world, uint32_t room);

/* Runs `flood` over the rooms in which it would hear a step. False if there are none. */
bool senses_earshot(const struct level *level, const struct world *world, uint32_t who,
                    struct flood *flood);

/* `body` is the number of one, such as PLAYER_BODY. Hearing is of steps. */
bool senses_sees(const struct level *level, const struct world *world, uint32_t who, uint32_t body);
bool senses_hears(const struct level *level, const struct world *world, uint32_t who, uint32_t body,
                  struct flood *flood);

#endif
