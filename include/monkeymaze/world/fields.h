/* Writes and hashes a world field by field, so that the result does not depend on padding, byte
 * order or the contents of unused array slots. */
#ifndef MONKEYMAZE_WORLD_FIELDS_H
#define MONKEYMAZE_WORLD_FIELDS_H

#include "monkeymaze/world/world.h"

/* Writes a line for each part of the world, such as "banana room=17 eaten=0". */
void world_write(FILE *out, const struct world *world);

/* Hashes exactly the fields that world_write writes. */
uint64_t world_hash(const struct world *world);

#endif
