/* Proves a level in a child process, so that editing never waits for the proof. The child is killed
 * when the level changes, and sends its verdict through a pipe. */
#ifndef MONKEYMAZE_SCREENS_EDITOR_PROVER_H
#define MONKEYMAZE_SCREENS_EDITOR_PROVER_H

#include <sys/types.h>

#include "monkeymaze/game/verdict.h"

enum proof_stage {
    PROOF_WANTED,
    PROOF_SEARCHING,
    PROOF_TESTING_NEEDS, /* There is a verdict, but the level's `needs` may still change it. */
    PROOF_FINISHED,
    PROOF_FAILED, /* The child could not start, or ended without an answer. */
};

struct proof_report {
    enum proof_stage stage;
    struct level_verdict verdict;
};

/* It starts zeroed. The owner must call background_proof_reset at the end. */
struct background_proof {
    struct proof_report report;
    pid_t child; /* It is 0 if there is none. */
    int pipe;
    struct proof_report incoming;
    size_t received; /* This many bytes of `incoming` have arrived. */
};

/* Stops the child and forgets the verdict. */
void background_proof_reset(struct background_proof *proof);

/* Starts the proof if it is wanted, and takes any answer. It never waits for one. Returns whether
 * the report has changed. */
bool background_proof_update(struct background_proof *proof, struct level_bundle bundle);

/* Returns NULL until there is a verdict. */
const struct level_verdict *background_proof_verdict(const struct background_proof *proof);

#endif
