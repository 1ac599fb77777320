#include "monkeymaze/game/proof.h"

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/level/pack.h"
#include "monkeymaze/pilot/fair.h"
#include "monkeymaze/pilot/random.h"
#include "monkeymaze/puzzle/floor.h"
#include "monkeymaze/puzzle/puzzle.h"
#include "solution.h"

enum { SHORT_SEARCH_NODES = PILOT_NODES / 32, RANDOM_SEED = 1 };

static bool may_use_solution(const struct game *game, struct solve_request request)
{
    return game->run->metadata->step_count > 0 && request.without == 0;
}

/* A search that fails can use its whole budget, and a level must start without a delay. So the
 * budget is small where the search is likely to fail: in a level that has a solution of its own,
 * and in a very large level. */
static uint64_t choose_budget(const struct game *game, struct solve_request request)
{
    const struct level *level = game->run->level;
    const bool is_large =
        recipe_is_drawn(game->run->recipe) && maze_room_count(level->maze) > FAIR_ROOMS_MAX;
    return is_large || may_use_solution(game, request) ? SHORT_SEARCH_NODES : PILOT_NODES;
}

static void play_from_start(struct game *game, const struct moves *moves)
{
    struct error ignored;
    game_restart_for_program(game);
    for (uint32_t i = 0; i < moves->count; i++)
        game_move(game, moves->items[i], &ignored);
}

static struct search_result failed_attempt(const struct pilot_route *found,
                                           const struct budget *budget)
{
    return (struct search_result){.stuck_in = found->stuck_in,
                                  .is_cut_short = !budget_is_left(budget),
                                  .has_key = found->has_key,
                                  .nodes_spent = budget->spent};
}

/* A floor with an obstacle was proved with echoes alone, so the pilot looks for that win first. */
static enum verdict solve(const struct recording *run, struct solve_request request,
                          struct budget *budget, struct pilot_route *found)
{
    const bool may_echo = !(request.without & AID_BIT(AID_ECHO));
    if (recipe_floor(run->recipe) > 0 && puzzle_find_obstacle(run->level) != NO_OBSTACLE &&
        may_echo) {
        struct solve_request as_proved = request;
        as_proved.without |= ECHOES_ONLY;
        const enum verdict verdict = pilot_solve(run->level, as_proved, budget, found);
        if (verdict != PILOT_FAILED)
            return verdict;
        moves_release(&found->nearest);
        moves_release(&found->moves);
    }
    return pilot_solve(run->level, request, budget, found);
}

/* Tries the pilot, and then the level's solution. The game is left at the end of the win, or at the
 * tick in which a state machine stopped it. */
static struct search_result look_for_win(struct game *game, struct solve_request request,
                                         struct progress *progress)
{
    struct budget budget = {.nodes = choose_budget(game, request), .progress = progress};
    struct pilot_route found;
    struct error ignored;
    /* A puzzle is shown with its own solution, because its hints and its par describe that one. */
    if (recipe_is_puzzle(game->run->recipe) && may_use_solution(game, request) &&
        !solution_play(game, &ignored))
        return (struct search_result){.prover = BY_SOLUTION, .stuck_in = NO_ROOM};
    request.wants_nearest = true;
    const enum verdict verdict = solve(game->run, request, &budget, &found);
    struct search_result attempt = {.stuck_in = NO_ROOM, .nodes_spent = budget.spent};
    if (verdict != PILOT_WON && may_use_solution(game, request) && !solution_play(game, &ignored)) {
        attempt.prover = BY_SOLUTION;
    } else {
        play_from_start(game, &found.moves);
        if (verdict == PILOT_WON)
            attempt.prover = BY_PILOT;
        if (verdict == PILOT_FAILED)
            attempt = failed_attempt(&found, &budget);
    }
    moves_release(&found.nearest);
    moves_release(&found.moves);
    return attempt;
}

