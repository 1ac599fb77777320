/* Proving a drawn level: that it can be won unseen, and won unseen with every gem. The pilot does
 * that, or else the level's own solution. */
#ifndef MONKEYMAZE_GAME_PROOF_H
#define MONKEYMAZE_GAME_PROOF_H

#include "monkeymaze/game/game.h"
#include "monkeymaze/level/make.h"
#include "monkeymaze/level/notes.h"

enum prover { BY_NOBODY, BY_PILOT, BY_SOLUTION };

/* One try at an errand. Its figures are those of a win, and all in ticks. */
struct trial {
    enum prover prover;
    uint32_t ticks, standing, longest_wait;
    uint32_t aids;        /* a bit for each of whistle, banana and echo that it uses */
    uint32_t stuck_in;    /* the room in which a pilot that failed came nearest; else NO_ROOM */
    struct error trouble; /* a machine's fault; or "" */
};

struct proof {
    struct trial plain, greedy;
    const struct placed_move *wrong_step; /* at which the solution fails; or NULL */
    struct error wrong;                   /* and how */
};

/* Gives the level its par if both wins are found, and leaves it unchecked if not. */
struct proof proof_make(struct level *level, struct progress *progress);

/* Whether the pilot finds no unseen win without that aid. */
bool proof_needs(const struct level *level, enum aid aid, struct progress *progress);

/* The most ticks in a row that the player stands. It leaves the history at its end. */
uint32_t proof_longest_wait(struct history *history);

/* As fair_level, for a recipe of any kind. */
struct level *proof_level(const struct recipe *recipe, struct progress *progress, FILE *complaints,
                          enum refusal *refusal);

#endif
