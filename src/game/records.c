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
    const struct ledger ledger = ledger_for(records);
    return ledger_load(&ledger, error);
}

bool records_read(struct records *records, const char *file, struct span text, struct error *error)
{
    const struct ledger ledger = ledger_for(records);
    return ledger_read(&ledger, file, text, error);
}

struct offer {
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
    struct offer *offer = context;
    const struct record *win = offer->win;
    struct record *record = records_find(&offer->records, win->level);
    if (record) {
        struct score best = record->score;
        if (best.stars == 0)
            best.stars = stars_of_win(offer->level, best.ticks, best.sightings, 0);
        *offer->standing = (struct standing){.has_best = true, .best = best};
        if (!score_beats(&win->score, &best))
            return true;
    }
    if (!store_move(win->recording, FOLDER_RECENT, FOLDER_BEST, error))
        return false;
    if (!record)
        record = add_record(&offer->records);
    offer->standing->is_record = true;
    offer->beaten = record->recording;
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
    struct offer offer = {.level = level, .win = win, .standing = &standing};
    const struct ledger ledger = ledger_for(&offer.records);
    const bool is_written = ledger_update(&ledger, enter_win, &offer, trouble);
    /* FOLDER_BEST is never pruned, so only what the file names may stay there. */
    struct error ignored;
    if (is_written && offer.beaten)
        store_move(offer.beaten, FOLDER_BEST, FOLDER_RECENT, &ignored);
    if (!is_written && standing.is_record) {
        store_move(win->recording, FOLDER_BEST, FOLDER_RECENT, &ignored);
        standing.is_record = false;
    }
    free(offer.beaten);
    records_release(&offer.records);
    return standing;
}
