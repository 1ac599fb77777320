#include "monkeymaze/ui/busy.h"

#include <inttypes.h>

#include "monkeymaze/ui/panel.h"

#define FIRST_DELAY (200 * MILLISECOND) /* Most work ends sooner, and never shows this screen. */
#define REFRESH (50 * MILLISECOND)

static void draw(void *context, const struct canvas *canvas)
{
    const struct busy *busy = context;
    struct panel panel = {.title = busy->work, .style = STYLE_TITLE};
    panel_add(&panel, STYLE_TEXT, "%3" PRIu32 "%% of the longest that it can take", busy->percent);
    panel_add_choice(&panel, ACTION_MENU, "stop");
    panel_draw(busy->ui, canvas, &panel);
}

static void input(void *context, enum action action, const struct event *event)
{
    (void)event;
    struct busy *busy = context;
    if (action == ACTION_MENU)
        busy->screen.result = RESULT_BACK;
}

static bool tell(void *context, uint32_t percent)
{
    struct busy *busy = context;
    if (clock_hardware_now() < busy->next_at)
        return true;
    busy->percent = percent;
    const enum result result = ui_poll(busy->ui, &busy->screen);
    busy->next_at = clock_hardware_now() + REFRESH;
    return result == RESULT_NONE;
}

struct progress *busy_start(struct busy *busy, struct ui *ui, const char *work)
{
    *busy = (struct busy){
        .progress = {.tell = tell, .context = busy},
        .ui = ui,
        .screen = {.context = busy, .input = input, .draw = draw, .help.is_hidden = true},
        .work = work,
        .next_at = clock_hardware_now() + FIRST_DELAY};
    return &busy->progress;
}
