#include "monkeymaze/game/records.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ledger.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/game/stars.h"
#include "monkeymaze/game/store.h"

static bool read_record(struct lines *lines, struct record *record)
{
    if (!lines_hash(lines, &record->level) || !score_read(lines, &record->score) ||
        !lines_expect(lines, "recording"))
        return false;
    record->recording = lines_text(lines);
    if (!record->recording)
        return false;
    if (strchr(record->recording, '/') || record->recording[0] == '.' || !record->recording[0])
        return lines_fail(lines, "expected the name of a file, without a folder");
    if (!lines_expect(lines, "options"))
        return false;
    record->options = lines_text(lines);
    return record->options != NULL;
}

static struct record *add_record(struct records *records)
{
    records->items = mem_extend(records->items, records->count, sizeof *records->items);
    records->count++;
    return &records->items[records->count - 1];
}

static void release_record(struct record *record)
{
    free(record->recording);
    free(record->options);
}

static bool read_entry(struct lines *lines, void *records)
{
    struct record record = {0};
    if (!read_record(lines, &record)) {
        release_record(&record);
        return false;
    }
    *add_record(records) = record;
    return true;
}

static void write_entries(FILE *out, const void *content)
{
    const struct records *records = content;
    for (size_t i = 0; i < records->count; i++) {
        const struct record *record = &records->items[i];
        fprintf(out, "record %016" PRIx64, record->level);
        score_write(out, &record->score);
        fputs("  recording ", out);
        quote_field(out, record->recording);
        fputs("\n  options ", out);
        quote_field(out, record->options);
        fputc('\n', out);
    }
}

void records_release(struct records *records)
{
    for (size_t i = 0; i < records->count; i++)
        release_record(&records->items[i]);
    free(records->items);
    *records = (struct records){0};
}

static struct ledger ledger_for(struct records *records)
{
    *records = (struct records){0};
    return (struct ledger){.name = "records",
                           .format = RECORDS_FORMAT,
                           .keyword = "record",
                           .content = records,
                           .read_entry = read_entry,
                           .write_entries = write_entries};
}

bool records_load(struct records *records, struct error *error)
{
    return ledger_load(ledger_for(records), error);
}

bool records_read(struct records *records, const char *file, struct span text, struct error *error)
{
    return ledger_read(ledger_for(records), file, text, error);
}

struct entering {
    struct records records;
    const struct level *level;
    const struct record *win;
    struct standing *standing;
    char *beaten; /* the recording that no longer holds a record */
};

struct record *records_find(const struct records *records, uint64_t level)
{
    for (size_t i = 0; i < records->count; i++)
        if (records->items[i].level == level)
            return &records->items[i];
    return NULL;
}

static bool enter_win(void *context, struct error *error)
{
    struct entering *entering = context;
    const struct record *win = entering->win;
    struct record *record = records_find(&entering->records, win->level);
    if (record) {
        struct score best = record->score;
        if (best.stars == 0)
            best.stars = stars_of_win(entering->level, best.ticks, best.sightings, 0);
        *entering->standing = (struct standing){.has_best = true, .best = best};
        if (!score_beats(&win->score, &best))
            return true;
    }
    if (!store_move(win->recording, FOLDER_RECENT, FOLDER_BEST, error))
        return false;
    if (!record)
        record = add_record(&entering->records);
    entering->standing->is_record = true;
    entering->beaten = record->recording;
    free(record->options);
    *record = (struct record){.level = win->level,
                              .score = win->score,
                              .recording = mem_string(win->recording),
                              .options = mem_string(win->options)};
    return true;
}

struct standing records_offer(const struct level *level, const struct record *win,
                              struct error *trouble)
{
    struct standing standing = {0};
    struct entering entering = {.level = level, .win = win, .standing = &standing};
    const bool is_written =
        ledger_update(ledger_for(&entering.records), enter_win, &entering, trouble);
    /* FOLDER_BEST is never pruned, so only what the file names may stay there. */
    if (is_written && entering.beaten)
        store_set_aside(FOLDER_BEST, entering.beaten);
    if (!is_written && standing.is_record) {
        store_set_aside(FOLDER_BEST, win->recording);
        standing.is_record = false;
    }
    free(entering.beaten);
    records_release(&entering.records);
    return standing;
}
