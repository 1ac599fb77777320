/* Watching a recording: the game's own time keys, with seeking instead of steering. */
#include "../draw/footer.h"
#include "scene.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND };

static uint32_t present(const struct scene *scene)
{
    return recording_world(scene->run)->tick;
}

static bool is_at_end(const struct scene *scene)
{
    return present(scene) == history_length(scene->run->history);
}

static void settle_clock(struct scene *scene)
{
    if (scene->is_paused || is_at_end(scene))
        clock_stop(&scene->run->clock);
    else
        clock_start(&scene->run->clock);
}

static void tick(void *context)
{
    struct scene *scene = context;
    history_seek(scene->run->history, present(scene) + 1);
    scene->screen.is_stale = true;
    settle_clock(scene);
}

static void pause_viewer(void *context)
{
    struct scene *scene = context;
    scene->is_paused = true;
    settle_clock(scene);
}

static uint32_t back_by(const struct scene *scene, uint32_t ticks)
{
    return present(scene) - smaller(present(scene), ticks);
}

/* The nearest sighting or catch on that side, or else that end of the recording. */
static uint32_t next_moment(const struct scene *scene, bool forward)
{
    uint32_t count = 0;
    const struct moment *moments = history_moments(scene->run->history, &count);
    uint32_t before = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (forward && moments[i].tick > present(scene))
            return moments[i].tick;
        before = moments[i].tick < present(scene) ? moments[i].tick : before;
    }
    return forward ? history_length(scene->run->history) : before;
}

static void seek(struct scene *scene, enum action action)
{
    if (action == ACTION_LEFT || action == ACTION_RIGHT || action == ACTION_RETRY) {
        const uint32_t back = action == ACTION_LEFT ? back_by(scene, SEEK_TICKS) : 0;
        recording_seek(scene->run, action == ACTION_RIGHT ? present(scene) + SEEK_TICKS : back);
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        recording_seek(scene->run, next_moment(scene, action == ACTION_DOWN));
        scene->is_paused = true;
    } else if (action == ACTION_STEP || action == ACTION_REWIND) {
        recording_seek(scene->run, action == ACTION_STEP ? present(scene) + 1
                                                         : back_by(scene, TICKS_PER_SECOND));
        scene->is_paused = true;
    }
}

static void press(void *context, enum action action, uint32_t key)
{
    (void)key;
    struct scene *scene = context;
    if (action == ACTION_PAUSE || action == ACTION_STOP) {
        scene->is_paused = !scene->is_paused;
        scene->shows_map = false;
    } else if (action == ACTION_TAKE_OVER && !world_is_over(recording_world(scene->run))) {
        scene->screen.next = PAGE_RESUME;
    } else if (!scene_press(scene, action)) {
        if (action == ACTION_MENU || (action == ACTION_CONFIRM && is_at_end(scene)))
            scene->screen.next = scene->app->after_watching;
        seek(scene, action);
    }
    settle_clock(scene);
}

static void draw_progress(const struct scene *scene, const struct canvas *canvas)
{
    const int y = canvas->height - FOOTER_ROWS;
    const uint32_t length = history_length(scene->run->history);
    const char *label = is_at_end(scene) ? world_result(recording_world(scene->run)) : "replay";
    char time[TIME_TEXT_MAX];
    const int time_width = canvas_text_width(canvas, score_time(length, time));
    const int left = canvas_print(canvas, 1, y, STYLE_TITLE, "%-6s ", label);
    const struct rect bar = {left, y, canvas->width - left - time_width - 2, 1};
    canvas_bar(canvas, bar, STYLE_WALL, present(scene), larger(length, 1));
    canvas_text(canvas, bar.x + bar.width + 1, y, STYLE_DIM, time);
    uint32_t count = 0;
    const struct moment *moments = history_moments(scene->run->history, &count);
    for (uint32_t i = 0; i < count; i++) {
        const int x = bar.x + (int)((uint64_t)(moments[i].tick - 1) * (uint64_t)bar.width / length);
        if (canvas_at(canvas, x, y)->code != 'X')
            canvas_put(canvas, x, y, moments[i].is_catch ? STYLE_FLASH : STYLE_WARNING,
                       moments[i].is_catch ? 'X' : '!');
    }
}

static void draw(void *context, const struct canvas *canvas)
{
    static const struct hint hints[] = {{KEYS_LEFT_RIGHT, "seek"}, {ACTION_PAUSE, "pause"},
                                        {KEYS_SPEED, "speed"},     {ACTION_TAKE_OVER, "take over"},
                                        {ACTION_MENU, "back"},     {0}};
    struct scene *scene = context;
    const struct picture picture = scene_picture(scene);
    scene_draw(scene, canvas, &picture);
    draw_progress(scene, canvas);
    footer_draw_keys(canvas, &scene->app->settings.bindings, hints);
}

enum page page_watch(struct app *app)
{
    struct scene scene;
    const struct screen screen = {.context = &scene,
                                  .press = press,
                                  .draw = draw,
                                  .pause = pause_viewer,
                                  .help.is_for_viewer = true};
    scene = scene_open(app, screen, tick);
    recording_seek(scene.run, 0);
    clock_set_scale(&scene.run->clock, speed_scale(app->settings.speed));
    settle_clock(&scene);
    const enum page next = loop_run(app, &scene.screen);
    scene_close(&scene);
    if (next == PAGE_RESUME)
        game_take_over(&app->game);
    else if (next == PAGE_PLAY)
        recording_restart(app->game.run);
    return next;
}
