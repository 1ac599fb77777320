/* Reads the grid that is drawn in a level file: its walls, and the marks in its rooms. */
#ifndef MONKEYMAZE_LEVEL_GRID_H
#define MONKEYMAZE_LEVEL_GRID_H

#include "level_text.h"
#include "monkeymaze/world/level.h"

enum { POINT_MAX = 99, MARKS_PER_ROOM = 3, ROOM_PITCH = MARKS_PER_ROOM + 1 };

/* This holds a level while its file is being read. */
struct level_grid {
    const struct level_text *level_text;
    struct level *level;
    struct flood *from_start;
    struct flood *flood;            /* scratch space */
    uint32_t points[POINT_MAX + 1]; /* the room of each point, or NO_ROOM */
};

/* Reads the walls, the start and the exits. Returns NULL after an error. The caller must call
 * maze_free. */
struct maze *level_grid_read_maze(const struct level_text *level_text);

/* These locate a room in the text. The first returns the start of its marks, and the second returns
 * what is drawn on its east or south side. */
const char *level_grid_room(const struct level_text *level_text, const struct maze *maze,
                            uint32_t room);
struct span level_grid_side(const struct level_text *level_text, const struct maze *maze,
                            uint32_t room, enum direction side);

/* Adds the remaining marks to a level that was made from that maze. Call level_grid_release whether
 * or not this succeeds. */
bool level_grid_read_marks(struct level_grid *grid, const struct level_text *level_text,
                           struct level *level);
void level_grid_release(struct level_grid *grid);

/* Finds the room that a point's number or coordinates such as "(12,3)" refer to. It fails if the
 * room cannot be reached from the start. */
bool level_grid_find_point(const struct level_grid *grid, struct span word, uint32_t *room);

#endif
