/* Calendar dates. They are in UTC, so that every computer agrees on which day it is. */
#ifndef MONKEYMAZE_BASE_DATE_H
#define MONKEYMAZE_BASE_DATE_H

#include <time.h>

#include "monkeymaze/base/span.h"

enum { SECONDS_PER_HOUR = 60 * 60, SECONDS_PER_DAY = 24 * SECONDS_PER_HOUR, DAYS_PER_WEEK = 7 };

struct date {
    char text[sizeof "2000-01-01"];
};

/* Accepts a real date in the form YYYY-MM-DD. Otherwise it returns false and leaves `*date`
 * unchanged. */
bool date_parse(struct span text, struct date *date);

struct date date_at(time_t moment);
struct date date_after(struct date date, int days); /* `days` may be negative */
struct tm date_parts(struct date date);             /* includes the day of the week */

/* Returns a negative number if `a` is earlier than `b`, 0 if they are equal, and otherwise a
 * positive number. */
int date_compare(struct date a, struct date b);

#endif
