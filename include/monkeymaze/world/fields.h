/* A world field by field, so that neither its text nor its hash depends on padding, byte order or
 * what an unused slot holds. */
#ifndef MONKEYMAZE_WORLD_FIELDS_H
#define MONKEYMAZE_WORLD_FIELDS_H

#include "monkeymaze/world/world.h"

/* A line for each part, such as "banana room=17 eaten=0". */
void world_write(FILE *out, const struct world *world);

/* Of exactly the fields that are written. */
uint64_t world_hash(const struct world *world);

#endif
