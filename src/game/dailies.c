#include "monkeymaze/game/dailies.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ledger.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/records.h"
#include "monkeymaze/game/stars.h"
#include "monkeymaze/game/store.h"

enum { GRACE = SECONDS_PER_HOUR }; /* for a run that goes on past midnight */
enum { ATTEMPTS_MAX = 999999 };

/* Where that day is, or would go. Whoever asks mostly wants one of the latest. */
static size_t place_of(const struct dailies *dailies, struct date date)
{
    size_t place = dailies->count;
    while (place > 0 && date_compare(dailies->days[place - 1].date, date) >= 0)
        place--;
    return place;
}

const struct day *dailies_find(const struct dailies *dailies, struct date date)
{
    const size_t place = place_of(dailies, date);
    if (place == dailies->count || date_compare(dailies->days[place].date, date) != 0)
        return NULL;
    return &dailies->days[place];
}

static struct day *find_or_add(struct dailies *dailies, struct date date)
{
    const size_t place = place_of(dailies, date);
    if (!dailies_find(dailies, date)) {
        dailies->days = mem_extend(dailies->days, dailies->count, sizeof *dailies->days);
        struct day *day = &dailies->days[place];
        memmove(day + 1, day, (dailies->count - place) * sizeof *day);
        *day = (struct day){.date = date};
        dailies->count++;
    }
    return &dailies->days[place];
}

void dailies_release(struct dailies *dailies)
{
    free(dailies->days);
    *dailies = (struct dailies){0};
}

static bool read_attempt(struct lines *lines, const char *keyword, uint32_t highest,
                         struct attempt *attempt)
{
    if (!lines_expect(lines, keyword) || !lines_count(lines, "attempt", highest, &attempt->number))
        return false;
    if (attempt->number == 0)
        return lines_fail(lines, "there is no attempt 0");
    return score_read(lines, &attempt->score);
}

static bool read_entry(struct lines *lines, void *dailies)
{
    static const char *const answers[] = {"no", "yes"};
    struct day day = {0};
    struct span date;
    size_t answer = 0;
    if (!lines_word(lines, "the date", &date))
        return false;
    if (!date_parse(date, &day.date))
        return lines_fail(lines, "expected a date such as 2026-12-31, not '%.*s'",
                          SPAN_SHOWN(date));
    if (dailies_find(dailies, day.date))
        return lines_fail(lines, "%s is here twice", day.date.text);
    if (!lines_choice(lines, "on-time", answers, COUNT_OF(answers), &answer) ||
        !lines_count(lines, "attempts", ATTEMPTS_MAX, &day.attempts) ||
        !read_attempt(lines, "first", 1, &day.first) ||
        !read_attempt(lines, "best", day.attempts, &day.best))
        return false;
    day.is_on_time = answer == 1;
    *find_or_add(dailies, day.date) = day;
    return true;
}

static void write_attempt(FILE *out, const char *keyword, const struct attempt *attempt)
{
    fprintf(out, "  %s attempt=%" PRIu32, keyword, attempt->number);
    score_write(out, &attempt->score);
}

static void write_entries(FILE *out, const void *content)
{
    const struct dailies *dailies = content;
    for (size_t i = 0; i < dailies->count; i++) {
        const struct day *day = &dailies->days[i];
        fprintf(out, "day %s on-time=%s attempts=%" PRIu32 "\n", day->date.text,
                day->is_on_time ? "yes" : "no", day->attempts);
        write_attempt(out, "first", &day->first);
        write_attempt(out, "best", &day->best);
    }
}

static struct ledger ledger_for(struct dailies *dailies)
{
    *dailies = (struct dailies){0};
    return (struct ledger){.name = "dailies",
                           .format = DAILIES_FORMAT,
                           .keyword = "day",
                           .content = dailies,
                           .read_entry = read_entry,
                           .write_entries = write_entries};
}

/* Such a record does not say whether it was within par. Its recording is named after the day on
 * which it was won, as in "20261225-151030-28200-001.rec". */
static void add_record_of_version_1(struct dailies *dailies, const struct record *record)
{
    struct span options = span_of(record->options);
    struct date date;
    if (record->score.stars != 0 || !span_skip(&options, "--daily=") || !date_parse(options, &date))
        return;
    struct day *day = find_or_add(dailies, date);
    char digits[sizeof "20000101"];
    const struct tm parts = date_parts(date);
    strftime(digits, sizeof digits, "%Y%m%d", &parts);
    if (strncmp(record->recording, digits, strlen(digits)) == 0)
        day->is_on_time = true;
    if (day->best.score.stars == 0) {
        day->best = (struct attempt){.score = record->score};
        day->best.score.stars = record->score.sightings == 0 ? STAR_WON | STAR_UNSEEN : STAR_WON;
    }
}

