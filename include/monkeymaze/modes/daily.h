/* The mode for the daily level, with the stored result of each day and the streak. */
#ifndef MONKEYMAZE_MODES_DAILY_H
#define MONKEYMAZE_MODES_DAILY_H

#include "monkeymaze/base/date.h"
#include "monkeymaze/game/share.h"

#define FOLDER_DAILY "daily" /* in the store, for the first and best recordings of each day */

enum { DAILIES_FORMAT = 2 };

/* A run that was won or lost. A practice run does not count as an attempt. */
struct attempt {
    uint32_t number; /* from 1, or 0 for a win that is known only from a record of version 1.0 */
    struct score score;
};

struct day {
    struct date date;
    bool is_on_time; /* It was won on its own day, so it counts toward a streak. */
    uint32_t attempts;
    struct attempt first, best; /* These may be the same attempt. */
};

/* An attempt that has been counted, although its file is still in the store's pending folder. */
struct counted_file {
    struct date date;
    char *name;
};

struct dailies {
    struct day *days; /* earliest first */
    size_t count;
    struct counted_file *counted;
    size_t counted_count;
};

/* These work as records_load and records_read do. Loading also adds the daily levels that version 1.0
 * stored among the records. */
bool dailies_load(struct dailies *dailies, struct error *error);
bool dailies_read(struct dailies *dailies, const char *file, struct span text, struct error *error);
void dailies_release(struct dailies *dailies);

const struct day *dailies_find(const struct dailies *dailies, struct date date); /* or NULL */

/* Both are in days. The current streak lasts until a whole day has passed without a win. A streak
 * is computed and never stored, so a clock that was wrong for a while does it no harm. */
struct streak {
    uint32_t current, longest;
};

struct streak dailies_streak(const struct dailies *dailies, struct date today);

/* The line names the attempt's number unless it is the first. The share is zeroed for number 0. */
struct share daily_share(struct date date, const struct attempt *attempt);

#endif
