#include "glimpse.h"

#define GLIMPSE_TIME (1500 * MILLISECOND)

static void advance(struct glimpse *glimpse)
{
    struct making *making = glimpse->making;
    const int64_t now = clock_hardware_now();
    const int64_t passed = now - glimpse->began_at;
    uint32_t played = making->stage_starts[STAGE_SEARCH];
    if (!glimpse->is_still && passed < GLIMPSE_TIME)
        played = (uint32_t)(played * passed / GLIMPSE_TIME);
    making_seek(making, played);
    glimpse->screen->is_stale = true;
    glimpse->screen->wake_at = making_is_carved(making) ? 0 : now + GLIMPSE_FRAME;
}

void glimpse_update(void *context)
{
    struct glimpse *glimpse = context;
    if (glimpse->making && !making_is_carved(glimpse->making))
        advance(glimpse);
}

void glimpse_attach(struct glimpse *glimpse, struct screen *screen)
{
    glimpse->screen = screen;
    scheduler_add(&screen->scheduler, (struct task){TASK_FRAME, 0, glimpse_update, glimpse});
}

void glimpse_release(struct glimpse *glimpse)
{
    making_free(glimpse->making);
    glimpse->making = NULL;
}

static bool is_same_plan(const struct carving *a, const struct carving *b)
{
    return a->seed == b->seed && a->width == b->width && a->height == b->height &&
           a->strategy == b->strategy && a->braid == b->braid && a->halls == b->halls;
}

const struct making *glimpse_of(struct glimpse *glimpse, const struct carving *plan)
{
    if (!glimpse->making || !is_same_plan(plan, &glimpse->plan)) {
        glimpse_release(glimpse);
        glimpse->plan = *plan;
        glimpse->making = making_carve(plan);
        glimpse->began_at = clock_hardware_now();
        advance(glimpse);
    }
    return glimpse->making;
}
