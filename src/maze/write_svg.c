/* Writes a maze as a printable page in SVG. Every number is an integer, so the page is the same on
 * every machine and in every locale. The maze is drawn in units of its own, and a nested <svg>
 * scales it to fit. */
#include <inttypes.h>
#include <stdlib.h>

#include "formats.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/base/utf8.h"

/* These lengths are on the page, in hundredths of a millimetre. */
enum {
    PAGE_SHORT = 21000,
    PAGE_LONG = 29700,
    MARGIN = 1500,
    FOOTER = 1400,
    ROOM_LARGEST = 2000,
    TYPE_SIZE = 340,
};

/* These lengths are in the maze's own units. */
enum { ROOM = 20, WALL = 2 };

struct box {
    uint32_t width, height;
};

/* This describes straight strokes on a grid. `covers` says whether the stroke that runs EAST or
 * SOUTH (`way`) from point x, y is drawn. */
struct strokes {
    const struct maze *maze;
    const uint8_t *route;
    bool (*covers)(const struct strokes *strokes, uint32_t x, uint32_t y, enum direction way);
    uint32_t inset; /* This is the offset of the grid from the rooms' corners. */
};

static bool wall_covers(const struct strokes *strokes, uint32_t x, uint32_t y, enum direction way)
{
    const struct maze *maze = strokes->maze;
    if (x == maze->width || y == maze->height)
        return true;
    const enum direction side = way == EAST ? NORTH : WEST;
    return !maze_is_open(maze, y * maze->width + x, side);
}

static bool route_covers(const struct strokes *strokes, uint32_t x, uint32_t y, enum direction way)
{
    const struct maze *maze = strokes->maze;
    return x < maze->width && y < maze->height &&
           solution_path_crosses(strokes->route, y * maze->width + x, way);
}

struct grid_point {
    uint32_t x, y;
};

static struct grid_point point_on_line(uint32_t line, enum direction way, uint32_t along)
{
    if (way == EAST)
        return (struct grid_point){.x = along, .y = line};
    return (struct grid_point){.x = line, .y = along};
}

/* Counts the strokes that follow each other without a break, from a position on a line of the
 * grid. */
static uint32_t count_joined(const struct strokes *strokes, uint32_t line, enum direction way,
                             uint32_t from)
{
    const uint32_t length = way == EAST ? strokes->maze->width : strokes->maze->height;
    uint32_t along = from;
    while (along < length) {
        const struct grid_point point = point_on_line(line, way, along);
        if (!strokes->covers(strokes, point.x, point.y, way))
            break;
        along++;
    }
    return along - from;
}

/* Writes one path for each line of the grid, because XML readers limit the length of an attribute.
 * Strokes that touch are merged. */
static void write_grid_line(FILE *out, const struct strokes *strokes, uint32_t line,
                            enum direction way)
{
    const uint32_t length = way == EAST ? strokes->maze->width : strokes->maze->height;
    bool begun = false;
    uint32_t along = 0;
    while (along < length) {
        const struct grid_point point = point_on_line(line, way, along);
        const uint32_t count = count_joined(strokes, line, way, along);
        along += count + 1;
        if (count == 0)
            continue;
        if (!begun)
            fputs("<path d=\"", out);
        begun = true;
        fprintf(out, "M%" PRIu32 " %" PRIu32 "%c%" PRIu32, point.x * ROOM + strokes->inset,
                point.y * ROOM + strokes->inset, way == EAST ? 'h' : 'v', count * ROOM);
    }
    if (begun)
        fputs("\"/>\n", out);
}

static void write_strokes(FILE *out, const struct strokes *strokes, const char *attributes)
{
    fprintf(out, "<g fill=\"none\" stroke-linecap=\"round\" %s>\n", attributes);
    for (uint32_t y = 0; y <= strokes->maze->height && !ferror(out); y++)
        write_grid_line(out, strokes, y, EAST);
    for (uint32_t x = 0; x <= strokes->maze->width && !ferror(out); x++)
        write_grid_line(out, strokes, x, SOUTH);
    fputs("</g>\n", out);
}

/* The start and the exit have different shapes, so that they differ in black and white too. */
static void write_mark(FILE *out, const struct maze *maze, uint32_t room, bool is_start)
{
    fprintf(out,
            "<g transform=\"translate(%" PRIu32 " %" PRIu32 ")\">%s"
            "<text x=\"10\" y=\"13.6\" fill=\"#fff\">%c</text></g>\n",
            maze_x(maze, room) * ROOM, maze_y(maze, room) * ROOM,
            is_start ? "<circle cx=\"10\" cy=\"10\" r=\"7\" fill=\"#1b7837\"/>"
                     : "<rect x=\"3\" y=\"3\" width=\"14\" height=\"14\" fill=\"#b2182b\"/>",
            is_start ? 'S' : 'G');
}

