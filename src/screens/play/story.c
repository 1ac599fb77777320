#include "story.h"

#include "monkeymaze/base/bounds.h"

enum { HEADING_ROWS = 2 };

struct story_screen {
    struct ui *ui;
    struct screen screen;
    struct phrase heading;
    const struct story *story;
};

static int width_of(const struct canvas *canvas, const struct story *story)
{
    int width = 0;
    for (uint32_t i = 0; i < story->line_count; i++)
        width = at_least(width, canvas_text_width(canvas, story->lines[i]));
    return at_most(width, canvas->width - 2);
}

int story_rows(const struct canvas *canvas, const struct story *story)
{
    int rows = 0;
    for (uint32_t i = 0; i < story->line_count; i++)
        rows += paragraph_rows(canvas, story->lines[i], width_of(canvas, story), canvas->height);
    return rows;
}

void story_draw(const struct canvas *canvas, int top, const struct story *story)
{
    const int width = width_of(canvas, story);
    for (uint32_t i = 0; i < story->line_count && top < canvas->height; i++) {
        const struct canvas area = canvas_part(
            canvas, (struct rect){(canvas->width - width) / 2, top, width, canvas->height - top});
        top += paragraph_draw(&area, STYLE_TEXT, story->lines[i]);
    }
}

static void draw(void *context, const struct canvas *canvas)
{
    static const struct key_hint hints[] = {{ACTION_CONFIRM, "begin"}, {0}};
    const struct story_screen *telling = context;
    const struct canvas body = ui_above_footer(canvas);
    const int top =
        at_least(0, (body.height - HEADING_ROWS - story_rows(&body, telling->story)) / 2);
    canvas_text_centred(&body, top, STYLE_TITLE, telling->heading.text);
    story_draw(&body, top + HEADING_ROWS, telling->story);
    canvas_park_cursor(&body, (struct point){0, top});
    footer_draw_notice_or(telling->ui, canvas, "", false);
    footer_draw_keys(telling->ui, canvas, hints);
}

static void input(void *context, enum action action, const struct event *event)
{
    (void)action;
    struct story_screen *telling = context;
    if (event->kind == EVENT_KEY || event->mouse.action == MOUSE_PRESS)
        telling->screen.result = RESULT_DONE;
}

void story_run(struct ui *ui, const struct recording *run)
{
    const struct metadata *metadata = run->metadata;
    if (metadata->story.line_count == 0)
        return;
    struct story_screen telling = {
        .ui = ui,
        .heading = metadata->chapter[0] ? phrase_format("%s", metadata->chapter)
                                        : mode_of(run->recipe)->title(run->recipe),
        .story = &metadata->story,
    };
    telling.screen = (struct screen){.context = &telling, .input = input, .draw = draw};
    ui_run(ui, &telling.screen);
}
