#include "fixture.h"
#include "support/printed.h"

struct maze *fixture_keep(struct maze *maze)
{
    test_keep(maze->rooms);
    return test_keep(maze);
}

struct maze *fixture_carve(struct carving plan)
{
    return fixture_keep(maze_carve(&plan));
}

static struct maze *read_or_fail(const char *text, struct diagnostics *warnings)
{
    struct error error = {{0}};
    struct maze *maze = maze_read("f", span_of(text), warnings, &error);
    ck_assert_msg(maze, "%s in:\n%.1500s", error.message, text);
    return fixture_keep(maze);
}

struct maze *fixture_read(const char *text)
{
    return read_or_fail(text, NULL);
}

const char *fixture_refusal(const char *text)
{
    struct error error;
    ck_assert_msg(!maze_read("f", span_of(text), NULL, &error), "accepted:\n%.1500s", text);
    return test_format("%s", error.message);
}

const char *fixture_warnings(const char *text)
{
    struct diagnostics diagnostics = {0};
    read_or_fail(text, &diagnostics);
    return printed_diagnostics(&diagnostics);
}

const char *fixture_draw(const char *format, struct maze_picture picture)
{
    struct mem_stream drawn;
    maze_format_find(format)->write(mem_stream_open(&drawn), &picture);
    return test_keep(mem_stream_close(&drawn));
}

const char *fixture_text(const struct maze *maze)
{
    return fixture_draw("text", (struct maze_picture){.maze = maze});
}

const char *fixture_repeat(const char *part, size_t times)
{
    struct mem_stream text;
    FILE *out = mem_stream_open(&text);
    while (times-- > 0)
        fputs(part, out);
    return test_keep(mem_stream_close(&text));
}

void assert_same_maze(const struct maze *actual, const struct maze *expected)
{
    const bool same = actual->width == expected->width && actual->height == expected->height &&
                      actual->start == expected->start &&
                      memcmp(actual->rooms, expected->rooms, maze_room_count(expected)) == 0;
    ck_assert_msg(same, "got:\n%.900s\nexpected:\n%.900s", fixture_text(actual),
                  fixture_text(expected));
}
