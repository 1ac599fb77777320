/* The time from a click in the editor to its picture, and to its verdict. A console without a
 * terminal clicks on random walls of generated levels, and undoes each click. */
#include <stdlib.h>

#include "bench.h"
#include "screens/editor/editor.h"

enum { CLICKS_PER_LEVEL = 5, CLICKS_MAX = CLICKS_PER_LEVEL * RUNS_MAX };

static struct {
    struct app app;
    struct canvas window;
    struct rng rng;
    uint32_t clicks_left;
    bool must_undo;
    bool awaits_picture, awaits_verdict;
    int64_t clicked_at;
    size_t pictures, verdicts, proved;
    double picture_ms[CLICKS_MAX], verdict_ms[CLICKS_MAX];
} state;

static const struct canvas *canvas(void)
{
    return &state.window;
}

/* A level with a mistake gets no verdict. */
static void present(void)
{
    const struct editor *editor = state.app.ui.top->context;
    const struct level_verdict *verdict = background_proof_verdict(&editor->proof);
    if (state.awaits_picture)
        state.picture_ms[state.pictures++] = bench_ms_since(state.clicked_at);
    if (state.awaits_verdict && verdict) {
        state.verdict_ms[state.verdicts++] = bench_ms_since(state.clicked_at);
        state.proved += verdict->result == VERDICT_PROVED;
    }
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

static void measure(const char *size, uint32_t levels)
{
    state.pictures = state.verdicts = state.proved = 0;
    for (uint32_t seed = 1; seed <= levels; seed++) {
        struct level_bundle bundle = bench_level("seed=%u size=%s", (unsigned)seed, size);
        state.app = (struct app){.ui = {.console = {canvas, present, wait_for_event, time},
                                        .settings = settings_default()}};
        state.clicks_left = CLICKS_PER_LEVEL;
        editor_run_on_copy(&state.app, bundle);
        level_bundle_free(bundle);
    }
    const double median = bench_median(state.picture_ms, state.pictures);
    const double slowest = state.picture_ms[state.pictures - 1];
    bench_row(phrase_format("From an edit to its picture, %s", size).text, "20 ms",
              slowest < (double)FRAME_BUDGET / MILLISECOND,
              "median %.1f ms; slowest of %zu %.1f ms", median, state.pictures, slowest);
}

void bench_editor(const struct bench *bench)
{
    setenv("XDG_DATA_HOME", SCRATCH_HOME, 1);
    state.window = canvas_create(80, 24, CAPABILITY_SOLID);
    measure("13x6", bench->runs);
    const double median = bench_median(state.verdict_ms, state.verdicts);
    bench_row("From an edit to its verdict, 13x6", "200 ms", median < 200,
              "median %.0f ms; slowest of %zu %.0f ms; %zu proved", median, state.verdicts,
              state.verdict_ms[state.verdicts - 1], state.proved);
    measure("100x100", 1);
    canvas_release(&state.window);
}