static void write_marks(FILE *out, const struct maze *maze)
{
    fputs("<g font-size=\"10\" font-weight=\"bold\">\n", out);
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        if (maze_is_exit(maze, room))
            write_mark(out, maze, room, false);
    write_mark(out, maze, maze->start, true);
    fputs("</g>\n", out);
}

/* The maze is centred above the footer. It is as large as fits, but no room is larger than
 * ROOM_LARGEST. */
static void open_frame(FILE *out, const struct maze *maze, struct box page)
{
    const uint32_t width = smaller(page.width - 2 * MARGIN, maze->width * ROOM_LARGEST);
    const uint32_t height = smaller(page.height - 2 * MARGIN - FOOTER, maze->height * ROOM_LARGEST);
    fprintf(out,
            "<svg x=\"%" PRIu32 "\" y=\"%" PRIu32 "\" width=\"%" PRIu32 "\" height=\"%" PRIu32
            "\" viewBox=\"%d %d %" PRIu32 " %" PRIu32 "\" stroke-width=\"%d\">\n",
            (page.width - width) / 2, (page.height - FOOTER - height) / 2, width, height, -WALL,
            -WALL, maze->width * ROOM + 2 * WALL, maze->height * ROOM + 2 * WALL, WALL);
}

static void write_maze(FILE *out, const struct maze_picture *picture, struct box page)
{
    const struct maze *maze = picture->maze;
    uint8_t *route = solution_path_find(picture);
    const struct strokes walls = {.maze = maze, .covers = wall_covers};
    const struct strokes way = {
        .maze = maze, .route = route, .covers = route_covers, .inset = ROOM / 2};
    open_frame(out, maze, page);
    write_strokes(out, &walls, "id=\"walls\" stroke=\"#000\"");
    if (route)
        write_strokes(out, &way, "id=\"route\" stroke=\"#4393c3\" stroke-width=\"4\"");
    write_marks(out, maze);
    fputs("</svg>\n", out);
    free(route);
}

/* Takes the result of utf8_next_visible, which is 0 for a byte that is spelt out as \xNN. */
static uint32_t columns_of(uint32_t code)
{
    enum { FIRST_WIDE_SCRIPT = 0x1100 };
    if (code == 0)
        return 4;
    return code < FIRST_WIDE_SCRIPT ? 1 : 2;
}

/* Writes text as the content of an element, and returns roughly how many columns it takes. XML
 * cannot hold control characters, so they are escaped as they are for a terminal. */
static uint32_t write_escaped(FILE *out, const char *text)
{
    uint32_t columns = 0;
    struct span rest = span_of(text);
    while (rest.length > 0) {
        const char *start = rest.start;
        const uint32_t code = utf8_next_visible(&rest);
        if (code == '<')
            fputs("&lt;", out);
        else if (code == '>')
            fputs("&gt;", out);
        else if (code == '&')
            fputs("&amp;", out);
        else
            quote_terminal(out, (struct span){start, (size_t)(rest.start - start)});
        columns += columns_of(code);
    }
    return columns;
}

/* A long caption gets a smaller font. A character is less than two thirds as wide as the font
 * size. */
static void write_caption(FILE *out, const char *caption, uint32_t columns, struct box page)
{
    const uint32_t size_that_fits = (page.width - 2 * MARGIN) * 3 / 2 / (columns + 1) + 1;
    const uint32_t size = smaller(TYPE_SIZE, size_that_fits);
    fprintf(out,
            "<text x=\"%" PRIu32 "\" y=\"%" PRIu32 "\" font-family=\"monospace\" "
            "font-size=\"%" PRIu32 "\" xml:space=\"preserve\">",
            page.width / 2, page.height - MARGIN, size);
    write_escaped(out, caption);
    fputs("</text>\n", out);
}

void maze_write_svg(FILE *out, const struct maze_picture *picture)
{
    const bool landscape = picture->maze->width > picture->maze->height;
    const struct box page = {.width = landscape ? PAGE_LONG : PAGE_SHORT,
                             .height = landscape ? PAGE_SHORT : PAGE_LONG};
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%" PRIu32 "mm\" height=\"%" PRIu32
            "mm\" viewBox=\"0 0 %" PRIu32 " %" PRIu32 "\" font-family=\"sans-serif\" "
            "text-anchor=\"middle\">\n<title>",
            page.width / 100, page.height / 100, page.width, page.height);
    const uint32_t columns = write_escaped(out, picture->caption ? picture->caption : "A maze");
    fputs("</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n", out);
    write_maze(out, picture, page);
    if (picture->caption)
        write_caption(out, picture->caption, columns, page);
    fputs("</svg>\n", out);
}
