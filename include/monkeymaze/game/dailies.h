/* The memory of the daily level: what came of each day, and the streak. Time is an argument. */
#ifndef MONKEYMAZE_GAME_DAILIES_H
#define MONKEYMAZE_GAME_DAILIES_H

#include "monkeymaze/base/date.h"
#include "monkeymaze/game/share.h"
#include "monkeymaze/replay/recording.h"

#define FOLDER_DAILY "daily" /* of the store: each day's first and best recordings */

enum { DAILIES_FORMAT = 1 };

/* A run that was won or lost. */
struct attempt {
    uint32_t number; /* from 1; 0 for a win that is known only from a record of 1.0 */
    struct score score;
};

struct day {
    struct date date;
    bool is_on_time; /* won on that day, which is what a streak is made of */
    uint32_t attempts;
    struct attempt first, best; /* which may be the same */
};

struct dailies {
    struct day *days; /* earliest first */
    size_t count;
};

/* As records_load and records_read. Loading adds the dailies that 1.0 left among the records. */
bool dailies_load(struct dailies *dailies, struct error *error);
bool dailies_read(struct dailies *dailies, const char *file, struct span text, struct error *error);
void dailies_release(struct dailies *dailies);

const struct day *dailies_find(const struct dailies *dailies, struct date date); /* or NULL */

/* In days. The current one lasts until a whole day has passed without a win. It is worked out
 * afresh from the days, so a wrong clock leaves no trace in it. */
struct streak {
    uint32_t current, longest;
};

struct streak dailies_streak(const struct dailies *dailies, struct date today);

/* Whether the run is no practice, and is of a daily level as everyone has it. */
bool dailies_count(const struct recording *run);
struct date dailies_date(const struct recording *run); /* of such a run */

/* Enters such a run, finished at `now`, and returns its day's share. The caller holds the store's
 * lock. What the player should know is added to `trouble`. */
struct share dailies_enter(const struct recording *run, const struct score *score, time_t now,
                           struct error *trouble);

/* The line says which attempt it was, unless the first. Zeroed for an attempt without a number. */
struct share daily_share(struct date date, const struct attempt *attempt);

#endif
