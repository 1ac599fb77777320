/* Makes and frees a draft, and reads its lines and its maze from its bytes. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "draft_text.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"

static void find_points(struct draft *draft)
{
    for (uint32_t point = 0; point <= POINT_MAX; point++)
        draft->points[point] = NO_ROOM;
    for (uint32_t room = 0; room < maze_room_count(draft->maze); room++) {
        const char *marks = level_grid_room(&draft->lines, draft->maze, room);
        uint32_t point = 0;
        for (size_t i = 0; i <= MARKS_PER_ROOM; i++) {
            if (ascii_is_digit(marks[i])) {
                point = point * 10 + (uint32_t)(marks[i] - '0');
                continue;
            }
            if (point > 0 && point <= POINT_MAX && draft->points[point] == NO_ROOM)
                draft->points[point] = room;
            point = 0;
        }
    }
}

static bool read_bytes(struct draft *draft)
{
    if (!level_text_read(&draft->lines, draft->path, draft_text(draft), &draft->error))
        return false;
    draft->maze = level_grid_read_maze(&draft->lines);
    if (!draft->maze)
        return false;
    draft->has_no_break_spaces = strstr(draft->bytes, NO_BREAK_SPACE) != NULL;
    find_points(draft);
    return true;
}

struct draft *draft_new(const char *path, struct span text, struct error *error)
{
    struct draft *draft = mem_alloc(1, sizeof *draft);
    draft->path = mem_string(path);
    draft->bytes = mem_copy(text.start, text.length);
    draft->length = text.length;
    if (!read_bytes(draft))
        *error = draft->error;
    else if (larger(draft->maze->width, draft->maze->height) > DRAFT_SIDE_MAX)
        error_at(error, path, 0,
                 "the editor takes at most %d rooms a side, and this level is %" PRIu32 "x%" PRIu32,
                 DRAFT_SIDE_MAX, draft->maze->width, draft->maze->height);
    else
        return draft;
    draft_free(draft);
    return NULL;
}

void draft_free(struct draft *draft)
{
    if (!draft)
        return;
    level_text_release(&draft->lines);
    maze_free(draft->maze);
    free(draft->bytes);
    free(draft->path);
    free(draft);
}

/* An edit that leaves the text unreadable is a bug. */
void draft_read_again(struct draft *draft)
{
    level_text_release(&draft->lines);
    maze_free(draft->maze);
    if (!read_bytes(draft)) {
        error_print(stderr, &draft->error);
        abort();
    }
}

struct span draft_text(const struct draft *draft)
{
    return (struct span){draft->bytes, draft->length};
}

const struct maze *draft_maze(const struct draft *draft)
{
    return draft->maze;
}
