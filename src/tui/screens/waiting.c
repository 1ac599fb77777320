#include "waiting.h"

#include "../draw/panel.h"
#include "../term/terminal.h"

#define FIRST_DELAY (200 * MILLISECOND) /* most work is done by then, and shows nothing */
#define REFRESH (50 * MILLISECOND)

static void draw_progress(const struct wait *wait, uint32_t percent)
{
    const struct canvas *canvas = terminal_canvas();
    struct panel panel = {.title = wait->work, .style = STYLE_TITLE};
    panel_add(&panel, STYLE_TEXT, "%3u%% of the most that it can take", (unsigned)percent);
    panel_add(&panel, STYLE_TEXT, "stop");
    panel_set_key(&panel, bindings_label(wait->bindings, ACTION_MENU));
    canvas_clear(canvas);
    panel_draw(canvas, &panel, NO_ROW);
    terminal_present();
}

/* Takes all that is waiting, so that Esc does not queue behind keys pressed in impatience. */
static bool is_stopped(struct wait *wait)
{
    for (;;) {
        const struct event event = terminal_wait(0);
        if (event.kind == EVENT_TIMEOUT)
            return false;
        const enum action action =
            event.kind == EVENT_KEY ? bindings_action(wait->bindings, event.key) : ACTION_NONE;
        wait->must_quit = event.kind == EVENT_QUIT || action == ACTION_QUIT;
        if (wait->must_quit || action == ACTION_MENU)
            return true;
    }
}

static bool tell(void *context, uint32_t percent)
{
    struct wait *wait = context;
    if (clock_hardware_now() < wait->next_at)
        return true;
    draw_progress(wait, percent);
    wait->next_at = clock_hardware_now() + REFRESH;
    return !is_stopped(wait);
}

struct progress *waiting_start(struct wait *wait, const struct app *app, const char *work)
{
    *wait = (struct wait){.progress = {.tell = tell, .context = wait},
                          .bindings = &app->settings.bindings,
                          .work = work,
                          .next_at = clock_hardware_now() + FIRST_DELAY};
    return &wait->progress;
}
