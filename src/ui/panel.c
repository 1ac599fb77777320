#include "monkeymaze/ui/panel.h"

#include <stdarg.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/ui/footer.h"

enum { PADDING = 2, KEY_GAP = 2 };

void panel_add(struct panel *panel, enum style style, const char *format, ...)
{
    if (panel->count < PANEL_LINES_MAX)
        panel->count++;
    struct panel_line *line = &panel->lines[panel->count - 1];
    *line = (struct panel_line){.keys = ACTION_NONE, .style = style};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
}

void panel_add_gap(struct panel *panel)
{
    panel_add(panel, STYLE_TEXT, "%s", "");
}

void panel_add_choice(struct panel *panel, int keys, const char *text)
{
    panel_add(panel, STYLE_TEXT, "%s", text);
    panel->lines[panel->count - 1].keys = keys;
}

static struct key_label key_of(const struct ui *ui, const struct panel_line *line)
{
    if (line->keys == ACTION_NONE)
        return (struct key_label){""};
    return key_hint_label(&ui->settings.bindings, line->keys);
}

struct measures {
    int indent; /* of the text that follows a key */
    int width, height;
    bool is_tight; /* The panel is too high for the window, so empty lines are left out. */
};

static bool is_left_out(const struct panel_line *line, const struct measures *measures)
{
    return measures->is_tight && line->text[0] == '\0';
}

static struct measures measure(const struct ui *ui, const struct canvas *canvas,
                               const struct panel *panel)
{
    struct measures measures = {
        .is_tight = panel->headroom.y + panel->count + 2 > canvas->height,
        .width = at_least(canvas_text_width(canvas, panel->title) + 2, panel->headroom.x),
        .height = panel->headroom.y};
    for (int i = 0; i < panel->count; i++)
        measures.indent =
            at_least(measures.indent,
                     canvas_text_width(canvas, key_of(ui, &panel->lines[i]).text) + KEY_GAP);
    for (int i = 0; i < panel->count; i++) {
        const struct panel_line *line = &panel->lines[i];
        const int indent = key_of(ui, line).text[0] ? measures.indent : 0;
        measures.width = at_least(measures.width, indent + canvas_text_width(canvas, line->text));
        if (!is_left_out(line, &measures))
            measures.height++;
    }
    return measures;
}

struct point panel_size(const struct ui *ui, const struct canvas *canvas, const struct panel *panel)
{
    const struct measures measures = measure(ui, canvas, panel);
    return (struct point){measures.width + 2 * PADDING + 2, measures.height + 2};
}

struct canvas panel_draw(struct ui *ui, const struct canvas *canvas, const struct panel *panel)
{
    const struct measures measures = measure(ui, canvas, panel);
    const struct point size = panel_size(ui, canvas, panel);
    const struct rect frame =
        canvas_middle(canvas, at_most(size.x, canvas->width), at_most(size.y, canvas->height));
    const struct canvas inside = canvas_box(canvas, frame, panel->style);
    canvas_print(canvas, frame.x + PADDING, frame.y, panel->style, " %s ", panel->title);
    canvas_park_cursor(canvas, (struct point){frame.x + PADDING + 1, frame.y});
    const int left = at_least(0, (inside.width - measures.width) / 2);
    int y = panel->headroom.y;
    for (int i = 0; i < panel->count; i++) {
        const struct panel_line *line = &panel->lines[i];
        const int x = left + (key_of(ui, line).text[0] ? measures.indent : 0);
        if (is_left_out(line, &measures))
            continue;
        const struct canvas row = canvas_part(&inside, (struct rect){0, y, inside.width, 1});
        if (line->keys < ACTION_NONE)
            ui_add_button(ui, &row, (enum action)line->keys);
        canvas_text(&inside, left, y, STYLE_KEY, key_of(ui, line).text);
        canvas_text_within(&inside, x, y, inside.width - x, line->style, line->text);
        y++;
    }
    return canvas_part(&inside, (struct rect){left, 0, measures.width, panel->headroom.y});
}

struct question {
    struct ui *ui;
    struct screen screen;
    struct panel panel;
};

static void answer(void *context, enum action action, const struct event *event)
{
    struct question *question = context;
    if (action == ACTION_CONFIRM || event->key == 'y' || event->key == 'Y')
        question->screen.result = RESULT_DONE;
    else if (event->kind == EVENT_KEY || action != ACTION_NONE)
        question->screen.result = RESULT_BACK;
}

static void draw_question(void *context, const struct canvas *canvas)
{
    static const struct key_hint hints[] = {
        {ACTION_CONFIRM, "choose"}, {ACTION_MENU, "close"}, {0}};
    struct question *question = context;
    const struct canvas body = ui_body(canvas);
    panel_draw(question->ui, &body, &question->panel);
    footer_draw_keys(question->ui, canvas, hints);
}

bool panel_ask(struct ui *ui, const char *question, const char *yes, const char *no)
{
    struct question asked = {.ui = ui, .panel = {.title = question, .style = STYLE_WARNING}};
    asked.screen = (struct screen){.context = &asked,
                                   .input = answer,
                                   .draw = draw_question,
                                   .help = ui->top->help,
                                   .is_overlay = true};
    panel_add_choice(&asked.panel, ACTION_CONFIRM, yes);
    panel_add_choice(&asked.panel, ACTION_MENU, no);
    return ui_run(ui, &asked.screen) == RESULT_DONE;
}
