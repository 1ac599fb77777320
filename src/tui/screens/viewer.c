/* Watching a recording: the game's own time keys, with seeking instead of steering. */
#include "monkeymaze/replay/detour.h"
#include "scene.h"
#include "waiting.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND };

struct viewer {
    struct scene scene;
    bool is_paused;
    struct history *recorded; /* during a detour, the scene's run has that one's history instead */
    struct detour detour;
};

static uint32_t present(const struct viewer *viewer)
{
    return history_world(viewer->recorded)->tick;
}

static bool is_at_end(const struct viewer *viewer)
{
    return present(viewer) == history_length(viewer->recorded);
}

/* This ends any detour, and puts the clock right, which has run on during one. */
static void go_to(struct viewer *viewer, uint32_t when)
{
    detour_release(&viewer->detour);
    viewer->scene.run->history = viewer->recorded;
    struct wait wait;
    history_approach(viewer->recorded, when, waiting_start(&wait, viewer->scene.app, "Seeking"));
    recording_seek(viewer->scene.run, present(viewer));
    if (wait.must_quit)
        viewer->scene.screen.next = PAGE_QUIT;
}

static void advance(struct viewer *viewer)
{
    if (viewer->detour.history) {
        if (!detour_advance(&viewer->detour))
            go_to(viewer, present(viewer) + 1);
    } else if (detour_begin(&viewer->detour, viewer->recorded)) {
        viewer->scene.run->history = viewer->detour.history;
    } else {
        history_seek(viewer->recorded, present(viewer) + 1);
    }
}

static void update_clock(struct viewer *viewer)
{
    struct scene *scene = &viewer->scene;
    if (viewer->is_paused || is_at_end(viewer))
        clock_stop(&scene->run->clock);
    else
        clock_start(&scene->run->clock);
}

static void tick(void *context)
{
    struct viewer *viewer = context;
    advance(viewer);
    viewer->scene.screen.is_stale = true;
    update_clock(viewer);
}

static void pause_viewer(void *context)
{
    struct viewer *viewer = context;
    viewer->is_paused = true;
    update_clock(viewer);
}

static uint32_t back_by(const struct viewer *viewer, uint32_t ticks)
{
    return present(viewer) - smaller(present(viewer), ticks);
}

/* The nearest sighting or catch on that side, or else that end of the recording. */
static uint32_t next_moment(const struct viewer *viewer, bool forward)
{
    uint32_t count = 0;
    const struct moment *moments = history_moments(viewer->recorded, &count);
    uint32_t before = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (forward && moments[i].tick > present(viewer))
            return moments[i].tick;
        if (moments[i].tick < present(viewer))
            before = moments[i].tick;
    }
    return forward ? history_length(viewer->recorded) : before;
}

static void pause_at(struct viewer *viewer, uint32_t when)
{
    go_to(viewer, when);
    viewer->is_paused = true;
}

static void step(struct viewer *viewer)
{
    advance(viewer);
    viewer->is_paused = true;
    if (!viewer->detour.history)
        go_to(viewer, present(viewer));
}

static void seek(struct viewer *viewer, enum action action)
{
    if (action == ACTION_LEFT)
        go_to(viewer, back_by(viewer, SEEK_TICKS));
    else if (action == ACTION_RIGHT)
        go_to(viewer, present(viewer) + SEEK_TICKS);
    else if (action == ACTION_RETRY)
        go_to(viewer, 0);
    else if (action == ACTION_UP || action == ACTION_DOWN)
        pause_at(viewer, next_moment(viewer, action == ACTION_DOWN));
    else if (action == ACTION_STEP)
        step(viewer);
    else if (action == ACTION_REWIND)
        pause_at(viewer, back_by(viewer, TICKS_PER_SECOND));
}

/* Whether it is an expedition's floor that a shop or the last page follows. */
static bool leads_on(const struct viewer *viewer)
{
    const struct logbook *logbook = viewer->scene.app->game.logbook;
    return logbook && viewer->scene.run->level->recipe->floor <= logbook->expedition.floor_count;
}

