#include "walls.h"

struct known_maze {
    const struct maze *maze;
    const uint8_t *seen;
};

/* NO_ROOM outside the maze. */
static uint32_t room_at(const struct maze *maze, int x, int y)
{
    const bool is_inside = x >= 0 && x < (int)maze->width && y >= 0 && y < (int)maze->height;
    return is_inside ? (uint32_t)y * maze->width + (uint32_t)x : NO_ROOM;
}

static bool is_known(struct known_maze known, int x, int y)
{
    const uint32_t room = room_at(known.maze, x, y);
    return room != NO_ROOM && (!known.seen || known.seen[room]);
}

/* On the north or west side of (x, y). It is drawn if the room on either side of it is known.
 * Each flyweight room says how its own two look, and beyond the last rooms is the outer wall. */
static bool has_wall(struct known_maze known, int x, int y, enum direction side)
{
    if (!is_known(known, x, y) && !is_known(known, x + direction_dx(side), y + direction_dy(side)))
        return false;
    const uint32_t room = room_at(known.maze, x, y);
    if (room == NO_ROOM)
        return true;
    const struct room *flyweight = maze_room(known.maze, room);
    return side == NORTH ? flyweight->top[1] != ' ' : flyweight->left != ' ';
}

/* The walls that meet at the north-west corner of (x, y). */
static unsigned arms_at(struct known_maze known, int x, int y)
{
    unsigned arms = 0;
    if (has_wall(known, x, y - 1, WEST))
        arms |= wall_bit(NORTH);
    if (has_wall(known, x, y, NORTH))
        arms |= wall_bit(EAST);
    if (has_wall(known, x, y, WEST))
        arms |= wall_bit(SOUTH);
    if (has_wall(known, x - 1, y, NORTH))
        arms |= wall_bit(WEST);
    return arms;
}

/* In cells, with its north and west walls. */
static struct rect place_of(const struct window *window, int x, int y)
{
    const struct point pitch = window_pitch(window);
    return (struct rect){x * pitch.x - window->camera.x, y * pitch.y - window->camera.y, pitch.x,
                         pitch.y};
}

/* A room without an opening is part of a thick wall, as in a freehand drawing. */
static void draw_floor(const struct window *window, uint32_t room, enum style walls)
{
    const struct canvas *canvas = window->canvas;
    const struct rect floor = window_floor(window, room);
    const struct rect with_sides = {floor.x - 1, floor.y - 1, floor.width + 2, floor.height + 2};
    const bool is_sealed = maze_room(window->maze, room)->exit_count == 0;
    if (canvas->capability == CAPABILITY_SOLID)
        pixels_fill(canvas, with_sides, is_sealed ? walls : STYLE_FLOOR);
    else if (is_sealed)
        canvas_fill(canvas, pixels_as_cells(floor), walls,
                    glyph_code(GLYPH_SOLID, canvas->capability));
    else
        canvas_fill(canvas, pixels_as_cells(with_sides), STYLE_TEXT, ' ');
}

static void draw_solid_corner(const struct window *window, struct rect place, unsigned arms,
                              enum style style)
{
    const struct canvas *canvas = window->canvas;
    const int top = place.y * PIXELS_PER_ROW + 1;
    const int width = arms & wall_bit(EAST) ? place.width : 1;
    const int height = arms & wall_bit(SOUTH) ? place.height * PIXELS_PER_ROW : 1;
    pixels_fill(canvas, (struct rect){place.x, top, width, 1}, style);
    pixels_fill(canvas, (struct rect){place.x, top, 1, height}, style);
    const bool is_last = place.y + window->camera.y + 1 == window_extent(window).y;
    if (window->is_large && arms != 0 && !is_last)
        pixels_wash(canvas, (struct rect){place.x, top + 1, width, 1}, STYLE_TRIM);
}

