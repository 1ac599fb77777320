/* The pilot does a depth-first search over tricks (tricks.h), and runs the search over rooms and
 * time after each one. It keeps a trick only if that gets the player nearer to a win than
 * before. */
#include "monkeymaze/pilot/pilot.h"

#include <stdlib.h>

#include "light_cache.h"
#include "monkeymaze/world/senses.h"
#include "tricks.h"

enum {
    TRICKS_MAX = 8,                         /* in one solution */
    TRICK_PATIENCE = 10 * TICKS_PER_SECOND, /* A trick must bring progress within this time. */
};

/* A position from which tricks are being tried. */
struct fork {
    struct branch branch;
    struct search search;
    struct tricks tricks;
    uint32_t tried;
    uint32_t to_beat[AID_COUNT]; /* the fewest rooms left that each aid has achieved from here */
};

static struct fork fork_at(struct branch branch, struct solve_request request)
{
    return (struct fork){.branch = branch,
                         .search =
                             search_start(branch.level, branch.world, request, branch.budget)};
}

static void fork_release(struct fork *fork)
{
    branch_release(&fork->branch);
    search_release(&fork->search);
    free(fork->tricks.items);
}

static void list_tricks(struct fork *fork, uint32_t without)
{
    free(fork->tricks.items);
    fork->tricks = tricks_list(&fork->branch, &fork->search, without);
    fork->tried = 0;
    for (enum aid aid = 0; aid < AID_COUNT; aid++)
        fork->to_beat[aid] = fork->search.rooms_left;
}

/* Plays the route that the fork's search found. Unless that fails, its moves are added to
 * `found`. */
static enum verdict play_route(const struct fork *fork, struct solve_request request,
                               struct pilot_route *found)
{
    struct branch branch = branch_copy(&fork->branch);
    branch_follow(&branch, &fork->search, fork->search.best);
    const struct world *world = branch.world;
    const bool has_all = !request.is_greedy || world_gems_taken(world) == branch.level->gem_count;
    enum verdict verdict = world->status == WORLD_BROKEN ? PILOT_SAW_FAULT : PILOT_FAILED;
    if (world->status == WORLD_WON && world->sightings == 0 && has_all)
        verdict = PILOT_WON;
    if (verdict != PILOT_FAILED)
        moves_add_all(&found->moves, &branch.moves);
    branch_release(&branch);
    return verdict;
}

/* Keeps the moves to the fork's best spot if no earlier fork came as near to a win. Playing them is
 * not charged to the budget, so asking for them does not change the search. */
static void keep_nearest(const struct fork *fork, struct solve_request request,
                         struct pilot_route *found)
{
    if (!request.wants_nearest || fork->search.rooms_left >= found->rooms_left)
        return;
    struct branch branch = branch_copy(&fork->branch);
    struct budget uncharged = *branch.budget;
    branch.budget = &uncharged;
    branch_follow(&branch, &fork->search, fork->search.best);
    moves_release(&found->nearest);
    moves_add_all(&found->nearest, &branch.moves);
    found->has_key = branch.world->player.has_key;
    found->rooms_left = fork->search.rooms_left;
    branch_release(&branch);
}

/* Tries the fork's next trick. If it helps, this returns true, and `next` is the resulting position
 * with its search finished. */
static bool try_trick(struct fork *fork, struct solve_request request, struct fork *next)
{
    const struct trick trick = fork->tricks.items[fork->tried++];
    struct branch branch = branch_copy(&fork->branch);
    branch_follow(&branch, &fork->search, trick.spot);
    if (!trick_play(&branch, trick)) {
        branch_release(&branch);
        return false;
    }
    *next = fork_at(branch, request);
    search_run(&next->search, TRICK_PATIENCE);
    if (search_final_rooms_left(&next->search) >= fork->to_beat[trick.aid]) {
        fork_release(next);
        return false;
    }
    search_run(&next->search, PILOT_PATIENCE);
    if (next->search.rooms_left > 0)
        fork->to_beat[trick.aid] = next->search.rooms_left;
    return true;
}

