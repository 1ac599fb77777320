#include "monkeymaze/render/paragraph.h"

#include <string.h>

/* Ends the line at the last space that lets it fit, if there is one, and returns the rest. */
static char *break_line(const struct canvas *canvas, char *line, int width)
{
    char *end = NULL;
    while (canvas_text_width(canvas, line) > width) {
        char *space = strrchr(line, ' ');
        if (!space)
            break;
        if (end)
            *end = ' '; /* the earlier try was too long */
        end = space;
        *end = '\0';
    }
    return end ? end + 1 : NULL;
}

int paragraph_draw(const struct canvas *area, enum style style, const char *text)
{
    char copy[ERROR_MESSAGE_MAX];
    snprintf(copy, sizeof copy, "%s", text);
    char *line = copy;
    int rows = 0;
    while (line && rows < area->height) {
        char *rest = rows + 1 < area->height ? break_line(area, line, area->width) : NULL;
        canvas_text_within(area, 0, rows, area->width, style, line);
        line = rest;
        rows++;
    }
    return rows;
}

int paragraph_rows(const struct canvas *canvas, const char *text, int width, int most)
{
    char copy[ERROR_MESSAGE_MAX];
    snprintf(copy, sizeof copy, "%s", text);
    char *line = copy;
    int rows = 0;
    while (line && rows < most) {
        line = break_line(canvas, line, width);
        rows++;
    }
    return rows;
}
