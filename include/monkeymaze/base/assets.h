/* The files of assets/, which the build compiles into the binary. Nothing here is freed. */
#ifndef MONKEYMAZE_BASE_ASSETS_H
#define MONKEYMAZE_BASE_ASSETS_H

#include "monkeymaze/base/span.h"

struct asset {
    const char *path; /* inside assets/, such as "themes/light.ini" */
    struct span text;
};

/* Ends with a row whose path is NULL. */
extern const struct asset assets[];

/* NULL if there is no such file. */
const struct asset *asset_find(const char *path);

#endif
