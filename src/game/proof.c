#include "monkeymaze/game/proof.h"

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/level/pack.h"
#include "monkeymaze/pilot/fair.h"
#include "solution.h"

enum { SHORT_SEARCH_NODES = PILOT_NODES / 32 };

static bool may_use_solution(const struct game *game, struct errand errand)
{
    return game->run->level->notes->step_count > 0 && errand.without == 0;
}

/* Failing takes the whole budget, and a level must start at once. So the search is short where it
 * is likely to fail: in a level that needed a solution, and in a very large one. */
static uint64_t nodes_for(const struct game *game, struct errand errand)
{
    const struct level *level = game->run->level;
    const bool is_large =
        recipe_is_drawn(level->recipe) && maze_room_count(level->maze) > FAIR_ROOMS_MAX;
    return is_large || may_use_solution(game, errand) ? SHORT_SEARCH_NODES : PILOT_NODES;
}

/* The game is left at the end of the win, or of what led to a machine's fault. */
static struct trial fly(struct game *game, struct errand errand, struct progress *progress)
{
    const bool has_solution = may_use_solution(game, errand);
    struct budget budget = {.nodes = nodes_for(game, errand), .progress = progress};
    struct trial trial = {.stuck_in = NO_ROOM};
    struct flight flight;
    struct error ignored;
    const enum verdict verdict = pilot_fly(game->run->level, errand, &budget, &flight);
    if (verdict != PILOT_WON && has_solution && !solution_play(game, &ignored)) {
        trial.prover = BY_SOLUTION;
    } else {
        game_restart_for_program(game);
        for (uint32_t i = 0; i < flight.moves.count; i++)
            game_move(game, flight.moves.items[i], &ignored);
        if (verdict == PILOT_WON)
            trial.prover = BY_PILOT;
        if (verdict == PILOT_FAILED)
            trial.stuck_in = flight.stuck_in;
    }
    moves_release(&flight.moves);
    return trial;
}

bool game_hand_to_pilot(struct game *game, struct errand errand, struct progress *progress)
{
    return fly(game, errand, progress).prover != BY_NOBODY;
}

uint32_t proof_longest_wait(struct history *history)
{
    const struct player *player = &history_world(history)->player;
    uint32_t longest = 0;
    uint32_t wait = 0;
    history_seek(history, 0);
    for (uint32_t tick = 1; tick <= history_length(history); tick++) {
        const uint32_t before = player->waited;
        history_seek(history, tick);
        wait = player->waited > before ? wait + 1 : 0;
        longest = larger(longest, wait);
    }
    return longest;
}

/* With the figures of the run that it left. */
static struct trial measured(const struct recording *run, struct trial trial)
{
    const struct world *world = recording_world(run);
    if (world->status == WORLD_BROKEN)
        world_explain_fault(run->level, world, &trial.trouble);
    trial.longest_wait = proof_longest_wait(run->history);
    trial.ticks = world->tick;
    trial.standing = world->player.waited;
    if (world->player.whistles > 0)
        trial.aids |= AID_BIT(AID_WHISTLE);
    if (world->player.bananas < level_rules(run->level)->player.bananas)
        trial.aids |= AID_BIT(AID_BANANA);
    if (world->echo_count > 0)
        trial.aids |= AID_BIT(AID_ECHO);
    return trial;
}

static uint32_t par_of(const struct recording *win)
{
    struct moves moves = history_moves(win->history, 0, history_length(win->history));
    const uint32_t par = fair_par(win->level, &moves);
    moves_release(&moves);
    return par;
}

static void prove_greedy(struct game *game, struct proof *proof, struct progress *progress)
{
    const struct recording *run = game->run;
    const bool has_solution = run->level->notes->step_count > 0;
    if (has_solution)
        proof->wrong_step = solution_play(game, &proof->wrong);
    if (has_solution && !proof->wrong_step)
        proof->greedy = measured(run, (struct trial){.prover = BY_SOLUTION, .stuck_in = NO_ROOM});
    else if (run->level->gem_count == 0 || proof->plain.prover == BY_NOBODY)
        proof->greedy = proof->plain;
    else
        proof->greedy = measured(run, fly(game, (struct errand){.is_greedy = true}, progress));
}

struct proof proof_make(struct level *level, struct progress *progress)
{
    struct game game = game_start(recording_new(level));
    struct proof proof = {.plain = measured(game.run, fly(&game, (struct errand){0}, progress))};
    const uint32_t par = proof.plain.prover == BY_NOBODY ? 0 : par_of(game.run);
    prove_greedy(&game, &proof, progress);
    level->par = proof.greedy.prover == BY_NOBODY ? 0 : par;
    game.run->level = NULL; /* it was only lent */
    game_release(&game);
    return proof;
}

bool proof_needs(const struct level *level, enum aid aid, struct progress *progress)
{
    struct budget budget = {.nodes = PILOT_NODES, .progress = progress};
    struct flight flight;
    const enum verdict verdict =
        pilot_fly(level, (struct errand){.without = AID_BIT(aid)}, &budget, &flight);
    moves_release(&flight.moves);
    return verdict != PILOT_WON;
}

static struct level *prove_drawn(const struct recipe *recipe, struct progress *progress,
                                 FILE *complaints, enum refusal *refusal)
{
    struct level *level = level_make_drawn(recipe, complaints);
    *refusal = level ? REFUSED_INTERRUPTED : REFUSED_FILE;
    if (level)
        proof_make(level, progress);
    if (!progress->interrupted)
        return level;
    level_free(level);
    return NULL;
}

struct level *proof_level(const struct recipe *recipe, struct progress *progress, FILE *complaints,
                          enum refusal *refusal)
{
    struct level *level = recipe_is_drawn(recipe)
                              ? prove_drawn(recipe, progress, complaints, refusal)
                              : fair_level(recipe, progress, complaints, refusal);
    if (level)
        level->notes->fingerprint = source_fingerprint(level->recipe);
    return level;
}
