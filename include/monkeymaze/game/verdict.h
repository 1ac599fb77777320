/* The verdict on a drawn level: whether it is proved and, if it is not, what is in the way.
 * `level check` prints it and the editor shows it. A verdict holds no pointers, so it can be copied
 * or sent through a pipe. */
#ifndef MONKEYMAZE_GAME_VERDICT_H
#define MONKEYMAZE_GAME_VERDICT_H

#include "monkeymaze/base/phrase.h"
#include "monkeymaze/game/proof.h"

enum { PLACES_MAX = 8 };

/* A room, or one of its walls. */
struct marked_place {
    uint32_t room;
    enum direction side; /* the wall in which a gate stands, or NO_DIRECTION for the room itself */
};

struct explanation {
    struct phrase text; /* complete sentences on one line */
    uint32_t place_count;
    struct marked_place places[PLACES_MAX]; /* what the text names, to be marked on the maze */
};

enum verdict_result { VERDICT_PROVED, VERDICT_UNPROVED, VERDICT_WRONG_NEEDS };

struct level_verdict {
    enum verdict_result result;
    /* These three describe the win with every gem. Without one they are BY_NOBODY, 0 and 0. */
    enum prover prover;
    uint32_t par;           /* in ticks */
    uint32_t tools;         /* the AID_BIT of each tool that the win uses */
    struct explanation why; /* empty if the level is proved */
    struct proof proof;
    struct refutation refutation; /* empty until verdict_test_needs has run */
};

/* Proves the level and sets its par, or finds out why it cannot be proved. The work is limited by
 * a count and not by time, so the verdict is the same on every machine. If `progress` is
 * interrupted, the verdict means nothing. */
void verdict_make(struct level_bundle bundle, struct progress *progress,
                  struct level_verdict *verdict);

/* An optional second step, which can take several seconds. It tests the level's `needs`, and turns
 * VERDICT_PROVED into VERDICT_WRONG_NEEDS if some win does without one of them. */
void verdict_test_needs(struct level_bundle bundle, struct progress *progress,
                        struct level_verdict *verdict);

/* For a request that game_hand_to_pilot could not meet. It restarts the run, plays the pilot's best
 * attempt, and returns what is in the way. */
struct explanation verdict_play_best_attempt(struct game *game, struct solve_request request,
                                             struct progress *progress);

/* Returns the names of these aids with commas between them, or "none". */
struct phrase verdict_list_aids(uint32_t aids);

#endif
