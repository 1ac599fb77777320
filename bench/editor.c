/* The time from a click in the editor to its picture, and to its verdict. A console without a
 * terminal clicks on random walls of generated levels, and undoes each click. Nearly all of those
 * levels are proved, so it also edits levels that a gate makes impossible. */
#include <stdlib.h>

#include "bench.h"
#include "screens/editor/editor.h"

enum { CLICKS_PER_LEVEL = 5, CLICKS_MAX = 2 * CLICKS_PER_LEVEL * RUNS_MAX };

struct timings {
    size_t count;
    double ms[CLICKS_MAX];
};

static struct {
    struct app app;
    struct canvas window;
    struct rng rng;
    uint32_t clicks_left;
    bool must_undo;
    bool awaits_picture, awaits_verdict;
    int64_t clicked_at;
    struct timings pictures, proved, unproved;
} state;

static const struct canvas *canvas(void)
{
    return &state.window;
}

static void add_timing(struct timings *timings)
{
    timings->ms[timings->count++] = bench_ms_since(state.clicked_at);
}

/* A level with a mistake gets no verdict. */
static void present(void)
{
    const struct editor *editor = state.app.ui.top->context;
    const struct level_verdict *verdict = background_proof_verdict(&editor->proof);
    if (state.awaits_picture)
        add_timing(&state.pictures);
    if (state.awaits_verdict && verdict)
        add_timing(verdict->result == VERDICT_PROVED ? &state.proved : &state.unproved);
    state.awaits_picture = false;
    state.awaits_verdict &= !verdict && !editor_has_mistake(editor);
}

static struct event click_on_a_side(const struct editor *editor)
{
    const struct rect place = editor->board_place;
    struct point cell;
    struct spot spot;
    do {
        cell = (struct point){(int)rng_below(&state.rng, (uint32_t)place.width - 2) + 1,
                              (int)rng_below(&state.rng, (uint32_t)place.height - 2) + 1};
        spot = board_spot_at(&editor->board, cell, true);
    } while (!spot_is_inside(editor_maze(editor), spot) || !spot_is_side(spot));
    return (struct event){.kind = EVENT_MOUSE,
                          .mouse = {MOUSE_PRESS, place.x + cell.x, place.y + cell.y}};
}

static struct event wait_for_event(int64_t patience)
{
    if (state.awaits_verdict && patience < SECOND) {
        nanosleep(&(struct timespec){.tv_nsec = patience}, NULL);
        return (struct event){.kind = EVENT_TIMEOUT};
    }
    if (state.must_undo) {
        state.must_undo = false;
        return (struct event){.kind = EVENT_KEY, .key = 'u'};
    }
    if (state.clicks_left == 0)
        return (struct event){.kind = EVENT_QUIT};
    state.clicks_left--;
    state.must_undo = state.awaits_picture = state.awaits_verdict = true;
    state.clicked_at = clock_hardware_now();
    return click_on_a_side(state.app.ui.top->context);
}

static void edit(struct level_bundle bundle)
{
    state.app = (struct app){
        .ui = {.console = {canvas, present, wait_for_event, time}, .settings = settings_default()}};
    state.clicks_left = CLICKS_PER_LEVEL;
    editor_run_on_copy(&state.app, bundle);
    level_bundle_free(bundle);
}

/* Puts a gate on every open side of the exit, and their only plate in the exit itself. A monster
 * that passes can still open one. */
static struct level_bundle shut_exit(struct level_bundle bundle)
{
    struct level *level = bundle.level;
    for (enum direction side = NORTH; side < NO_DIRECTION; side++) {
        if (!maze_is_open(level->maze, level->exit, side))
            continue;
        level->gates[level->gate_count++] =
            side == EAST || side == SOUTH ? (struct gate){level->exit, side, 0}
                                          : (struct gate){maze_step(level->maze, level->exit, side),
                                                          direction_turned(side, 2), 0};
    }
    level->plates[level->plate_count++] = (struct plate){level->exit, 0};
    return bundle;
}

static void report_verdicts(const char *name, struct timings *timings)
{
    if (timings->count == 0) {
        bench_row(name, "200 ms", false, "no such verdict came");
        return;
    }
    const double median = bench_median(timings->ms, timings->count);
    bench_row(name, "200 ms", median < 200, "median %.0f ms; slowest of %zu %.0f ms", median,
              timings->count, timings->ms[timings->count - 1]);
}

static void measure(const char *size, uint32_t levels)
{
    state.pictures.count = state.proved.count = state.unproved.count = 0;
    for (uint32_t seed = 1; seed <= levels; seed++)
        edit(bench_level("seed=%u size=%s", (unsigned)seed, size));
    const double median = bench_median(state.pictures.ms, state.pictures.count);
    const double slowest = state.pictures.ms[state.pictures.count - 1];
    bench_row(phrase_format("From an edit to its picture, %s", size).text, "20 ms",
              slowest < (double)FRAME_BUDGET / MILLISECOND,
              "median %.1f ms; slowest of %zu %.1f ms", median, state.pictures.count, slowest);
}

void bench_editor(const struct bench *bench)
{
    setenv("XDG_DATA_HOME", SCRATCH_HOME, 1);
    state.window = canvas_create(80, 24, CAPABILITY_SOLID);
    measure("13x6", bench->runs);
    for (uint32_t seed = 1; seed <= bench->runs; seed++)
        edit(shut_exit(bench_level("seed=%u size=13x6", (unsigned)seed)));
    report_verdicts("From an edit to the verdict \"proved\", 13x6", &state.proved);
    report_verdicts("From an edit to the verdict \"not proved\", 13x6", &state.unproved);
    measure("100x100", 1);
    canvas_release(&state.window);
}
