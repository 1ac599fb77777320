#include "fake_console.h"

#include "render/picture.h"

enum { CHRISTMAS_NOON = 1798200000 };

static struct canvas window;
static const struct console_step *next_step;
static time_t calendar;

static const struct canvas *canvas(void)
{
    return &window;
}

static void present(void)
{
}

static time_t calendar_time(time_t *copy)
{
    if (copy)
        *copy = calendar;
    return calendar;
}

static struct event click_on(const char *text)
{
    const char *screen = picture_text(&window);
    ASSERT_CONTAINS(screen, text);
    struct mouse mouse = {.action = MOUSE_PRESS};
    for (const char *at = screen; at < strstr(screen, text); at++) {
        mouse.x = *at == '\n' ? 0 : mouse.x + 1;
        mouse.y += *at == '\n';
    }
    return (struct event){.kind = EVENT_MOUSE, .mouse = mouse};
}

static struct event take_step(int64_t patience)
{
    const struct console_step step = *next_step++;
    if (step.kind == DO_KEY || step.kind == DO_REPEAT)
        return (struct event){.kind = EVENT_KEY, .key = (uint32_t)step.number};
    if (step.kind == DO_CLICK)
        return click_on(step.text);
    if (step.kind == DO_WHEEL)
        return (struct event){.kind = EVENT_MOUSE, .mouse.action = (enum mouse_action)step.number};
    if (step.kind == DO_SLEEP) {
        ck_assert_msg(patience != FOREVER, "the screen would never wake");
        calendar += patience / SECOND;
    } else if (step.kind == DO_SEE) {
        ck_assert_msg(strstr(picture_text(&window), step.text), "no '%s' in:\n%s", step.text,
                      picture_text(&window));
    } else {
        ck_assert_msg(!strstr(picture_text(&window), step.text), "'%s' in:\n%s", step.text,
                      picture_text(&window));
    }
    return (struct event){.kind = EVENT_TIMEOUT};
}

static struct event wait_for_event(int64_t patience)
{
    if (patience < SECOND && next_step->kind != DO_REPEAT) {
        nanosleep(&(struct timespec){.tv_nsec = patience}, NULL);
        return (struct event){.kind = EVENT_TIMEOUT};
    }
    return next_step->kind == DO_END ? (struct event){.kind = EVENT_QUIT} : take_step(patience);
}

struct ui fake_ui(const struct console_step *steps)
{
    struct ui ui = {.console = {canvas, present, wait_for_event, calendar_time},
                    .settings = settings_default()};
    ui.settings.reduced_motion = true;
    window = picture_blank(80, 24, CAPABILITY_ASCII);
    next_step = steps;
    calendar = CHRISTMAS_NOON;
    return ui;
}

void fake_console_assert_done(void)
{
    ck_assert_msg(next_step->kind == DO_END, "the screens closed early, on:\n%s",
                  picture_text(&window));
}
