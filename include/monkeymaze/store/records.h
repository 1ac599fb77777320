/* The record of each level: its win with the most stars and, among those, the fastest. */
#ifndef MONKEYMAZE_STORE_RECORDS_H
#define MONKEYMAZE_STORE_RECORDS_H

#include "monkeymaze/store/score.h"

enum { RECORDS_FORMAT = 3 };

struct record {
    uint64_t level; /* its level_hash */
    struct score score;
    char *recording; /* the name of a file in FOLDER_BEST */
    char *options;   /* the options that play the level, quoted for the shell */
};

struct records {
    struct record *items; /* oldest first */
    size_t count;
};

/* These work as score_file_load and score_file_read do. The caller must call records_release, even
 * after a failure. */
bool records_load(struct records *records, struct error *error);
bool records_read(struct records *records, const char *file, struct span text, struct error *error);
void records_release(struct records *records);

struct record *records_find(const struct records *records, uint64_t level); /* or NULL */

struct record_comparison {
    bool has_best; /* The level already had a record, which is `best`. */
    struct score best;
    bool is_record;
};

/* Enters a win whose recording is `name` in FOLDER_PENDING. If it sets a record, the recording is
 * copied to FOLDER_BEST. Entering the same file again changes nothing. The caller must hold the
 * store's lock. Returns false, and adds the cause to `errors`, if the records cannot be written. */
bool records_enter(const struct recording *win, const char *name,
                   struct record_comparison *comparison, struct error *errors);

#endif
