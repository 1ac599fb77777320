/* A history stores the commands of a run, and can produce the world at any tick. To rewind or seek,
 * it copies an earlier snapshot and plays the commands that follow it. "The present" is the tick of
 * the world that the history currently holds. */
#ifndef MONKEYMAZE_REPLAY_HISTORY_H
#define MONKEYMAZE_REPLAY_HISTORY_H

#include "monkeymaze/base/progress.h"
#include "monkeymaze/level/moves.h"
#include "monkeymaze/replay/trail.h"

enum {
    /* Between hashes, and at least this many between snapshots. */
    CHECKPOINT_TICKS = 250,
    SNAPSHOT_MEMORY = 12 * 1024 * 1024, /* Snapshots are dropped to stay within this. */
};

/* A sighting, a catch, or both in one tick. */
struct moment {
    uint32_t tick;
    bool is_catch, is_sighting;
};

struct history;

/* Returns a history at tick 0. The level must outlive it. The caller must call history_free. */
struct history *history_new(const struct level *level);
void history_free(struct history *history); /* accepts NULL */

/* Returns a copy that ends at the present. The caller must call history_free. */
struct history *history_fork(const struct history *history);

/* Returns the present world. The pointer is valid until the history is freed. */
const struct world *history_world(const struct history *history);

/* Returns a copy of the world at `tick`, which is at most the length. The caller frees it. */
struct world *history_world_at(const struct history *history, uint32_t tick);

/* Returns the number of recorded ticks. It is greater than the present only after a seek. */
uint32_t history_length(const struct history *history);

/* Sets the tick at which an unfinished run is lost. It must be later than the last tick, or 0 for
 * no limit, which is the default. */
void history_set_limit(struct history *history, uint32_t tick);
uint32_t history_limit(const struct history *history);

/* Advances any world of this run by its next recorded tick, without changing the history. */
void history_apply_tick(const struct history *history, const struct level *level,
                        struct world *world, struct flood *flood);

/* Discards the ticks after the present. */
void history_cut(struct history *history);

/* Calls history_cut, and then plays and records one tick. Returns false if the world does not
 * accept the command, if the level's version lacks it, or if it is COMMAND_ECHO and
 * history_can_echo is false. */
bool history_play(struct history *history, enum command command);

/* Goes back to `tick` and cuts the history there. The removed ticks are added to the front of the
 * taken-back moves. If the very last tick released an echo, its path becomes taken-back moves
 * again, so a player who released it too late can rewind further and release it again. */
void history_rewind(struct history *history, uint32_t tick);

/* Returns what would be taken back after a rewind to `tick`. The caller must call moves_release. */
struct moves history_moves_since(const struct history *history, uint32_t tick);

/* Plays up to `ticks` of the taken-back moves again. The rest remain taken back. */
void history_forward(struct history *history, uint32_t ticks);

/* Returns the moves that were rewound since the last tick was played. An echo that is released now
 * follows these. */
const struct moves *history_taken_back(const struct history *history);

/* Sets the taken-back moves of a run that is being loaded, and takes ownership of them. It fails if
 * no rewind could have produced them. */
bool history_set_taken_back(struct history *history, struct moves moves, struct error *error);

/* Returns whether the player is not caught, has an echo left, and has taken-back moves for it. */
bool history_can_echo(const struct history *history);

/* Returns the moves of the echo that was released at `tick`. */
const struct moves *history_echo(const struct history *history, uint32_t tick);

/* The number of echoes in the whole run, and the tick in which each one was released. */
uint32_t history_release_count(const struct history *history);
uint32_t history_release(const struct history *history, uint32_t number);

/* Returns the tick at which the present world's latest echo was released. There must be one. */
uint32_t history_latest_release(const struct history *history);

/* Returns the moves that lead from tick `from` to tick `to`. They make each echo as the player did,
 * by walking its path and rewinding. The caller must call moves_release. */
struct moves history_moves(const struct history *history, uint32_t from, uint32_t to);

/* Makes `tick` the present. A tick past the end means the last tick. */
void history_seek(struct history *history, uint32_t tick);

/* Works like history_seek, but reports progress. If it is interrupted, the present is the tick that
 * it had reached. */
void history_approach(struct history *history, uint32_t tick, struct progress *progress);

/* Returns the command that led to `tick`, which is from 1 to the length. */
enum command history_command(const struct history *history, uint32_t tick);

/* Returns the hash of the world at `tick`, which must be a multiple of CHECKPOINT_TICKS from 1 to
 * the length. */
uint64_t history_checkpoint(const struct history *history, uint32_t tick);

/* Returns the sightings and catches in order. The array is valid until the next cut or play. */
const struct moment *history_moments(const struct history *history, uint32_t *count);

/* Returns those in the ticks that were taken back. A recording file does not store them. */
const struct moment *history_undone_moments(const struct history *history, uint32_t *count);

/* Returns the trail up to the present. It is valid until the next cut or play. */
struct trail history_trail(const struct history *history);

size_t history_memory(const struct history *history); /* bytes in use */

#endif
