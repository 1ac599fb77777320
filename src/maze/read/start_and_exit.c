/* Decides where a maze starts and ends. Marks take priority. An unmarked end is at a gap in the
 * outer wall or, if there is no gap, at a conventional place. An ambiguous file is rejected.
 */
#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/memory.h"
#include "tiles.h"

#define SEE_MARKS "; mark it with a letter, or use --marks to say what the characters mean"

struct search {
    const struct tiles *tiles;
    const struct drawing *drawing;
    struct maze *maze; /* Its start is NO_ROOM until one is found. */
    uint32_t start_row;
    bool has_exit;
    /* These describe the gaps in the outer wall that do not lead to a marked room. */
    uint32_t gap_count, gap_rooms[2], first_gap_row;
};

/* A tile of the outer wall belongs to the room inside it, and a doorway to the room before it. */
static uint32_t room_along(const struct tiles *tiles, uint32_t tile, uint32_t rooms)
{
    const uint32_t room = tile > 0 ? (tile - tiles->border) / tiles->stride : 0;
    return room < rooms ? room : rooms - 1;
}

static uint32_t room_at(const struct search *search, uint32_t x, uint32_t y)
{
    const struct maze *maze = search->maze;
    return room_along(search->tiles, y, maze->height) * maze->width +
           room_along(search->tiles, x, maze->width);
}

/* A mark in a doorway belongs to the next room if the room before it has a mark of its own. */
static uint32_t room_of_mark(const struct search *search, uint32_t x, uint32_t y)
{
    const struct tiles *tiles = search->tiles;
    if (tiles->stride == 2 && x > 0 && x % 2 == 0 && *tiles_at(tiles, x - 1, y) & KIND_MARK)
        return room_at(search, x + 1, y);
    if (tiles->stride == 2 && y > 0 && y % 2 == 0 && *tiles_at(tiles, x, y - 1) & KIND_MARK)
        return room_at(search, x, y + 1);
    return room_at(search, x, y);
}

static bool is_floor(const struct search *search, uint32_t room)
{
    const struct tiles *tiles = search->tiles;
    return !tiles_is_wall(tiles, maze_x(search->maze, room) * tiles->stride + tiles->border,
                          maze_y(search->maze, room) * tiles->stride + tiles->border);
}

static void add_exit(struct search *search, uint32_t room)
{
    search->maze->rooms[room] |= MAZE_EXIT_BIT;
    search->has_exit = true;
}

static bool place_mark(struct search *search, uint32_t x, uint32_t y, struct error *error)
{
    const struct drawing *drawing = search->drawing;
    const unsigned kinds = *tiles_at(search->tiles, x, y);
    const uint32_t room = room_of_mark(search, x, y);
    const uint32_t row = tiles_row(search->tiles, y);
    if (!is_floor(search, room))
        return drawing_fail(drawing, row, error, "the mark in column %zu has a wall behind it",
                            drawing->left + tiles_column(search->tiles, x) + 1);
    if (kinds & KIND_EXIT)
        add_exit(search, room);
    if (!(kinds & KIND_START))
        return true;
    if (search->maze->start != NO_ROOM && search->maze->start != room)
        return drawing_fail(drawing, row, error,
                            "a second start; the first is on line %" PRIu32
                            ", and --marks can give a letter another meaning",
                            drawing->top + search->start_row + 1);
    search->maze->start = room;
    search->start_row = row;
    return true;
}

static bool place_marks(struct search *search, struct error *error)
{
    const struct tiles *tiles = search->tiles;
    for (uint32_t y = 0; y < tiles->height; y++)
        for (uint32_t x = 0; x < tiles->width; x++)
            if (*tiles_at(tiles, x, y) & KIND_MARK && !place_mark(search, x, y, error))
                return false;
    if (search->drawing->start_is_exit && search->maze->start != NO_ROOM)
        add_exit(search, search->maze->start);
    return true;
}

/* Returns whether a tile of the outer wall is open and leads into the maze. A corner never does. */
static bool is_opening(const struct search *search, uint32_t x, uint32_t y)
{
    const struct tiles *tiles = search->tiles;
    const bool is_corner = (x == 0 || x == tiles->width - 1) && (y == 0 || y == tiles->height - 1);
    return !is_corner && !tiles_is_wall(tiles, x, y) && is_floor(search, room_at(search, x, y));
}

