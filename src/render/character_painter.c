/* This painter draws walls as lines and everything else as characters. It needs no colour, and
 * glyph.c gives it characters that the terminal can show. */
#include "painter.h"

static void fill(const struct window *window, struct rect cells, enum style style, enum glyph glyph)
{
    canvas_fill(window->canvas, cells, style, glyph_code(glyph, window->canvas->capability));
}

static void paint_floor(const struct window *window, uint32_t room, enum style style)
{
    const struct rect floor = window_floor(window, room);
    const struct rect with_sides = {floor.x - 1, floor.y - 1, floor.width + 2, floor.height + 2};
    if (style == STYLE_FLOOR)
        canvas_fill(window->canvas, pixels_as_cells(with_sides), STYLE_TEXT, ' ');
    else
        fill(window, pixels_as_cells(floor), style, GLYPH_SOLID);
}

/* At the map's size a wall shares its row with the room above it, so it is drawn with blocks. */
static void paint_corner(const struct window *window, struct point room, unsigned arms,
                         enum style style)
{
    if (arms == 0)
        return;
    const struct point corner = window_corner(window, room);
    const struct rect cells =
        pixels_as_cells((struct rect){corner.x, corner.y, window->room_size, window->room_size});
    enum glyph across = GLYPH_HORIZONTAL;
    enum glyph joint = GLYPH_JOINT + arms;
    if (window->room_size == ROOM_SIZE_MAP) {
        across = GLYPH_LOWER_BLOCK;
        joint = arms & wall_bit(NORTH) ? GLYPH_BLOCK : GLYPH_LOWER_BLOCK;
    }
    if (arms & wall_bit(EAST))
        fill(window, (struct rect){cells.x, cells.y, cells.width, 1}, style, across);
    if (arms & wall_bit(SOUTH))
        fill(window, (struct rect){cells.x, cells.y, 1, cells.height}, style, GLYPH_VERTICAL);
    canvas_glyph(window->canvas, cells.x, cells.y, style, joint);
}

static void recolour_walls(const struct window *window, struct rect area, enum style style)
{
    const struct canvas part = canvas_part(window->canvas, pixels_as_cells(area));
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
            if (!canvas_is_bare(&part, x, y))
                canvas_put(&part, x, y, style, canvas_at(&part, x, y)->code);
}

static void paint_closed_gate(const struct window *window, const struct gate *gate)
{
    text_gate_bars(window, gate, gate->side == SOUTH ? GLYPH_GATE : GLYPH_UPRIGHT_GATE);
}

/* Light is a pattern of characters without rings, which keeps the output low on a slow link. */
static void paint_light(const struct window *window, struct point pixel, enum style paint)
{
    const struct point at = {pixel.x, pixels_as_cells((struct rect){0, pixel.y, 1, 1}).y};
    if (canvas_is_bare(window->canvas, at.x, at.y) &&
        canvas_at(window->canvas, at.x, at.y)->style != STYLE_SIGHT_ALERT)
        canvas_glyph(window->canvas, at.x, at.y,
                     paint >= STYLE_ALARM ? STYLE_SIGHT_ALERT : STYLE_SIGHT, GLYPH_LIGHT);
}

/* Marks for coming light would be mistaken for the pattern of light, so this painter has none. */
static void skip_coming_light(const struct window *window, uint32_t room, enum direction way)
{
    (void)window;
    (void)room;
    (void)way;
}

/* A ripple is only a change of colour, so this painter does not draw it. */
static void skip_ripple(const struct window *window, uint32_t room)
{
    (void)window;
    (void)room;
}

static void paint_character(const struct canvas *canvas, struct point at, enum style style,
                            uint32_t code)
{
    canvas_put(canvas, at.x, at.y, style, code);
}

static void paint_symbol(const struct canvas *canvas, struct point middle, struct symbol symbol)
{
    symbol_erase_exit(canvas, middle, symbol, false);
    for (int i = 0; i < SYMBOL_WIDTH; i++)
        if (symbol.cells[i].code)
            canvas_put(canvas, middle.x - SYMBOL_MIDDLE + i, middle.y, symbol.cells[i].style,
                       symbol.cells[i].code);
}

static struct symbol light_symbol(enum capability capability)
{
    const uint32_t light = glyph_code(GLYPH_LIGHT, capability);
    return symbol_plain(light, light, light, STYLE_SIGHT);
}

/* Plain floor has no glyph. */
static const struct {
    enum style style;
    enum glyph glyph;
} shades[SHADE_COUNT] = {
    [SHADE_ROCK] = {STYLE_WALL, GLYPH_SOLID},   [SHADE_FLOOR] = {STYLE_TEXT, GLYPH_COUNT},
    [SHADE_SEARCHED] = {STYLE_DIM, GLYPH_DOT},  [SHADE_ALTERED] = {STYLE_GATE, GLYPH_WAYPOINT},
    [SHADE_HELD] = {STYLE_SIGHT, GLYPH_BULLET}, [SHADE_ROUTE] = {STYLE_GOOD, GLYPH_STAR},
    [SHADE_HEAD] = {STYLE_PLAYER, GLYPH_STAR},
};

static void paint_dot(const struct window *window, struct rect area, enum shade shade)
{
    if (shade != SHADE_FLOOR)
        fill(window, pixels_as_cells(area), shades[shade].style, shades[shade].glyph);
}

/* At the map's size a room shares its cell with its south wall, which only the route and the head
 * may hide. */
static void paint_carved_room(const struct window *window, const struct carved_room *carved)
{
    const enum shade shade = carved->shade;
    const struct point at = window_room(window, carved->room);
    if (window->room_size == ROOM_SIZE_MAP && shade <= SHADE_SEARCHED)
        return;
    if (window->room_size == ROOM_SIZE_MAP && shade < SHADE_ROUTE && carved->has_south_wall) {
        canvas_glyph(window->canvas, at.x, at.y, shades[shade].style, GLYPH_LOWER_BLOCK);
        return;
    }
    if (shade > SHADE_FLOOR)
        canvas_glyph(window->canvas, at.x, at.y, shades[shade].style, shades[shade].glyph);
    const uint32_t *label = carved->label;
    paint_symbol(window->canvas, at,
                 symbol_plain(label[0], label[1], label[2], shades[shade].style));
}

/* Rock stays blank, because filling it would hide the walls, which are blocks too. */
static void paint_rock(const struct window *window)
{
    (void)window;
}

const struct painter character_painter = {
    .fog = text_fog,
    .floor = paint_floor,
    .corner = paint_corner,
    .recolour_walls = recolour_walls,
    .gate = text_gate,
    .closed_gate = paint_closed_gate,
    .light = paint_light,
    .coming_light = skip_coming_light,
    .ripple = skip_ripple,
    .thing = text_thing,
    .hint = text_hint,
    .marker = text_marker,
    .path = text_path,
    .scatter = text_scatter,
    .burst = text_burst,
    .character = paint_character,
    .symbol = paint_symbol,
    .light_symbol = light_symbol,
    .carved_room = paint_carved_room,
    .rock = paint_rock,
    .dot = paint_dot,
    .dot_height = PIXELS_PER_ROW,
};
