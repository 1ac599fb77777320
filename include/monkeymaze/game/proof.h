/* Proving a drawn level: that it can be won unseen, and won unseen with every gem. The pilot does
 * that, or else the level's own solution. */
#ifndef MONKEYMAZE_GAME_PROOF_H
#define MONKEYMAZE_GAME_PROOF_H

#include "monkeymaze/game/game.h"
#include "monkeymaze/level/make.h"
#include "monkeymaze/level/metadata.h"
#include "monkeymaze/pilot/pilot.h"

/* Restarts the run and lets the pilot play it, as practice. If the pilot fails, the level's
 * solution is played instead, unless the request is to do without something. Returns false if there
 * is no win. */
bool game_hand_to_pilot(struct game *game, struct solve_request request, struct progress *progress);

enum prover { BY_NOBODY, BY_PILOT, BY_SOLUTION };

/* One try at an errand. Its figures are those of a win, and all in ticks. */
struct trial {
    enum prover prover;
    uint32_t ticks, standing, longest_wait;
    uint32_t aids;       /* a bit for each of whistle, banana and echo that it uses */
    uint32_t stuck_in;   /* the room in which a pilot that failed came nearest; else NO_ROOM */
    struct error errors; /* a machine's fault; or "" */
};

struct proof {
    struct trial plain, greedy;
    const struct placed_move *wrong_step; /* at which the solution fails; or NULL */
    struct error wrong;                   /* and how */
};

/* If both wins are found, the faster gives the level its par. If not, the level is unchecked. */
struct proof proof_make(struct level_bundle bundle, struct progress *progress);

/* The needs that a level claims although some unseen win does without them. */
struct refutation {
    uint32_t aids; /* a bit for each */
    /* For each of them, game_hand_to_pilot plays such a win if it is told to do without this. */
    enum aid found_without[AID_COUNT];
};

/* A need that stands is tested and not proved: no search tries every way to play. */
struct refutation proof_test_needs(struct level_bundle bundle, struct progress *progress);

/* The most ticks in a row that the player stands. It leaves the history at its end. */
uint32_t proof_longest_wait(struct history *history);

/* As fair_level, for a recipe of any kind. */
struct level_bundle proof_level(const struct recipe *recipe, struct progress *progress,
                                struct diagnostics *diagnostics);

#endif