/* Adjacent openings make one gap, which is recorded at its first tile. */
static void find_gap(struct search *search, uint32_t x, uint32_t y, enum direction along)
{
    const uint32_t dx = (uint32_t)direction_dx(along);
    const uint32_t dy = (uint32_t)direction_dy(along);
    if (!is_opening(search, x, y) || is_opening(search, x - dx, y - dy))
        return;
    for (uint32_t i = 0; is_opening(search, x + i * dx, y + i * dy); i++) {
        const uint32_t room = room_at(search, x + i * dx, y + i * dy);
        if (room == search->maze->start || maze_is_exit(search->maze, room))
            return;
    }
    if (search->gap_count == 0)
        search->first_gap_row = tiles_row(search->tiles, y);
    if (search->gap_count < 2)
        search->gap_rooms[search->gap_count] = room_at(search, x, y);
    search->gap_count++;
}

static void find_gaps(struct search *search)
{
    const struct tiles *tiles = search->tiles;
    for (uint32_t x = 0; x < tiles->width; x++)
        find_gap(search, x, 0, EAST);
    for (uint32_t y = 0; y < tiles->height; y++) {
        find_gap(search, 0, y, SOUTH);
        find_gap(search, tiles->width - 1, y, SOUTH);
    }
    for (uint32_t x = 0; x < tiles->width; x++)
        find_gap(search, x, tiles->height - 1, EAST);
}

/* A micromouse maze, which has round posts, goes from the bottom left to the one, two or four
 * rooms in the centre. Any other maze goes from its first room of floor to its last. */
static bool place_by_convention(struct search *search, struct error *error)
{
    struct maze *maze = search->maze;
    uint32_t first = 0;
    uint32_t last = maze_room_count(maze) - 1;
    while (first <= last && !is_floor(search, first))
        first++;
    if (first > last)
        return drawing_fail(search->drawing, 0, error, "no maze here: it is all wall");
    while (!is_floor(search, last))
        last--;
    const bool is_micromouse = search->drawing->legend.style == WALLS_THIN &&
                               drawing_character(search->drawing, 0, 0) != '+';
    if (maze->start == NO_ROOM) {
        maze->start = is_micromouse ? (maze->height - 1) * maze->width : first;
        if (maze_is_exit(maze, maze->start))
            return drawing_fail(search->drawing, 0, error,
                                "no start is marked, and its usual corner is an exit" SEE_MARKS);
    }
    if (!search->has_exit && is_micromouse)
        for (uint32_t y = (maze->height - 1) / 2; y <= maze->height / 2; y++)
            for (uint32_t x = (maze->width - 1) / 2; x <= maze->width / 2; x++)
                add_exit(search, y * maze->width + x);
    if (!search->has_exit)
        add_exit(search, last);
    return true;
}

static bool place_unmarked(struct search *search, struct error *error)
{
    struct maze *maze = search->maze;
    const bool needs_start = maze->start == NO_ROOM;
    const uint32_t needed = (uint32_t)needs_start + !search->has_exit;
    if (search->gap_count > needed)
        return drawing_fail(search->drawing, search->first_gap_row, error,
                            "no %s is marked, and %s gaps in the outer wall could be it" SEE_MARKS,
                            needs_start ? "start" : "exit",
                            search->gap_count == 2 ? "two" : "several");
    if (search->gap_count == needed) {
        if (needs_start)
            maze->start = search->gap_rooms[0];
        if (!search->has_exit)
            add_exit(search, search->gap_rooms[needed - 1]);
        return true;
    }
    if (!place_by_convention(search, error))
        return false;
    if (search->gap_count == 0 || search->gap_rooms[0] == maze->start ||
        maze_is_exit(maze, search->gap_rooms[0]))
        return true;
    return drawing_fail(search->drawing, search->first_gap_row, error,
                        "the only gap in the outer wall could be the start or the exit" SEE_MARKS);
}

static void warn_of_gaps(const struct search *search, struct diagnostics *warnings)
{
    struct mem_stream message;
    fprintf(mem_stream_open(&message),
            "%s:%" PRIu32 ": warning: a gap in the outer wall counts as wall",
            search->drawing->file, search->drawing->top + search->first_gap_row + 1);
    if (search->gap_count > 1)
        fprintf(message.file, " (and %" PRIu32 " more)", search->gap_count - 1);
    diagnostics_add(warnings, SEVERITY_WARNING, mem_stream_close(&message), NULL);
    free(message.text);
}

bool tiles_place_start_and_exits(const struct tiles *tiles, struct maze *maze,
                                 struct diagnostics *warnings, struct error *error)
{
    struct search search = {.tiles = tiles, .drawing = tiles->drawing, .maze = maze};
    maze->start = NO_ROOM;
    if (!place_marks(&search, error))
        return false;
    if (tiles->border > 0)
        find_gaps(&search);
    if (maze->start == NO_ROOM || !search.has_exit)
        return place_unmarked(&search, error);
    if (search.gap_count > 0)
        warn_of_gaps(&search, warnings);
    return true;
}
