#include "maze_preview.h"

#define PREVIEW_TIME (1500 * MILLISECOND)

static void advance(struct maze_preview *preview)
{
    struct carve_animation *animation = preview->animation;
    const int64_t now = clock_hardware_now();
    const int64_t passed = now - preview->began_at;
    uint32_t played = animation->stage_starts[STAGE_SEARCH];
    if (!preview->is_still && passed < PREVIEW_TIME)
        played = (uint32_t)(played * passed / PREVIEW_TIME);
    carve_animation_seek(animation, played);
    preview->screen->is_stale = true;
    preview->screen->wake_at = carve_animation_is_carved(animation) ? 0 : now + PREVIEW_FRAME;
}

static void update(void *context)
{
    struct maze_preview *preview = context;
    if (preview->animation && !carve_animation_is_carved(preview->animation))
        advance(preview);
}

void maze_preview_attach(struct maze_preview *preview, struct screen *screen)
{
    preview->screen = screen;
    scheduler_add(&screen->scheduler, (struct task){TASK_FRAME, 0, update, preview});
}

void maze_preview_release(struct maze_preview *preview)
{
    carve_animation_free(preview->animation);
    preview->animation = NULL;
}

static bool is_same_plan(const struct carving *a, const struct carving *b)
{
    return a->seed == b->seed && a->width == b->width && a->height == b->height &&
           a->strategy == b->strategy && a->braid == b->braid && a->halls == b->halls;
}

const struct carve_animation *maze_preview_of(struct maze_preview *preview,
                                              const struct carving *plan)
{
    if (!preview->animation || !is_same_plan(plan, &preview->plan)) {
        maze_preview_release(preview);
        preview->plan = *plan;
        preview->animation = carve_animation_of_plan(plan);
        preview->began_at = clock_hardware_now();
        advance(preview);
    }
    return preview->animation;
}