struct search_result proof_play_nearest(struct game *game, struct solve_request request,
                                        struct progress *progress)
{
    struct budget budget = {.nodes = choose_budget(game, request), .progress = progress};
    struct pilot_route found;
    request.wants_nearest = true;
    pilot_solve(game->run->level, request, &budget, &found);
    play_from_start(game, &found.nearest);
    moves_release(&found.nearest);
    moves_release(&found.moves);
    return failed_attempt(&found, &budget);
}

/* Returns which of these aids the run uses. It leaves the history at its end. */
static uint32_t aids_used(const struct recording *run, uint32_t aids)
{
    uint32_t used = 0;
    for (uint32_t tick = 0; tick <= history_length(run->history); tick++) {
        history_seek(run->history, tick);
        for (enum aid aid = 0; aid < AID_COUNT; aid++)
            if ((aids & ~used & AID_BIT(aid)) &&
                pilot_relies_on(run->level, recording_world(run), AID_BIT(aid)))
                used |= AID_BIT(aid);
    }
    return used;
}

static bool meets_request(const struct recording *run, struct solve_request request)
{
    const struct world *world = recording_world(run);
    if (world->status != WORLD_WON || world->sightings > 0 ||
        (request.is_greedy && world_gems_taken(world) < run->level->gem_count))
        return false;
    bool relies = false;
    for (uint32_t tick = 0; tick <= history_length(run->history); tick++) {
        history_seek(run->history, tick);
        relies = relies || pilot_relies_on(run->level, recording_world(run), request.without);
    }
    return !relies;
}

/* Tries every other win that is known or can be found: the level's solution, the pilot's wins when
 * it may use anything, and the random search. The game is left at the end of the first
 * win that meets the request.
 */
static bool find_other_win(struct game *game, struct solve_request request,
                           struct progress *progress)
{
    const struct level *level = game->run->level;
    struct error ignored;
    if (game->run->metadata->step_count > 0) {
        solution_play(game, &ignored);
        if (meets_request(game->run, request))
            return true;
    }
    for (uint32_t is_greedy = 0; is_greedy <= smaller(level->gem_count, 1); is_greedy++) {
        look_for_win(game, (struct solve_request){.is_greedy = is_greedy}, progress);
        if (meets_request(game->run, request))
            return true;
    }
    struct budget budget = {.nodes = RANDOM_NODES, .progress = progress};
    struct moves win = {0};
    random_search(level, request, RANDOM_SEED, &budget, &win);
    play_from_start(game, &win);
    moves_release(&win);
    return meets_request(game->run, request);
}

