/* A ghost shows where the player of another run was at each tick. It is not part of the world, so
 * nothing can touch it. It is looked up by tick, so it follows a rewind without any extra work. */
#ifndef MONKEYMAZE_GAME_GHOST_H
#define MONKEYMAZE_GAME_GHOST_H

#include "monkeymaze/replay/recording.h"

struct ghost {
    char *path;    /* of its recording */
    bool is_given; /* The player named it, so their best run must not replace it. */
    bool has_won;
    uint32_t ticks;      /* the length of its run */
    uint32_t key_tick;   /* when it last took the key, or 0 */
    struct mover *track; /* its position at each tick from 0 to `ticks` */
};

/* Makes a ghost from a run that was loaded from `path`, and leaves the run at an arbitrary tick.
 * Returns NULL if it is a run of another level, or if `progress` is interrupted. */
struct ghost *ghost_of(struct recording *run, const char *path, const struct level *level,
                       struct progress *progress, struct error *error);
void ghost_free(struct ghost *ghost); /* accepts NULL */

enum ghost_search { GHOST_FOUND, GHOST_NO_RECORD, GHOST_UNREADABLE };

/* Replaces `*ghost`, which may be NULL, with the ghost of the level's record. A given ghost is
 * kept. If there is none to be had, `*ghost` becomes NULL and `error` says why. */
enum ghost_search ghost_find_best(struct ghost **ghost, const struct level *level,
                                  struct progress *progress, struct error *error);

/* Returns NULL after the ghost's run has ended. If `seen` is the fog of a recording, it also
 * returns NULL while the ghost is in a room that has not been seen. */
const struct mover *ghost_at(const struct ghost *ghost, const struct maze *maze, uint32_t tick,
                             const uint8_t *seen);

#endif
