/* The notes of a drawn level as a recording stores them: its needs, lessons and solution. */
#ifndef MONKEYMAZE_LEVEL_STORED_METADATA_H
#define MONKEYMAZE_LEVEL_STORED_METADATA_H

#include "monkeymaze/base/lines.h"
#include "monkeymaze/level/metadata.h"

void stored_metadata_write(FILE *out, const struct level *level);
bool stored_metadata_read(struct lines *lines, struct level *level);

/* "X Y". */
bool stored_room_read(struct lines *lines, const struct maze *maze, uint32_t *room);

#endif
