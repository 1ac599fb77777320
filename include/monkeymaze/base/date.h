/* Days of the calendar, in UTC, so that every machine agrees on which day it is. */
#ifndef MONKEYMAZE_BASE_DATE_H
#define MONKEYMAZE_BASE_DATE_H

#include <time.h>

#include "monkeymaze/base/span.h"

enum { SECONDS_PER_HOUR = 60 * 60, SECONDS_PER_DAY = 24 * SECONDS_PER_HOUR, DAYS_PER_WEEK = 7 };

struct date {
    char text[sizeof "2000-01-01"];
};

/* False, with `*date` untouched, unless it is YYYY-MM-DD and a day that exists. */
bool date_parse(struct span text, struct date *date);

struct date date_at(time_t moment);
struct date date_after(struct date date, int days); /* which may be negative */
struct tm date_parts(struct date date);             /* with the day of the week */

int date_compare(struct date a, struct date b); /* as strcmp: the earlier is the less */

#endif
