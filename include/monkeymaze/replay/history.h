/* A run as its commands, with the world at any tick of it on demand. Rewinding, seeking and
 * loading are all this: go to a snapshot, and play the commands since. */
#ifndef MONKEYMAZE_REPLAY_HISTORY_H
#define MONKEYMAZE_REPLAY_HISTORY_H

#include "monkeymaze/world/world.h"

enum {
    CHECKPOINT_TICKS = 250,             /* between hashes, and at best between snapshots */
    SNAPSHOT_MEMORY = 12 * 1024 * 1024, /* past this they are thinned */
};

/* A sighting or a catch. */
struct moment {
    uint32_t tick;
    bool is_catch;
};

struct history;

/* At tick 0. The level must outlive it, and the caller must history_free. */
struct history *history_new(const struct level *level);
void history_free(struct history *history); /* takes NULL */

/* The present. The pointer stays the same for as long as the history lasts. */
const struct world *history_world(const struct history *history);

/* In ticks. It is past the present only after a seek. */
uint32_t history_length(const struct history *history);

/* Forgets what came after the present. */
void history_cut(struct history *history);

/* Cuts, then plays and records one tick. False if the world does not accept the command. */
bool history_play(struct history *history, enum command command);

/* Makes `tick` the present, or the last one if it lies beyond. */
void history_seek(struct history *history, uint32_t tick);

/* The command that led to `tick`, which is from 1 to the length. */
enum command history_command(const struct history *history, uint32_t tick);

/* The hash of the world at `tick`, which is such a tick and a multiple of CHECKPOINT_TICKS. */
uint64_t history_checkpoint(const struct history *history, uint32_t tick);

/* In order. They last until the next cut or play. */
const struct moment *history_moments(const struct history *history, uint32_t *count);

size_t history_memory(const struct history *history); /* bytes in use */

#endif
