/* The drawing of a level file: its walls, and the marks that say what is where. */
#ifndef MONKEYMAZE_LEVEL_SKETCH_H
#define MONKEYMAZE_LEVEL_SKETCH_H

#include "monkeymaze/world/level.h"
#include "sheet.h"

enum { POINT_MAX = 99, MARKS_PER_ROOM = 3, ROOM_PITCH = MARKS_PER_ROOM + 1 };

/* A level, as far as it has been read from a sheet. */
struct sketch {
    const struct sheet *sheet;
    struct level *level;
    struct flood *from_start;
    struct flood *flood;            /* for anyone's use */
    uint32_t points[POINT_MAX + 1]; /* their rooms, or NO_ROOM */
};

/* The walls, the start and the exits; or NULL. The caller must maze_free. */
struct maze *sketch_maze(const struct sheet *sheet);

/* Where the marks of one of its rooms begin, and what is drawn to its east or its south. */
const char *sketch_room(const struct sheet *sheet, const struct maze *maze, uint32_t room);
struct span sketch_side(const struct sheet *sheet, const struct maze *maze, uint32_t room,
                        enum direction side);

/* Puts the other marks into a level of that maze. Release it whether or not this succeeds. */
bool sketch_furnish(struct sketch *sketch, const struct sheet *sheet, struct level *level);
void sketch_release(struct sketch *sketch);

/* The room of a word that is a point's number, or a place such as "(12,3)". It can be reached. */
bool sketch_find_point(const struct sketch *sketch, struct span word, uint32_t *room);

#endif
