#include "monkeymaze/ui/ui.h"

#include "monkeymaze/base/phrase.h"
#include "monkeymaze/term/keys.h"
#include "monkeymaze/ui/footer.h"
#include "monkeymaze/ui/help.h"

const struct canvas *ui_canvas(const struct ui *ui)
{
    return ui->console.canvas();
}

struct date ui_today(const struct ui *ui)
{
    return date_at(ui->console.calendar_time(NULL));
}

enum result ui_back_or_quit(const struct ui *ui)
{
    return ui->is_quitting ? RESULT_QUIT : RESULT_BACK;
}

void ui_press(struct ui *ui, enum action action)
{
    ui->pressed = (struct event){.kind = EVENT_KEY, .key = ui->settings.bindings.keys[action][0]};
}

struct canvas ui_body(const struct canvas *canvas)
{
    return canvas_part(canvas,
                       (struct rect){0, 1, canvas->width, canvas->height - 1 - FOOTER_ROWS});
}

struct canvas ui_above_footer(const struct canvas *canvas)
{
    return canvas_part(canvas, (struct rect){0, 0, canvas->width, canvas->height - FOOTER_ROWS});
}

bool ui_change_speed(struct clock *clock, enum action action)
{
    if (action == ACTION_NORMAL_SPEED)
        clock_set_scale(clock, SCALE_ONE);
    else if (action == ACTION_SLOWER || action == ACTION_FASTER)
        clock_shift_speed(clock, action == ACTION_FASTER ? 1 : -1);
    else
        return false;
    return true;
}

struct rect ui_place_of(const struct ui *ui, const struct canvas *part)
{
    if (part->width <= 0 || part->height <= 0)
        return (struct rect){0};
    const int offset = (int)(part->cells - ui_canvas(ui)->cells);
    return (struct rect){offset % part->stride, offset / part->stride, part->width, part->height};
}

bool ui_is_click_in(const struct event *event, struct rect place)
{
    const struct mouse *mouse = &event->mouse;
    return event->kind == EVENT_MOUSE && mouse->action == MOUSE_PRESS && mouse->x >= place.x &&
           mouse->x < place.x + place.width && mouse->y >= place.y &&
           mouse->y < place.y + place.height;
}

