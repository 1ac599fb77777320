/* A mod is a folder of the files that make a cast: rules.ini, NAME.sm and NAME.sprite. */
#ifndef MONKEYMAZE_LEVEL_MOD_H
#define MONKEYMAZE_LEVEL_MOD_H

#include "monkeymaze/world/cast.h"

/* Calls cast_load with the files in `folder`. */
struct cast *mod_load(const char *folder, struct diagnostics *diagnostics, bool show_warnings);

/* Writes each built-in file that `folder` lacks, and lists on `log` which files it wrote or
 * kept. */
bool mod_init(const char *folder, FILE *log, struct error *error);

#endif
