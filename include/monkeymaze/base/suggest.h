/* Finds the known name that is closest to a misspelt one, for a "did you mean" hint. */
#ifndef MONKEYMAZE_BASE_SUGGEST_H
#define MONKEYMAZE_BASE_SUGGEST_H

#include "monkeymaze/base/span.h"

enum { SUGGEST_NAME_MAX = 64 }; /* longer names are never compared, which bounds the cost */

struct suggestion {
    struct span wrong;
    size_t distance; /* a name must be fewer edits away than this to be suggested */
    char hint[SUGGEST_NAME_MAX + 24]; /* "; did you mean 'NAME'?", or "" while nothing is near */
};

struct suggestion suggest_for(struct span wrong);

/* Updates the hint if `name` is close to the misspelt name, and closer than every earlier
 * candidate. */
void suggest_consider(struct suggestion *suggestion, struct span name);

#endif