/* A request to do without an aid in the level's `needs` tests that claim, so it searches harder. */
bool game_hand_to_pilot(struct game *game, struct solve_request request, struct progress *progress)
{
    if (look_for_win(game, request, progress).prover != BY_NOBODY)
        return true;
    const bool tests_need = request.without & game->run->metadata->needs;
    return tests_need && recording_world(game->run)->status != WORLD_BROKEN &&
           find_other_win(game, request, progress);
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

/* Returns the attempt with the times and tools of the run that it played. */
static struct search_result with_measurements(const struct recording *run,
                                              struct search_result attempt)
{
    const struct world *world = recording_world(run);
    if (world->status == WORLD_BROKEN)
        world_explain_fault(run->level, world, &attempt.fault);
    attempt.longest_wait = proof_longest_wait(run->history);
    attempt.ticks = world->tick;
    attempt.standing = world->player.waited;
    attempt.tools = aids_used(run, TOOL_AIDS);
    return attempt;
}

static uint32_t par_of(const struct recording *win)
{
    struct moves moves = history_moves(win->history, 0, history_length(win->history));
    const uint32_t par = fair_par(win->level, &moves);
    moves_release(&moves);
    return par;
}

static struct wrong_step check_solution(struct game *game)
{
    const struct recording *run = game->run;
    struct wrong_step wrong = {0};
    const struct placed_move *step = solution_play(game, &wrong.error);
    if (step) {
        wrong.number = (uint32_t)(step - run->metadata->solution) + 1;
        wrong.step = *step;
        wrong.room = mover_room(run->level->maze, &recording_world(run)->player.body.at);
    }
    return wrong;
}

static void prove_greedy(struct game *game, struct proof *proof, struct progress *progress)
{
    const struct recording *run = game->run;
    const bool has_solution = run->metadata->step_count > 0;
    if (has_solution)
        proof->wrong_step = check_solution(game);
    if (has_solution && proof->wrong_step.number == 0)
        proof->greedy = with_measurements(
            run, (struct search_result){.prover = BY_SOLUTION, .stuck_in = NO_ROOM});
    else if (run->level->gem_count == 0 || proof->plain.prover == BY_NOBODY)
        proof->greedy = proof->plain;
    else
        proof->greedy = with_measurements(
            run, look_for_win(game, (struct solve_request){.is_greedy = true}, progress));
}

struct proof proof_make(struct level_bundle bundle, struct progress *progress)
{
    struct game game = {.run = recording_new(bundle)};
    struct proof proof = {.plain = with_measurements(
                              game.run, look_for_win(&game, (struct solve_request){0}, progress))};
    uint32_t par = proof.plain.prover == BY_NOBODY ? 0 : par_of(game.run);
    prove_greedy(&game, &proof, progress);
    if (proof.greedy.prover != BY_NOBODY && proof.greedy.ticks < proof.plain.ticks)
        par = smaller(par, par_of(game.run));
    bundle.level->par = proof.greedy.prover == BY_NOBODY ? 0 : par;
    recording_return_bundle(game.run);
    game_release(&game);
    return proof;
}

bool proof_solution_fits_release_2(struct level_bundle bundle)
{
    struct rules *rules = &bundle.level->cast->rules;
    const struct rules own = *rules;
    rules->level.straight_light = false;
    rules->level.hold = 0;
    struct game game = {.run = recording_new(bundle)};
    struct error ignored;
    const bool wins = !solution_play(&game, &ignored);
    recording_return_bundle(game.run);
    game_release(&game);
    *rules = own;
    return wins;
}

struct refutation proof_test_needs(struct level_bundle bundle, struct progress *progress)
{
    const uint32_t claimed = bundle.metadata->needs;
    struct game game = {.run = recording_new(bundle)};
    struct refutation refutation = {0};
    for (enum aid aid = 0; aid < AID_COUNT; aid++) {
        const uint32_t unrefuted = claimed & ~refutation.aids;
        if (!(unrefuted & AID_BIT(aid)) ||
            !game_hand_to_pilot(&game, (struct solve_request){.without = AID_BIT(aid)}, progress))
            continue;
        const uint32_t refuted = AID_BIT(aid) | (unrefuted & ~aids_used(game.run, unrefuted));
        refutation.aids |= refuted;
        const uint32_t tools = aids_used(game.run, TOOL_AIDS);
        for (enum aid other = 0; other < AID_COUNT; other++) {
            if (refuted & AID_BIT(other)) {
                refutation.found_without[other] = aid;
                refutation.tools[other] = tools;
            }
        }
    }
    recording_return_bundle(game.run);
    game_release(&game);
    return refutation;
}

static struct level_bundle prove_drawn(const struct recipe *recipe, struct progress *progress,
                                       struct diagnostics *diagnostics)
{
    struct level_bundle bundle = level_make_drawn(recipe, diagnostics);
    if (bundle.level)
        proof_make(bundle, progress);
    if (!progress->interrupted)
        return bundle;
    level_bundle_free(bundle);
    return NO_LEVEL_BUNDLE;
}

struct level_bundle proof_level(const struct recipe *recipe, struct progress *progress,
                                struct diagnostics *diagnostics)
{
    if (recipe_is_puzzle(recipe))
        return puzzle_make(recipe);
    struct level_bundle bundle;
    if (recipe_is_drawn(recipe))
        bundle = prove_drawn(recipe, progress, diagnostics);
    else if (recipe_floor(recipe) > 0)
        bundle = puzzle_make_floor(recipe, progress, diagnostics);
    else
        bundle = fair_level(recipe, progress, diagnostics);
    if (bundle.level)
        bundle.metadata->fingerprint = source_fingerprint(bundle.recipe);
    return bundle;
}
