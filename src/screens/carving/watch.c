/* The screen of `maze --watch`, which shows a maze being carved and solved with the game's keys for
 * time. */
#include "app.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/render/carve_view.h"
#include "monkeymaze/ui/ui.h"
#include "narration.h"

enum { STEP_TICKS_MAX = 12, REST_TICKS = TICKS_PER_SECOND };

struct watching {
    struct app *app;
    struct screen screen;
    struct recipe recipe;
    struct carve_animation *animation;
    struct clock clock;
    bool is_paused;
    uint32_t owed; /* progress toward the next step, as tick() counts it */
    uint32_t rest; /* how many more ticks a finished stage stays on screen */
};

/* A stage takes the same time in any maze, unless the maze is so small that its steps would be
 * slow. */
static uint32_t stage_ticks(const struct carve_animation *animation, enum stage stage)
{
    static const uint32_t seconds[STAGE_COUNT] = {[STAGE_CARVING] = 20,
                                                  [STAGE_BRAIDING] = 3,
                                                  [STAGE_HALLS] = 3,
                                                  [STAGE_SEARCH] = 7,
                                                  [STAGE_ROUTE] = 2};
    return smaller(seconds[stage] * TICKS_PER_SECOND,
                   carve_animation_stage_length(animation, stage) * STEP_TICKS_MAX);
}

static void update_clock(struct watching *watching)
{
    if (watching->is_paused || carve_animation_is_over(watching->animation))
        clock_stop(&watching->clock);
    else
        clock_start(&watching->clock);
}

/* Returns the step at which the stage of the next step ends. */
static uint32_t next_stage_end(const struct carve_animation *animation)
{
    enum stage stage = STAGE_CARVING;
    while (stage < STAGE_COUNT && animation->stage_starts[stage] <= animation->played)
        stage++;
    return animation->stage_starts[stage];
}

static void go_to(struct watching *watching, uint32_t played)
{
    struct carve_animation *animation = watching->animation;
    carve_animation_seek(animation, played);
    const bool ends_stage =
        animation->played == animation->stage_starts[carve_animation_stage(animation) + 1];
    watching->rest = ends_stage ? REST_TICKS : 0;
    watching->screen.is_stale = true;
}

/* This spreads the stage's steps evenly over its ticks, carrying the remainder in `owed`. */
static void tick(void *context)
{
    struct watching *watching = context;
    const struct carve_animation *animation = watching->animation;
    if (watching->rest > 0) {
        watching->rest--;
        if (watching->rest == 0)
            go_to(watching, animation->played + 1);
    } else {
        const enum stage stage = carve_animation_stage(animation);
        watching->owed += carve_animation_stage_length(animation, stage);
        const uint32_t steps = watching->owed / stage_ticks(animation, stage);
        watching->owed %= stage_ticks(animation, stage);
        if (steps > 0)
            go_to(watching, smaller(animation->played + steps, next_stage_end(animation)));
    }
    update_clock(watching);
}

static void pause_watching(void *context)
{
    struct watching *watching = context;
    watching->is_paused = true;
    update_clock(watching);
}

/* Carves the same seed with the next strategy. */
static void carve_another_way(struct watching *watching)
{
    struct carving *plan = &watching->recipe.carving;
    size_t index = 0;
    while (strategy_at(index) != plan->strategy)
        index++;
    plan->strategy = strategy_at((index + 1) % strategy_count());
    carve_animation_free(watching->animation);
    watching->animation = recipe_make_animation(&watching->recipe);
    go_to(watching, 0);
}

static void seek(struct watching *watching, enum action action)
{
    const struct carve_animation *animation = watching->animation;
    if (action == ACTION_STEP || action == ACTION_REWIND) {
        watching->is_paused = true;
        go_to(watching, action == ACTION_STEP ? animation->played + 1 : animation->played - 1);
    } else if (action == ACTION_RIGHT || action == ACTION_CONFIRM) {
        go_to(watching, next_stage_end(animation));
    } else if (action == ACTION_LEFT) {
        go_to(watching, animation->stage_starts[carve_animation_stage(animation)]);
    } else if (action == ACTION_RETRY) {
        go_to(watching, 0);
    } else if (action == ACTION_NEXT && animation->strategy) {
        carve_another_way(watching);
    }
}

