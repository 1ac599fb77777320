#include "monkeymaze/term/terminal.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "display.h"
#include "monkeymaze/base/quote.h"
#include "signals.h"
#include "tty.h"

static enum { CLOSED, ON_SCREEN, SUSPENDED } state;
static struct canvas canvas;
static struct key_decoder decoder;

static bool take_screen(FILE *output, const char *theme, enum capability best, struct error *error)
{
    if (!display_open(output, error))
        return false;
    display_enter();
    return display_set_theme(theme, best, error);
}

bool terminal_open(const char *theme, bool ascii_only, struct error *error)
{
    FILE *output = tty_open(error);
    if (!output)
        return false;
    setlocale(LC_CTYPE, "");
    signals_catch();
    atexit(terminal_close);
    state = ON_SCREEN;
    decoder = keys_start(getenv("ESCDELAY"));
    const char *term = getenv("TERM");
    const enum capability best = capability_for(term ? term : "", nl_langinfo(CODESET));
    if (!take_screen(output, theme, ascii_only ? CAPABILITY_ASCII : best, error)) {
        terminal_close();
        return false;
    }
    canvas = display_resize();
    return true;
}

static void leave_screen(void)
{
    if (state == ON_SCREEN)
        display_leave();
    state = SUSPENDED;
    decoder = keys_start(getenv("ESCDELAY"));
}

void terminal_close(void)
{
    if (state == CLOSED)
        return;
    leave_screen();
    state = CLOSED;
    if (signals_quit_request())
        tty_silence_if_stalled();
    signals_release();
    display_close();
    tty_close();
    canvas_release(&canvas);
}

void terminal_report_fallback(FILE *out)
{
    if (!display_uses_fallback())
        return;
    fputs("monkeymaze: this system has no terminfo entry for TERM=", out);
    quote_shell(out, getenv("TERM"));
    fputs(", so " FALLBACK_TERM " was used.\n", out);
}

void terminal_reraise(void)
{
    if (signals_quit_request()) {
        fflush(NULL);
        raise(signals_quit_request());
    }
}

const struct canvas *terminal_canvas(void)
{
    return &canvas;
}

void terminal_present(void)
{
    if (state == ON_SCREEN)
        display_show(&canvas);
}

static struct event reset_canvas(void)
{
    canvas_release(&canvas);
    canvas = display_resize();
    return (struct event){.kind = EVENT_RESIZED};
}

/* `kill %1` continues a stopped job in the background. The game must then quit without taking the
 * screen. */
static struct event return_to_screen(void)
{
    while (!signals_quit_request() && !tty_await_foreground())
        continue;
    if (signals_quit_request())
        return (struct event){.kind = EVENT_QUIT};
    signals_take(NOTICE_CONTINUE);
    state = ON_SCREEN;
    display_enter();
    signals_post(NOTICE_RESIZE);
    return (struct event){.kind = EVENT_INTERRUPTED};
}

static struct event take_signal(void)
{
    if (signals_quit_request())
        return (struct event){.kind = EVENT_QUIT};
    if (signals_take(NOTICE_SUSPEND)) {
        leave_screen();
        signals_stop_process();
        return return_to_screen();
    }
    /* This follows SIGSTOP, which cannot be caught, so the screen was never given back. */
    if (signals_take(NOTICE_CONTINUE)) {
        leave_screen();
        return return_to_screen();
    }
    if (signals_take(NOTICE_RESIZE))
        return reset_canvas();
    return (struct event){.kind = EVENT_TIMEOUT};
}

static struct event take_event(int64_t now)
{
    const struct event signalled = take_signal();
    if (signalled.kind != EVENT_TIMEOUT)
        return signalled;
    const struct event event = keys_next(&decoder, now);
    if (event.key == KEYCODE_REDRAW)
        return reset_canvas();
    if (event.key == KEYCODE_FOCUS_LOST)
        return (struct event){.kind = EVENT_INTERRUPTED};
    return event;
}

/* A terminal that has hung up always reports that it is readable, and SIGHUP may never arrive. A
 * failed read therefore counts as a hang-up. */
static void read_input(void)
{
    char bytes[KEYS_READ_MAX];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count > 0)
        keys_feed(&decoder, (struct span){bytes, (size_t)count}, clock_hardware_now());
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        signals_request_quit(SIGHUP);
}

struct event terminal_wait(int64_t patience)
{
    int64_t now = clock_hardware_now();
    const int64_t deadline = patience > FOREVER - now ? FOREVER : now + patience;
    struct event event = take_event(now);
    while (event.kind == EVENT_TIMEOUT) {
        const int64_t escape_due = keys_deadline(&decoder);
        const int64_t until = escape_due < deadline ? escape_due : deadline;
        const int64_t sleep = until == FOREVER ? FOREVER : until - now;
        if (signals_wait_for_input(sleep))
            read_input();
        now = clock_hardware_now();
        event = take_event(now);
        if (now >= deadline)
            break;
    }
    return event;
}
