/* A level as a recording stores it: whole, as it was placed, with its rules and machines. */
#ifndef MONKEYMAZE_LEVEL_RECORDED_LEVEL_H
#define MONKEYMAZE_LEVEL_RECORDED_LEVEL_H

#include "monkeymaze/base/lines.h"
#include "monkeymaze/level/bundle.h"

#define ROUTE_LETTERS "nesw" /* a capital sets out from a waypoint */

void recorded_level_write(FILE *out, struct level_bundle bundle);

/* Returns NO_LEVEL_BUNDLE after an error. The caller must call level_bundle_free. */
struct level_bundle recorded_level_read(struct lines *lines);

/* Only its first lines. */
bool recorded_level_read_options(struct lines *lines, enum version *version, struct recipe *recipe);

#endif
