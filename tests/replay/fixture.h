/* Runs for the tests of recordings and of games. The caller must recording_free each. */
#ifndef MONKEYMAZE_TESTS_REPLAY_FIXTURE_H
#define MONKEYMAZE_TESTS_REPLAY_FIXTURE_H

#include "monkeymaze/replay/recording.h"
#include "monkeymaze/world/fields.h"
#include "support/drawn.h"
#include "support/test.h"

/* At tick 0 of a drawing, which counts as a maze file so that its walls are recorded. */
struct recording *run_drawn(const struct drawn *drawn);

/* Every kind of creature, in rain and fog, with 99 lives and unlimited rewind. */
struct recording *run_busy(uint32_t seed);

/* A command for a busy run, at random, that the world accepts and that never wins. */
enum command wander(const struct recording *run, struct rng *rng);
void wander_for(struct recording *run, struct rng *rng, uint32_t ticks);

uint64_t hash_of(const struct recording *run);    /* of its present world */
const char *text_of(const struct recording *run); /* lasts until the test ends */
struct recording *run_from(const char *text);     /* fails the test if it is refused */
const char *refusal_of(const char *text);         /* fails the test if it is not */

#endif
