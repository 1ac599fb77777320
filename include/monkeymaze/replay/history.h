/* A run as its commands, with the world at any tick of it on demand. Rewinding, seeking and
 * loading are all this: go to a snapshot, and play the commands since. */
#ifndef MONKEYMAZE_REPLAY_HISTORY_H
#define MONKEYMAZE_REPLAY_HISTORY_H

#include "monkeymaze/base/progress.h"
#include "monkeymaze/level/moves.h"
#include "monkeymaze/replay/trail.h"

enum {
    CHECKPOINT_TICKS = 250,             /* between hashes, and at best between snapshots */
    SNAPSHOT_MEMORY = 12 * 1024 * 1024, /* past this they are thinned */
};

/* A sighting, a catch, or both in one tick. */
struct moment {
    uint32_t tick;
    bool is_catch, is_sighting;
};

struct history;

/* At tick 0. The level must outlive it, and the caller must history_free. */
struct history *history_new(const struct level *level);
void history_free(struct history *history); /* takes NULL */

/* A copy that ends at the present. The caller must history_free. */
struct history *history_fork(const struct history *history);

/* The present. The pointer stays the same for as long as the history lasts. */
const struct world *history_world(const struct history *history);

/* Returns a copy of the world at `tick`, which is at most the length. The caller frees it. */
struct world *history_world_at(const struct history *history, uint32_t tick);

/* In ticks. It is past the present only after a seek. */
uint32_t history_length(const struct history *history);

/* The run is lost at the limit, unless it is over by then. A limit must be later than the last
 * tick, or be 0 for none, as it is at first. */
void history_set_limit(struct history *history, uint32_t tick);
uint32_t history_limit(const struct history *history);

/* Advances any world of this run by its next recorded tick, without changing the history. */
void history_apply_tick(const struct history *history, const struct level *level,
                        struct world *world, struct flood *flood);

/* Forgets what came after the present. */
void history_cut(struct history *history);

/* Cuts, then plays and records one tick. False if the world does not accept the command, if it is
 * newer than the level, or if it is COMMAND_ECHO and history_can_echo says no. */
bool history_play(struct history *history, enum command command);

/* Goes back to `tick` and cuts there. The ticks between go to the front of what was taken back.
 * An echo that was released in the very last tick gives its path back for that, so a player who
 * finds that they began it too late can go back further and release it again. */
void history_rewind(struct history *history, uint32_t tick);

/* Returns what would be taken back after a rewind to `tick`. The caller must moves_release. */
struct moves history_moves_since(const struct history *history, uint32_t tick);

/* Plays up to `ticks` of what was taken back again. The rest stays taken back. */
void history_forward(struct history *history, uint32_t ticks);

/* What an echo would walk now: the moves that were rewound since the last tick was played. */
const struct moves *history_taken_back(const struct history *history);

/* For loading. It owns the moves from here on, but refuses any that no rewind could have left. */
bool history_set_taken_back(struct history *history, struct moves moves, struct error *error);

/* Whether the player is free, an echo is left, and there is something for it to walk. */
bool history_can_echo(const struct history *history);

/* What was taken back for the echo that was released at `tick`. */
const struct moves *history_echo(const struct history *history, uint32_t tick);

/* The number of echoes in the whole run, and the tick in which each one was released. */
uint32_t history_release_count(const struct history *history);
uint32_t history_release(const struct history *history, uint32_t number);

/* The tick of the present world's latest echo, of which there must be one. */
uint32_t history_latest_release(const struct history *history);

/* The moves that lead from tick `from` to tick `to`. They make each echo as the player did, by
 * walking its path and rewinding. The caller must moves_release. */
struct moves history_moves(const struct history *history, uint32_t from, uint32_t to);

/* Makes `tick` the present, or the last one if it lies beyond. */
void history_seek(struct history *history, uint32_t tick);

/* The same for a seek that may be long. If it is interrupted, the present is as far as it got. */
void history_approach(struct history *history, uint32_t tick, struct progress *progress);

/* The command that led to `tick`, which is from 1 to the length. */
enum command history_command(const struct history *history, uint32_t tick);

/* The hash of the world at `tick`, which is such a tick and a multiple of CHECKPOINT_TICKS. */
uint64_t history_checkpoint(const struct history *history, uint32_t tick);

/* In order. They last until the next cut or play. */
const struct moment *history_moments(const struct history *history, uint32_t *count);

/* The same for the ticks that were taken back. A recording's file does not keep these. */
const struct moment *history_undone_moments(const struct history *history, uint32_t *count);

/* Up to the present. It lasts as long as the moments do. */
struct trail history_trail(const struct history *history);

size_t history_memory(const struct history *history); /* bytes in use */

#endif
