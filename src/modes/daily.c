#include "monkeymaze/modes/daily.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/store/puzzles.h"
#include "monkeymaze/store/records.h"
#include "monkeymaze/store/score.h"
#include "monkeymaze/store/score_file.h"
#include "monkeymaze/store/store.h"
#include "presets.h"

enum { GRACE = SECONDS_PER_HOUR }; /* A run may go on this long past midnight. */
enum { ATTEMPTS_MAX = 999999, STYLE_COUNT = 7 };

/* Returns a negative number if the entry comes before the one for that level, and 0 if it is that
 * one. */
static int compare_day(const struct day *day, struct date date, bool is_puzzle)
{
    const int order = date_compare(day->date, date);
    return order != 0 ? order : (int)day->is_puzzle - (int)is_puzzle;
}

/* Returns the index that the day has or would have. It searches from the end, where most are found.
 */
static size_t place_of(const struct dailies *dailies, struct date date, bool is_puzzle)
{
    size_t place = dailies->count;
    while (place > 0 && compare_day(&dailies->days[place - 1], date, is_puzzle) >= 0)
        place--;
    return place;
}

const struct day *dailies_find_level(const struct dailies *dailies, struct date date,
                                     bool is_puzzle)
{
    const size_t place = place_of(dailies, date, is_puzzle);
    if (place == dailies->count || compare_day(&dailies->days[place], date, is_puzzle) != 0)
        return NULL;
    return &dailies->days[place];
}

const struct day *dailies_find(const struct dailies *dailies, struct date date)
{
    return dailies_find_level(dailies, date, daily_is_puzzle(date));
}

static struct day *find_or_add(struct dailies *dailies, struct date date, bool is_puzzle)
{
    const size_t place = place_of(dailies, date, is_puzzle);
    if (!dailies_find_level(dailies, date, is_puzzle)) {
        dailies->days = mem_extend(dailies->days, dailies->count, sizeof *dailies->days);
        struct day *day = &dailies->days[place];
        memmove(day + 1, day, (dailies->count - place) * sizeof *day);
        *day = (struct day){.date = date, .is_puzzle = is_puzzle};
        dailies->count++;
    }
    return &dailies->days[place];
}

void dailies_release(struct dailies *dailies)
{
    for (size_t i = 0; i < dailies->counted_count; i++)
        free(dailies->counted[i].name);
    free(dailies->counted);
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

/* Takes ownership of `name`. */
static void add_counted(struct dailies *dailies, struct date date, char *name)
{
    dailies->counted =
        mem_extend(dailies->counted, dailies->counted_count, sizeof *dailies->counted);
    dailies->counted[dailies->counted_count].date = date;
    dailies->counted[dailies->counted_count++].name = name;
}

static bool read_entry(struct lines *lines, void *dailies)
{
    static const char *const answers[] = {"no", "yes"};
    struct day day = {0};
    struct span date;
    size_t answer = 0;
    size_t is_puzzle = 0;
    if (!lines_word(lines, "the date", &date))
        return false;
    if (!date_parse(date, &day.date))
        return lines_fail(lines, "expected a date such as 2026-12-31, not '%.*s'",
                          SPAN_SHOWN(date));
    if (!lines_choice(lines, "on-time", answers, COUNT_OF(answers), &answer) ||
        !lines_count(lines, "attempts", ATTEMPTS_MAX, &day.attempts) ||
        (lines_has_more(lines) &&
         !lines_choice(lines, "puzzle", answers, COUNT_OF(answers), &is_puzzle)))
        return false;
    day.is_puzzle = is_puzzle == 1;
    if (dailies_find_level(dailies, day.date, day.is_puzzle))
        return lines_fail(lines, "%s is here twice", day.date.text);
    if (!read_attempt(lines, "first", 1, &day.first) ||
        !read_attempt(lines, "best", day.attempts, &day.best))
        return false;
    day.is_on_time = answer == 1;
    *find_or_add(dailies, day.date, day.is_puzzle) = day;
    while (lines_next_is(lines, "counted")) {
        char *name = lines_text(lines);
        if (!name)
            return false;
        add_counted(dailies, day.date, name);
    }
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
        fprintf(out, "day %s on-time=%s attempts=%" PRIu32 "%s\n", day->date.text,
                day->is_on_time ? "yes" : "no", day->attempts, day->is_puzzle ? " puzzle=yes" : "");
        write_attempt(out, "first", &day->first);
        write_attempt(out, "best", &day->best);
        const bool is_last_of_date =
            i + 1 == dailies->count || date_compare(day[1].date, day->date) != 0;
        for (size_t j = 0; j < dailies->counted_count && is_last_of_date; j++) {
            const struct counted_file *file = &dailies->counted[j];
            if (date_compare(file->date, day->date) == 0 && store_has(FOLDER_PENDING, file->name)) {
                fputs("  counted ", out);
                quote_field(out, file->name);
                fputc('\n', out);
            }
        }
    }
}

