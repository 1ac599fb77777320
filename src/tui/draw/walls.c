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

static bool knows_wall_of(struct known_maze known, int x, int y, enum direction side)
{
    return is_known(known, x, y) && !maze_is_open(known.maze, room_at(known.maze, x, y), side);
}

/* A wall is drawn if the room on either side of it is known. */
static bool has_wall(struct known_maze known, int x, int y, enum direction side)
{
    return knows_wall_of(known, x, y, side) ||
           knows_wall_of(known, x + direction_dx(side), y + direction_dy(side),
                         direction_opposite(side));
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

static void draw_room(const struct window *window, struct known_maze known, int x, int y,
                      enum style style)
{
    const struct canvas *canvas = window->canvas;
    const int left = x * ROOM_COLUMNS - window->camera.x;
    const int top = y * ROOM_ROWS - window->camera.y;
    const unsigned arms = arms_at(known, x, y);
    if (room_at(known.maze, x, y) != NO_ROOM && !is_known(known, x, y))
        canvas_fill(canvas, (struct rect){left, top, ROOM_COLUMNS, ROOM_ROWS}, STYLE_FOG,
                    glyph_code(GLYPH_FOG, canvas->tier));
    if (arms != 0 || is_known(known, x, y))
        canvas_glyph(canvas, left, top, style, glyph_joint(arms));
    if (arms & wall_bit(SOUTH))
        canvas_glyph(canvas, left, top + 1, style, GLYPH_VERTICAL);
    if (arms & wall_bit(EAST))
        for (int i = 1; i < ROOM_COLUMNS; i++)
            canvas_glyph(canvas, left + i, top, style, GLYPH_HORIZONTAL);
}

/* One column and one row more than there are rooms: theirs are the east and south walls. */
void walls_draw(const struct window *window, const uint8_t *seen, enum style style)
{
    const struct rect rooms = window_rooms(window);
    for (int y = rooms.y; y <= rooms.y + rooms.height; y++)
        for (int x = rooms.x; x <= rooms.x + rooms.width; x++)
            draw_room(window, (struct known_maze){window->maze, seen}, x, y, style);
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
            if (has_wall(known, x, y, SOUTH))
                canvas_glyph(canvas, 2 * x + 1, y + 1, style, GLYPH_LOWER_BLOCK);
        }
    }
}
