/* Players for judging levels. None of them uses the pilot, or has a part in choosing a level. */
#ifndef MONKEYMAZE_BENCH_BOTS_H
#define MONKEYMAZE_BENCH_BOTS_H

#include "monkeymaze/game/game.h"

enum {
    REACTION_TICKS = 15,
    DECOY_WAIT = 3 * TICKS_PER_SECOND,     /* for an echo to be held, after the end of its path */
    BOT_PATIENCE = 300 * TICKS_PER_SECOND, /* a level that takes longer is given up */
};

/* Each plays a game that is at its start, until it is over or given up. */

/* Never looks at the light. It takes the shortest way round the monsters' bodies, drops a banana in
 * front of a chaser, and spends its lives. */
void barger_play(struct game *game);

/* Barges until it is seen, runs on for a moment, and flees without bananas until the hunt is over.
 * It stops there, or at the catch. */
void fleer_play(struct game *game);

/* Keeps out of the light, as it was drawn a moment ago, and of where the routes shown in a pause
 * will take it. It rewinds a sighting or a catch if it can, flees if it cannot, and tries a bush, a
 * banana or a whistle when kept waiting. It takes the gems that it has a dark way to, and opens a
 * vault with an echo. It sends a decoy after a rewind, and gets caught on purpose to make one when
 * it has been kept waiting. */
void careful_play(struct game *game);

/* The same, but it never uses an echo. */
void echoless_play(struct game *game);

/* The same as the careful bot, but it runs for it after four seconds without headway, and not
 * forty. */
void hasty_play(struct game *game);

/* The same, but it never waits. It can take over a game that one of those has given up. */
void desperate_play(struct game *game);

enum decoy_result {
    DECOY_NOT_TRIED, /* It was not caught, or was caught too near the exit. */
    DECOY_NO_REWIND, /* The allowance did not reach back to before the sighting. */
    DECOY_NOT_HELD,
    DECOY_CAUGHT_WAITING,
    DECOY_CAUGHT_RUNNING,
    DECOY_PAST_SEEN,
    DECOY_PAST_UNSEEN,
    DECOY_RESULT_COUNT
};

/* Runs straight for the exit until it is caught, rewinds, sends an echo, waits until that is held,
 * and runs on. It is past once it is four rooms nearer to the exit than where it was caught. */
enum decoy_result decoy_play(struct game *game);

/* What the bots share. `flood` is scratch space. */

/* The monkey's room, or the exit. */
uint32_t bot_goal(const struct level *level, const struct world *world);

/* The first step of a shortest way that keeps out of the `barred` rooms and shut gates, as a
 * command; COMMAND_STOP at the goal, and COMMAND_NONE if there is no way. */
enum command bot_head_for(const struct game *game, uint32_t goal, const uint8_t *barred,
                          struct flood *flood);

/* Toward a bush or the farthest room that it reaches before the monsters of `seen` can. */
enum command bot_flee(const struct game *game, const struct world *seen, struct flood *flood);

/* A banana if a chaser in `seen` is close behind, and else COMMAND_NONE. */
enum command bot_trip_chaser(const struct game *game, const struct world *seen,
                             struct flood *flood);

#endif
