/* A level as a recording stores it: whole, as it was placed, with its rules and machines. */
#ifndef MONKEYMAZE_LEVEL_STORED_H
#define MONKEYMAZE_LEVEL_STORED_H

#include "monkeymaze/base/lines.h"
#include "monkeymaze/level/recipe.h"

#define ROUTE_LETTERS "nesw" /* a capital sets out from a waypoint */

void stored_level_write(FILE *out, const struct level *level);

/* NULL on error; else the caller must level_free. */
struct level *stored_level_read(struct lines *lines);

/* Only its first lines. */
bool stored_level_read_options(struct lines *lines, enum version *version, struct recipe *recipe);

#endif
