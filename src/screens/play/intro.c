#include "intro.h"

#include "maze_preview.h"
#include "monkeymaze/render/carve_view.h"

struct intro {
    struct ui *ui;
    struct screen screen;
    struct maze_preview preview;
    const struct carving *plan;
    struct phrase title;
    bool is_working;
    int64_t next_at; /* the time of the next picture during the work */
};

static void skip(void *context)
{
    struct intro *intro = context;
    intro->preview.is_still = true;
    if (!intro->is_working)
        intro->screen.result = RESULT_DONE;
}

static void input(void *context, enum action action, const struct event *event)
{
    (void)action;
    if (event->kind == EVENT_KEY || event->mouse.action == MOUSE_PRESS)
        skip(context);
}

static void draw(void *context, const struct canvas *canvas)
{
    struct intro *intro = context;
    const struct carve_animation *animation = maze_preview_of(&intro->preview, intro->plan);
    const struct canvas body = ui_body(canvas);
    canvas_text_within(canvas, 1, 0, canvas->width - 2, STYLE_TITLE, intro->title.text);
    carve_view_draw(&body, animation, CARVE_VIEW_ORNAMENT);
    footer_draw_message(canvas, STYLE_DIM, "Any key skips this.", false);
    if (carve_animation_is_carved(animation))
        skip(intro);
}

static bool animate(void *context, uint32_t percent)
{
    (void)percent;
    struct intro *intro = context;
    if (clock_hardware_now() < intro->next_at)
        return true;
    intro->next_at = clock_hardware_now() + PREVIEW_FRAME;
    return ui_poll(intro->ui, &intro->screen) != RESULT_QUIT;
}

void intro_run(struct ui *ui, const struct recipe *recipe, intro_work *work, void *context)
{
    struct intro intro = {.ui = ui,
                          .plan = &recipe->carving,
                          .title = mode_of(recipe)->title(recipe),
                          .is_working = true};
    const bool is_shown = !ui->settings.reduced_motion && !recipe->fog;
    intro.screen = (struct screen){
        .context = &intro, .input = input, .draw = draw, .pause = skip, .help.is_hidden = true};
    maze_preview_attach(&intro.preview, &intro.screen);
    struct busy busy;
    struct progress animated = {.tell = animate, .context = &intro};
    if (work)
        work(context, is_shown ? &animated : busy_start(&busy, ui, intro.title.text));
    intro.is_working = false;
    if (is_shown && !intro.preview.is_still)
        ui_run(ui, &intro.screen);
    maze_preview_release(&intro.preview);
}
