/* Any bytes are either refused with a line, or are a maze that can be measured and printed, and
 * that reads back unchanged. If the first line is a valid --marks list, the rest is read with it.
 */
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/maze/measure.h"
#include "monkeymaze/maze/read.h"
#include "monkeymaze/maze/write.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition)
{
    if (!condition)
        abort();
}

static void check_reads_back(const struct maze *maze, struct span printed)
{
    struct error error;
    struct maze *again = maze_read("printed", printed, NULL, &error);
    require(again && again->width == maze->width && again->height == maze->height);
    require(again->start == maze->start);
    require(memcmp(again->rooms, maze->rooms, maze_room_count(maze)) == 0);
    maze_free(again);
}

static void check_format(const struct maze_format *format, const struct maze_picture *picture)
{
    struct mem_stream printed;
    format->write(mem_stream_open(&printed), picture);
    mem_stream_close(&printed);
    if (strcmp(format->name, "svg") != 0)
        check_reads_back(picture->maze, span_of(printed.text));
    free(printed.text);
}

static void check_maze(const struct maze *maze, struct span text)
{
    const struct maze_measures measures = maze_measure(maze);
    require(measures.solution <= measures.right_hand);
    require(measures.loops > 0 || measures.solution == FLOOD_FAR ||
            measures.right_hand < 2 * measures.reachable);
    char *caption = mem_copy(text.start, text.length < 64 ? text.length : 64);
    const struct maze_picture picture = {
        .maze = maze, .solved = text.length % 2 == 1, .caption = caption};
    for (size_t i = 0; i < maze_format_count(); i++)
        check_format(maze_format_at(i), &picture);
    free(caption);
}

/* Removes the first line and returns it if it is a list of marks, or else returns "". The caller
 * frees the result. */
static char *take_marks(struct span *text)
{
    struct span rest = *text;
    const struct span list = span_cut(&rest, '\n');
    struct maze_marks marks;
    struct error error;
    if (!maze_marks_parse(&marks, list, &error)) {
        require(strncmp(error.message, "--marks ", 8) == 0);
        return mem_string("");
    }
    *text = rest;
    return mem_copy(list.start, list.length);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span text = {(const char *)data, size};
    char *marks = take_marks(&text);
    struct diagnostics warnings = {0};
    struct error error;
    struct maze *maze = maze_read_with_marks("f", text, marks, &warnings, &error);
    free(marks);
    diagnostics_release(&warnings);
    if (maze)
        check_maze(maze, text);
    else
        require(strncmp(error.message, "f:", 2) == 0 && strtoul(error.message + 2, NULL, 10) > 0);
    maze_free(maze);
    return 0;
}
