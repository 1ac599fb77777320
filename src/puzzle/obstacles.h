/* The obstacles from which ideas are made.
 *
 * Each one stands where the route cannot go round it, and cannot be passed on foot however the
 * player times it. A light always covers a room that the route must cross, a patrol never leaves a
 * corridor that has no side turning, and no creature goes through a gate or over a plate unless it
 * is drawn there. That is why a puzzle needs its echoes, and no search has to show it. */
#ifndef MONKEYMAZE_PUZZLE_OBSTACLES_H
#define MONKEYMAZE_PUZZLE_OBSTACLES_H

#include "draft.h"

/* How often the route goes through an obstacle. These are bits. */
enum passes {
    ONCE = 1,
    TWICE_SOON = 2, /* The player is back with the key before a monster has let go of an echo. */
    TWICE_LATE = 4,
    TWICE = TWICE_SOON | TWICE_LATE,
    ONCE_OR_TWICE = ONCE | TWICE,
};

/* Adds an obstacle at a random place, and the task that clears it to the draft's last trip. If
 * the trip already has tasks, the place is a little further along the route. After a failure the
 * caller must restore the draft. */
typedef bool obstacle_placer(struct draft *draft, enum passes passes);

obstacle_placer place_watchman; /* It stands on the route or looks across it. */
obstacle_placer place_lookout;  /* a watchman that looks across the route from a side passage */
obstacle_placer place_hound;    /* It stands beside the route, and hears every step on it. */
obstacle_placer place_patrol;   /* a guard or a hound that walks up and down a corridor */
obstacle_placer place_monster;  /* a watchman, a hound or a patrol */
obstacle_placer place_gate;     /* Its plate is in a dead end before it. */
obstacle_placer place_trapdoor; /* a gate with its plate just in front, so that it opens one way */
obstacle_placer place_doorman;  /* a watchman that looks out through a gate that has no plate */
obstacle_placer place_alarm;    /* the same, but he looks away, and only a sentry can call him */
obstacle_placer place_porter;   /* a guard that patrols behind a gate that has no plate */
obstacle_placer place_gate_hound; /* a hound that listens behind a gate that has no plate */
obstacle_placer place_opener;     /* a doorman, a porter or a hound behind a gate */

/* These two add to the obstacle before them, and ignore `passes`. */
obstacle_placer place_hideout;   /* a dead end to which the echo leads the chase */
obstacle_placer place_side_gate; /* a gate in front of the plate, which another echo must open */

#endif