bool dailies_load(struct dailies *dailies, struct error *error)
{
    const bool is_whole = ledger_load(ledger_for(dailies), error);
    struct records records;
    struct error ignored; /* whoever shows the records tells of their damage */
    records_load(&records, &ignored);
    for (size_t i = 0; i < records.count; i++)
        add_record_of_version_1(dailies, &records.items[i]);
    records_release(&records);
    return is_whole;
}

bool dailies_read(struct dailies *dailies, const char *file, struct span text, struct error *error)
{
    return ledger_read(ledger_for(dailies), file, text, error);
}

struct streak dailies_streak(const struct dailies *dailies, struct date today)
{
    const struct date yesterday = date_after(today, -1);
    struct streak streak = {0};
    struct date awaited = {""};
    uint32_t length = 0;
    bool is_current = false;
    for (size_t i = 0; i < dailies->count; i++) {
        const struct date date = dailies->days[i].date;
        if (!dailies->days[i].is_on_time)
            continue;
        if (date_compare(date, awaited) != 0) {
            length = 0;
            is_current = false;
        }
        length++;
        awaited = date_after(date, 1);
        if (date_compare(date, today) == 0 || date_compare(date, yesterday) == 0)
            is_current = true;
        if (is_current)
            streak.current = length;
        streak.longest = larger(streak.longest, length);
    }
    return streak;
}

bool dailies_count(const struct recording *run)
{
    const struct recipe *recipe = run->level->recipe;
    const uint64_t others = recipe->given & ~OPTION_BIT(OPTION_DIFFICULTY);
    return others == OPTION_BIT(OPTION_DAILY) && recipe->difficulty == NORMAL &&
           !run->conduct.is_practice;
}

struct date dailies_date(const struct recording *run)
{
    struct date date;
    memcpy(date.text, run->level->recipe->daily, sizeof date.text);
    return date;
}

static struct words recording_name(struct date date, uint32_t attempt)
{
    if (attempt == 1)
        return words_printed("daily-%s.rec", date.text);
    return words_printed("daily-%s-try-%" PRIu32 ".rec", date.text, attempt);
}

struct share daily_share(struct date date, const struct attempt *attempt)
{
    if (attempt->number == 0)
        return (struct share){0};
    const struct score *score = &attempt->score;
    struct words what = words_printed("daily %s", date.text);
    if (attempt->number > 1)
        words_append(&what, " (try %" PRIu32 ")", attempt->number);

    char marks[STARS_PER_LEVEL + 1] = "";
    for (uint32_t star = 0; star < stars_count(stars_on_offer(score->gem_count)); star++)
        marks[star] = score->stars & (1u << star) ? '*' : '-';
    if (score->stars != 0)
        words_append(&what, "  %s  %s", score_time(score->ticks).text, marks);
    else
        words_append(&what, "  lost");
    return share_make(what.text, score, FOLDER_DAILY, recording_name(date, attempt->number).text);
}

struct entering {
    struct dailies dailies;
    const struct recording *run;
    const struct score *score;
    struct date date;
    bool is_on_time;
    uint32_t beaten; /* the attempt whose recording is no longer needed; or 0 */
};

static bool keep_recording(const struct entering *entering, uint32_t attempt, struct error *error)
{
    const struct words name = recording_name(entering->date, attempt);
    store_set_aside(FOLDER_DAILY, name.text); /* one whose entry was lost */
    char *path = store_path(FOLDER_DAILY, name.text, error);
    const bool is_kept = store_prepare(path, error) && recording_save(entering->run, path, error);
    free(path);
    return is_kept;
}

static bool enter_attempt(void *context, struct error *error)
{
    struct entering *entering = context;
    struct day *day = find_or_add(&entering->dailies, entering->date);
    day->attempts = smaller(day->attempts + 1, ATTEMPTS_MAX);
    day->is_on_time = day->is_on_time || entering->is_on_time;
    const struct attempt attempt = {day->attempts, *entering->score};
    if (attempt.number == 1)
        day->first = attempt;
    else if (!score_beats(&attempt.score, &day->best.score))
        return true;
    if (day->best.number > 1 && day->best.number < attempt.number)
        entering->beaten = day->best.number;
    day->best = attempt;
    return keep_recording(entering, attempt.number, error);
}

struct share dailies_enter(const struct recording *run, const struct score *score, time_t now,
                           struct error *trouble)
{
    struct entering entering = {.run = run, .score = score, .date = dailies_date(run)};
    const bool is_its_day = date_compare(entering.date, date_at(now)) == 0 ||
                            date_compare(entering.date, date_at(now - GRACE)) == 0;
    entering.is_on_time = is_its_day && score->stars != 0;
    struct share share = {0};
    if (ledger_update(ledger_for(&entering.dailies), enter_attempt, &entering, trouble)) {
        share = daily_share(entering.date, &dailies_find(&entering.dailies, entering.date)->best);
        if (entering.beaten > 0)
            store_set_aside(FOLDER_DAILY, recording_name(entering.date, entering.beaten).text);
    }
    dailies_release(&entering.dailies);
    return share;
}
