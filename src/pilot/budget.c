/* Counts the work of a search against its budget, and reports its progress. */
#include "monkeymaze/pilot/pilot.h"

enum {
    NODES_PER_REPORT = 1 << 19,
    NODES_PER_CREATURE = 16,
    NODES_PER_EVENT = 6,
    NODES_PER_FLOODED_ROOM = 3,
};

void budget_spend(struct budget *budget, uint64_t nodes)
{
    const uint64_t reports = budget->spent / NODES_PER_REPORT;
    budget->spent += nodes;
    if (budget->spent / NODES_PER_REPORT != reports)
        progress_tell(budget->progress, budget->spent, budget->nodes);
}

bool budget_is_left(const struct budget *budget)
{
    return budget->spent <= budget->nodes && !budget->progress->interrupted;
}

void budget_tick(struct budget *budget, const struct level *level, struct world *world,
                 enum command command, struct flood *flood)
{
    world_tick(level, world, command, flood);
    budget_spend(budget, (uint64_t)world->creature_count * NODES_PER_CREATURE +
                             (uint64_t)world->work * NODES_PER_EVENT +
                             flood->work * NODES_PER_FLOODED_ROOM);
    flood->work = 0;
}
