#include "monkeymaze/base/date.h"

#include <stdlib.h>
#include <string.h>

static bool is_date(struct span text)
{
    static const uint8_t lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    uint64_t year = 0;
    uint64_t month = 0;
    uint64_t day = 0;
    if (text.length != strlen("2000-01-01") || text.start[4] != '-' ||
        !span_to_number(span_cut(&text, '-'), 1000, 9999, &year) ||
        !span_to_number(span_cut(&text, '-'), 1, 12, &month) || text.length != 2)
        return false;
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    const uint64_t last_day = month == 2 && is_leap ? 29 : lengths[month - 1];
    return span_to_number(text, 1, last_day, &day);
}

bool date_parse(struct span text, struct date *date)
{
    if (!is_date(text))
        return false;
    *date = (struct date){""};
    memcpy(date->text, text.start, text.length);
    return true;
}

struct date date_at(time_t moment)
{
    struct tm parts;
    struct date date = {""};
    strftime(date.text, sizeof date.text, "%Y-%m-%d", gmtime_r(&moment, &parts));
    return date;
}

static int number_after(struct date date, const char *before)
{
    return (int)strtol(date.text + strlen(before), NULL, 10);
}

static time_t midnight_of(struct date date)
{
    struct tm parts = {.tm_year = number_after(date, "") - 1900,
                       .tm_mon = number_after(date, "YYYY-") - 1,
                       .tm_mday = number_after(date, "YYYY-MM-")};
    return timegm(&parts);
}

struct date date_after(struct date date, int days)
{
    return date_at(midnight_of(date) + (time_t)days * SECONDS_PER_DAY);
}

struct tm date_parts(struct date date)
{
    const time_t midnight = midnight_of(date);
    struct tm parts;
    return *gmtime_r(&midnight, &parts);
}

int date_compare(struct date a, struct date b)
{
    return strcmp(a.text, b.text);
}
