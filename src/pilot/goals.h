/* What is still to be fetched before the exit: the key, and perhaps the gems.
 *
 * A stage is a set of those that have been taken. Stage 0 has none and the last has all. The search
 * keeps a bit for each stage, and so tries every order at once. With more than three gems there
 * would be too many, so all but three are taken in a fixed order, nearest first. */
#ifndef MONKEYMAZE_PILOT_GOALS_H
#define MONKEYMAZE_PILOT_GOALS_H

#include "monkeymaze/world/world.h"

enum { STAGES_MAX = 32, GOALS_MAX = GEMS_MAX + 1 };

struct goals {
    const struct maze *maze;
    uint32_t gem_count; /* the key, if it is wanted, is the goal after the gems */
    uint32_t count;
    uint32_t rooms[GOALS_MAX]; /* for the key, the monkey's home */
    uint32_t stage_count;
    uint8_t after[STAGES_MAX][GOALS_MAX]; /* the stage that taking a goal leads to, or the same */
    uint32_t at_exit;     /* a bit for each stage that is the last, or lacks the key */
    uint32_t *rooms_left; /* for each stage and room */
};

/* The caller must goals_release. */
struct goals goals_of(const struct level *level, const struct world *world, bool is_greedy);
void goals_release(struct goals *goals);

/* The shortest walk to a win if nothing were in the way, and a little more for each goal, so that
 * taking one always counts as headway. It is 0 only for a win. */
static inline uint32_t goals_rooms_left(const struct goals *goals, uint32_t stage, uint32_t room)
{
    return goals->rooms_left[(size_t)stage * maze_room_count(goals->maze) + room];
}

#endif
