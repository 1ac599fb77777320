#include "glimpse.h"

#include "../draw/footer.h"
#include "../draw/making_view.h"

#define GLIMPSE_TIME (1500 * MILLISECOND)
#define GLIMPSE_FRAME (2 * FRAME_BUDGET)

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

static void run_frame(void *context)
{
    struct glimpse *glimpse = context;
    if (glimpse->making && !making_is_carved(glimpse->making))
        advance(glimpse);
}

void glimpse_attach(struct glimpse *glimpse, struct screen *screen)
{
    glimpse->screen = screen;
    scheduler_add(&screen->scheduler, (struct task){TASK_FRAME, 0, run_frame, glimpse});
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

struct showing {
    struct screen screen;
    struct glimpse glimpse;
    const struct carving *plan;
    const char *title;
};

/* It is the screen's pause as well, which is all that the key for help comes to. */
static void skip(void *context)
{
    struct showing *showing = context;
    showing->screen.next = PAGE_PLAY;
}

static void press(void *context, enum action action, uint32_t key)
{
    (void)action;
    (void)key;
    skip(context);
}

static void draw(void *context, const struct canvas *canvas)
{
    struct showing *showing = context;
    const struct making *making = glimpse_of(&showing->glimpse, showing->plan);
    const struct canvas body = loop_body(canvas);
    canvas_text_within(canvas, 1, 0, canvas->width - 2, STYLE_TITLE, showing->title);
    making_draw(&body, making, MAKING_ORNAMENT);
    footer_draw_message(canvas, STYLE_DIM, "Any key skips this.", false);
    if (making_is_carved(making))
        skip(showing);
}

bool show_carving(struct app *app, const struct recipe *recipe, const char *title)
{
    const struct carving *plan = &recipe->carving;
    if (app->settings.reduced_motion || !recipe_is_carved(recipe) || recipe->fog ||
        !making_accepts(plan->width, plan->height))
        return true;
    struct showing showing = {.plan = plan, .title = title};
    showing.screen =
        (struct screen){.context = &showing, .press = press, .draw = draw, .pause = skip};
    glimpse_attach(&showing.glimpse, &showing.screen);
    const enum page next = loop_run(app, &showing.screen);
    glimpse_release(&showing.glimpse);
    return next != PAGE_QUIT;
}