/* `forks[0]` is where the search without tools got stuck. The caller still owns it afterwards. */
static enum verdict use_tricks(struct fork forks[TRICKS_MAX + 1], struct solve_request request,
                               struct pilot_route *found)
{
    enum verdict verdict = PILOT_FAILED;
    uint32_t depth = 0;
    list_tricks(&forks[0], request.without);
    for (;;) {
        struct fork *fork = &forks[depth];
        const bool is_done = verdict != PILOT_FAILED || !budget_is_left(fork->branch.budget) ||
                             fork->tried == fork->tricks.count;
        if (is_done && depth == 0)
            return verdict;
        if (is_done) {
            fork_release(fork);
            depth--;
        } else if (try_trick(fork, request, &forks[depth + 1])) {
            depth++;
            keep_nearest(&forks[depth], request, found);
            if (forks[depth].search.rooms_left == 0)
                verdict = play_route(&forks[depth], request, found);
            else if (depth < TRICKS_MAX)
                list_tricks(&forks[depth], request.without);
        }
    }
}

static enum verdict solve_from(struct fork forks[TRICKS_MAX + 1], struct solve_request request,
                               struct pilot_route *found)
{
    const struct search *search = &forks[0].search;
    const struct world *foreseen = search->forecast.world;
    if (search->rooms_left == 0)
        return play_route(&forks[0], request, found);
    if (foreseen->status == WORLD_BROKEN) {
        moves_add(&found->moves, (struct move){.ticks = foreseen->tick});
        return PILOT_SAW_FAULT;
    }
    if (pilot_cannot_foresee(forks[0].branch.level))
        return PILOT_FAILED;
    /* Whistles cost nothing, so they are tried alone first, unless a gem may be behind a gate. */
    struct solve_request whistling = request;
    whistling.without |= AID_BIT(AID_BANANA) | AID_BIT(AID_ECHO);
    enum verdict verdict = PILOT_FAILED;
    const bool expects_gates = request.is_greedy && forks[0].branch.level->gate_count > 0;
    const bool whistles_first = !(request.without & AID_BIT(AID_WHISTLE)) && !expects_gates;
    if (whistles_first)
        verdict = use_tricks(forks, whistling, found);
    if (verdict == PILOT_FAILED && (!whistles_first || request.without != whistling.without))
        verdict = use_tricks(forks, request, found);
    return verdict;
}

enum verdict pilot_solve(const struct level *level, struct solve_request request,
                         struct budget *budget, struct pilot_route *found)
{
    const bool owns_lights = !budget->lights;
    if (owns_lights)
        budget->lights = light_cache_new(level->maze);
    struct fork forks[TRICKS_MAX + 1];
    forks[0] = fork_at(branch_start(level, budget), request);
    search_run(&forks[0].search, request.patience > 0 ? request.patience : PILOT_PATIENCE);
    *found = (struct pilot_route){.longest_delay = forks[0].search.longest_delay,
                                  .stuck_in = forks[0].search.best.room,
                                  .rooms_left = FLOOD_FAR};
    keep_nearest(&forks[0], request, found);
    const enum verdict verdict = solve_from(forks, request, found);
    fork_release(&forks[0]);
    if (owns_lights) {
        light_cache_free(budget->lights);
        budget->lights = NULL;
    }
    return verdict;
}

/* Returns whether a monster that does not see the body would see it without these aids. */
static bool is_covered_by(const struct level *level, const struct world *world,
                          const struct body *body, uint32_t aids)
{
    if (!body || body->sheltered)
        return false;
    const bool is_hidden = body_is_hidden(level, body);
    if (!(aids & AID_BIT(is_hidden ? AID_BUSH : AID_RAIN)))
        return false;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        struct light light = senses_light(level, world, who);
        const bool is_seen = !is_hidden && light_covers_mover(level->maze, &light, &body->at);
        if (aids & AID_BIT(AID_RAIN))
            light.gaze.reach = senses_dry_reach(level, world, who);
        if (!is_seen && light_covers_mover(level->maze, &light, &body->at))
            return true;
    }
    return false;
}

bool pilot_relies_on(const struct level *level, const struct world *world, uint32_t aids)
{
    if ((aids & AID_BIT(AID_WHISTLE)) && (world->cues & CUE_WHISTLE))
        return true;
    if ((aids & AID_BIT(AID_BANANA)) && world->player.bananas < level_rules(level)->player.bananas)
        return true;
    if ((aids & AID_BIT(AID_ECHO)) && world->echo_count > 0)
        return true;
    for (uint32_t number = 0; number < world_body_count(world); number++)
        if (is_covered_by(level, world, world_body(world, number), aids))
            return true;
    return false;
}

bool pilot_cannot_foresee(const struct level *level)
{
    for (uint32_t who = 0; who < FIRST_MONSTER + level->monster_count; who++)
        if (level_script(level, who)->tracks_player)
            return true;
    return false;
}
