/* A player's progress through one pack. A star, once earned in any run of a level, is kept.
 * A pack is named as --pack has it, and a folder by its full path. Levels count from 1. */
#ifndef MONKEYMAZE_GAME_JOURNEY_H
#define MONKEYMAZE_GAME_JOURNEY_H

#include "monkeymaze/level/recipe.h"

enum {
    PROGRESS_FORMAT = 2,
    SKIPS_MAX = 2, /* unwon levels that a player may leave behind */
};

struct earned {
    uint32_t stars; /* see stars.h */
    uint32_t ticks; /* of the fastest win; 0 if that is not known, as 1.0 did not keep it */
};

/* A plain value. */
struct journey {
    uint32_t length;  /* 0 for a pack that cannot be listed */
    bool is_all_open; /* as the classic pack has always been */
    struct earned levels[PACK_LEVELS_MAX + 1];
};

/* A missing file has no stars. A damaged one is an error, and gives what can be read of it. */
bool journey_load(struct journey *journey, const char *pack, struct error *error);
bool journey_read(struct journey *journey, const char *pack, const char *file, struct span text,
                  struct error *error);

uint32_t journey_count_won(const struct journey *journey);
bool journey_is_open(const struct journey *journey, uint32_t level);

/* Where to go on: after the farthest win if that is open, and else at the first level that is not
 * won. 0 if there is none. */
uint32_t journey_next(const struct journey *journey);

/* For a win of a pack's level; returns whether it is the first. The caller holds the store's lock.
 * What the player should know is added to `trouble`. */
bool journey_award(const struct recipe *recipe, struct earned earned, struct error *trouble);

#endif
