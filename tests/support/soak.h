/* Random play against what must be true of every world, whatever the mod. The fuzzers use this too,
 * so it knows nothing of Check. */
#ifndef MONKEYMAZE_TESTS_SOAK_H
#define MONKEYMAZE_TESTS_SOAK_H

#include "monkeymaze/level/recipe.h"
#include "monkeymaze/world/world.h"

/* A carved and furnished level, which owns the cast; NULL if the recipe's monsters do not fit.
 * The caller must level_free. */
struct level *soak_level(const struct recipe *recipe, struct cast *cast, struct error *error);

/* Puts gates and plates of every letter at random, whether or not the level can then be won. */
void soak_add_gates(struct level *level, struct rng *rng);

/* What a player might press who explores, dithers, whistles, and drops bananas and echoes. */
enum command soak_command(const struct level *level, const struct world *world, struct rng *rng);

/* world_tick, with a flood of its own. An echo gets a random path, which the tick decides. */
void soak_plain_tick(const struct level *level, struct world *world, enum command command);

/* One tick. Returns what it made untrue, or NULL. */
const char *soak_tick(const struct level *level, struct world *world, enum command command);
const char *soak_tick_with_echo(const struct level *level, struct world *world,
                                const struct echo_path *path);

/* Plays one world for `ticks`, or until it is over. Says what it made untrue, if any, and aborts.
 */
void soak_play(const struct level *level, uint64_t seed, uint32_t ticks);

#endif
