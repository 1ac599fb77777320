#include "monkeymaze/render/pixels.h"

#include "monkeymaze/base/bounds.h"

static enum style upper_of(const struct cell *cell)
{
    return cell->kind == CELL_COLOURS ? STYLE_GROUND : cell->paper;
}

static enum style lower_of(const struct cell *cell)
{
    return cell->kind == CELL_PIXELS ? cell->style : upper_of(cell);
}

/* A cell of one colour is a space, because some fonts leave gaps around a block character. */
static struct cell cell_of(enum style upper, enum style lower)
{
    const uint32_t code = upper == lower ? ' ' : U'▄';
    return (struct cell){code, (uint8_t)lower, (uint8_t)upper, CELL_PIXELS, 1, {0}};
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

void pixels_fill(const struct canvas *canvas, struct rect area, enum style style)
{
    const int right = at_most(area.x + area.width, canvas->width);
    const int bottom = at_most(area.y + area.height, canvas->height * PIXELS_PER_ROW);
    for (int row = at_least(row_of(area.y), 0); row * PIXELS_PER_ROW < bottom; row++) {
        const bool has_upper = row * PIXELS_PER_ROW >= area.y;
        const bool has_lower = row * PIXELS_PER_ROW + 1 < bottom;
        for (int x = at_least(area.x, 0); x < right; x++) {
            const struct cell *cell = canvas_at(canvas, x, row);
            canvas_set(
                canvas, x, row,
                cell_of(has_upper ? style : upper_of(cell), has_lower ? style : lower_of(cell)));
        }
    }
}

/* Light calls this for every lit pixel of every frame, so it changes the cell in place. */
void pixels_tint(const struct canvas *canvas, int x, int y, enum style paint)
{
    if (y < 0 || !canvas_at(canvas, x, y / PIXELS_PER_ROW))
        return;
    struct cell *cell = canvas->cells + (ptrdiff_t)(y / PIXELS_PER_ROW) * canvas->stride + x;
    const bool is_upper = y % PIXELS_PER_ROW == 0;
    const enum style present = is_upper ? upper_of(cell) : lower_of(cell);
    if (paint <= present || !style_is_floor(present) || cell->kind == CELL_BADGE ||
        cell->width != 1)
        return;
    if (cell->kind != CELL_MARK)
        *cell = is_upper ? cell_of(paint, lower_of(cell)) : cell_of(upper_of(cell), paint);
    else if (!is_upper)
        cell->paper = (uint8_t)paint;
}

void pixels_tint_area(const struct canvas *canvas, struct rect area, enum style paint)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            pixels_tint(canvas, x, y, paint);
}

bool pixels_are_lit(const struct canvas *canvas, struct point at)
{
    const struct cell *cell = canvas_at(canvas, at.x, at.y);
    return cell && (style_is_light(upper_of(cell)) || style_is_light(lower_of(cell)));
}

void pixels_put_character(const struct canvas *canvas, struct point at, enum style style,
                          uint32_t code)
{
    const struct cell *cell = canvas_at(canvas, at.x, at.y);
    if (!cell)
        return;
    /* A character has only one background colour. If half of the cell is wall, the wall is chosen,
     * because floor would look like a gap in the wall. Otherwise the lower pixel is chosen, because
     * the middle of a room is there. */
    const enum style paper = style_is_floor(upper_of(cell)) ? lower_of(cell) : upper_of(cell);
    canvas_set(canvas, at.x, at.y,
               (struct cell){code, (uint8_t)style, (uint8_t)paper, CELL_MARK, 1, {0}});
}
