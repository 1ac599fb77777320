/* Makes a floor by adding obstacles to a proved level until the pilot wins one with echoes. */
#include "monkeymaze/puzzle/floor.h"

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/pilot/fair.h"

enum {
    REWIND_PER_ECHO = 4, /* seconds */
    ALARM_TICKS = 3 * TICKS_PER_SECOND,
    DOORMAN_LINGER = 4 * TICKS_PER_SECOND, /* His gate stays open while he holds the echo. */
    PLACEMENTS = 5,                        /* of the creatures, for one kind of obstacle */
    OBSTACLE_TRIES = 3,                    /* for one placement */
    PROOF_NODES = PILOT_NODES / 100,
};

struct floor_needs puzzle_floor_needs(const struct recipe *recipe)
{
    const struct generator_settings *generator = &recipe->generator;
    const uint32_t echoes = (generator->obstacle != NO_OBSTACLE ? 1u : 0u) + generator->has_vault;
    return (struct floor_needs){echoes, echoes * REWIND_PER_ECHO};
}

void puzzle_set_floor_rules(const struct recipe *recipe, struct rules *rules)
{
    const struct floor_needs needs = puzzle_floor_needs(recipe);
    struct difficulty_rules *supplies = &rules->difficulties[recipe->difficulty];
    supplies->echoes = larger(supplies->echoes, needs.echoes);
    supplies->rewind = larger(supplies->rewind, needs.rewind);
    rules->level.gate_alarm = ALARM_TICKS;
    if (recipe->generator.obstacle == OBSTACLE_DOORMEN)
        rules->level.gate_linger = DOORMAN_LINGER;
}

static bool sends_echo(const struct moves *moves)
{
    for (uint32_t i = 0; i < moves->count; i++)
        if (moves->items[i].is_rewind)
            return true;
    return false;
}

/* Returns the par of the pilot's win, or 0 if it has none. The pilot first tries to win on foot, so
 * a win without an echo shows that the obstacle is not in the way, and does not count. */
static uint32_t find_par(const struct level *level, bool is_greedy, struct progress *progress)
{
    const struct solve_request request = {.is_greedy = is_greedy, .without = ECHOES_ONLY};
    struct budget budget = {.nodes = PROOF_NODES, .progress = progress};
    struct pilot_route found;
    const bool is_won = pilot_solve(level, request, &budget, &found) == PILOT_WON;
    const uint32_t par = is_won && sends_echo(&found.moves) ? fair_par(level, &found.moves) : 0;
    moves_release(&found.moves);
    return par;
}

/* Proves that one echo wins the level, and that the supplies which every player has win it with
 * every gem. It also sets the par. */
static bool prove(struct level *level, const struct recipe *recipe, struct progress *progress)
{
    const struct floor_needs needs = puzzle_floor_needs(recipe);
    struct difficulty_rules *supplies = &level->cast->rules.difficulties[recipe->difficulty];
    const struct difficulty_rules usual = *supplies;
    supplies->echoes = 1;
    supplies->rewind = REWIND_PER_ECHO;
    const uint32_t plain = find_par(level, false, progress);
    supplies->echoes = needs.echoes;
    supplies->rewind = needs.rewind;
    const uint32_t greedy = plain > 0 ? find_par(level, true, progress) : 0;
    *supplies = usual;
    level->par = smaller(plain, greedy);
    return level->par > 0;
}

static void remove_obstacle(struct level *level, const struct level *without)
{
    struct post *posts = level->posts; /* Adding a watchman may have moved them. */
    *level = *without;
    level->posts = posts;
}

static bool add_obstacle(struct level *level, const struct recipe *recipe,
                         enum floor_obstacle obstacle, struct progress *progress)
{
    const struct level without = *level;
    struct rng rng = rng_seeded(level->conditions.seed, RNG_OBSTACLE, recipe->generator.placement);
    for (uint32_t i = 0; i < OBSTACLE_TRIES && puzzle_place_obstacle(level, obstacle, &rng); i++) {
        if (prove(level, recipe, progress))
            return true;
        remove_obstacle(level, &without);
    }
    return false;
}

/* Returns NO_LEVEL_BUNDLE if no placement of the creatures leaves a place for that obstacle. */
static struct level_bundle make_with(struct recipe recipe, enum floor_obstacle obstacle,
                                     struct progress *progress)
{
    for (uint32_t placement = 1; placement <= PLACEMENTS; placement++) {
        recipe.generator.placement = placement;
        const struct level_bundle bundle = fair_level(&recipe, progress, NULL);
        if (!bundle.level)
            break;
        puzzle_set_floor_rules(&recipe, &bundle.level->cast->rules);
        const bool is_round_trip = bundle.level->exit == bundle.level->maze->start;
        if (add_obstacle(bundle.level, &recipe, obstacle, progress))
            return bundle;
        level_bundle_free(bundle);
        if (is_round_trip && obstacle != OBSTACLE_GATES)
            break; /* Watchmen cannot stand before an exit that is also the start. */
    }
    return NO_LEVEL_BUNDLE;
}

struct level_bundle puzzle_make_floor(const struct recipe *recipe, struct progress *progress,
                                      struct diagnostics *diagnostics)
{
    const enum floor_obstacle wanted = recipe->generator.obstacle;
    const enum floor_obstacle second =
        wanted == OBSTACLE_GATES ? OBSTACLE_WATCHMEN : OBSTACLE_GATES;
    struct level_bundle bundle = NO_LEVEL_BUNDLE;
    if (wanted != NO_OBSTACLE)
        bundle = make_with(*recipe, wanted, progress);
    if (wanted != NO_OBSTACLE && !bundle.level)
        bundle = make_with(*recipe, second, progress);
    if (!bundle.level)
        bundle = fair_level(recipe, progress, diagnostics);
    if (bundle.level)
        puzzle_set_floor_rules(recipe, &bundle.level->cast->rules);
    return bundle;
}
