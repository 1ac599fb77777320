/* Watching a maze being made and solved, with the game's own keys for time. */
#include "../draw/making_view.h"
#include "loop.h"
#include "making_words.h"
#include "monkeymaze/base/bounds.h"

enum { STEP_TICKS_MAX = 12, REST_TICKS = TICKS_PER_SECOND };

struct watching {
    struct app *app;
    struct screen screen;
    struct clock clock;
    bool is_paused;
    uint32_t owed; /* toward the next step; see tick */
    uint32_t rest; /* ticks for which a finished stage stays as it is */
};

/* A stage takes the same time however large the maze, unless its steps would crawl. */
static uint32_t stage_ticks(const struct making *making, enum stage stage)
{
    static const uint32_t seconds[STAGE_COUNT] = {[STAGE_CARVING] = 20,
                                                  [STAGE_BRAIDING] = 3,
                                                  [STAGE_HALLS] = 3,
                                                  [STAGE_SEARCH] = 7,
                                                  [STAGE_ROUTE] = 2};
    return smaller(seconds[stage] * TICKS_PER_SECOND,
                   making_stage_length(making, stage) * STEP_TICKS_MAX);
}

static void update_clock(struct watching *watching)
{
    if (watching->is_paused || making_is_over(watching->app->making))
        clock_stop(&watching->clock);
    else
        clock_start(&watching->clock);
}

/* The steps before the end of the stage that the next step is in. */
static uint32_t next_stage_end(const struct making *making)
{
    enum stage stage = STAGE_CARVING;
    while (stage < STAGE_COUNT && making->stage_starts[stage] <= making->played)
        stage++;
    return making->stage_starts[stage];
}

static void go_to(struct watching *watching, uint32_t played)
{
    struct making *making = watching->app->making;
    making_seek(making, played);
    const bool ends_stage = making->played == making->stage_starts[making_stage(making) + 1];
    watching->rest = ends_stage ? REST_TICKS : 0;
    watching->screen.is_stale = true;
}

/* Each tick earns the stage's steps and each step costs its ticks, which spreads them evenly. */
static void tick(void *context)
{
    struct watching *watching = context;
    const struct making *making = watching->app->making;
    if (watching->rest > 0) {
        watching->rest--;
        if (watching->rest == 0)
            go_to(watching, making->played + 1);
    } else {
        const enum stage stage = making_stage(making);
        watching->owed += making_stage_length(making, stage);
        const uint32_t steps = watching->owed / stage_ticks(making, stage);
        watching->owed %= stage_ticks(making, stage);
        if (steps > 0)
            go_to(watching, smaller(making->played + steps, next_stage_end(making)));
    }
    update_clock(watching);
}

static void pause_watching(void *context)
{
    struct watching *watching = context;
    watching->is_paused = true;
    update_clock(watching);
}

/* The same seed, by the next strategy. */
static void carve_another_way(struct watching *watching)
{
    struct carving *plan = &watching->app->recipe->carving;
    size_t index = 0;
    while (strategy_at(index) != plan->strategy)
        index++;
    plan->strategy = strategy_at((index + 1) % strategy_count());
    making_free(watching->app->making);
    watching->app->making = recipe_make_making(watching->app->recipe);
    go_to(watching, 0);
}

static void seek(struct watching *watching, enum action action)
{
    const struct making *making = watching->app->making;
    if (action == ACTION_STEP || action == ACTION_REWIND) {
        watching->is_paused = true;
        go_to(watching, action == ACTION_STEP ? making->played + 1 : making->played - 1);
    } else if (action == ACTION_RIGHT || action == ACTION_CONFIRM) {
        go_to(watching, next_stage_end(making));
    } else if (action == ACTION_LEFT) {
        go_to(watching, making->stage_starts[making_stage(making)]);
    } else if (action == ACTION_RETRY) {
        go_to(watching, 0);
    } else if (action == ACTION_NEXT && making->strategy) {
        carve_another_way(watching);
    }
}