void ui_add_button(struct ui *ui, const struct canvas *part, enum action action)
{
    if (ui->button_count < BUTTONS_MAX)
        ui->buttons[ui->button_count++] = (struct button){ui_place_of(ui, part), action};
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

static void draw_size_needed(const struct ui *ui, const struct canvas *canvas)
{
    const int y = canvas->height > 3 ? canvas->height / 2 - 1 : 0;
    canvas_print(canvas, 0, y, STYLE_WARNING, "Needs %dx%d", WINDOW_WIDTH_MIN, WINDOW_HEIGHT_MIN);
    canvas_text(canvas, 0, y + 1, STYLE_TEXT, "Window too small");
    canvas_print(canvas, 0, y + 2, STYLE_DIM, "%s quits",
                 bindings_mention(&ui->settings.bindings, ACTION_QUIT).text);
}

static void draw_layout_advice(const struct ui *ui, const struct canvas *canvas)
{
    const struct phrase advice =
        phrase_format("Unknown key, but %s work. Switch layout, or bind keys in settings.ini.",
                      bindings_label_moves(&ui->settings.bindings, 0).text);
    footer_draw_message(canvas, STYLE_WARNING, advice.text, true);
}

/* Draws from the highest screen that is not an overlay up to the top. Only the top has buttons. */
static void draw_screens(struct ui *ui, const struct canvas *window)
{
    struct screen *screen = ui->top;
    while (screen->is_overlay)
        screen = screen->below;
    struct canvas stage = *window;
    for (;;) {
        ui->button_count = 0;
        screen->is_animated = false;
        screen->stage = stage;
        screen->draw(screen->context, &stage);
        if (screen == ui->top)
            return;
        stage = screen->stage;
        const struct screen *drawn = screen;
        for (screen = ui->top; screen->below != drawn;)
            screen = screen->below;
    }
}

static void draw(struct ui *ui)
{
    const struct canvas *window = ui_canvas(ui);
    canvas_clear(window);
    if (is_too_small(window)) {
        ui->top->is_animated = false;
        ui->button_count = 0;
        draw_size_needed(ui, window);
    } else {
        draw_screens(ui, window);
        if (ui->shows_layout_advice)
            draw_layout_advice(ui, window);
    }
    ui->console.present();
    ui->top->is_stale = ui->top->is_animated;
}

static bool is_typed_text(const struct ui *ui, const struct event *event)
{
    return event->kind == EVENT_KEY && ui->top->takes_text && event->key < KEYCODE_UP &&
           !is_too_small(ui_canvas(ui));
}

static enum action action_of(const struct ui *ui, const struct event *event)
{
    if (event->kind == EVENT_KEY && !is_typed_text(ui, event))
        return bindings_action(&ui->settings.bindings, event->key);
    for (int i = 0; i < ui->button_count; i++)
        if (ui_is_click_in(event, ui->buttons[i].place))
            return ui->buttons[i].action;
    return ACTION_NONE;
}

/* No such character is bound by default, so every letter of a Cyrillic or Greek layout does
 * nothing. */
static bool is_foreign_letter(const struct event *event)
{
    return event->kind == EVENT_KEY && event->key >= 0x80 && event->key < KEYCODE_UP;
}

static void take_input(struct ui *ui, const struct event *event)
{
    struct screen *screen = ui->top;
    const enum action action = action_of(ui, event);
    screen->is_stale = true;
    ui->shows_layout_advice =
        action == ACTION_NONE && is_foreign_letter(event) && !is_typed_text(ui, event);
    if (action != ACTION_QUIT && is_too_small(ui_canvas(ui)))
        return;
    if (screen->is_overlay && (action == ACTION_QUIT || action == ACTION_PAUSE)) {
        screen->result = RESULT_BACK;
        ui_press(ui, action);
    } else if (action == ACTION_QUIT) {
        ui->is_quitting |= !screen->may_quit || screen->may_quit(screen->context);
    } else if (action == ACTION_HELP && !screen->help.is_hidden) {
        pause_screen(screen);
        if (screen->result == RESULT_NONE)
            help_run(ui, &screen->help);
    } else {
        if (event->kind == EVENT_KEY || event->mouse.action == MOUSE_PRESS)
            ui->notice.message[0] = '\0';
        screen->input(screen->context, action, event);
    }
}

static int64_t time_to_midnight(const struct ui *ui)
{
    return (SECONDS_PER_DAY - ui->console.calendar_time(NULL) % SECONDS_PER_DAY) * SECOND;
}

/* Returns how long to sleep before the next frame. */
static int64_t end_frame(const struct ui *ui, struct screen *screen)
{
    const int64_t now = clock_hardware_now();
    int64_t sleep = scheduler_end_frame(&screen->scheduler, now);
    if (sleep != FOREVER && screen->is_calm && screen->is_calm(screen->context))
        sleep += FRAME_BUDGET;
    if (screen->is_animated && sleep > FRAME_BUDGET)
        sleep = FRAME_BUDGET;
    if (screen->new_day && sleep > time_to_midnight(ui))
        sleep = time_to_midnight(ui);
    if (screen->wake_at == 0 || screen->wake_at - now >= sleep)
        return sleep;
    return screen->wake_at > now ? screen->wake_at - now : 0;
}

static void check_date(const struct ui *ui, struct screen *screen)
{
    if (!screen->new_day || date_compare(screen->day, ui_today(ui)) == 0)
        return;
    screen->day = ui_today(ui);
    screen->new_day(screen->context);
    screen->is_stale = true;
}

static bool is_open(const struct ui *ui, const struct screen *screen)
{
    return screen->result == RESULT_NONE && !ui->is_quitting;
}

/* Runs the tasks that are due, handles one event, and draws if anything has changed. */
static int64_t run_frame(struct ui *ui, struct event event)
{
    struct screen *screen = ui->top;
    /* This comes before the clock catches up, so that nothing moves during the time away. */
    if (event.kind == EVENT_INTERRUPTED || event.kind == EVENT_QUIT || is_too_small(ui_canvas(ui)))
        pause_screen(screen);
    if (!scheduler_begin_frame(&screen->scheduler, clock_hardware_now()))
        pause_screen(screen);
    check_date(ui, screen);
    screen->is_stale |= event.kind == EVENT_RESIZED;
    ui->is_quitting |= event.kind == EVENT_QUIT;
    if ((event.kind == EVENT_KEY || event.kind == EVENT_MOUSE) && is_open(ui, screen))
        take_input(ui, &event);
    if (is_open(ui, screen) && screen->is_stale &&
        scheduler_may_draw(&screen->scheduler, clock_hardware_now()))
        draw(ui);
    return end_frame(ui, screen);
}

/* Returns whether the key could commit the player to something. Space only does so where nothing
 * moves. */
static bool confirms(const struct ui *ui, const struct event *event)
{
    const enum action action = action_of(ui, event);
    return action == ACTION_CONFIRM || action == ACTION_QUIT ||
           (action == ACTION_STOP && !ui->top->pause);
}

static struct event next_event(struct ui *ui, int64_t patience)
{
    struct event event = ui->pressed;
    ui->pressed = (struct event){0};
    if (event.kind != EVENT_TIMEOUT)
        return event;
    if (!held_key_take_queued(&ui->held, &event))
        event = ui->console.wait(held_key_patience(&ui->held, patience, clock_hardware_now()));
    return held_key_filter(&ui->held, event, confirms(ui, &event), clock_hardware_now());
}

static enum result run(struct ui *ui, struct screen *screen, bool may_sleep)
{
    struct clock stopped;
    struct clock *const own_clock = screen->scheduler.clock;
    clock_reset(&stopped, 0);
    screen->scheduler.clock = own_clock ? own_clock : &stopped;
    screen->below = ui->top;
    if (!screen->day.text[0])
        screen->day = ui_today(ui);
    ui->top = screen;
    clock_skip(screen->scheduler.clock, clock_hardware_now());
    held_key_note_delay(&ui->held, clock_hardware_now());

    struct event event = {.kind = EVENT_RESIZED};
    while (is_open(ui, screen) && (may_sleep || event.kind != EVENT_TIMEOUT)) {
        const int64_t sleep = run_frame(ui, event);
        if (is_open(ui, screen))
            event = next_event(ui, may_sleep ? sleep : 0);
    }

    screen->scheduler.clock = own_clock;
    ui->top = screen->below;
    if (ui->top) { /* The time spent here must not be played there. */
        ui->top->is_stale = true;
        clock_skip(ui->top->scheduler.clock, clock_hardware_now());
    }
    return ui->is_quitting ? RESULT_QUIT : screen->result;
}

enum result ui_run(struct ui *ui, struct screen *screen)
{
    const enum result result = run(ui, screen, true);
    screen->result = RESULT_NONE;
    return result;
}

enum result ui_poll(struct ui *ui, struct screen *screen)
{
    return run(ui, screen, false);
}
