/* Gives access to the files of assets/, which the build compiles into the program. They are static
 * data, so the caller never frees them. */
#ifndef MONKEYMAZE_BASE_ASSETS_H
#define MONKEYMAZE_BASE_ASSETS_H

#include "monkeymaze/base/span.h"

struct asset {
    const char *path; /* inside assets/, such as "themes/light.ini" */
    struct span text;
};

/* The last row of this table has a NULL path. */
extern const struct asset assets[];

/* Returns NULL if there is no such file. */
const struct asset *asset_find(const char *path);

#endif
