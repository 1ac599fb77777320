#include "monkeymaze/render/pixels.h"

#include "monkeymaze/base/bounds.h"

static enum style upper_of(const struct cell *cell)
{
    return cell->paper;
}

static enum style lower_of(const struct cell *cell)
{
    return cell->kind == CELL_PIXELS ? cell->style : cell->paper;
}

/* A cell of one colour is a space, because some fonts leave gaps around a block character. */
static struct cell cell_of(enum style upper, enum style lower)
{
    const uint32_t code = upper == lower ? ' ' : U'▄';
    return (struct cell){code, (uint8_t)lower, (uint8_t)upper, CELL_PIXELS, 1};
}

/* Returns the row of a pixel. It rounds down for a negative `y` too. */
static int row_of(int y)
{
    return y >= 0 ? y / PIXELS_PER_ROW : (y - 1) / PIXELS_PER_ROW;
}

struct rect pixels_as_cells(struct rect area)
{
    const int top = row_of(area.y);
    return (struct rect){area.x, top, area.width, row_of(area.y + area.height) - top};
}

enum style pixels_at(const struct canvas *canvas, int x, int y)
{
    const struct cell *cell = canvas_at(canvas, x, row_of(y));
    if (!cell)
        return STYLE_GROUND;
    return y % PIXELS_PER_ROW == 0 ? upper_of(cell) : lower_of(cell);
}

static void set_pixel(const struct canvas *canvas, int x, int y, enum style style)
{
    const int row = y / PIXELS_PER_ROW;
    const struct cell *cell = canvas_at(canvas, x, row);
    if (y % PIXELS_PER_ROW == 0)
        canvas_set(canvas, x, row, cell_of(style, lower_of(cell)));
    else
        canvas_set(canvas, x, row, cell_of(upper_of(cell), style));
}

void pixels_fill(const struct canvas *canvas, struct rect area, enum style style)
{
    const int right = at_most(area.x + area.width, canvas->width);
    const int bottom = at_most(area.y + area.height, canvas->height * PIXELS_PER_ROW);
    for (int y = at_least(area.y, 0); y < bottom; y++)
        for (int x = at_least(area.x, 0); x < right; x++)
            set_pixel(canvas, x, y, style);
}

static enum style tinted(enum style present, enum style paint)
{
    return style_is_floor(present) && paint > present ? paint : present;
}

void pixels_tint(const struct canvas *canvas, int x, int row, enum style upper, enum style lower)
{
    const struct cell *cell = canvas_at(canvas, x, row);
    if (!cell || cell->kind == CELL_BADGE)
        return;
    struct cell result = *cell;
    if (cell->kind == CELL_MARK)
        result.paper = (uint8_t)tinted(cell->paper, upper);
    else
        result = cell_of(tinted(upper_of(cell), upper), tinted(lower_of(cell), lower));
    canvas_set(canvas, x, row, result);
}

void pixels_wash(const struct canvas *canvas, struct rect area, enum style paint)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        const bool is_upper = y % PIXELS_PER_ROW == 0;
        for (int x = area.x; x < area.x + area.width; x++)
            pixels_tint(canvas, x, row_of(y), is_upper ? paint : STYLE_GROUND,
                        is_upper ? STYLE_GROUND : paint);
    }
}

bool pixels_are_bare(const struct canvas *canvas, int x, int y)
{
    const struct cell *cell = canvas_at(canvas, x, y);
    if (!cell)
        return false;
    if (cell->kind == CELL_PIXELS)
        return style_is_floor(upper_of(cell)) && style_is_floor(lower_of(cell));
    const bool is_blank = cell->style == STYLE_TEXT && cell->code == ' ';
    return is_blank || cell->style == STYLE_FOG || style_is_light(cell->style);
}

bool pixels_are_lit(const struct canvas *canvas, int x, int y)
{
    const struct cell *cell = canvas_at(canvas, x, y);
    return cell && (style_is_light(cell->paper) || style_is_light(cell->style));
}

void pixels_mark(const struct canvas *canvas, int x, int y, enum style style, uint32_t code)
{
    const struct cell *cell = canvas_at(canvas, x, y);
    if (!cell || canvas->capability != CAPABILITY_SOLID) {
        canvas_put(canvas, x, y, style, code);
        return;
    }
    /* A character has only one background colour. If half of the cell is wall, the wall is chosen,
     * because floor would look like a gap in the wall. */
    const enum style paper = style_is_floor(lower_of(cell)) ? upper_of(cell) : lower_of(cell);
    canvas_set(canvas, x, y, (struct cell){code, (uint8_t)style, (uint8_t)paper, CELL_MARK, 1});
}

void pixels_hint(const struct canvas *canvas, int x, int y, enum style style, uint32_t code)
{
    if (pixels_are_bare(canvas, x, y))
        pixels_mark(canvas, x, y, style, code);
}

void pixels_badge(const struct canvas *canvas, int x, int y, enum style style, uint32_t code)
{
    canvas_set(canvas, x, y, (struct cell){code, (uint8_t)style, (uint8_t)style, CELL_BADGE, 1});
}
