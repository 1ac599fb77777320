/* What the writer and the reader of a recording agree on. */
#ifndef MONKEYMAZE_REPLAY_FORMAT_H
#define MONKEYMAZE_REPLAY_FORMAT_H

#include "monkeymaze/base/lines.h"
#include "monkeymaze/world/world.h"

#define RECORDING_KIND "recording"
#define WAY_LETTERS "neswNESW" /* in a route, a capital sets out from a waypoint */
#define CHECK_WORD "check"

extern const char *const command_words[COMMAND_COUNT];
extern const char *const direction_words[DIRECTION_COUNT];

bool recording_read_versions(struct lines *lines); /* the first lines of all */

/* The level as it was placed: the part of a recording between its versions and its conduct. */
void level_write(FILE *out, const struct level *level);
bool level_read_options(struct lines *lines, struct recipe *recipe); /* its first lines */
struct level *level_read(struct lines *lines); /* NULL on error; else the caller must level_free */

#endif
