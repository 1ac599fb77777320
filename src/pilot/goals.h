/* The goals are the things that must still be collected before the exit: the key, and perhaps the
 * gems.
 *
 * A stage is a set of goals that have been taken. Stage 0 has none, and the last stage has all. The
 * search keeps a bit for each stage, so it tries every order at once. More than three gems would
 * give too many stages, so all but three are taken in a fixed order, nearest first. */
#ifndef MONKEYMAZE_PILOT_GOALS_H
#define MONKEYMAZE_PILOT_GOALS_H

#include "monkeymaze/world/world.h"

enum { STAGES_MAX = 32, GOALS_MAX = GEMS_MAX + 1 };

struct goals {
    const struct maze *maze;
    uint32_t gem_count; /* If the key is needed, it is the goal after the gems. */
    uint32_t count;
    uint32_t rooms[GOALS_MAX]; /* for the key, the monkey's home */
    uint32_t stage_count;
    /* The stage after taking a goal, which may be unchanged. */
    uint8_t after[STAGES_MAX][GOALS_MAX];
    uint32_t at_exit;     /* a bit for each stage that is the last, or lacks the key */
    uint32_t *rooms_left; /* for each stage and room */
};

/* The caller must call goals_release. */
struct goals goals_of(const struct level *level, const struct world *world, bool is_greedy);
void goals_release(struct goals *goals);

/* Returns the length of the shortest walk to a win, ignoring monsters and gates. Each remaining
 * goal adds a little, so that taking one always counts as progress. It is 0 only for a win. */
static inline uint32_t goals_rooms_left(const struct goals *goals, uint32_t stage, uint32_t room)
{
    return goals->rooms_left[(size_t)stage * maze_room_count(goals->maze) + room];
}

#endif
