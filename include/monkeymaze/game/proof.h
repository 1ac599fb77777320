/* Proves a drawn level by finding two wins in which the player is never noticed: a plain one, and a
 * greedy one that takes every gem. Each comes from the pilot or from the level's own solution. */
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

/* The result of looking for one win. Times are in ticks. */
struct search_result {
    enum prover prover;
    uint32_t ticks, standing, longest_wait;
    uint32_t tools;    /* the AID_BIT of each tool that the win uses */
    uint32_t stuck_in; /* If the pilot failed, the room where it came nearest. Otherwise NO_ROOM. */
    bool has_key;      /* The pilot failed, but its best attempt took the key. */
    bool is_cut_short; /* The pilot used up its budget before it had tried everything. */
    uint64_t nodes_spent;
    struct error fault; /* how a state machine stopped the game, or "" */
};

/* The step at which a level's solution fails. */
struct wrong_step {
    uint32_t number; /* The first step is 1. It is 0 if the solution wins, or if there is none. */
    struct placed_move step;
    uint32_t room; /* where the player is when it fails */
    struct error error;
};

struct proof {
    struct search_result plain, greedy;
    struct wrong_step wrong_step;
};

/* Restarts the run and plays the pilot's best attempt at a request that it cannot meet. The run
 * ends where the pilot came nearest to a win. */
struct search_result proof_play_nearest(struct game *game, struct solve_request request,
                                        struct progress *progress);

/* If both wins are found, this sets the level's par from the faster. Otherwise the par is 0. */
struct proof proof_make(struct level_bundle bundle, struct progress *progress);

/* Returns whether the level's solution would win with the light and the decoy of release 2.0. */
bool proof_solution_fits_release_2(struct level_bundle bundle);

/* The aids that a level lists in `needs` although it can be won unseen without them. */
struct refutation {
    uint32_t aids; /* the AID_BIT of each */
    /* For each of those aids, game_hand_to_pilot plays such a win if it must do without this one.
     */
    enum aid found_without[AID_COUNT];
    uint32_t tools[AID_COUNT]; /* For each of those aids, the tools that the win uses. */
};

/* A need that is not refuted is still not proved, because no search tries every way to play. */
struct refutation proof_test_needs(struct level_bundle bundle, struct progress *progress);

/* Returns the most ticks in a row that the player stands still. It leaves the history at its end.
 */
uint32_t proof_longest_wait(struct history *history);

/* Makes and proves a level as fair_level does, but also accepts the recipe of a drawn level. */
struct level_bundle proof_level(const struct recipe *recipe, struct progress *progress,
                                struct diagnostics *diagnostics);

#endif
