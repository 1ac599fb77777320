/* Experiments on a level that the pilot cannot win. Each one lets the pilot play a changed copy of
 * the level, such as one without some of its monsters. All of them share one budget. */
#ifndef MONKEYMAZE_GAME_EXPERIMENT_H
#define MONKEYMAZE_GAME_EXPERIMENT_H

#include "monkeymaze/pilot/pilot.h"

#define NO_GEM UINT32_MAX

struct experiments {
    const struct level *level;
    struct solve_request request;
    struct budget budget;
    bool has_doubt; /* An obstacle stayed out only because an experiment was cut short. */
    /* The next experiment makes these changes to the level. */
    struct rules rules;
    uint32_t only_gem; /* the number of the only gem that stays, or NO_GEM to keep them all */
    bool is_monster_removed[MONSTERS_MAX];
    bool is_gate_removed[GATES_MAX];
};

enum experiment_result { EXPERIMENT_WON, EXPERIMENT_FAILED, EXPERIMENT_CUT_SHORT };

/* Returns experiments that do not change anything yet. The level must outlive them. */
struct experiments experiments_start(const struct level *level, struct solve_request request,
                                     struct budget budget);

enum experiment_result experiments_run(struct experiments *experiments);

/* Removes monsters and gates so that the pilot wins, and so that it fails if any one of them is put
 * back. If the pilot fails even without all of them, that is the result and all are removed. */
enum experiment_result experiments_remove_obstacles(struct experiments *experiments);

/* Puts every monster and gate back. */
void experiments_restore_obstacles(struct experiments *experiments);

#endif
