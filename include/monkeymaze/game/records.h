/* The best win of each level: the one with most stars, and of those the fastest. */
#ifndef MONKEYMAZE_GAME_RECORDS_H
#define MONKEYMAZE_GAME_RECORDS_H

#include "monkeymaze/game/score.h"
#include "monkeymaze/world/level.h"

enum { RECORDS_FORMAT = 2 };

struct record {
    uint64_t level; /* its level_hash */
    struct score score;
    char *recording; /* the file's name in FOLDER_BEST */
    char *options;   /* that play the level, quoted for the shell */
};

struct records {
    struct record *items; /* oldest first */
    size_t count;
};

/* Both fill `records`, which the caller must then release whatever the result.
 * A missing file is an empty list. A damaged one is an error, and gives what can be read of it. */
bool records_load(struct records *records, struct error *error);
bool records_read(struct records *records, const char *file, struct span text, struct error *error);
void records_release(struct records *records);

struct record *records_find(const struct records *records, uint64_t level); /* or NULL */

/* How a win compares with the record. */
struct standing {
    bool has_best; /* from before */
    struct score best;
    bool is_record;
};

/* Enters a win whose recording is in FOLDER_RECENT, and moves that to FOLDER_BEST if it is the
 * best. The caller holds the store's lock. What the player should know is added to `trouble`. */
struct standing records_offer(const struct level *level, const struct record *win,
                              struct error *trouble);

#endif
