/* This file finds the floors and walls that a window shows, and passes them to its painter. */
#include "layers.h"

struct known_maze {
    const struct maze *maze;
    const uint8_t *seen;
};

/* Returns NO_ROOM for a place outside the maze. */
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

/* Returns whether to draw a wall on the north or west side of (x, y). The room on at least one side
 * of it must be known. Each flyweight room carries the drawing of those two sides. */
static bool has_wall(struct known_maze known, int x, int y, enum direction side)
{
    if (!is_known(known, x, y) && !is_known(known, x + direction_dx(side), y + direction_dy(side)))
        return false;
    const uint32_t room = room_at(known.maze, x, y);
    if (room == NO_ROOM)
        return true;
    const struct room *flyweight = maze_room(known.maze, room);
    return side == NORTH ? flyweight->top[1] != ' ' : flyweight->middle[0] != ' ';
}

/* Returns the set of walls that meet at the north-west corner of (x, y). */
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

/* A room without an opening is drawn as part of a thick wall. */
static void draw_floor(const struct window *window, uint32_t room, enum style walls)
{
    const bool is_sealed = maze_room(window->maze, room)->exit_count == 0;
    window->painter->floor(window, room, is_sealed ? walls : STYLE_FLOOR);
}

/* The loops start one room early, because the sides of that room reach into the window. At the
 * map's size only the walls are drawn. */
void draw_walls(const struct window *window, const uint8_t *seen, enum style style)
{
    const struct known_maze known = {window->maze, seen};
    const struct rect rooms = window_rooms(window);
    if (window->room_size > ROOM_SIZE_MAP)
        for (int y = rooms.y - 1; y < rooms.y + rooms.height; y++)
            for (int x = rooms.x - 1; x < rooms.x + rooms.width; x++)
                if (is_known(known, x, y))
                    draw_floor(window, room_at(window->maze, x, y), style);
    for (int y = rooms.y - 1; y <= rooms.y + rooms.height; y++) {
        for (int x = rooms.x; x <= rooms.x + rooms.width; x++) {
            const unsigned arms = arms_at(known, x, y);
            if (arms != 0 || is_known(known, x, y))
                window->painter->corner(window, (struct point){x, y}, arms, style);
        }
    }
}

void recolour_outer_wall(const struct window *window, enum style style)
{
    const struct rect all = window_maze(window);
    const int top = all.y * PIXELS_PER_ROW + 1;
    const int height = all.height * PIXELS_PER_ROW - 1;
    window->painter->recolour_walls(window, (struct rect){all.x, top, all.width, 1}, style);
    window->painter->recolour_walls(window, (struct rect){all.x, top + height - 1, all.width, 1},
                                    style);
    window->painter->recolour_walls(window, (struct rect){all.x, top, 1, height}, style);
    window->painter->recolour_walls(window, (struct rect){all.x + all.width - 1, top, 1, height},
                                    style);
}
