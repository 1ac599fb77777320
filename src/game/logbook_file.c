/* A logbook as text: each floor's recording whole, and after it what happened in the shop. */
#include <inttypes.h>
#include <string.h>

#include "monkeymaze/game/logbook.h"

static void write_shop(FILE *out, const struct floor_result *floor)
{
    fputs("shop", out);
    if (floor->bought[0])
        fprintf(out, " bought=%s paid=%" PRIu32, floor->bought, floor->paid);
    fputc('\n', out);
}

void logbook_write(FILE *out, const struct logbook *logbook)
{
    const struct expedition *expedition = &logbook->expedition;
    lines_write_title(out, LOGBOOK_KIND, LOGBOOK_FORMAT);
    fprintf(out, "terms %016" PRIx64 "\n", logbook->terms);
    for (uint32_t floor = 1; floor <= logbook->run_count; floor++) {
        fprintf(out, "\nfloor %" PRIu32 "\n", floor);
        recording_write(out, logbook->runs[floor - 1]);
        fputc('\n', out);
        if (expedition_has_shop_after(expedition, floor))
            write_shop(out, &expedition->floors[floor - 1]);
    }
    if (expedition->is_given_up)
        fputs("given-up\n", out);
    lines_write_end(out);
}

bool logbook_is_in(struct span text)
{
    return lines_have_title(text, LOGBOOK_KIND);
}

/* Another version may have had other prices and rules, and its expeditions are as good as ours. */
static bool can_check_terms(const struct logbook *logbook)
{
    return logbook->terms == expedition_terms();
}

static bool read_shop(struct lines *lines, struct logbook *logbook)
{
    struct expedition *expedition = &logbook->expedition;
    struct span name;
    struct offer offer = {0};
    if (!lines_expect(lines, "shop"))
        return false;
    if (!lines_has_more(lines))
        return true;
    if (!lines_word(lines, "bought", &name) ||
        !lines_count(lines, "paid", UINT32_MAX, &offer.price))
        return false;
    if (name.length == 0 || name.length > OFFER_NAME_MAX)
        return lines_fail(lines, "an offer's name has 1 to %d bytes", OFFER_NAME_MAX);
    snprintf(offer.name, sizeof offer.name, "%.*s", SPAN_SHOWN(name));
    const uint32_t purse = expedition_purse(expedition);
    if (offer.price > purse)
        return lines_fail(lines, "%" PRIu32 " gems are paid, and there are only %" PRIu32,
                          offer.price, purse);
    if (can_check_terms(logbook) && !expedition_has_on_offer(expedition, &offer))
        return lines_fail(lines, "this shop does not offer '%.*s' for %" PRIu32 " gems",
                          SPAN_SHOWN(name), offer.price);
    expedition_pay(expedition, &offer);
    return true;
}

/* Why the level cannot be the next floor; or NULL. */
static const char *misfit(const struct logbook *logbook, const struct level *level)
{
    const struct recipe *ours = &logbook->expedition.recipe;
    const struct recipe *theirs = level->recipe;
    if (!theirs->is_expedition || !recipe_is_carved(theirs) || theirs->floor != logbook->run_count)
        return "it is of another level";
    if (strcmp(theirs->seed, ours->seed) != 0)
        return "it has another seed than floor 1";
    if (theirs->difficulty != ours->difficulty)
        return "it has another difficulty than floor 1";
    if (can_check_terms(logbook) && !expedition_has_equipped(&logbook->expedition, level))
        return "its rules and supplies are not those that were bought and left";
    return NULL;
}

static bool read_floor(struct lines *lines, struct logbook *logbook, struct progress *progress)
{
    struct expedition *expedition = &logbook->expedition;
    const uint32_t line = lines->number;
    uint32_t floor = 0;
    if (logbook_is_on_floor(logbook) || expedition_is_over(expedition))
        return lines_fail(lines, "no floor can follow: the last one led to no shop");
    if (!lines_count(lines, "the floor", FLOOR_COUNT, &floor))
        return false;
    if (floor != logbook->run_count + 1)
        return lines_fail(lines, "expected floor %" PRIu32 ", found floor %" PRIu32,
                          logbook->run_count + 1, floor);
    struct recording *run = recording_read_within(lines, progress);
    if (!run)
        return false;
    logbook->runs[logbook->run_count++] = run;
    if (!lines_check_not_cut(lines))
        return false;
    if (floor == 1)
        *expedition = expedition_start(run->level->recipe);
    const char *reason = misfit(logbook, run->level);
    if (reason)
        return error_at(lines->error, lines->file, line,
                        "this recording is not the expedition's floor %" PRIu32 ": %s", floor,
                        reason);
    if (world_is_over(recording_world(run)))
        logbook_end_floor(logbook);
    return !expedition_has_shop_after(expedition, floor) || read_shop(lines, logbook);
}

static bool read_title(struct lines *lines, uint64_t *terms)
{
    return lines_open(lines, LOGBOOK_KIND, LOGBOOK_FORMAT) && lines_expect(lines, "terms") &&
           lines_hash(lines, terms) && lines_expect(lines, "floor");
}

static bool read_all(struct lines *lines, struct logbook *logbook, struct progress *progress)
{
    if (!read_title(lines, &logbook->terms))
        return false;
    do {
        if (!read_floor(lines, logbook, progress))
            return false;
    } while (lines_next_is(lines, "floor"));
    if (!expedition_is_over(&logbook->expedition) && lines_next_is(lines, "given-up")) {
        logbook_end_floor(logbook);
        logbook->expedition.is_given_up = true;
    }
    return lines_close(lines);
}

struct logbook *logbook_read(const char *file, struct span text, struct progress *progress,
                             struct error *error)
{
    const struct recipe unknown = recipe_default();
    struct lines lines = {.file = file, .rest = text, .error = error};
    struct logbook *logbook = logbook_new(&unknown);
    if (read_all(&lines, logbook, progress))
        return logbook;
    logbook_free(logbook);
    return NULL;
}

static void skim_line(struct span line, struct bookmark *bookmark)
{
    struct span word;
    if (!span_next_word(&line, &word))
        return;
    if (span_is(word, "floor")) {
        bookmark->floor++;
        bookmark->is_in_shop = false;
    } else if (span_is(word, "shop")) {
        bookmark->is_in_shop = true;
    } else if (span_is(word, "conduct") && span_next_word(&line, &word)) {
        bookmark->is_practice |= span_is(word, "practice=1");
    }
}

bool logbook_peek(const char *path, struct bookmark *bookmark)
{
    struct file file;
    struct error error;
    struct recipe first;
    uint64_t terms = 0;
    if (!file_read(path, RECORDING_FILE_LIMIT, &file, &error))
        return false;
    *bookmark = (struct bookmark){0};
    struct lines lines = {.file = path, .rest = file.text, .error = &error};
    const bool is_read = read_title(&lines, &terms) &&
                         lines_count(&lines, "the floor", 1, &bookmark->floor) &&
                         recording_read_options(&lines, &first);
    if (is_read)
        bookmark->recipe = expedition_start(&first).recipe;
    for (struct span line; is_read && span_next_line(&lines.rest, &line);)
        skim_line(line, bookmark);
    file_release(&file);
    return is_read;
}