static void input(void *context, enum action action, const struct event *event)
{
    (void)event;
    struct watching *watching = context;
    if (action == ACTION_PAUSE || action == ACTION_STOP)
        watching->is_paused = !watching->is_paused;
    else if (action == ACTION_MENU)
        watching->screen.result = RESULT_BACK;
    else if (!ui_change_speed(&watching->clock, action))
        seek(watching, action);
    update_clock(watching);
}

static void draw_top_line(const struct watching *watching, const struct canvas *canvas)
{
    enum { GAP = 2 };
    const struct carve_animation *animation = watching->animation;
    const struct recipe *recipe = &watching->recipe;
    const char *speed = speed_name(clock_speed(&watching->clock));
    int x = canvas_text(canvas, 1, 0, STYLE_TITLE, narration_title(animation).text) + GAP;
    if (watching->is_paused)
        x = canvas_print(canvas, x, 0, STYLE_SELECTED, "%s PAUSED", speed) + GAP;
    else
        x = canvas_text(canvas, x, 0, STYLE_TEXT, speed) + GAP;
    x = canvas_text(canvas, x, 0, STYLE_SIGHT, narration_tally(animation).text) + GAP;
    const bool has_root =
        carve_animation_stage(animation) == STAGE_CARVING && animation->root != NO_ROOM;
    const char *root = has_root ? "R is the root  " : "";
    const struct phrase name = animation->strategy
                                   ? phrase_format("%sseed %s", root, recipe->seed)
                                   : phrase_format("%s", file_name(recipe->source.path));
    if (x + canvas_text_width(canvas, name.text) < canvas->width)
        canvas_text(canvas, x, 0, STYLE_DIM, name.text);
}

static void draw(void *context, const struct canvas *canvas)
{
    enum { SENTENCE_WIDTH = 80 }; /* In a narrower window a sentence needs two lines. */
    const struct watching *watching = context;
    const struct carve_animation *animation = watching->animation;
    const struct key_hint hints[] = {{ACTION_PAUSE, watching->is_paused ? "resume" : "pause"},
                                     {ACTION_STEP, "step"},
                                     {KEYS_SPEED, "speed"},
                                     {ACTION_CONFIRM, "skip"},
                                     {ACTION_NEXT, animation->strategy ? "strategy" : ""},
                                     {0}};
    struct canvas body = ui_body(canvas);
    if (canvas->width < SENTENCE_WIDTH)
        body.height--;
    draw_top_line(watching, canvas);
    carve_view_draw(&body, animation, CARVE_VIEW_LESSON);
    const struct phrase caption =
        watching->is_paused ? narration_report(animation) : narration_rule(animation);
    footer_draw_message(canvas, STYLE_TEXT, caption.text, true);
    footer_draw_keys(&watching->app->ui, canvas, hints);
}

enum result carving_run(struct app *app, struct recipe recipe, struct carve_animation *animation)
{
    static const struct key_hint keys[] = {{ACTION_PAUSE, "pause, and read each step"},
                                           {ACTION_STEP, "one step forward"},
                                           {ACTION_REWIND, "one step back"},
                                           {KEYS_SPEED, "slower, or faster"},
                                           {KEYS_LEFT_RIGHT, "a stage back, or on"},
                                           {ACTION_RETRY, "from the beginning"},
                                           {ACTION_NEXT, "by the next strategy"},
                                           {0}};
    struct watching watching = {.app = app,
                                .recipe = recipe,
                                .animation = animation,
                                .is_paused = app->ui.settings.reduced_motion};
    watching.screen = (struct screen){.context = &watching,
                                      .input = input,
                                      .draw = draw,
                                      .pause = pause_watching,
                                      .scheduler.clock = &watching.clock,
                                      .help.own_keys = keys};
    scheduler_add(&watching.screen.scheduler,
                  (struct task){TASK_VIRTUAL, TICK_TIME, tick, &watching});
    clock_reset(&watching.clock, 0);
    clock_set_scale(&watching.clock, speed_scale(app->ui.settings.speed));
    update_clock(&watching);
    const enum result result = ui_run(&app->ui, &watching.screen);
    carve_animation_free(watching.animation);
    return result;
}
