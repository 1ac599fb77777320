/* Recognising a level file after it has been moved, renamed or edited. */
#ifndef MONKEYMAZE_LEVEL_IDENTITY_H
#define MONKEYMAZE_LEVEL_IDENTITY_H

#include "monkeymaze/base/span.h"

enum { TITLE_MAX = 48, FILE_NAME_MAX = 255 }; /* bytes */

#define NO_MATCH SIZE_MAX

struct level_identity {
    char name[FILE_NAME_MAX + 1]; /* the file's name without its folder, or "" if it is unknown */
    char title[TITLE_MAX + 1];    /* or "" */
    uint64_t content;             /* a hash of the lines that affect play, or 0 if it is unknown */
};

struct identities {
    struct level_identity *items; /* The owner frees this array. */
    size_t count;
};

/* Works on any text, including a level file with mistakes. */
struct level_identity identity_of(const char *path, struct span text);

/* Returns whether the name, the title and the content are all the same. */
bool identity_is_same(const struct level_identity *a, const struct level_identity *b);

/* Both are false if the value is unknown. */
bool identity_has_same_content(const struct level_identity *a, const struct level_identity *b);
bool identity_has_same_title(const struct level_identity *a, const struct level_identity *b);

/* Pairs the levels that a pack had earlier with those that it has now, using each at most once. The
 * same content counts most, then the same title. The file name, with or without its leading number,
 * decides only if the titles do not differ.
 * Returns, for each level of `now`, an index into `earlier` or NO_MATCH. The caller frees the
 * array. */
size_t *identities_match(const struct identities *earlier, const struct identities *now);

/* Returns the index of the level that matches `wanted`, or NO_MATCH. */
size_t identities_find(const struct identities *levels, const struct level_identity *wanted);

#endif