static void press(void *context, enum action action, uint32_t key)
{
    (void)key;
    struct viewer *viewer = context;
    struct scene *scene = &viewer->scene;
    if (action == ACTION_PAUSE || action == ACTION_STOP) {
        viewer->is_paused = !viewer->is_paused;
        scene->overlay = OVERLAY_NONE;
    } else if (action == ACTION_TAKE_OVER && !world_is_over(history_world(viewer->recorded))) {
        scene->screen.next = PAGE_RESUME;
    } else if (action == ACTION_CONFIRM && leads_on(viewer)) {
        scene->screen.next = PAGE_TOUR;
    } else if (!scene_press(scene, action)) {
        if (action == ACTION_MENU || (action == ACTION_CONFIRM && is_at_end(viewer)))
            scene->screen.next = scene->app->after_watching;
        seek(viewer, action);
    }
    update_clock(viewer);
}

/* What is going on, in a word. */
static const char *label_for(const struct viewer *viewer)
{
    const struct history *shown = viewer->scene.run->history;
    const struct world *world = history_world(shown);
    if (is_at_end(viewer))
        return world_result(world);
    if (world->status == WORLD_CAUGHT)
        return "caught";
    if (viewer->detour.is_rewinding)
        return "rewind";
    return history_can_echo(shown) ? "echo" : "replay";
}

static void draw_progress(const struct viewer *viewer, const struct canvas *canvas)
{
    const int y = canvas->height - FOOTER_ROWS;
    const uint32_t length = history_length(viewer->recorded);
    const struct words time = score_time(length);
    const int time_width = canvas_text_width(canvas, time.text);
    const int left = canvas_print(canvas, 1, y, STYLE_TITLE, "%-6s ", label_for(viewer));
    const struct rect bar = {left, y, canvas->width - left - time_width - 2, 1};
    canvas_bar(canvas, bar, STYLE_WALL, present(viewer), larger(length, 1));
    canvas_text(canvas, bar.x + bar.width + 1, y, STYLE_DIM, time.text);
    uint32_t count = 0;
    const struct moment *moments = history_moments(viewer->recorded, &count);
    for (uint32_t i = 0; i < count; i++) {
        const int x = bar.x + (int)((uint64_t)(moments[i].tick - 1) * (uint64_t)bar.width / length);
        if (canvas_at(canvas, x, y)->code != 'X')
            canvas_put(canvas, x, y, moments[i].is_catch ? STYLE_FLASH : STYLE_WARNING,
                       moments[i].is_catch ? 'X' : '!');
    }
}

static void draw(void *context, const struct canvas *window)
{
    struct viewer *viewer = context;
    const struct hint hints[] = {{ACTION_CONFIRM, leads_on(viewer) ? "next" : ""},
                                 {KEYS_LEFT_RIGHT, "seek"},
                                 {ACTION_PAUSE, "pause"},
                                 {KEYS_SPEED, "speed"},
                                 {ACTION_TAKE_OVER, "take over"},
                                 {ACTION_MENU, "back"},
                                 {0}};
    struct scene *scene = &viewer->scene;
    const struct canvas stage = scene_stage(scene, window, 0);
    const struct canvas *canvas = &stage;
    struct picture picture = scene_picture(scene);
    if (viewer->detour.is_rewinding)
        picture.walls = STYLE_WALL_REWIND;
    scene_draw(scene, canvas, &picture, viewer->is_paused ? "PAUSED" : NULL);
    draw_progress(viewer, canvas);
    footer_draw_keys(canvas, &scene->app->settings.bindings, hints);
    const bool is_shown_out =
        history_world(viewer->recorded)->status == WORLD_WON && !scene->screen.is_animated;
    if (leads_on(viewer) && is_shown_out && !viewer->is_paused)
        scene->screen.next = PAGE_TOUR;
}

enum page page_watch(struct app *app)
{
    struct viewer viewer = {.recorded = app->game.run->history};
    const struct screen screen = {.context = &viewer,
                                  .press = press,
                                  .draw = draw,
                                  .pause = pause_viewer,
                                  .help.is_for_viewer = true};
    viewer.scene = scene_open(app, screen, tick);
    recording_seek(app->game.run, 0);
    clock_set_scale(&app->game.run->clock, speed_scale(app->settings.speed));
    update_clock(&viewer);
    const enum page next = loop_run(app, &viewer.scene.screen);
    go_to(&viewer, present(&viewer));
    scene_close(&viewer.scene);
    if (next == PAGE_RESUME)
        game_take_over(&app->game);
    else if (next == PAGE_PLAY)
        recording_restart(app->game.run);
    return next;
}
