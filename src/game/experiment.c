#include "experiment.h"

#include <stdlib.h>

#include "monkeymaze/base/memory.h"

/* One experiment may use this fraction of what is left, so that a failure leaves some for others.
 */
enum { BUDGET_DIVISOR = 4 };

struct experiments experiments_start(const struct level *level, struct solve_request request,
                                     struct budget budget)
{
    return (struct experiments){.level = level,
                                .request = request,
                                .budget = budget,
                                .rules = *level_rules(level),
                                .only_gem = NO_GEM};
}

/* The copy shares the maze, the routes and the machines. The caller frees its list of posts. */
static struct level copy_with_changes(const struct experiments *experiments, struct cast *cast)
{
    const struct level *level = experiments->level;
    struct level copy = *level;
    *cast = *level->cast;
    cast->rules = experiments->rules;
    copy.cast = cast;
    copy.posts = mem_alloc(level->monster_count + 1, sizeof *copy.posts);
    copy.monster_count = 0;
    for (uint32_t i = 0; i < level->monster_count; i++)
        if (!experiments->is_monster_removed[i])
            copy.posts[copy.monster_count++] = level->posts[i];
    copy.gate_count = 0;
    for (uint32_t i = 0; i < level->gate_count; i++)
        if (!experiments->is_gate_removed[i])
            copy.gates[copy.gate_count++] = level->gates[i];
    if (experiments->only_gem != NO_GEM) {
        copy.gems[0] = level->gems[experiments->only_gem];
        copy.gem_count = 1;
    }
    return copy;
}

enum experiment_result experiments_run(struct experiments *experiments)
{
    struct budget *total = &experiments->budget;
    if (!budget_is_left(total))
        return EXPERIMENT_CUT_SHORT;
    struct budget share = {.nodes = (total->nodes - total->spent) / BUDGET_DIVISOR,
                           .progress = total->progress};
    struct cast cast;
    struct level copy = copy_with_changes(experiments, &cast);
    struct pilot_route found;
    const enum verdict verdict = pilot_solve(&copy, experiments->request, &share, &found);
    moves_release(&found.moves);
    free(copy.posts);
    total->spent += share.spent;
    if (verdict == PILOT_WON)
        return EXPERIMENT_WON;
    return budget_is_left(&share) ? EXPERIMENT_FAILED : EXPERIMENT_CUT_SHORT;
}

static void set_all(bool *is_removed, uint32_t count, bool value)
{
    for (uint32_t i = 0; i < count; i++)
        is_removed[i] = value;
}

/* Puts a group of obstacles back, and removes it again unless the pilot still wins. */
static bool try_to_restore(struct experiments *experiments, bool *is_removed, uint32_t count)
{
    set_all(is_removed, count, false);
    const enum experiment_result result =
        count == 0 ? EXPERIMENT_WON : experiments_run(experiments);
    if (result == EXPERIMENT_WON)
        return true;
    if (result == EXPERIMENT_CUT_SHORT)
        experiments->has_doubt = true;
    set_all(is_removed, count, true);
    return false;
}

/* Puts back as many as it can of a group that cannot be put back as a whole. This is a binary
 * search for the first obstacle that must stay out, repeated on the obstacles after that one. */
static void restore_most(struct experiments *experiments, bool *is_removed, uint32_t count)
{
    do {
        uint32_t suspects = count;
        while (suspects > 1) {
            const uint32_t half = suspects / 2;
            const bool is_restored = try_to_restore(experiments, is_removed, half);
            suspects = is_restored ? suspects - half : half;
            is_removed += is_restored ? half : 0;
            count -= is_restored ? half : 0;
        }
        is_removed++;
        count--;
    } while (!try_to_restore(experiments, is_removed, count));
}

/* It starts from an empty level and puts things back, because a win costs far less work than a
 * failure. A gate may depend on a monster to open it. So if the gates cannot all be put back at
 * once, they are tried again after the monsters. */
enum experiment_result experiments_remove_obstacles(struct experiments *experiments)
{
    const uint32_t monster_count = experiments->level->monster_count;
    const uint32_t gate_count = experiments->level->gate_count;
    bool *monsters = experiments->is_monster_removed;
    bool *gates = experiments->is_gate_removed;
    set_all(monsters, monster_count, true);
    set_all(gates, gate_count, true);
    const enum experiment_result result = experiments_run(experiments);
    if (result != EXPERIMENT_WON)
        return result;
    const bool has_gates = try_to_restore(experiments, gates, gate_count);
    /* With every gate in place, putting every monster back gives the level that is known to fail.
     */
    const bool has_monsters =
        monster_count == 0 || (!has_gates && try_to_restore(experiments, monsters, monster_count));
    if (!has_monsters)
        restore_most(experiments, monsters, monster_count);
    if (!has_gates && (has_monsters || !try_to_restore(experiments, gates, gate_count)))
        restore_most(experiments, gates, gate_count);
    return EXPERIMENT_WON;
}

void experiments_restore_obstacles(struct experiments *experiments)
{
    set_all(experiments->is_monster_removed, MONSTERS_MAX, false);
    set_all(experiments->is_gate_removed, GATES_MAX, false);
}
