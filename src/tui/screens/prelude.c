#include "prelude.h"

#include "../draw/making_view.h"
#include "../term/terminal.h"
#include "glimpse.h"
#include "waiting.h"

struct showing {
    struct screen screen;
    struct glimpse glimpse;
    const struct carving *plan;
    const char *title;
    const struct bindings *bindings;
    int64_t next_at; /* for a picture during the work */
};

/* It is the screen's pause as well, which is all that the key for help comes to. */
static void skip(void *context)
{
    struct showing *showing = context;
    showing->screen.next = PAGE_PLAY;
}

static void press(void *context, enum action action, uint32_t key)
{
    (void)action;
    (void)key;
    skip(context);
}

static void draw(void *context, const struct canvas *canvas)
{
    struct showing *showing = context;
    const struct making *making = glimpse_of(&showing->glimpse, showing->plan);
    const struct canvas body = loop_body(canvas);
    canvas_text_within(canvas, 1, 0, canvas->width - 2, STYLE_TITLE, showing->title);
    making_draw(&body, making, MAKING_ORNAMENT);
    footer_draw_message(canvas, STYLE_DIM, "Any key skips this.", false);
    if (making_is_carved(making))
        skip(showing);
}

/* The work holds up the loop, so this draws and takes keys in its place. */
static bool animate(void *context, uint32_t percent)
{
    (void)percent;
    struct showing *showing = context;
    const struct event event = terminal_wait(0);
    const bool is_key = event.kind == EVENT_KEY;
    if (event.kind == EVENT_QUIT ||
        (is_key && bindings_action(showing->bindings, event.key) == ACTION_QUIT)) {
        showing->screen.next = PAGE_QUIT;
        return false;
    }
    showing->glimpse.is_still |= is_key;
    if (is_key || clock_hardware_now() >= showing->next_at) {
        glimpse_update(&showing->glimpse);
        canvas_clear(terminal_canvas());
        draw(showing, terminal_canvas());
        terminal_present();
        showing->next_at = clock_hardware_now() + GLIMPSE_FRAME;
    }
    return true;
}

static bool is_shown(const struct app *app, const struct recipe *recipe)
{
    return !app->settings.reduced_motion && recipe_is_carved(recipe) && !recipe->fog &&
           making_accepts(recipe->carving.width, recipe->carving.height);
}

bool show_prelude_during(struct app *app, const struct recipe *recipe, const char *title,
                         void (*work)(void *context, struct progress *progress), void *context)
{
    if (!is_shown(app, recipe)) {
        struct wait wait;
        work(context, waiting_start(&wait, app, title));
        return !wait.must_quit;
    }
    struct showing showing = {
        .plan = &recipe->carving, .title = title, .bindings = &app->settings.bindings};
    showing.screen =
        (struct screen){.context = &showing, .press = press, .draw = draw, .pause = skip};
    glimpse_attach(&showing.glimpse, &showing.screen);
    work(context, &(struct progress){.tell = animate, .context = &showing});
    const enum page next = loop_run(app, &showing.screen);
    glimpse_release(&showing.glimpse);
    return next != PAGE_QUIT;
}

static void do_nothing(void *context, struct progress *progress)
{
    (void)context;
    (void)progress;
}

bool show_prelude(struct app *app, const struct recipe *recipe, const char *title)
{
    return show_prelude_during(app, recipe, title, do_nothing, NULL);
}
