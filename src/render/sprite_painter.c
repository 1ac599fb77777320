/* This painter draws on the window's surface, with a tile set for the maze and a sprite for each
 * thing in it. It uses no characters. */
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "painter.h"

enum { PIXELS_PER_DROP = 41, DROP_LENGTH = 2, SPARK_DIAGONAL = 7, SPARK_STRAIGHT = 10 };

static uint8_t colour_of(const struct window *window, enum style style)
{
    return theme_colour(window->canvas->theme, style);
}

static void fill(const struct window *window, struct rect area, enum style style, enum layer layer)
{
    surface_fill(window->figures->surface, area, colour_of(window, style), layer);
}

/* A theme whose floor is the same as its background wants the most contrast, and has no tiles. */
static bool has_tiles(const struct window *window)
{
    return colour_of(window, STYLE_FLOOR) != colour_of(window, STYLE_GROUND);
}

static uint8_t tile_colour(const struct window *window, const struct sprite_drawing *drawing, int x,
                           int y)
{
    return sprite_colour(window->tiles, window->canvas->theme,
                         sprite_letter(drawing, window->figures->side, x, y));
}

static void paint_fog(const struct window *window)
{
    const struct point corner = window_corner(window, (struct point){0, 0});
    const struct surface *surface = window->figures->surface;
    const int right = corner.x + (int)window->maze->width * window->room_size;
    const int bottom = corner.y + (int)window->maze->height * window->room_size;
    for (int y = at_least(corner.y, 0); y <= at_most(bottom, surface->height); y++)
        for (int x = at_least(corner.x, 0); x <= at_most(right, surface->width); x++)
            if ((x + y) % 2 == 0)
                surface_put(surface, x, y, colour_of(window, STYLE_FOG), LAYER_FLOOR);
}

/* The top of a wall comes from the tile set, unless the style marks a change of speed. */
static uint8_t wall_colour(const struct window *window, enum style style, int along)
{
    if (style != STYLE_WALL || !has_tiles(window))
        return colour_of(window, style);
    const struct sprite_drawing *wall =
        sprite_find(window->tiles, POSE_WALL, window->figures->side);
    return tile_colour(window, wall, at_least(along - 1, 0), 0);
}

static void paint_floor(const struct window *window, uint32_t room, enum style style)
{
    const struct surface *surface = window->figures->surface;
    const struct rect floor = window_floor(window, room);
    const struct rect whole = {floor.x - 1, floor.y - 1, floor.width + 2, floor.height + 2};
    if (style != STYLE_FLOOR) {
        surface_fill(surface, whole, wall_colour(window, style, 0), LAYER_WALL);
        return;
    }
    if (!has_tiles(window)) {
        fill(window, whole, STYLE_FLOOR, LAYER_FLOOR);
        return;
    }
    const bool is_other = (maze_x(window->maze, room) + maze_y(window->maze, room)) % 2;
    const struct sprite_drawing *tile =
        sprite_find(window->tiles, is_other ? POSE_OTHER_FLOOR : POSE_FLOOR, floor.width);
    surface_fill(surface, whole, tile_colour(window, tile, 0, 0), LAYER_FLOOR);
    for (int y = 0; y < floor.height; y++) {
        for (int x = 0; x < floor.width; x++) {
            const uint8_t colour = tile_colour(window, tile, x, y);
            if (colour)
                surface_put(surface, floor.x + x, floor.y + y, colour, LAYER_FLOOR);
        }
    }
}

/* The face of a wall is drawn on the floor below it. Light can fall there, so it covers the face.
 */
static void paint_wall_face(const struct window *window, struct point at, int width,
                            enum style style)
{
    const struct sprite_drawing *wall =
        sprite_find(window->tiles, POSE_WALL, window->figures->side);
    for (int y = 1; y < window->room_size / 2; y++) {
        for (int x = 0; x < width; x++) {
            uint8_t colour = tile_colour(window, wall, at_least(x - 1, 0), y);
            if (colour && style != STYLE_WALL)
                colour = colour_darker(colour_of(window, style));
            if (colour)
                surface_put(window->figures->surface, at.x + x, at.y + y, colour, LAYER_FLOOR);
        }
    }
}

static void paint_corner(const struct window *window, struct point room, unsigned arms,
                         enum style style)
{
    const struct surface *surface = window->figures->surface;
    const struct point at = window_corner(window, room);
    if (arms == 0) {
        if (!has_tiles(window))
            fill(window, (struct rect){at.x, at.y, 1, 1}, STYLE_TRIM, LAYER_FLOOR);
        return;
    }
    const int width = arms & wall_bit(EAST) ? window->room_size : 1;
    const int height = arms & wall_bit(SOUTH) ? window->room_size : 1;
    for (int x = 0; x < width; x++)
        surface_put(surface, at.x + x, at.y, wall_colour(window, style, x), LAYER_WALL);
    for (int y = 1; y < height; y++)
        surface_put(surface, at.x, at.y + y, wall_colour(window, style, y), LAYER_WALL);
    if (has_tiles(window) && room.y < (int)window->maze->height)
        paint_wall_face(window, at, width, style);
}

