#include "viewer.h"

#include "monkeymaze/replay/echo_playback.h"
#include "monkeymaze/ui/busy.h"
#include "run_timeline.h"
#include "scene.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND };

struct viewer {
    struct scene scene;
    bool is_paused, has_sequel;
    enum viewer_exit exit;
    struct history *recorded; /* During a playback, the run holds the playback's history instead. */
    struct echo_playback playback;
    struct rect timeline; /* its place in the window in the latest picture */
};

static uint32_t present(const struct viewer *viewer)
{
    return history_world(viewer->recorded)->tick;
}

static bool is_at_end(const struct viewer *viewer)
{
    return present(viewer) == history_length(viewer->recorded);
}

/* This ends any playback of the rewound ticks that made an echo. It also corrects the clock, which
 * keeps running during a playback. */
static void go_to(struct viewer *viewer, uint32_t when)
{
    echo_playback_release(&viewer->playback);
    viewer->scene.run->history = viewer->recorded;
    struct busy busy;
    history_approach(viewer->recorded, when, busy_start(&busy, &viewer->scene.app->ui, "Seeking"));
    recording_seek(viewer->scene.run, present(viewer));
}

static void advance(struct viewer *viewer)
{
    if (viewer->playback.history) {
        if (!echo_playback_advance(&viewer->playback))
            go_to(viewer, present(viewer) + 1);
    } else if (echo_playback_begin(&viewer->playback, viewer->recorded)) {
        viewer->scene.run->history = viewer->playback.history;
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

/* Returns the tick of the nearest sighting or catch in that direction, or else the start or the
 * end. */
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
    const uint32_t ticks = stepper_press(&viewer->scene.stepper, clock_hardware_now());
    for (uint32_t i = 0; i < ticks; i++)
        advance(viewer);
    viewer->is_paused = true;
    if (!viewer->playback.history)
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
    else if (action == ACTION_FORWARD)
        pause_at(viewer, present(viewer) + FORWARD_TICKS);
}

static void seek_to_click(struct viewer *viewer, const struct mouse *mouse)
{
    const struct timeline whole = {.last = history_length(viewer->recorded)};
    go_to(viewer, timeline_tick_at(&whole, viewer->timeline.width, mouse->x - viewer->timeline.x));
}

static void leave(struct viewer *viewer, enum viewer_exit exit)
{
    viewer->exit = exit;
    viewer->scene.screen.result = RESULT_DONE;
}

static void input(void *context, enum action action, const struct event *event)
{
    struct viewer *viewer = context;
    struct scene *scene = &viewer->scene;
    if (ui_is_click_in(event, viewer->timeline)) {
        seek_to_click(viewer, &event->mouse);
    } else if (action == ACTION_PAUSE || action == ACTION_STOP) {
        viewer->is_paused = !viewer->is_paused;
        scene->shows_map = false;
    } else if (action == ACTION_TAKE_OVER && !world_is_over(history_world(viewer->recorded))) {
        leave(viewer, VIEWER_TAKEN_OVER);
    } else if (action == ACTION_CONFIRM && viewer->has_sequel) {
        leave(viewer, VIEWER_WENT_ON);
    } else if (!scene_press(scene, action)) {
        if (action == ACTION_MENU || (action == ACTION_CONFIRM && is_at_end(viewer)))
            leave(viewer, VIEWER_LEFT);
        seek(viewer, action);
    }
    update_clock(viewer);
}

static const char *label_for(const struct viewer *viewer)
{
    const struct history *shown = viewer->scene.run->history;
    const struct world *world = history_world(shown);
    if (is_at_end(viewer))
        return world_result(world);
    if (world->status == WORLD_CAUGHT)
        return "caught";
    if (viewer->playback.is_rewinding)
        return "rewind";
    return history_can_echo(shown) ? "echo" : "replay";
}

static void draw_timeline(struct viewer *viewer, const struct canvas *canvas)
{
    const int y = canvas->height - FOOTER_ROWS;
    const uint32_t length = history_length(viewer->recorded);
    const struct phrase time = score_time(length);
    const int time_width = canvas_text_width(canvas, time.text);
    const int left = canvas_print(canvas, 1, y, STYLE_TITLE, "%-6s ", label_for(viewer));
    const struct rect bar = {left, y, canvas->width - left - time_width - 2, 1};
    const struct canvas row = canvas_part(canvas, bar);
    run_timeline_draw_whole(&row, viewer->recorded, viewer->playback.history);
    viewer->timeline = ui_place_of(&viewer->scene.app->ui, &row);
    canvas_text(canvas, bar.x + bar.width + 1, y, STYLE_DIM, time.text);
}

static void draw(void *context, const struct canvas *window)
{
    struct viewer *viewer = context;
    const struct key_hint hints[] = {{ACTION_CONFIRM, viewer->has_sequel ? "next" : ""},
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
    if (viewer->playback.is_rewinding)
        picture.walls = STYLE_WALL_REWIND;
    const struct canvas body = ui_body(canvas);
    scene_draw(scene, canvas, &body, &picture, viewer->is_paused ? "PAUSED" : NULL);
    draw_timeline(viewer, canvas);
    if (scene->app->ui.notice.message[0]) {
        const struct canvas above_bar =
            canvas_part(canvas, (struct rect){0, 0, canvas->width, canvas->height - 1});
        footer_draw_notice_or(&scene->app->ui, &above_bar, "", true);
    }
    footer_draw_keys(&scene->app->ui, canvas, hints);
    const bool is_shown_out =
        history_world(viewer->recorded)->status == WORLD_WON && !scene->screen.is_animated;
    if (viewer->has_sequel && is_shown_out && !viewer->is_paused)
        leave(viewer, VIEWER_WENT_ON);
}

enum viewer_exit viewer_run(struct app *app, struct game *game, bool has_sequel)
{
    struct viewer viewer = {.recorded = game->run->history, .has_sequel = has_sequel};
    const struct screen screen = {.context = &viewer,
                                  .input = input,
                                  .draw = draw,
                                  .pause = pause_viewer,
                                  .help.is_for_viewer = true};
    viewer.scene = scene_open(app, game, screen, tick);
    recording_seek(game->run, 0);
    clock_set_scale(&game->run->clock, speed_scale(app->ui.settings.speed));
    update_clock(&viewer);
    ui_run(&app->ui, &viewer.scene.screen);
    go_to(&viewer, present(&viewer));
    scene_close(&viewer.scene);
    if (viewer.exit == VIEWER_TAKEN_OVER)
        game_take_over(game);
    return viewer.exit;
}
