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
    struct flood *flood;            /* for anyone's use */
    uint32_t points[POINT_MAX + 1]; /* their rooms, or NO_ROOM */
};

/* The walls, the start and the exits; or NULL. The caller must maze_free. */
struct maze *level_grid_read_maze(const struct level_text *level_text);

/* Where the marks of one of its rooms begin, and what is drawn to its east or its south. */
const char *level_grid_room(const struct level_text *level_text, const struct maze *maze,
                            uint32_t room);
struct span level_grid_side(const struct level_text *level_text, const struct maze *maze,
                            uint32_t room, enum direction side);

/* Puts the other marks into a level of that maze. Release it whether or not this succeeds. */
bool level_grid_read_marks(struct level_grid *grid, const struct level_text *level_text,
                           struct level *level);
void level_grid_release(struct level_grid *grid);

/* The room of a word that is a point's number, or a place such as "(12,3)". It can be reached. */
bool level_grid_find_point(const struct level_grid *grid, struct span word, uint32_t *room);

#endif
