/* A ghost is where the player of another run was at each tick. It is no part of the world, and so
 * touches nothing; and asking by the tick makes it follow a rewind for free. */
#ifndef MONKEYMAZE_GAME_GHOST_H
#define MONKEYMAZE_GAME_GHOST_H

#include "monkeymaze/replay/recording.h"

struct ghost {
    char *path;    /* of its recording */
    bool is_given; /* by the player, and so not to be replaced by their best */
    bool has_won;
    uint32_t ticks;      /* of its whole run */
    uint32_t key_tick;   /* when it last took the key; or 0 */
    struct mover *track; /* for ticks 0 to `ticks` */
};

/* Of the run that was loaded from `path`, which is left at any tick. NULL, with the reason, if it
 * is a run of another level or `progress` is interrupted. The caller must ghost_free. */
struct ghost *ghost_of(struct recording *run, const char *path, const struct level *level,
                       struct progress *progress, struct error *error);
void ghost_free(struct ghost *ghost); /* takes NULL */

/* Makes `*ghost`, which may be NULL, that of the level's record, unless it is that already or was
 * given. False, with NULL and the reason, if there is none to be had. */
bool ghost_find_best(struct ghost **ghost, const struct level *level, struct progress *progress,
                     struct error *error);

/* NULL once its run is over. Given a recording's `seen`, also while it is in the fog. */
const struct mover *ghost_at(const struct ghost *ghost, const struct maze *maze, uint32_t tick,
                             const uint8_t *seen);

#endif
