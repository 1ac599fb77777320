/* This file holds the two text formats and the table of all formats. */
#include "monkeymaze/maze/write.h"

#include <stdlib.h>
#include <string.h>

#include "formats.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/maze/flood.h"
#include "monkeymaze/maze/read.h"

uint8_t *solution_path_find(const struct maze_picture *picture)
{
    const struct maze *maze = picture->maze;
    if (!picture->solved)
        return NULL;
    struct flood *flood = flood_new(maze);
    flood_within(flood, maze->start, FLOOD_FAR);
    uint32_t room = flood_nearest_exit(flood);
    uint8_t *route = room == NO_ROOM ? NULL : mem_alloc(maze_room_count(maze), sizeof *route);
    while (route && room != maze->start) {
        const enum direction side = flood_way_back(flood, room);
        route[room] |= wall_bit(side);
        room = maze_step(maze, room, side);
        route[room] |= wall_bit(direction_opposite(side));
    }
    flood_free(flood);
    return route;
}

/* Each room draws its own north and west sides, on two lines. The outer wall adds the other
 * sides. */
struct style {
    size_t columns;  /* This is the width of one room. */
    char post, side; /* These draw the east outer wall. */
    void (*draw_row)(const struct maze *maze, const uint8_t *route, uint32_t first, char *upper,
                     char *lower);
};

static char room_mark(const struct maze *maze, const uint8_t *route, uint32_t room)
{
    if (room == maze->start)
        return 'S';
    if (maze_is_exit(maze, room))
        return 'G';
    return route && route[room] ? '.' : ' ';
}

static bool row_has_marks(const struct maze *maze, const uint8_t *route, uint32_t first)
{
    const uint8_t *rooms = &maze->rooms[first];
    uint8_t all_bits = 0;
    for (size_t x = 0; x < maze->width; x++)
        all_bits |= rooms[x];
    const bool has_start = maze->start >= first && maze->start < first + maze->width;
    return route || has_start || (all_bits & MAZE_EXIT_BIT);
}

/* The marks are drawn in a loop of their own, because most rows of a large maze have none. */
static void draw_thin_row(const struct maze *maze, const uint8_t *route, uint32_t first,
                          char *upper, char *lower)
{
    const struct maze grid = *maze; /* A store to a line cannot change this copy. */
    const uint8_t *const rooms = &grid.rooms[first];
    for (size_t x = 0; x < grid.width; x++) {
        const struct room *walls = &flyweight_rooms[rooms[x] & ALL_WALLS];
        memcpy(&upper[4 * x], walls->top, 4);
        memcpy(&lower[4 * x], walls->middle, 4);
    }
    if (row_has_marks(maze, route, first))
        for (size_t x = 0; x < grid.width; x++)
            lower[4 * x + 2] = room_mark(&grid, route, first + (uint32_t)x);
}

static char side_block(const struct maze *maze, const uint8_t *route, uint32_t room,
                       enum direction side)
{
    if (solution_path_crosses(route, room, side))
        return '.';
    return maze_is_open(maze, room, side) ? ' ' : '#';
}

static void draw_block_row(const struct maze *maze, const uint8_t *route, uint32_t first,
                           char *upper, char *lower)
{
    for (size_t x = 0; x < maze->width; x++) {
        const uint32_t room = first + (uint32_t)x;
        upper[2 * x] = '#';
        upper[2 * x + 1] = side_block(maze, route, room, NORTH);
        lower[2 * x] = side_block(maze, route, room, WEST);
        lower[2 * x + 1] = room_mark(maze, route, room);
    }
}

/* If the start is also an exit, its S hides the G. The reader restores that exit only if it is the
 * only one and lies bottom right, where an unmarked exit is assumed to be. */
static bool hides_an_exit(const struct maze *maze)
{
    if (!maze_is_exit(maze, maze->start))
        return false;
    for (uint32_t room = 0; room + 1 < maze_room_count(maze); room++)
        if (maze_is_exit(maze, room))
            return true;
    return false;
}

static void write_drawing(FILE *out, const struct maze_picture *picture, const struct style *style)
{
    const struct maze *maze = picture->maze;
    const size_t length = maze->width * style->columns + 2;
    uint8_t *route = solution_path_find(picture);
    char *top = mem_alloc(3, length);
    char *upper = top + length;
    char *lower = upper + length;
    upper[length - 2] = style->post;
    lower[length - 2] = style->side;
    upper[length - 1] = '\n';
    lower[length - 1] = '\n';
    if (hides_an_exit(maze))
        fputs(START_IS_EXIT_TITLE "\n", out);
    for (uint32_t y = 0; y < maze->height && !ferror(out); y++) {
        style->draw_row(maze, route, y * maze->width, upper, lower);
        fwrite(upper, length, 2, out); /* `lower` follows `upper` in memory. */
        if (y == 0)
            memcpy(top, upper, length);
    }
    fwrite(top, length, 1, out); /* The bottom wall is the same as the top wall. */
    free(top);
    free(route);
}

static void write_text(FILE *out, const struct maze_picture *picture)
{
    const struct style thin = {.columns = 4, .post = '+', .side = '|', .draw_row = draw_thin_row};
    write_drawing(out, picture, &thin);
}

static void write_blocks(FILE *out, const struct maze_picture *picture)
{
    const struct style block = {.columns = 2, .post = '#', .side = '#', .draw_row = draw_block_row};
    write_drawing(out, picture, &block);
}

static const struct maze_format formats[] = {
    {.name = "text", .write = write_text},
    {.name = "blocks", .write = write_blocks},
    {.name = "svg", .write = maze_write_svg},
};

size_t maze_format_count(void)
{
    return COUNT_OF(formats);
}

const struct maze_format *maze_format_at(size_t index)
{
    return &formats[index];
}

const struct maze_format *maze_format_find(const char *name)
{
    for (size_t i = 0; i < maze_format_count(); i++)
        if (strcmp(formats[i].name, name) == 0)
            return &formats[i];
    return NULL;
}