static void press(void *context, enum action action, uint32_t key)
{
    (void)key;
    struct watching *watching = context;
    if (action == ACTION_PAUSE || action == ACTION_STOP)
        watching->is_paused = !watching->is_paused;
    else if (action == ACTION_MENU)
        watching->screen.next = PAGE_QUIT;
    else if (!loop_change_speed(&watching->clock, action))
        seek(watching, action);
    update_clock(watching);
}

static void draw_top_line(const struct watching *watching, const struct canvas *canvas)
{
    enum { GAP = 2 };
    const struct making *making = watching->app->making;
    const struct recipe *recipe = watching->app->recipe;
    const char *speed = speed_name(clock_speed(&watching->clock));
    int x = canvas_text(canvas, 1, 0, STYLE_TITLE, making_title(making).text) + GAP;
    if (watching->is_paused)
        x = canvas_print(canvas, x, 0, STYLE_SELECTED, "%s PAUSED", speed) + GAP;
    else
        x = canvas_text(canvas, x, 0, STYLE_TEXT, speed) + GAP;
    x = canvas_text(canvas, x, 0, STYLE_SIGHT, making_tally(making).text) + GAP;
    const char *file = recipe->maze_file[0] ? recipe->maze_file : recipe->level_file;
    const bool has_root = making_stage(making) == STAGE_CARVING && making->root != NO_ROOM;
    const char *root = has_root ? "R is the root  " : "";
    const struct words name = making->strategy ? words_printed("%sseed %s", root, recipe->seed)
                                               : words_printed("%s", file_name(file));
    if (x + canvas_text_width(canvas, name.text) < canvas->width)
        canvas_text(canvas, x, 0, STYLE_DIM, name.text);
}

static void draw(void *context, const struct canvas *canvas)
{
    enum { SENTENCE_WIDTH = 80 }; /* a narrower window needs a second line for one */
    const struct watching *watching = context;
    const struct making *making = watching->app->making;
    const struct hint hints[] = {{ACTION_PAUSE, watching->is_paused ? "resume" : "pause"},
                                 {ACTION_STEP, "step"},
                                 {KEYS_SPEED, "speed"},
                                 {ACTION_CONFIRM, "skip"},
                                 {ACTION_NEXT, making->strategy ? "strategy" : ""},
                                 {0}};
    struct canvas body = loop_body(canvas);
    if (canvas->width < SENTENCE_WIDTH)
        body.height--;
    draw_top_line(watching, canvas);
    making_draw(&body, making, MAKING_LESSON);
    const struct words message = watching->is_paused ? making_report(making) : making_rule(making);
    footer_draw_message(canvas, STYLE_TEXT, message.text, true);
    footer_draw_keys(canvas, &watching->app->settings.bindings, hints);
}

enum page page_making(struct app *app)
{
    static const struct hint keys[] = {{ACTION_PAUSE, "pause, and read each step"},
                                       {ACTION_STEP, "one step forward"},
                                       {ACTION_REWIND, "one step back"},
                                       {KEYS_SPEED, "slower, or faster"},
                                       {KEYS_LEFT_RIGHT, "a stage back, or on"},
                                       {ACTION_RETRY, "from the beginning"},
                                       {ACTION_NEXT, "by the next strategy"},
                                       {0}};
    struct watching watching = {.app = app, .is_paused = app->settings.reduced_motion};
    watching.screen = (struct screen){.context = &watching,
                                      .press = press,
                                      .draw = draw,
                                      .pause = pause_watching,
                                      .scheduler.clock = &watching.clock,
                                      .own_keys = keys};
    scheduler_add(&watching.screen.scheduler,
                  (struct task){TASK_VIRTUAL, TICK_TIME, tick, &watching});
    clock_reset(&watching.clock, 0);
    clock_set_scale(&watching.clock, speed_scale(app->settings.speed));
    update_clock(&watching);
    return loop_run(app, &watching.screen);
}
