/* The notes of a drawn level as a recording stores them: its needs, lessons and solution. */
#ifndef MONKEYMAZE_LEVEL_STORED_NOTES_H
#define MONKEYMAZE_LEVEL_STORED_NOTES_H

#include "monkeymaze/base/lines.h"
#include "monkeymaze/level/notes.h"

void stored_notes_write(FILE *out, const struct level *level);
bool stored_notes_read(struct lines *lines, struct level *level);

/* "X Y". */
bool stored_room_read(struct lines *lines, const struct maze *maze, uint32_t *room);

#endif
