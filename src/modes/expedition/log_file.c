/* The file of an expedition. It has each floor's whole recording, followed by what was bought. */
#include <inttypes.h>
#include <string.h>

#include "monkeymaze/game/mode.h"
#include "monkeymaze/modes/expedition/log.h"

static void write_shop(FILE *out, const struct floor_result *floor)
{
    fputs("shop", out);
    if (floor->bought[0])
        fprintf(out, " bought=%s paid=%" PRIu32, floor->bought, floor->paid);
    fputc('\n', out);
}

void expedition_log_write(FILE *out, const struct expedition_log *log)
{
    const struct expedition *expedition = &log->expedition;
    lines_write_title(out, SERIES_KIND, EXPEDITION_LOG_FORMAT);
    fprintf(out, "terms %016" PRIx64 "\n", log->rules_hash);
    for (uint32_t floor = 1; floor <= log->run_count; floor++) {
        fprintf(out, "\nfloor %" PRIu32 "\n", floor);
        recording_write(out, log->runs[floor - 1]);
        fputc('\n', out);
        if (expedition_has_shop_after(expedition, floor))
            write_shop(out, &expedition->floors[floor - 1]);
    }
    if (expedition->is_given_up)
        fputs("given-up\n", out);
    lines_write_end(out);
}

bool expedition_log_is_in(struct span text)
{
    return lines_have_title(text, SERIES_KIND);
}

/* Purchases and supplies can be checked only against the prices and rules of this version. */
static bool has_todays_rules(const struct expedition_log *log)
{
    return log->rules_hash == expedition_rules_hash();
}

static bool read_shop(struct lines *lines, struct expedition_log *log)
{
    struct expedition *expedition = &log->expedition;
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
    if (has_todays_rules(log) && !expedition_has_on_offer(expedition, &offer))
        return lines_fail(lines, "this shop does not offer '%.*s' for %" PRIu32 " gems",
                          SPAN_SHOWN(name), offer.price);
    expedition_pay(expedition, &offer);
    return true;
}

/* Returns the reason why the level cannot be the next floor, or NULL if it can. */
static const char *find_mismatch(const struct expedition_log *log, const struct recording *run)
{
    const struct recipe *ours = &log->expedition.recipe;
    const struct recipe *theirs = run->recipe;
    if (theirs->source.kind != SOURCE_EXPEDITION || theirs->source.number != log->run_count)
        return "it is of another level";
    if (strcmp(theirs->seed, ours->seed) != 0)
        return "it has another seed than floor 1";
    if (theirs->difficulty != ours->difficulty)
        return "it has another difficulty than floor 1";
    if (has_todays_rules(log) && !expedition_has_equipped(&log->expedition, run->level))
        return "its rules and supplies are not those that were bought and left";
    return NULL;
}

static bool read_floor(struct lines *lines, struct expedition_log *log, struct progress *progress)
{
    struct expedition *expedition = &log->expedition;
    const uint32_t line = lines->number;
    uint32_t floor = 0;
    if (expedition_log_is_on_floor(log) || expedition_is_over(expedition))
        return lines_fail(lines, "no floor can follow: the last one led to no shop");
    if (!lines_count(lines, "the floor", FLOOR_COUNT, &floor))
        return false;
    if (floor != log->run_count + 1)
        return lines_fail(lines, "expected floor %" PRIu32 ", found floor %" PRIu32,
                          log->run_count + 1, floor);
    struct recording *run = recording_read_within(lines, progress);
    if (!run)
        return false;
    log->runs[log->run_count++] = run;
    if (!lines_check_not_cut(lines))
        return false;
    if (floor == 1)
        *expedition = expedition_start(run->recipe);
    const char *reason = find_mismatch(log, run);
    if (reason)
        return error_at(lines->error, lines->file, line,
                        "this recording is not the expedition's floor %" PRIu32 ": %s", floor,
                        reason);
    if (world_is_over(recording_world(run)))
        expedition_log_end_floor(log);
    return !expedition_has_shop_after(expedition, floor) || read_shop(lines, log);
}

static bool read_title(struct lines *lines, uint64_t *rules_hash)
{
    return lines_open(lines, SERIES_KIND, EXPEDITION_LOG_FORMAT) && lines_expect(lines, "terms") &&
           lines_hash(lines, rules_hash) && lines_expect(lines, "floor");
}

static bool read_all(struct lines *lines, struct expedition_log *log, struct progress *progress)
{
    if (!read_title(lines, &log->rules_hash))
        return false;
    do {
        if (!read_floor(lines, log, progress))
            return false;
    } while (lines_next_is(lines, "floor"));
    if (!expedition_is_over(&log->expedition) && lines_next_is(lines, "given-up")) {
        expedition_log_end_floor(log);
        log->expedition.is_given_up = true;
    }
    return lines_close(lines);
}

struct expedition_log *expedition_log_read(const char *file, struct span text,
                                           struct progress *progress, struct error *error)
{
    const struct recipe unknown = recipe_default();
    struct lines lines = {.file = file, .rest = text, .error = error};
    struct expedition_log *log = expedition_log_new(&unknown);
    if (read_all(&lines, log, progress))
        return log;
    expedition_log_free(log);
    return NULL;
}

static void skim_line(struct span line, struct expedition_summary *summary)
{
    struct span word;
    if (!span_next_word(&line, &word))
        return;
    if (span_is(word, "floor")) {
        summary->floor++;
        summary->is_in_shop = false;
    } else if (span_is(word, "shop")) {
        summary->is_in_shop = true;
    } else if (span_is(word, "conduct") && span_next_word(&line, &word)) {
        summary->is_practice |= span_is(word, "practice=1");
    }
}

bool expedition_log_peek(const char *path, struct expedition_summary *summary)
{
    struct file file;
    struct error error;
    struct recipe first;
    uint64_t rules_hash = 0;
    if (!file_read(path, RECORDING_FILE_LIMIT, &file, &error))
        return false;
    *summary = (struct expedition_summary){0};
    struct lines lines = {.file = path, .rest = file.text, .error = &error};
    const bool is_read = read_title(&lines, &rules_hash) &&
                         lines_count(&lines, "the floor", 1, &summary->floor) &&
                         recording_read_options(&lines, &first);
    if (is_read)
        summary->recipe = expedition_start(&first).recipe;
    for (struct span line; is_read && span_next_line(&lines.rest, &line);)
        skim_line(line, summary);
    file_release(&file);
    return is_read;
}
