/* The value of --marks, which says what the characters of a maze file mean. */
#ifndef MONKEYMAZE_MAZE_MARKS_H
#define MONKEYMAZE_MAZE_MARKS_H

#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"

enum { MARKS_MAX = 64 };

enum mark_role { ROLE_WALL, ROLE_FLOOR, ROLE_START, ROLE_EXIT, ROLE_COUNT };

/* A zeroed list is empty, and leaves every character with its usual meaning. */
struct maze_marks {
    uint32_t count;
    uint32_t characters[MARKS_MAX]; /* Unicode code points */
    enum mark_role roles[MARKS_MAX];
};

/* Parses a list such as "wall=*,floor=-C,start=E,exit=X". A comma ends an entry unless it comes
 * directly after the equals sign, so "floor=,." lists a comma and a dot. */
bool maze_marks_parse(struct maze_marks *marks, struct span list, struct error *error);

bool maze_marks_have_role(const struct maze_marks *marks, enum mark_role role);

/* Returns ROLE_COUNT if the character is not listed. */
enum mark_role maze_marks_role_of(const struct maze_marks *marks, uint32_t character);

#endif
