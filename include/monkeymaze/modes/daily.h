/* The mode for the daily level, with the stored result of each day and the streak.
 *
 * From FIRST_PUZZLE_DAY on, the daily level is a puzzle. Release 2.0 gives a carved maze on those
 * days too, so such a date can have two entries, which are never ranked against each other. */
#ifndef MONKEYMAZE_MODES_DAILY_H
#define MONKEYMAZE_MODES_DAILY_H

#include "monkeymaze/base/date.h"
#include "monkeymaze/game/share.h"

#define FOLDER_DAILY "daily" /* in the store, for the first and best recordings of each day */

#define FIRST_PUZZLE_DAY ((struct date){"2027-01-01"})

enum { DAILIES_FORMAT = 2 };

/* A run that was won or lost. A practice run does not count as an attempt. */
struct attempt {
    uint32_t number; /* from 1, or 0 for a win that is known only from a record of version 1.0 */
    struct score score;
};

struct day {
    struct date date;
    bool is_puzzle;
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
    struct day *days; /* earliest first, and a date's maze before its puzzle */
    size_t count;
    struct counted_file *counted;
    size_t counted_count;
};

/* These work as records_load and records_read do. Loading also adds the daily levels that
 * version 1.0 stored among the records. */
bool dailies_load(struct dailies *dailies, struct error *error);
bool dailies_read(struct dailies *dailies, const char *file, struct span text, struct error *error);
void dailies_release(struct dailies *dailies);

static inline bool daily_is_puzzle(struct date date)
{
    return date_compare(date, FIRST_PUZZLE_DAY) >= 0;
}

/* Returns the entry for the date's puzzle or for its maze, or NULL. */
const struct day *dailies_find_level(const struct dailies *dailies, struct date date,
                                     bool is_puzzle);

/* Returns the entry for the level that this release gives on that date, or NULL. */
const struct day *dailies_find(const struct dailies *dailies, struct date date);

/* Both are in days. The current streak lasts until a whole day has passed without a win. A streak
 * is computed and never stored, so a clock that was wrong for a while does it no harm. */
struct streak {
    uint32_t current, longest;
};

struct streak dailies_streak(const struct dailies *dailies, struct date today);

/* The line names the attempt's number unless it is the first. The share is zeroed for number 0. */
struct share daily_share(const struct day *day, const struct attempt *attempt);

#endif
