#include "monkeymaze/pilot/pilot.h"

enum { NODES_PER_REPORT = 1 << 16 };

bool budget_spend(struct budget *budget, uint64_t nodes)
{
    const uint64_t reports = budget->spent / NODES_PER_REPORT;
    budget->spent += nodes;
    if (budget->spent / NODES_PER_REPORT != reports)
        progress_tell(budget->progress, budget->spent, budget->nodes);
    return budget->spent <= budget->nodes && !budget->progress->interrupted;
}
