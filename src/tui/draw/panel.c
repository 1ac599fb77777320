#include "panel.h"

#include <stdarg.h>

#include "monkeymaze/base/bounds.h"

enum { PADDING = 2, KEY_GAP = 2, SPARED_ROWS = 3 };

void panel_add(struct panel *panel, enum style style, const char *format, ...)
{
    if (panel->count < PANEL_LINES_MAX)
        panel->count++;
    struct panel_line *line = &panel->lines[panel->count - 1];
    *line = (struct panel_line){.style = style};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
}

void panel_set_key(struct panel *panel, struct key_label key)
{
    if (panel->count > 0)
        panel->lines[panel->count - 1].key = key;
}

struct measures {
    int indent; /* of the text behind a key */
    int width, height;
    bool is_tight; /* too high for the window, so empty lines go */
};

static bool is_left_out(const struct panel_line *line, const struct measures *measures)
{
    return measures->is_tight && line->text[0] == '\0';
}

static struct measures measure(const struct canvas *canvas, const struct panel *panel)
{
    struct measures measures = {
        .is_tight = panel->headroom.y + panel->count + 2 > canvas->height,
        .width = at_least(canvas_text_width(canvas, panel->title) + 2, panel->headroom.x),
        .height = panel->headroom.y};
    for (int i = 0; i < panel->count; i++)
        measures.indent = at_least(measures.indent,
                                   canvas_text_width(canvas, panel->lines[i].key.text) + KEY_GAP);
    for (int i = 0; i < panel->count; i++) {
        const struct panel_line *line = &panel->lines[i];
        const int indent = line->key.text[0] ? measures.indent : 0;
        measures.width = at_least(measures.width, indent + canvas_text_width(canvas, line->text));
        if (!is_left_out(line, &measures))
            measures.height++;
    }
    return measures;
}

static int choose_top(int rows, int height, int spared_row)
{
    const int centred = (rows - height) / 2;
    const int above = spared_row - SPARED_ROWS - height;
    const int below = spared_row + SPARED_ROWS + 1;
    if (spared_row >= rows / 2)
        return at_least(at_most(centred, above), 0);
    return at_most(at_least(centred, below), rows - height);
}

struct canvas panel_draw(const struct canvas *canvas, const struct panel *panel, int spared_row)
{
    const struct measures measures = measure(canvas, panel);
    const int width = at_most(measures.width + 2 * PADDING + 2, canvas->width);
    const int height = at_most(measures.height + 2, canvas->height);
    const struct rect frame = {(canvas->width - width) / 2,
                               choose_top(canvas->height, height, spared_row), width, height};
    const struct canvas inside = canvas_box(canvas, frame, panel->style);
    canvas_print(canvas, frame.x + PADDING, frame.y, panel->style, " %s ", panel->title);
    canvas_park_cursor(canvas, (struct point){frame.x + PADDING + 1, frame.y});
    const int left = at_least(0, (inside.width - measures.width) / 2);
    int y = panel->headroom.y;
    for (int i = 0; i < panel->count; i++) {
        const struct panel_line *line = &panel->lines[i];
        const int x = left + (line->key.text[0] ? measures.indent : 0);
        if (is_left_out(line, &measures))
            continue;
        if (line->style == STYLE_SELECTED)
            canvas_park_cursor(&inside, (struct point){left, y});
        canvas_text(&inside, left, y, STYLE_KEY, line->key.text);
        canvas_text_within(&inside, x, y, inside.width - x, line->style, line->text);
        y++;
    }
    return canvas_part(&inside, (struct rect){left, 0, measures.width, panel->headroom.y});
}