static struct score_file score_file_for(struct dailies *dailies)
{
    *dailies = (struct dailies){0};
    return (struct score_file){.name = "dailies",
                               .format = DAILIES_FORMAT,
                               .keyword = "day",
                               .content = dailies,
                               .read_entry = read_entry,
                               .write_entries = write_entries};
}

/* A record of version 1.0 does not say whether it was within par. Its recording is named after the
 * day on which it was won, as in "20261225-151030-28200-001.rec". */
static void add_record_of_version_1(struct dailies *dailies, const struct record *record)
{
    struct span options = span_of(record->options);
    struct date date;
    if (record->score.stars != 0 || !span_skip(&options, "--daily=") || !date_parse(options, &date))
        return;
    struct day *day = find_or_add(dailies, date, false);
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
    const bool is_whole = score_file_load(score_file_for(dailies), error);
    struct records records;
    struct error ignored; /* The list of records reports any damage to them. */
    records_load(&records, &ignored);
    for (size_t i = 0; i < records.count; i++)
        add_record_of_version_1(dailies, &records.items[i]);
    records_release(&records);
    return is_whole;
}

bool dailies_read(struct dailies *dailies, const char *file, struct span text, struct error *error)
{
    return score_file_read(score_file_for(dailies), file, text, error);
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
        /* A date counts once, even if both its maze and its puzzle were won. */
        if (!dailies->days[i].is_on_time || date_compare(date, awaited) < 0)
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

static struct phrase recording_name(const struct day *day, uint32_t attempt)
{
    struct phrase name =
        phrase_format("daily-%s%s", day->date.text, day->is_puzzle ? "-puzzle" : "");
    if (attempt > 1)
        phrase_append(&name, "-try-%" PRIu32, attempt);
    phrase_append(&name, ".rec");
    return name;
}

struct share daily_share(const struct day *day, const struct attempt *attempt)
{
    if (attempt->number == 0)
        return (struct share){0};
    struct phrase what = phrase_format("daily %s", day->date.text);
    if (day->is_puzzle != daily_is_puzzle(day->date))
        phrase_append(&what, " (maze of 2.0)");
    if (attempt->number > 1)
        phrase_append(&what, " (try %" PRIu32 ")", attempt->number);
    phrase_append(&what, "  %s", share_outcome(&attempt->score).text);
    return share_make(what.text, &attempt->score, FOLDER_DAILY,
                      recording_name(day, attempt->number).text);
}

struct new_attempt {
    struct dailies dailies;
    const struct recording *run;
    const struct score *score;
    struct date date;
    const char *pending_name;
    bool is_on_time;
    uint32_t beaten; /* the attempt whose recording is no longer needed, or 0 */
};

static bool keep_recording(const struct new_attempt *entry, const struct day *day,
                           struct error *error)
{
    const struct phrase name = recording_name(day, day->best.number);
    store_set_aside(FOLDER_DAILY, name.text); /* A file whose entry was lost may have this name. */
    char *path = store_path(FOLDER_DAILY, name.text, error);
    const bool is_kept = store_prepare(path, error) && recording_save(entry->run, path, error);
    free(path);
    return is_kept;
}

static bool enter_attempt(void *context, struct error *error)
{
    struct new_attempt *entry = context;
    for (size_t i = 0; i < entry->dailies.counted_count; i++)
        if (strcmp(entry->dailies.counted[i].name, entry->pending_name) == 0)
            return true;
    add_counted(&entry->dailies, entry->date, mem_string(entry->pending_name));
    struct day *day =
        find_or_add(&entry->dailies, entry->date, recipe_is_puzzle(entry->run->recipe));
    day->attempts = smaller(day->attempts + 1, ATTEMPTS_MAX);
    day->is_on_time = day->is_on_time || entry->is_on_time;
    const struct attempt attempt = {day->attempts, *entry->score};
    if (attempt.number == 1)
        day->first = attempt;
    else if (!score_beats(&attempt.score, &day->best.score))
        return true;
    if (day->best.number > 1 && day->best.number < attempt.number)
        entry->beaten = day->best.number;
    day->best = attempt;
    return keep_recording(entry, day, error);
}

/* An attempt counts only if no option has changed the level. */
static bool is_as_everyone_has_it(const struct recipe *recipe)
{
    const uint64_t given = recipe->given & ~OPTION_BIT(OPTION_DIFFICULTY);
    return given == OPTION_BIT(OPTION_DAILY) && recipe->difficulty == NORMAL;
}

static bool is_won_on_time(const struct day *day)
{
    return day && day->is_on_time;
}

static uint32_t streak_through(struct date date, time_t now)
{
    struct dailies dailies;
    struct error ignored; /* Entering the attempt has reported any damage. */
    dailies_load(&dailies, &ignored);
    const bool counts = is_won_on_time(dailies_find_level(&dailies, date, false)) ||
                        is_won_on_time(dailies_find_level(&dailies, date, true));
    const uint32_t streak = counts ? dailies_streak(&dailies, date_at(now)).current : 0;
    dailies_release(&dailies);
    return streak;
}

/* An attempt without a pending file is not entered, because nothing would mark it as counted. */
static bool enter_in_dailies(const struct game *game, struct pending_file file,
                             struct game_result *result)
{
    const struct recipe *recipe = game->run->recipe;
    if (!is_as_everyone_has_it(recipe) || !file.name)
        return true;
    const struct date date = recipe->source.date;
    const bool is_its_day = date_compare(date, date_at(file.finished_at)) == 0 ||
                            date_compare(date, date_at(file.finished_at - GRACE)) == 0;
    struct new_attempt entry = {.run = game->run,
                                .score = &result->score,
                                .date = date,
                                .pending_name = file.name,
                                .is_on_time = is_its_day && result->score.stars != 0};
    const bool is_entered =
        score_file_update(score_file_for(&entry.dailies), enter_attempt, &entry, &result->errors);
    if (is_entered) {
        const struct day *day = find_or_add(&entry.dailies, date, recipe_is_puzzle(recipe));
        result->share = daily_share(day, &day->best);
        result->streak = streak_through(date, file.finished_at);
        if (entry.beaten > 0)
            store_set_aside(FOLDER_DAILY, recording_name(day, entry.beaten).text);
    }
    dailies_release(&entry.dailies);
    return is_entered;
}

/* A daily puzzle also counts among the solved puzzles of its grade. */
static bool enter_result(const struct game *game, struct pending_file file,
                         struct game_result *result)
{
    const bool is_entered = enter_in_dailies(game, file, result);
    if (!recipe_is_puzzle(game->run->recipe) || result->score.stars == 0)
        return is_entered;
    return puzzles_enter(game->run, &result->solved, &result->errors) && is_entered;
}

static enum grade grade_of(struct date date)
{
    /* The week of struct tm begins on Sunday. */
    static const enum grade grades[DAYS_PER_WEEK] = {GRADE_FIENDISH, GRADE_GENTLE, GRADE_GENTLE,
                                                     GRADE_TRICKY,   GRADE_TRICKY, GRADE_TRICKY,
                                                     GRADE_FIENDISH};
    return grades[date_parts(date).tm_wday];
}

/* The date is the seed. A puzzle cannot take options such as --fog or --monsters, so with those the
 * level is a carved maze on any date. The seed then picks one of the styles. */
static void complete(struct recipe *recipe)
{
    struct error ignored;
    recipe_preset(recipe, OPTION_SEED, recipe->source.date.text, &ignored);
    const uint64_t options =
        recipe->given & ~(OPTION_BIT(OPTION_DAILY) | OPTION_BIT(OPTION_DIFFICULTY));
    if (daily_is_puzzle(recipe->source.date) && options == 0) {
        recipe_preset(recipe, OPTION_PUZZLE, grade_names[grade_of(recipe->source.date)], &ignored);
        recipe->difficulty = NORMAL;
        recipe->given &= ~OPTION_BIT(OPTION_DIFFICULTY);
        return;
    }
    struct rng rng = rng_seeded(recipe->carving.seed, RNG_DAILY, 0);
    presets_apply(CLASSIC_FILE, "daily", 1 + rng_below(&rng, STYLE_COUNT), recipe);
}

static struct phrase label(const struct recipe *recipe)
{
    return phrase_format("daily %s", recipe->source.date.text);
}

static struct phrase title(const struct recipe *recipe)
{
    if (recipe_is_puzzle(recipe))
        return phrase_format("Daily puzzle of %s (%s)", recipe->source.date.text,
                             grade_names[recipe->source.grade]);
    return phrase_format("Daily level of %s", recipe->source.date.text);
}

static struct phrase opening(const struct recording *run)
{
    return recipe_is_puzzle(run->recipe) ? mode_puzzle.opening(run) : (struct phrase){""};
}

const struct mode mode_daily = {
    .noun = "level",
    .allows_retry = true,
    .keeps_records = true,
    .counts_losses = true,
    .after_win = AFTER_WIN_NEW_MAZE,
    .complete = complete,
    .label = label,
    .title = title,
    .opening = opening,
    .enter_result = enter_result,
};
