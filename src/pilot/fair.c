#include "monkeymaze/pilot/fair.h"

#include "light_cache.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/level/placing.h"
#include "monkeymaze/pilot/pilot.h"

enum {
    ATTEMPTS_MAX = 400,
    UNFORESEEABLE_NODES = PILOT_NODES / 8,
    LARGE_ROOMS = FAIR_ROOMS_MAX / 2,
    LARGE_NODES = PILOT_NODES / 2 * 3, /* In a large level, one failed search uses a tenth. */
    CROWD = 128, /* with more monsters than this, a longer search would fail too */
    TRICK_NODES = PILOT_NODES / 64, /* for one search, before another placement is tried */
    VAULT_NODES = PILOT_NODES / 6,  /* then the vault is given up */
    MOVES_PER_MONSTER = 3,          /* then the placement is given up */
    /* At first a placement must also defeat a rush, and never keep the player waiting for long. */
    PICKY_ATTEMPTS = 32,
    PICKY_NODES = PILOT_NODES / 40,
    TEDIOUS_DELAY = 12 * TICKS_PER_SECOND,
};

/* A watchman here is any monster that stands at a post and answers a whistle. */
static bool has_watchman(const struct level *level)
{
    for (uint32_t who = FIRST_MONSTER; who < FIRST_MONSTER + level->monster_count; who++) {
        const struct fsm *machine = level_script(level, who)->machine;
        if (level_post(level, who)->length == 0 &&
            fsm_find_event(machine, span_of("whistle")) != FSM_NONE)
            return true;
    }
    return false;
}

/* A generated level is meant to need no trick but these, so the pilot looks for no other. */
static uint32_t tricks_for(const struct level *level, const struct generator_settings *generator,
                           bool is_greedy)
{
    uint32_t tricks = generator->tricks;
    if (has_watchman(level))
        tricks |= AID_BIT(AID_WHISTLE);
    if (is_greedy && level->gate_count > 0)
        tricks |= AID_BIT(AID_ECHO);
    return tricks;
}

/* The caller releases the route's moves. */
static enum verdict fly(const struct level *level, const struct generator_settings *generator,
                        struct solve_request request, struct budget *budget,
                        struct pilot_route *found)
{
    const uint32_t tricks = tricks_for(level, generator, request.is_greedy);
    request.without = TOOL_AIDS;
    if (tricks != 0) /* Tricks start from where a full search gets stuck. */
        request.patience = 0;
    const enum verdict verdict = pilot_solve(level, request, budget, found);
    if (verdict != PILOT_FAILED || tricks == 0 || !budget_is_left(budget))
        return verdict;
    struct budget share = *budget;
    share.nodes = budget->spent + TRICK_NODES;
    request.without &= ~tricks;
    const enum verdict tricked = pilot_solve(level, request, &share, found);
    found->longest_delay = 0; /* that was the delay before the tricks */
    budget->spent = share.spent;
    return tricked;
}

/* `*greedy` receives the latest route that took every gem, and the latest search's `stuck_in`. */
static bool try_gems(struct level *level, const struct generator_settings *generator,
                     struct placer *placer, uint32_t attempt, struct budget *budget,
                     struct pilot_route *greedy)
{
    placer_move_gems(placer, attempt);
    if (level->gem_count == 0)
        return true;
    struct pilot_route found;
    const enum verdict verdict =
        fly(level, generator, (struct solve_request){.is_greedy = true}, budget, &found);
    greedy->stuck_in = found.stuck_in;
    if (verdict == PILOT_WON) {
        moves_release(&greedy->moves);
        moves_add_all(&greedy->moves, &found.moves);
    }
    moves_release(&found.moves);
    return verdict != PILOT_FAILED;
}

/* Gems that cannot be had unseen are put down again, each time nearer to the path. If they cannot
 * be had even on it, the monsters are to blame. */
static bool settle_gems(struct level *level, const struct generator_settings *generator,
                        struct placer *placer, struct budget *budget, struct pilot_route *greedy)
{
    if (try_gems(level, generator, placer, 0, budget, greedy))
        return true;
    if (!try_gems(level, generator, placer, GEM_ATTEMPTS - 1, budget, greedy))
        return false;
    for (uint32_t attempt = 1; attempt < GEM_ATTEMPTS - 1; attempt++)
        if (try_gems(level, generator, placer, attempt, budget, greedy))
            return true;
    placer_move_gems(placer, GEM_ATTEMPTS - 1);
    return true;
}

