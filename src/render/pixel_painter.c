/* This painter draws the solid look without sprites, straight on the canvas. Walls, floors and
 * light are coloured pixels, and everything else is characters on them. */
#include "painter.h"

static void paint_floor(const struct window *window, uint32_t room, enum style style)
{
    const struct rect floor = window_floor(window, room);
    pixels_fill(window->canvas,
                (struct rect){floor.x - 1, floor.y - 1, floor.width + 2, floor.height + 2}, style);
}

/* With large rooms, a wall has a shadow below it, and a faint dot marks each corner in a hall. */
static void paint_corner(const struct window *window, struct point room, unsigned arms,
                         enum style style)
{
    const struct canvas *canvas = window->canvas;
    const bool has_trim = window->room_size >= ROOM_SIZE_LARGE;
    const struct point at = window_corner(window, room);
    if (arms == 0) {
        if (has_trim)
            pixels_fill(canvas, (struct rect){at.x, at.y, 1, 1}, STYLE_TRIM);
        return;
    }
    const int width = arms & wall_bit(EAST) ? window->room_size : 1;
    const int height = arms & wall_bit(SOUTH) ? window->room_size : 1;
    pixels_fill(canvas, (struct rect){at.x, at.y, width, 1}, style);
    pixels_fill(canvas, (struct rect){at.x, at.y, 1, height}, style);
    if (has_trim && room.y < (int)window->maze->height)
        pixels_tint_area(canvas, (struct rect){at.x, at.y + 1, width, 1}, STYLE_TRIM);
}

static void recolour_walls(const struct window *window, struct rect area, enum style style)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (!style_is_floor(pixels_at(window->canvas, x, y)))
                pixels_fill(window->canvas, (struct rect){x, y, 1, 1}, style);
}

static void paint_closed_gate(const struct window *window, const struct gate *gate)
{
    pixels_fill(window->canvas, window_side(window, gate->room, gate->side), STYLE_GATE);
}

static void paint_light(const struct window *window, struct point pixel, enum style paint)
{
    pixels_tint(window->canvas, pixel.x, pixel.y, paint);
}

static void paint_coming_light(const struct window *window, uint32_t room, enum direction way)
{
    const struct point at = window_room(window, room);
    if (!pixels_are_lit(window->canvas, at))
        draw_hint_glyph(window, at, STYLE_TURN, glyph_route(way));
}

static void paint_ripple(const struct window *window, uint32_t room)
{
    pixels_tint_area(window->canvas, window_floor(window, room), STYLE_RIPPLE);
}

/* The key is always drawn as a badge of its own colour. So is a gem in light, where an ordinary
 * character would be dark. */
static void paint_symbol(const struct canvas *canvas, struct point middle, struct symbol symbol)
{
    symbol_erase_exit(canvas, middle, symbol, symbol.is_badge);
    for (int i = 0; i < SYMBOL_WIDTH; i++) {
        const struct symbol_cell cell = symbol.cells[i];
        const struct point at = {middle.x - SYMBOL_MIDDLE + i, middle.y};
        const bool is_key = cell.style == STYLE_TREASURE;
        if (symbol.is_badge)
            canvas_badge(canvas, at, is_key ? cell.style : symbol.cells[SYMBOL_MIDDLE].style,
                         cell.code ? cell.code : ' ');
        else if (cell.code && (is_key || (cell.style == STYLE_GEM && pixels_are_lit(canvas, at))))
            canvas_badge(canvas, at, cell.style, cell.code);
        else if (cell.code)
            pixels_put_character(canvas, at, cell.style, cell.code);
    }
}

static struct symbol light_symbol(enum capability capability)
{
    (void)capability;
    return symbol_badge(0, 0, 0, STYLE_LIGHT + LIGHT_RINGS - 1);
}

static const enum style shade_paints[SHADE_COUNT] = {
    [SHADE_ROCK] = STYLE_WALL,      [SHADE_FLOOR] = STYLE_FLOOR,    [SHADE_SEARCHED] = STYLE_RIPPLE,
    [SHADE_ALTERED] = STYLE_RIPPLE, [SHADE_HELD] = STYLE_LIGHT + 2, [SHADE_ROUTE] = STYLE_GOOD,
    [SHADE_HEAD] = STYLE_PLAYER,
};

static void paint_dot(const struct window *window, struct rect area, enum shade shade)
{
    pixels_fill(window->canvas, area, shade_paints[shade]);
}

static void paint_label(const struct window *window, const struct carved_room *carved)
{
    const enum style paint = shade_paints[carved->shade];
    const struct point middle = window_room(window, carved->room);
    for (int i = 0; i < SYMBOL_WIDTH; i++) {
        const struct point at = {middle.x - SYMBOL_MIDDLE + i, middle.y};
        if (!carved->label[i])
            continue;
        if (style_is_floor(paint) || carved->shade == SHADE_ROCK)
            pixels_put_character(window->canvas, at,
                                 style_is_light(paint) ? STYLE_SHADE : STYLE_TEXT,
                                 carved->label[i]);
        else
            canvas_badge(window->canvas, at, paint, carved->label[i]);
    }
}

/* At the map's size no floor has been drawn yet, and there is no space for a label. */
static void paint_carved_room(const struct window *window, const struct carved_room *carved)
{
    const bool is_small = window->room_size == ROOM_SIZE_MAP;
    if (is_small || carved->shade > SHADE_FLOOR) {
        paint_dot(window, window_floor(window, carved->room), carved->shade);
        if (carved->east != SHADE_ROCK)
            paint_dot(window, window_side(window, carved->room, EAST), carved->east);
        if (carved->south != SHADE_ROCK)
            paint_dot(window, window_side(window, carved->room, SOUTH), carved->south);
    }
    if (!is_small)
        paint_label(window, carved);
}

static void paint_rock(const struct window *window)
{
    const struct point corner = window_corner(window, (struct point){0, 0});
    const int width = (int)window->maze->width * window->room_size + 1;
    const int height = (int)window->maze->height * window->room_size + 1;
    paint_dot(window, (struct rect){corner.x, corner.y, width, height}, SHADE_ROCK);
}

const struct painter pixel_painter = {
    .fog = text_fog,
    .floor = paint_floor,
    .corner = paint_corner,
    .recolour_walls = recolour_walls,
    .gate = text_gate,
    .closed_gate = paint_closed_gate,
    .light = paint_light,
    .coming_light = paint_coming_light,
    .ripple = paint_ripple,
    .thing = text_thing,
    .hint = text_hint,
    .marker = text_marker,
    .path = text_path,
    .scatter = text_scatter,
    .burst = text_burst,
    .draws_patrol_lines = true,
    .character = pixels_put_character,
    .symbol = paint_symbol,
    .light_symbol = light_symbol,
    .carved_room = paint_carved_room,
    .rock = paint_rock,
    .dot = paint_dot,
    .dot_height = 1,
};
