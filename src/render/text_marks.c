/* This file has the parts that the pixel painter and the character painter share, because both draw
 * them with characters. */
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "painter.h"

enum { CELLS_PER_DROP = 17, BURST_RINGS = 3 };

void text_fog(const struct window *window)
{
    canvas_fill(window->canvas, window_maze(window), STYLE_FOG,
                glyph_code(GLYPH_FOG, window->canvas->capability));
}

void text_gate_bars(const struct window *window, const struct gate *gate, enum glyph glyph)
{
    const struct rect cells = pixels_as_cells(window_side(window, gate->room, gate->side));
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            draw_hint_glyph(window, (struct point){x, y}, STYLE_GATE, glyph);
}

/* An open gate is a dotted line with the same small letter as its plate. */
void text_gate(const struct window *window, const struct gate *gate, bool is_open)
{
    const struct point at = window_place(window, gate_position(window->maze, gate));
    if (is_open) {
        text_gate_bars(window, gate, GLYPH_DOT);
        window->painter->character(window->canvas, at, STYLE_GATE, 'a' + gate->letter);
        return;
    }
    window->painter->closed_gate(window, gate);
    canvas_badge(window->canvas, at, STYLE_GATE, 'A' + gate->letter);
}

void text_thing(const struct window *window, struct position place, struct symbol symbol)
{
    const struct point at = window_place(window, place);
    window->painter->symbol(window->canvas, at, symbol);
    if (symbol.figure.has_umbrella)
        window->painter->character(window->canvas, (struct point){at.x, at.y - 1}, STYLE_MONKEY,
                                   glyph_code(GLYPH_UMBRELLA, window->canvas->capability));
}

void text_hint(const struct window *window, struct position place, struct symbol symbol)
{
    const struct symbol_cell cell = symbol.cells[SYMBOL_MIDDLE];
    draw_hint(window, window_place(window, place), cell.style, cell.code);
}

void text_marker(const struct window *window, struct point cell, struct symbol symbol)
{
    window->painter->symbol(window->canvas, cell, symbol);
}

void text_path(const struct window *window, uint32_t room, unsigned arms, enum style style,
               enum path_kind kind)
{
    const struct point at = window_room(window, room);
    const struct point pitch = window_pitch(window);
    const enum glyph first = kind == PATH_PATROL ? GLYPH_JOINT : GLYPH_THREAD;
    const enum glyph across = first + wall_bit(EAST) + wall_bit(WEST);
    const enum glyph down = first + wall_bit(NORTH) + wall_bit(SOUTH);
    draw_hint_glyph(window, at, style, first + arms);
    if (arms & wall_bit(EAST))
        for (int i = 1; i < pitch.x; i++)
            draw_hint_glyph(window, (struct point){at.x + i, at.y}, style, across);
    if (arms & wall_bit(SOUTH))
        for (int i = 1; i < pitch.y; i++)
            draw_hint_glyph(window, (struct point){at.x, at.y + i}, style, down);
}

/* A drop is drawn only in a blank cell of floor. */
void text_scatter(const struct window *window, struct point slid, enum style style,
                  enum glyph glyph)
{
    const struct canvas maze = canvas_part(window->canvas, window_maze(window));
    const struct canvas *canvas = &maze;
    const uint32_t code = glyph_code(glyph, canvas->capability);
    for (int y = 0; y < canvas->height; y++) {
        const uint64_t hash = hash_number(HASH_START, (uint64_t)(y - slid.y));
        const int shift = (int)(hash >> 56) + slid.x; /* This uses the top byte of the hash. */
        for (int x = -(shift % CELLS_PER_DROP); x < canvas->width; x += CELLS_PER_DROP)
            if (canvas_is_bare(canvas, x, y) && canvas_at(canvas, x, y)->code == ' ')
                window->painter->character(canvas, (struct point){x, y}, style, code);
    }
}

void text_burst(const struct window *window, struct position place, uint32_t age, enum style style,
                uint32_t code)
{
    static const struct {
        int dx, dy;
        uint32_t stroke;
    } rays[] = {{0, -1, '|'}, {1, -1, '/'}, {1, 0, '-'},  {1, 1, '\\'},
                {0, 1, '|'},  {-1, 1, '/'}, {-1, 0, '-'}, {-1, -1, '\\'}};
    const struct point middle = window_place(window, place);
    const int rows = window_pitch(window).y / 2 + (int)age * BURST_RINGS / BURST_TICKS;
    for (size_t i = 0; i < COUNT_OF(rays); i++) {
        const int columns = rays[i].dy == 0 ? 2 * rows + 1 : 2 * rows;
        const int x = middle.x + rays[i].dx * columns;
        const int y = middle.y + rays[i].dy * rows;
        draw_hint(window, (struct point){x, y}, style, code ? code : rays[i].stroke);
    }
}
