#include "monkeymaze/render/canvas.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/utf8.h"

static const struct cell blank = {' ', STYLE_TEXT, STYLE_GROUND, CELL_TEXT, 1, {0}};

static struct cell text_cell(uint32_t code, enum style style, uint8_t width)
{
    return (struct cell){code, (uint8_t)style, STYLE_GROUND, CELL_TEXT, width, {0}};
}

static struct cell *row_of(const struct canvas *canvas, int y)
{
    return canvas->cells + (ptrdiff_t)y * canvas->stride;
}

struct canvas canvas_create(int width, int height, enum capability capability)
{
    const size_t count = (size_t)width * (size_t)height;
    struct cell *cells = mem_alloc(count, sizeof *cells);
    for (size_t i = 0; i < count; i++)
        cells[i] = blank;
    const struct cell **parked = mem_alloc(1, sizeof(const struct cell *));
    *parked = cells;
    return (struct canvas){.cells = cells,
                           .width = width,
                           .height = height,
                           .stride = width,
                           .capability = capability,
                           .parked = parked};
}

void canvas_release(struct canvas *canvas)
{
    free(canvas->cells);
    free(canvas->parked);
    *canvas = (struct canvas){0};
}

struct canvas canvas_part(const struct canvas *canvas, struct rect area)
{
    const int left = clamp(area.x, 0, canvas->width);
    const int top = clamp(area.y, 0, canvas->height);
    struct canvas part = *canvas;
    part.width = clamp(area.x + area.width, left, canvas->width) - left;
    part.height = clamp(area.y + area.height, top, canvas->height) - top;
    if (part.width > 0 && part.height > 0)
        part.cells = row_of(canvas, top) + left;
    return part;
}

/* Returns `count` cells for the caller to overwrite; `count` must be at least 1. A wide character
 * that lies only half inside them is erased. */
static struct cell *claim(const struct canvas *canvas, int x, int y, int count)
{
    struct cell *cells = row_of(canvas, y) + x;
    if (cells[0].width == 0)
        cells[-1] = blank;
    if (cells[count - 1].width == 2)
        cells[count] = blank;
    return cells;
}

void canvas_set(const struct canvas *canvas, int x, int y, struct cell cell)
{
    if (canvas_at(canvas, x, y))
        *claim(canvas, x, y, 1) = cell;
}

void canvas_badge(const struct canvas *canvas, struct point at, enum style style, uint32_t code)
{
    canvas_set(canvas, at.x, at.y,
               (struct cell){code, (uint8_t)style, (uint8_t)style, CELL_BADGE, 1, {0}});
}

bool canvas_is_bare(const struct canvas *canvas, int x, int y)
{
    const struct cell *cell = canvas_at(canvas, x, y);
    if (!cell || cell->kind == CELL_COLOURS)
        return false;
    if (cell->kind == CELL_PIXELS)
        return style_is_floor(cell->paper) && style_is_floor(cell->style);
    const bool is_blank = cell->style == STYLE_TEXT && cell->code == ' ';
    return is_blank || cell->style == STYLE_FOG || style_is_light(cell->style);
}

void canvas_fill(const struct canvas *canvas, struct rect area, enum style style, uint32_t code)
{
    const struct canvas part = canvas_part(canvas, area);
    for (int y = 0; y < part.height && part.width > 0; y++) {
        struct cell *cells = claim(&part, 0, y, part.width);
        if (y > 0) /* Copying the first row is several times faster, and every frame has a fill. */
            memcpy(cells, part.cells, (size_t)part.width * sizeof *cells);
        else
            for (int x = 0; x < part.width; x++)
                cells[x] = text_cell(code, style, 1);
    }
    if (style == STYLE_SELECTED)
        canvas_park_cursor(&part, (struct point){0, 0});
}

void canvas_clear(const struct canvas *canvas)
{
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, canvas->height}, STYLE_TEXT, ' ');
    canvas_park_cursor(canvas, (struct point){0, 0});
}

struct point canvas_cursor(const struct canvas *canvas)
{
    const int index = (int)(*canvas->parked - canvas->cells);
    return (struct point){index % canvas->stride, index / canvas->stride};
}

void canvas_park_cursor(const struct canvas *canvas, struct point at)
{
    const struct cell *cell = canvas_at(canvas, at.x, at.y);
    if (cell)
        *canvas->parked = cell;
}

void canvas_copy(const struct canvas *to, const struct canvas *from)
{
    const struct canvas part = canvas_part(to, (struct rect){0, 0, from->width, from->height});
    for (int y = 0; y < part.height && part.width > 0; y++) {
        struct cell *cells = claim(&part, 0, y, part.width);
        memcpy(cells, row_of(from, y), (size_t)part.width * sizeof *cells);
        if (cells[0].width == 0)
            cells[0] = blank;
        if (cells[part.width - 1].width == 2)
            cells[part.width - 1] = blank;
    }
}

static int put_narrow(const struct canvas *canvas, int x, int y, enum style style, uint32_t code)
{
    canvas_set(canvas, x, y, text_cell(code, style, 1));
    return x + 1;
}

static int put_wide(const struct canvas *canvas, int x, int y, enum style style, uint32_t code)
{
    if (canvas_at(canvas, x, y) && canvas_at(canvas, x + 1, y)) {
        struct cell *cells = claim(canvas, x, y, 2);
        cells[0] = text_cell(code, style, 2);
        cells[1] = text_cell(' ', style, 0);
    } else {
        canvas_fill(canvas, (struct rect){x, y, 2, 1}, style, ' ');
    }
    return x + 2;
}

