#include "loop.h"

#include "../draw/panel.h"
#include "../term/terminal.h"
#include "monkeymaze/world/cast.h"

struct loop {
    struct app *app;
    struct screen *screen;
    struct cast *built_in; /* for the legend of a screen that has no level */
    bool shows_layout_advice;
};

struct canvas loop_body(const struct canvas *canvas)
{
    return canvas_part(canvas,
                       (struct rect){0, 1, canvas->width, canvas->height - 1 - FOOTER_ROWS});
}

struct canvas loop_above_footer(const struct canvas *canvas)
{
    return canvas_part(canvas, (struct rect){0, 0, canvas->width, canvas->height - FOOTER_ROWS});
}

void loop_draw_message(const struct app *app, const struct canvas *canvas, const char *text,
                       bool may_wrap)
{
    if (app->notice.message[0])
        footer_draw_message(canvas, STYLE_DANGER, app->notice.message, true);
    else
        footer_draw_message(canvas, STYLE_TEXT, text, may_wrap);
}

bool loop_change_speed(struct clock *clock, enum action action)
{
    if (action == ACTION_NORMAL_SPEED)
        clock_set_scale(clock, SCALE_ONE);
    else if (action == ACTION_SLOWER || action == ACTION_FASTER)
        clock_shift_speed(clock, action == ACTION_FASTER ? 1 : -1);
    else
        return false;
    return true;
}

static bool is_too_small(const struct canvas *canvas)
{
    return canvas->width < WINDOW_WIDTH_MIN || canvas->height < WINDOW_HEIGHT_MIN;
}

static void pause_screen(struct screen *screen)
{
    if (screen->pause)
        screen->pause(screen->context);
    screen->is_stale = true;
}

static void draw_size_needed(const struct canvas *canvas, const struct bindings *bindings)
{
    const int y = canvas->height > 3 ? canvas->height / 2 - 1 : 0;
    canvas_print(canvas, 0, y, STYLE_WARNING, "Needs %dx%d", WINDOW_WIDTH_MIN, WINDOW_HEIGHT_MIN);
    canvas_text(canvas, 0, y + 1, STYLE_TEXT, "Window too small");
    canvas_print(canvas, 0, y + 2, STYLE_DIM, "%s quits",
                 bindings_mention(bindings, ACTION_QUIT).text);
}

static void draw_help(struct loop *loop, const struct canvas *canvas)
{
    struct help *help = &loop->screen->help;
    if (!help->rules) {
        loop->built_in = cast_load(NULL, 0, stderr, false);
        help->rules = &loop->built_in->rules;
    }
    help->bindings = &loop->app->settings.bindings;
    canvas_fill(canvas, (struct rect){0, 1, canvas->width, canvas->height - 1}, STYLE_TEXT, ' ');
    /* It takes the message's line too, which it needs at 80x24. */
    const struct canvas area =
        canvas_part(canvas, (struct rect){0, 1, canvas->width, canvas->height - 2});
    help_draw(&area, help);
    const struct hint hints[] = {
        {ACTION_MENU, "close"}, {ACTION_PAUSE, loop->screen->pause ? "pause/resume" : ""}, {0}};
    footer_draw_keys(canvas, help->bindings, hints);
}

static void draw_own_keys(const struct loop *loop, const struct canvas *canvas)
{
    const struct canvas body = loop_body(canvas);
    struct panel panel = {.title = "Keys", .style = STYLE_TITLE};
    for (const struct hint *hint = loop->screen->own_keys; hint->word; hint++) {
        panel_add(&panel, STYLE_TEXT, "%s", hint->word);
        panel_set_key(&panel, hint_label(&loop->app->settings.bindings, hint->keys));
    }
    panel_draw(&body, &panel, NO_ROW);
}

static void draw_layout_advice(const struct canvas *canvas, const struct bindings *bindings)
{
    const struct words advice =
        words_printed("Unknown key, but %s work. Switch layout, or bind keys in settings.ini.",
                      bindings_label_moves(bindings, 0).text);
    footer_draw_message(canvas, STYLE_WARNING, advice.text, true);
}

