/* Computer players that measure how hard levels are. None of them uses the pilot or helps to choose
 * levels. */
#ifndef MONKEYMAZE_BENCH_BOTS_H
#define MONKEYMAZE_BENCH_BOTS_H

#include "monkeymaze/game/game.h"

enum {
    REACTION_TICKS = 15,
    /* How long a bot waits for an echo to be held after its path ends. */
    DECOY_WAIT = 3 * TICKS_PER_SECOND,
    BOT_PATIENCE = 300 * TICKS_PER_SECOND, /* A bot gives up after this long. */
};

/* Each bot plays a game from its start until the game ends or the bot gives up. */

/* This bot ignores light. It takes the shortest path around the monsters, drops a banana in front
 * of a chasing monster, and respawns when it is caught. In a level without lives it stops there. */
void barger_play(struct game *game);

/* This bot plays like barger_play until shortly after it is seen, and then flees without using
 * bananas. It stops when the hunt ends or it is caught. */
void fleer_play(struct game *game);

/* This bot avoids the light that was drawn a moment ago, and the light that it expects from the
 * routes shown in a pause. It rewinds a sighting or a catch if it can, and otherwise flees. It
 * collects the gems that it can reach in the dark, and opens a gate with an echo or by force. It
 * sends a decoy after a rewind. When it has been blocked for a while, it tries a bush, a banana or
 * a whistle, or gets caught on purpose to make a decoy. */
void careful_play(struct game *game);

/* This is the careful bot without echoes. */
void echoless_play(struct game *game);

/* This is the careful bot, but it never waits. It can continue a game that another bot gave up. */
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

/* The bots share the following functions. `flood` is scratch space. */

/* Returns the room of the key's holder, or the exit if the player has the key. */
uint32_t bot_goal(const struct level *level, const struct world *world);

/* Returns the first command of a shortest path that avoids the `barred` rooms and shut gates. It
 * returns COMMAND_STOP at the goal, and COMMAND_NONE if there is no path. */
enum command bot_head_for(const struct game *game, uint32_t goal, const uint8_t *barred,
                          struct flood *flood);

/* Returns the shut gate that is the next step to the goal, if gates can be forced, or NO_GATE. */
uint32_t bot_gate_ahead(const struct game *game, struct flood *flood);

/* Heads for a bush, or else the safest room, that the bot can reach before the monsters in
 * `seen`. */
enum command bot_flee(const struct game *game, const struct world *seen, struct flood *flood);

/* Returns COMMAND_BANANA if a chasing monster in `seen` is close, and otherwise COMMAND_NONE. */
enum command bot_trip_chaser(const struct game *game, const struct world *seen,
                             struct flood *flood);

#endif