/* Most zero-width characters from U+2000 on are joiners and emoji selectors. They are left out,
 * because terminals disagree about the width of the result. The two Japanese marks are safe. */
static bool is_accent(uint32_t code)
{
    return code < 0x2000 || code == 0x3099 || code == 0x309a;
}

static void add_accent(const struct canvas *canvas, int x, int y, uint32_t code)
{
    const struct cell *last = canvas_at(canvas, x, y);
    if (last && last->width == 0)
        x--;
    if (!is_accent(code) || !canvas_at(canvas, x, y))
        return;
    uint16_t *accents = row_of(canvas, y)[x].accents;
    if (!accents[1])
        accents[accents[0] ? 1 : 0] = (uint16_t)code;
}

static bool is_plain(uint32_t code)
{
    return code >= ' ' && code <= '~';
}

int canvas_put(const struct canvas *canvas, int x, int y, enum style style, uint32_t code)
{
    if (is_plain(code))
        return put_narrow(canvas, x, y, style, code);
    if (canvas->capability == CAPABILITY_ASCII)
        return put_narrow(canvas, x, y, style, '?');
    switch (wcwidth((wchar_t)code)) {
    case 0:
        add_accent(canvas, x - 1, y, code);
        return x;
    case 1:
        return put_narrow(canvas, x, y, style, code);
    case 2:
        return put_wide(canvas, x, y, style, code);
    default:
        return put_narrow(canvas, x, y, style, '?');
    }
}

int canvas_glyph(const struct canvas *canvas, int x, int y, enum style style, enum glyph glyph)
{
    return put_narrow(canvas, x, y, style, glyph_code(glyph, canvas->capability));
}

static int put_escaped(const struct canvas *canvas, int x, int y, enum style style, uint8_t byte)
{
    char escape[sizeof "\\xNN"];
    snprintf(escape, sizeof escape, "\\x%02x", (unsigned)byte);
    for (const char *next = escape; *next; next++)
        x = put_narrow(canvas, x, y, style, (uint32_t)*next);
    return x;
}

int canvas_text(const struct canvas *canvas, int x, int y, enum style style, const char *text)
{
    /* Nearly all text is plain ASCII, which needs no decoding. */
    for (; is_plain((uint8_t)*text); text++)
        x = put_narrow(canvas, x, y, style, (uint32_t)*text);
    struct span rest = span_of(text);
    while (rest.length > 0) {
        const uint8_t byte = (uint8_t)rest.start[0];
        const uint32_t code = utf8_next_visible(&rest);
        if (code)
            x = canvas_put(canvas, x, y, style, code);
        else
            x = put_escaped(canvas, x, y, style, byte);
    }
    return x;
}

int canvas_print(const struct canvas *canvas, int x, int y, enum style style, const char *format,
                 ...)
{
    char text[4096]; /* This is more than the widest row can show. */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, style, text);
}

int canvas_text_width(const struct canvas *canvas, const char *text)
{
    /* Row -1 is clipped, so nothing is drawn. */
    return canvas_text(canvas, 0, -1, STYLE_TEXT, text);
}

int canvas_text_within(const struct canvas *canvas, int x, int y, int width, enum style style,
                       const char *text)
{
    if (width <= 0)
        return x;
    if (canvas_text_width(canvas, text) <= width)
        return canvas_text(canvas, x, y, style, text);
    const struct canvas left = canvas_part(canvas, (struct rect){0, 0, x + width - 1, y + 1});
    canvas_text(&left, x, y, style, text);
    return canvas_glyph(canvas, x + width - 1, y, style, GLYPH_ELLIPSIS);
}

void canvas_text_centred(const struct canvas *canvas, int y, enum style style, const char *text)
{
    const int x = at_least((canvas->width - canvas_text_width(canvas, text)) / 2, 0);
    canvas_text_within(canvas, x, y, canvas->width, style, text);
}

struct canvas canvas_box(const struct canvas *canvas, struct rect area, enum style style)
{
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    const struct rect sides = {area.x, area.y + 1, area.width, area.height - 2};
    const struct rect inside = {area.x + 1, sides.y, area.width - 2, sides.height};
    canvas_fill(canvas, area, style, glyph_code(GLYPH_HORIZONTAL, canvas->capability));
    canvas_fill(canvas, sides, style, glyph_code(GLYPH_VERTICAL, canvas->capability));
    canvas_fill(canvas, inside, STYLE_TEXT, ' ');
    canvas_glyph(canvas, area.x, area.y, style, GLYPH_BOX_TOP_LEFT);
    canvas_glyph(canvas, right, area.y, style, GLYPH_BOX_TOP_RIGHT);
    canvas_glyph(canvas, area.x, bottom, style, GLYPH_BOX_BOTTOM_LEFT);
    canvas_glyph(canvas, right, bottom, style, GLYPH_BOX_BOTTOM_RIGHT);
    return canvas_part(canvas, inside);
}

/* Ends the line at the last space that lets it fit. Returns the rest, or NULL if there is none. */
static char *break_line(const struct canvas *canvas, char *line, int width)
{
    char *end = NULL;
    while (canvas_text_width(canvas, line) > width) {
        char *space = strrchr(line, ' ');
        if (!space)
            break;
        if (end)
            *end = ' '; /* The previous attempt was too long. */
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