/* The greedy win has no moves in a level without gems. */
static uint32_t par_of_faster(const struct level *level, const struct moves *plain,
                              const struct moves *greedy)
{
    const uint32_t par = fair_par(level, plain);
    const bool is_faster = greedy->count > 0 && moves_length(greedy) < moves_length(plain);
    return is_faster ? smaller(par, fair_par(level, greedy)) : par;
}

/* Returns whether the placement stands. If not, `stuck_in` is where to change it, or NO_ROOM for
 * all. */
static bool judge(struct level *level, const struct generator_settings *generator,
                  struct placer *placer, struct budget *budget, bool is_picky, uint32_t *stuck_in)
{
    *stuck_in = NO_ROOM;
    if (is_picky && pilot_rush_wins(level, budget))
        return false;
    struct pilot_route found;
    const struct solve_request request = {.patience = is_picky ? TEDIOUS_DELAY : 0};
    const enum verdict verdict = fly(level, generator, request, budget, &found);
    if (verdict == PILOT_FAILED)
        *stuck_in = found.stuck_in;
    const bool is_tedious = is_picky && found.longest_delay > TEDIOUS_DELAY;
    if (verdict == PILOT_WON && !is_tedious) {
        struct pilot_route greedy = {.stuck_in = NO_ROOM};
        if (settle_gems(level, generator, placer, budget, &greedy))
            level->par = par_of_faster(level, &found.moves, &greedy.moves);
        *stuck_in = greedy.stuck_in;
        moves_release(&greedy.moves);
    }
    moves_release(&found.moves);
    return level->par > 0 || verdict == PILOT_SAW_FAULT; /* no placement mends a broken machine */
}

static uint64_t nodes_for(const struct level *level)
{
    if (pilot_cannot_foresee(level))
        return UNFORESEEABLE_NODES;
    const bool is_large = maze_room_count(level->maze) > LARGE_ROOMS;
    return is_large && level->monster_count <= CROWD ? LARGE_NODES : PILOT_NODES;
}

/* In a large maze some monster is nearly always in the way, so starting afresh each time would
 * never end. Instead the one that stopped the pilot is moved. */
static void choose_placement(struct level *level, const struct generator_settings *generator,
                             struct placer *placer, struct budget budget)
{
    const uint32_t chosen = generator->placement;
    uint32_t stuck_in = NO_ROOM;
    for (uint32_t attempt = 0; attempt < ATTEMPTS_MAX && budget_is_left(&budget); attempt++) {
        if (budget.spent > VAULT_NODES)
            placer_drop_vault(placer);
        const bool is_chosen = attempt == 0 && chosen > 0;
        const bool is_picky = !is_chosen && attempt < PICKY_ATTEMPTS &&
                              budget.spent < PICKY_NODES && level->monster_count > 0;
        const bool starts_afresh =
            stuck_in == NO_ROOM || attempt % (MOVES_PER_MONSTER * level->monster_count + 1) == 0;
        const bool is_placed = starts_afresh ? placer_try(placer, is_chosen ? chosen : attempt)
                                             : placer_move(placer, attempt, stuck_in);
        if (!is_placed)
            stuck_in = NO_ROOM;
        else if (judge(level, generator, placer, &budget, is_picky, &stuck_in))
            return;
    }
    /* Nothing was proved, so the first placement stands, unchecked. */
    placer_try(placer, 0);
    placer_move_gems(placer, 0);
}

struct level_bundle fair_level(const struct recipe *recipe, struct progress *progress,
                               struct diagnostics *diagnostics)
{
    struct level_bundle bundle = level_make_empty(recipe, diagnostics);
    if (!bundle.level)
        return NO_LEVEL_BUNDLE;
    struct error error;
    struct placer *placer = placer_new(bundle.level, recipe, &error);
    if (!placer)
        diagnostics_add_option_error(diagnostics, &error);
    if (placer && maze_room_count(bundle.level->maze) <= FAIR_ROOMS_MAX) {
        const struct budget budget = {.nodes = nodes_for(bundle.level),
                                      .progress = progress,
                                      .lights = light_cache_new(bundle.level->maze)};
        choose_placement(bundle.level, &recipe->generator, placer, budget);
        light_cache_free(budget.lights);
    }
    const bool is_made = placer && !progress->interrupted;
    placer_free(placer);
    if (is_made)
        return bundle;
    level_bundle_free(bundle);
    return NO_LEVEL_BUNDLE;
}