static void draw(struct loop *loop)
{
    const struct canvas *canvas = terminal_canvas();
    struct screen *screen = loop->screen;
    canvas_clear(canvas);
    screen->is_animated = false;
    if (is_too_small(canvas)) {
        draw_size_needed(canvas, &loop->app->settings.bindings);
    } else {
        screen->draw(screen->context, canvas);
        if (screen->shows_help && screen->own_keys)
            draw_own_keys(loop, canvas);
        else if (screen->shows_help)
            draw_help(loop, canvas);
        if (loop->shows_layout_advice)
            draw_layout_advice(canvas, &loop->app->settings.bindings);
    }
    terminal_present();
    screen->is_stale = screen->is_animated;
}

/* Returns whether the key is the screen's to take as well. */
static bool press_in_help(struct screen *screen, enum action action)
{
    if (action == ACTION_DOWN)
        screen->help.scroll++;
    else if (action == ACTION_UP)
        screen->help.scroll--;
    screen->shows_help = action != ACTION_HELP && action != ACTION_MENU &&
                         action != ACTION_CONFIRM && action != ACTION_STOP &&
                         action != ACTION_PAUSE;
    return action == ACTION_PAUSE;
}

/* No such character is bound by default, so on a Cyrillic or Greek layout every letter would seem
 * dead. */
static bool is_beyond_ascii(uint32_t key)
{
    return key >= 0x80 && key < KEYCODE_UP;
}

static void press(struct loop *loop, uint32_t key)
{
    struct screen *screen = loop->screen;
    const bool is_text = screen->takes_text && key < KEYCODE_UP && !is_too_small(terminal_canvas());
    const enum action action =
        is_text ? ACTION_NONE : bindings_action(&loop->app->settings.bindings, key);
    screen->is_stale = true;
    loop->shows_layout_advice = !is_text && action == ACTION_NONE && is_beyond_ascii(key);
    if (action == ACTION_QUIT) {
        if (!screen->may_quit || screen->may_quit(screen->context))
            screen->next = PAGE_QUIT;
        screen->shows_help = false;
    } else if (is_too_small(terminal_canvas())) {
        return;
    } else if (action == ACTION_HELP && !screen->shows_help) {
        screen->shows_help = true;
        pause_screen(screen);
    } else if (!screen->shows_help || press_in_help(screen, action)) {
        loop->app->notice.message[0] = '\0';
        screen->press(screen->context, action, key);
    }
}

/* How long to sleep before the next frame. */
static int64_t end_frame(struct screen *screen)
{
    const int64_t now = clock_hardware_now();
    int64_t sleep = scheduler_end_frame(&screen->scheduler, now);
    if (sleep != FOREVER && screen->is_calm && screen->is_calm(screen->context))
        sleep += FRAME_BUDGET;
    if (screen->is_animated && sleep > FRAME_BUDGET)
        sleep = FRAME_BUDGET;
    if (screen->wake_at == 0 || screen->wake_at - now >= sleep)
        return sleep;
    return screen->wake_at > now ? screen->wake_at - now : 0;
}

static int64_t run_frame(struct loop *loop, struct event event)
{
    struct screen *screen = loop->screen;
    /* This comes before the clock catches up, so that nothing moves in the time away. */
    if (event.kind == EVENT_INTERRUPTED || event.kind == EVENT_QUIT ||
        is_too_small(terminal_canvas()))
        pause_screen(screen);
    if (!scheduler_begin_frame(&screen->scheduler, clock_hardware_now()))
        pause_screen(screen);
    if (event.kind == EVENT_RESIZED)
        screen->is_stale = true;
    if (event.kind == EVENT_QUIT)
        screen->next = PAGE_QUIT;
    else if (event.kind == EVENT_KEY && screen->next == PAGE_SAME)
        press(loop, event.key);
    if (screen->next == PAGE_SAME && screen->is_stale &&
        scheduler_may_draw(&screen->scheduler, clock_hardware_now()))
        draw(loop);
    return end_frame(screen);
}

enum page loop_run(struct app *app, struct screen *screen)
{
    struct loop loop = {.app = app, .screen = screen};
    struct clock stopped;
    clock_reset(&stopped, 0);
    if (!screen->scheduler.clock)
        screen->scheduler.clock = &stopped;
    clock_skip(screen->scheduler.clock, clock_hardware_now());
    int64_t sleep = run_frame(&loop, (struct event){.kind = EVENT_RESIZED});
    while (screen->next == PAGE_SAME)
        sleep = run_frame(&loop, terminal_wait(sleep));
    screen->scheduler.clock = NULL;
    cast_free(loop.built_in);
    return screen->next;
}
