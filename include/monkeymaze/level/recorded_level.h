/* Reads and writes the level inside a recording, which is stored with its placement, rules and
 * state machines. */
#ifndef MONKEYMAZE_LEVEL_RECORDED_LEVEL_H
#define MONKEYMAZE_LEVEL_RECORDED_LEVEL_H

#include "monkeymaze/base/lines.h"
#include "monkeymaze/level/bundle.h"

#define ROUTE_LETTERS "nesw" /* A capital marks a leg that starts at a waypoint. */

void recorded_level_write(FILE *out, struct level_bundle bundle);

/* Returns NO_LEVEL_BUNDLE after an error. The caller must call level_bundle_free. */
struct level_bundle recorded_level_read(struct lines *lines);

/* Reads only the version and the options, which come first. */
bool recorded_level_read_options(struct lines *lines, enum version *version, struct recipe *recipe);

#endif
