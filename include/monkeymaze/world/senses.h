/* What monsters can see and hear. The simulation, the pilot and the renderer all use these
 * functions, so the danger that is drawn is exactly the real danger. `who` is a monster's index
 * among a world's creatures. */
#ifndef MONKEYMAZE_WORLD_SENSES_H
#define MONKEYMAZE_WORLD_SENSES_H

#include "monkeymaze/world/light.h"
#include "monkeymaze/world/world.h"

/* A reach of 0 means that the monster sees nothing, not even its own room. */
struct gaze senses_gaze(const struct level *level, const struct world *world, uint32_t who);

/* Returns how far the monster would see if it were not raining. */
uint32_t senses_dry_reach(const struct level *level, const struct world *world, uint32_t who);

struct light senses_light(const struct level *level, const struct world *world, uint32_t who);

/* Returns the light of a monster that stands in the middle of the gaze's room. */
struct light senses_light_of_gaze(const struct level *level, struct gaze gaze);

/* Lists the rooms whose middle its light covers, and returns how many there are. */
uint32_t senses_watched(const struct level *level, const struct world *world, uint32_t who,
                        uint32_t rooms[LIT_ROOMS_MAX]);

/* Returns whether the monster will turn within `ticks` if it continues its activity. If so, `*next`
 * is its gaze after the turn. */
bool senses_foresee_turn(const struct level *level, const struct world *world, uint32_t who,
                         uint32_t ticks, struct flood *flood, struct gaze *next);

/* Returns whether the player would be unseen in `room` even if it were lit. That is true in a bush
 * that no monster saw them enter, and in the safe rooms until they first leave those. */
bool senses_room_is_cover(const struct level *level, const struct world *world, uint32_t room);

/* Floods the rooms in which the monster would hear a step. Returns false if there are none. */
bool senses_earshot(const struct level *level, const struct world *world, uint32_t who,
                    struct flood *flood);

/* `body` is the number of a body, such as PLAYER_BODY. senses_hears tests only for footsteps. */
bool senses_sees(const struct level *level, const struct world *world, uint32_t who, uint32_t body);
bool senses_hears(const struct level *level, const struct world *world, uint32_t who, uint32_t body,
                  struct flood *flood);

#endif
