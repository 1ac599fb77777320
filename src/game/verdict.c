#include "monkeymaze/game/verdict.h"

#include <inttypes.h>

#include "obstacle.h"

/* The two searches of the proof may each use PILOT_NODES. The search for a cause gets what they
 * leave of this total, up to CAUSE_NODES. */
enum { VERDICT_NODES = 2 * PILOT_NODES + PILOT_NODES / 8, CAUSE_NODES = PILOT_NODES / 2 };

static struct budget budget_after(uint64_t spent, struct progress *progress)
{
    const uint64_t left = spent < VERDICT_NODES ? VERDICT_NODES - spent : 0;
    return (struct budget){.nodes = left < CAUSE_NODES ? left : CAUSE_NODES, .progress = progress};
}

static struct explanation explain_solution(struct level_bundle bundle, const struct proof *proof)
{
    const struct wrong_step *wrong = &proof->wrong_step;
    const char *advice =
        proof_solution_fits_release_2(bundle)
            ? "It wins under the rules of 2.0. Record it again, or add 'straight-light = no' and "
              "'hold = 0' under [level]."
            : "It may need recording again.";
    return (struct explanation){
        .text = phrase_format("At step %" PRIu32 ", on line %" PRIu32 ", %s. %s", wrong->number,
                              wrong->step.line, wrong->error.message, advice),
        .place_count = 1,
        .places = {{wrong->room, NO_DIRECTION}},
    };
}

static struct explanation explain_failure(struct level_bundle bundle, const struct proof *proof,
                                          struct progress *progress)
{
    const bool is_greedy = proof->plain.prover != BY_NOBODY;
    const struct search_result *failed = is_greedy ? &proof->greedy : &proof->plain;
    if (proof->wrong_step.number > 0)
        return explain_solution(bundle, proof);
    if (failed->fault.message[0])
        return (struct explanation){
            .text = phrase_format("A state machine stops the game: %s.", failed->fault.message)};
    const uint64_t spent = proof->plain.nodes_spent + (is_greedy ? proof->greedy.nodes_spent : 0);
    return obstacle_find(bundle.level, (struct solve_request){.is_greedy = is_greedy}, failed,
                         budget_after(spent, progress));
}

void verdict_make(struct level_bundle bundle, struct progress *progress,
                  struct level_verdict *verdict)
{
    *verdict = (struct level_verdict){.proof = proof_make(bundle, progress)};
    const struct proof *proof = &verdict->proof;
    verdict->prover = proof->greedy.prover;
    verdict->par = bundle.level->par;
    verdict->tools = verdict->prover == BY_NOBODY ? 0 : proof->greedy.tools;
    if (verdict->par == 0 || proof->wrong_step.number > 0) {
        verdict->result = VERDICT_UNPROVED;
        verdict->why = explain_failure(bundle, proof, progress);
    }
}

static struct explanation explain_refutation(const struct refutation *refutation)
{
    struct explanation why = {0};
    for (enum aid aid = 0; aid < AID_COUNT; aid++) {
        if (!(refutation->aids & AID_BIT(aid)))
            continue;
        phrase_append(&why.text, "%sThe level does not need '%s': it can be won unseen with %s.",
                      why.text.text[0] ? " " : "", aid_names[aid],
                      refutation->tools[aid] ? verdict_list_aids(refutation->tools[aid]).text
                                             : "no tools");
    }
    return why;
}

void verdict_test_needs(struct level_bundle bundle, struct progress *progress,
                        struct level_verdict *verdict)
{
    if (verdict->proof.plain.prover == BY_NOBODY)
        return;
    verdict->refutation = proof_test_needs(bundle, progress);
    if (verdict->result == VERDICT_PROVED && verdict->refutation.aids != 0) {
        verdict->result = VERDICT_WRONG_NEEDS;
        verdict->why = explain_refutation(&verdict->refutation);
    }
}

struct explanation verdict_play_best_attempt(struct game *game, struct solve_request request,
                                             struct progress *progress)
{
    const struct search_result failed = proof_play_nearest(game, request, progress);
    return obstacle_find(game->run->level, request, &failed,
                         budget_after(failed.nodes_spent, progress));
}

struct phrase verdict_list_aids(uint32_t aids)
{
    struct phrase list = {""};
    for (enum aid aid = 0; aid < AID_COUNT; aid++)
        if (aids & AID_BIT(aid))
            phrase_add_item(&list, "%s", aid_names[aid]);
    return aids == 0 ? phrase_format("none") : list;
}