static void recolour_walls(const struct window *window, struct rect area, enum style style)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            struct pixel *pixel = surface_at(window->figures->surface, x, y);
            if (pixel && pixel->layer == LAYER_WALL)
                pixel->colour = colour_of(window, style);
        }
    }
}

static void paint_thing(const struct window *window, struct position place, struct symbol symbol)
{
    figure_draw(window->figures, window_pixel(window, place), &symbol.figure);
}

static void paint_gate(const struct window *window, const struct gate *gate, bool is_open)
{
    struct symbol symbol = symbol_of_gate(gate->letter, is_open);
    symbol.figure.facing = gate->side == SOUTH ? EAST : SOUTH;
    paint_thing(window, gate_position(window->maze, gate), symbol);
}

static void paint_light(const struct window *window, struct point pixel, enum style paint)
{
    surface_put(window->figures->surface, pixel.x, pixel.y, colour_of(window, paint),
                (enum layer)(LAYER_LIGHT + (int)paint - STYLE_LIGHT));
}

static void paint_coming_light(const struct window *window, uint32_t room, enum direction way)
{
    paint_thing(window, room_position(window->maze, room),
                symbol_of_turn(way, window->canvas->capability));
}

static void paint_ripple(const struct window *window, uint32_t room)
{
    fill(window, window_floor(window, room), STYLE_RIPPLE, LAYER_FLOOR);
}

/* A patrol is a faint line, an echo's path is dashed, and the route of a win is a bright line.
 */
static void paint_path(const struct window *window, uint32_t room, unsigned arms, enum style style,
                       enum path_kind kind)
{
    const struct point middle = window_pixel(window, room_position(window->maze, room));
    uint8_t colour = colour_of(window, style);
    if (kind == PATH_PATROL)
        colour =
            theme_is_pale(window->canvas->theme) ? colour_lighter(colour) : colour_darker(colour);
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        if (!(arms & wall_bit(way)))
            continue;
        for (int i = 0; i <= window->room_size / 2; i += kind == PATH_ECHO ? 2 : 1)
            surface_put(window->figures->surface, middle.x + i * direction_dx(way),
                        middle.y + i * direction_dy(way), colour,
                        kind == PATH_PATROL ? LAYER_FLOOR : LAYER_PATH);
    }
}

/* Rain falls in slanted strokes, and the streaks of a rewind are level. */
static void paint_scatter(const struct window *window, struct point slid, enum style style,
                          enum glyph glyph)
{
    const struct rect maze = window_maze(window);
    const struct surface *surface = window->figures->surface;
    const int left = at_least(maze.x, 0) + DROP_LENGTH;
    const int right = at_most(maze.x + maze.width, surface->width);
    const int bottom = at_most((maze.y + maze.height) * PIXELS_PER_ROW, surface->height);
    const uint8_t colour = colour_darker(colour_of(window, style));
    const int slant = glyph == GLYPH_RAIN ? 1 : 0;
    for (int y = at_least(maze.y * PIXELS_PER_ROW + 1, 0); y < bottom - DROP_LENGTH; y++) {
        const uint64_t hash = hash_number(HASH_START, (uint64_t)(y - PIXELS_PER_ROW * slid.y));
        const int period = PIXELS_PER_DROP * window->room_size / 2;
        const int shift = (int)(hash * hash >> 48) + PIXELS_PER_ROW * slid.x;
        for (int x = left + period - 1 - shift % period; x < right; x += period)
            for (int i = 0; i < DROP_LENGTH; i++)
                surface_put(surface, x - i, y + i * slant, colour, LAYER_HINT);
    }
}

static void paint_burst(const struct window *window, struct position place, uint32_t age,
                        enum style style, uint32_t code)
{
    (void)code;
    const struct point middle = window_pixel(window, place);
    const int radius = window->room_size / 2 + 1 + (int)age * window->room_size / BURST_TICKS;
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            const int reach = dx && dy ? radius * SPARK_DIAGONAL / SPARK_STRAIGHT : radius;
            if (dx || dy)
                surface_put(window->figures->surface, middle.x + dx * reach, middle.y + dy * reach,
                            colour_of(window, style), LAYER_SIGN);
        }
    }
}

/* The marker of something outside the window is a block of its colour. */
static void paint_marker(const struct window *window, struct point cell, struct symbol symbol)
{
    fill(window, (struct rect){cell.x - 1, cell.y * PIXELS_PER_ROW, SYMBOL_WIDTH, PIXELS_PER_ROW},
         symbol.cells[SYMBOL_MIDDLE].style, LAYER_ACTOR);
}

const struct painter sprite_painter = {
    .fog = paint_fog,
    .floor = paint_floor,
    .corner = paint_corner,
    .recolour_walls = recolour_walls,
    .gate = paint_gate,
    .light = paint_light,
    .coming_light = paint_coming_light,
    .ripple = paint_ripple,
    .thing = paint_thing,
    .hint = paint_thing,
    .marker = paint_marker,
    .path = paint_path,
    .scatter = paint_scatter,
    .burst = paint_burst,
    .draws_patrol_lines = true,
    .dot_height = 1,
};