static void draw_line_corner(const struct canvas *canvas, struct rect place, unsigned arms,
                             enum style style)
{
    if (arms & wall_bit(EAST))
        canvas_fill(canvas, (struct rect){place.x, place.y, place.width, 1}, style,
                    glyph_code(GLYPH_HORIZONTAL, canvas->capability));
    if (arms & wall_bit(SOUTH))
        canvas_fill(canvas, (struct rect){place.x, place.y, 1, place.height}, style,
                    glyph_code(GLYPH_VERTICAL, canvas->capability));
    canvas_glyph(canvas, place.x, place.y, style, glyph_joint(arms));
}

/* Each corner draws the walls to its east and south. Where none meet, a faint dot shows how the
 * large rooms of a hall lie. */
static void draw_corner(const struct window *window, struct known_maze known, int x, int y,
                        enum style style)
{
    const unsigned arms = arms_at(known, x, y);
    const bool is_in_hall = arms == 0 && window->is_large && is_known(known, x, y);
    if (window->canvas->capability == CAPABILITY_SOLID && (arms != 0 || is_in_hall))
        draw_solid_corner(window, place_of(window, x, y), arms, is_in_hall ? STYLE_TRIM : style);
    else if (arms != 0)
        draw_line_corner(window->canvas, place_of(window, x, y), arms, style);
}

void walls_draw(const struct window *window, const uint8_t *seen, enum style style)
{
    const struct canvas *canvas = window->canvas;
    const struct known_maze known = {window->maze, seen};
    const struct rect rooms = window_rooms(window);
    if (seen)
        canvas_fill(canvas, window_maze(window), STYLE_FOG,
                    glyph_code(GLYPH_FOG, canvas->capability));
    /* The rooms before the first reach into the window, and the corners go on after the last. */
    for (int y = rooms.y - 1; y < rooms.y + rooms.height; y++)
        for (int x = rooms.x - 1; x < rooms.x + rooms.width; x++)
            if (is_known(known, x, y))
                draw_floor(window, room_at(window->maze, x, y), style);
    for (int y = rooms.y - 1; y <= rooms.y + rooms.height; y++)
        for (int x = rooms.x; x <= rooms.x + rooms.width; x++)
            draw_corner(window, known, x, y, style);
}

/* `side` is in pixels. */
static void recolour(const struct canvas *canvas, struct rect side, enum style style)
{
    const struct rect area = canvas->capability == CAPABILITY_SOLID ? side : pixels_as_cells(side);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (canvas->capability == CAPABILITY_SOLID && !style_is_floor(pixels_at(canvas, x, y)))
                pixels_fill(canvas, (struct rect){x, y, 1, 1}, style);
            else if (canvas->capability != CAPABILITY_SOLID && canvas_at(canvas, x, y) &&
                     !pixels_are_bare(canvas, x, y))
                canvas_put(canvas, x, y, style, canvas_at(canvas, x, y)->code);
        }
    }
}

void walls_colour_border(const struct window *window, enum style style)
{
    const struct rect all = window_maze(window);
    const int top = all.y * PIXELS_PER_ROW + 1;
    const int height = all.height * PIXELS_PER_ROW - 1;
    recolour(window->canvas, (struct rect){all.x, top, all.width, 1}, style);
    recolour(window->canvas, (struct rect){all.x, top + height - 1, all.width, 1}, style);
    recolour(window->canvas, (struct rect){all.x, top, 1, height}, style);
    recolour(window->canvas, (struct rect){all.x + all.width - 1, top, 1, height}, style);
}

void walls_draw_small(const struct canvas *canvas, const struct maze *maze, const uint8_t *seen,
                      enum style style)
{
    const struct known_maze known = {maze, seen};
    for (int y = -1; y < (int)maze->height && y < canvas->height; y++) {
        for (int x = 0; x <= (int)maze->width && 2 * x < canvas->width; x++) {
            if (has_wall(known, x, y, WEST))
                canvas_glyph(canvas, 2 * x, y + 1, style, GLYPH_BLOCK);
            else if (arms_at(known, x, y + 1) != 0)
                canvas_glyph(canvas, 2 * x, y + 1, style, GLYPH_LOWER_BLOCK);
            if (has_wall(known, x, y + 1, NORTH))
                canvas_glyph(canvas, 2 * x + 1, y + 1, style, GLYPH_LOWER_BLOCK);
        }
    }
}
