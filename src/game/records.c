#include "monkeymaze/game/records.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ledger.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/game/store.h"
#include "monkeymaze/replay/recording.h"

const char *score_time(uint32_t ticks, char text[TIME_TEXT_MAX])
{
    const uint32_t tenths = ticks / (TICKS_PER_SECOND / 10);
    snprintf(text, TIME_TEXT_MAX, "%" PRIu32 ":%02" PRIu32 ".%" PRIu32, tenths / 600,
             tenths / 10 % 60, tenths % 10);
    return text;
}

static bool read_score(struct lines *lines, struct score *score)
{
    return lines_count(lines, "ticks", WORLD_TICKS_MAX, &score->ticks) &&
           lines_count(lines, "lives-lost", UINT32_MAX, &score->lives_lost) &&
           lines_count(lines, "seen", UINT32_MAX, &score->sightings) &&
           lines_count(lines, "rewinds", UINT32_MAX, &score->rewinds) &&
           recording_read_speed(lines, "slowest", &score->slowest);
}

static bool read_record(struct lines *lines, struct record *record)
{
    if (!lines_hash(lines, &record->level) || !read_score(lines, &record->score) ||
        !lines_expect(lines, "recording"))
        return false;
    record->recording = lines_text(lines);
    if (!record->recording)
        return false;
    if (strchr(record->recording, '/') || record->recording[0] == '.' || !record->recording[0])
        return lines_fail(lines, "expected the name of a file, without a folder");
    record->options = lines_expect(lines, "options") ? lines_text(lines) : NULL;
    return record->options != NULL;
}

static struct record *add_record(struct records *records)
{
    records->items = mem_extend(records->items, records->count, sizeof *records->items);
    return &records->items[records->count++];
}

static bool read_all(struct lines *lines, void *records)
{
    while (lines_next_is(lines, "record"))
        if (!read_record(lines, add_record(records)))
            return false;
    return true;
}

static void write_all(FILE *out, const void *content)
{
    const struct records *records = content;
    for (size_t i = 0; i < records->count; i++) {
        const struct record *record = &records->items[i];
        const struct score *score = &record->score;
        fprintf(out,
                "record %016" PRIx64 " ticks=%" PRIu32 " lives-lost=%" PRIu32 " seen=%" PRIu32
                " rewinds=%" PRIu32 " slowest=%s\n  recording ",
                record->level, score->ticks, score->lives_lost, score->sightings, score->rewinds,
                speed_name(score->slowest));
        quote_field(out, record->recording);
        fputs("\n  options ", out);
        quote_field(out, record->options);
        fputc('\n', out);
    }
}

void records_release(struct records *records)
{
    for (size_t i = 0; i < records->count; i++) {
        free(records->items[i].recording);
        free(records->items[i].options);
    }
    free(records->items);
    *records = (struct records){0};
}

static void clear_all(void *records)
{
    records_release(records);
}

static struct ledger ledger_for(struct records *records)
{
    *records = (struct records){0};
    return (struct ledger){"records", RECORDS_FORMAT, records, read_all, write_all, clear_all};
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
    const struct record *win;
    struct standing *standing;
    char *beaten; /* the recording that no longer holds a record */
};

static struct record *find_record(const struct records *records, uint64_t level)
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
    struct record *record = find_record(&offer->records, win->level);
    if (record)
        *offer->standing = (struct standing){.has_best = true, .best = record->score};
    if (record && record->score.ticks <= win->score.ticks)
        return true;
    if (!store_move(win->recording, SHELF_RECENT, SHELF_BEST, error))
        return false;
    record = record ? record : add_record(&offer->records);
    offer->standing->is_record = true;
    offer->beaten = record->recording;
    free(record->options);
    *record = (struct record){win->level, win->score, mem_string(win->recording),
                              mem_string(win->options)};
    return true;
}

bool records_offer(const struct record *win, struct standing *standing, struct error *trouble)
{
    struct offer offer = {.win = win, .standing = standing};
    const struct ledger ledger = ledger_for(&offer.records);
    *standing = (struct standing){0};
    const enum ledger_outcome outcome = ledger_update(&ledger, enter_win, &offer, trouble);
    /* Only what the file names stays on SHELF_BEST, which is never pruned. */
    const char *loser = outcome == LEDGER_UNTOUCHED ? win->recording : offer.beaten;
    struct error ignored;
    if (standing->is_record && loser)
        store_move(loser, SHELF_BEST, SHELF_RECENT, &ignored);
    standing->is_record &= outcome != LEDGER_UNTOUCHED;
    free(offer.beaten);
    records_release(&offer.records);
    return outcome == LEDGER_WRITTEN;
}
