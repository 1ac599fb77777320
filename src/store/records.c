#include "monkeymaze/store/records.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/store/score.h"
#include "monkeymaze/store/score_file.h"
#include "monkeymaze/store/store.h"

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

static struct score_file score_file_for(struct records *records)
{
    *records = (struct records){0};
    return (struct score_file){.name = "records",
                               .format = RECORDS_FORMAT,
                               .keyword = "record",
                               .content = records,
                               .read_entry = read_entry,
                               .write_entries = write_entries};
}

bool records_load(struct records *records, struct error *error)
{
    return score_file_load(score_file_for(records), error);
}

bool records_read(struct records *records, const char *file, struct span text, struct error *error)
{
    return score_file_read(score_file_for(records), file, text, error);
}

struct record *records_find(const struct records *records, uint64_t level)
{
    for (size_t i = 0; i < records->count; i++)
        if (records->items[i].level == level)
            return &records->items[i];
    return NULL;
}

struct new_win {
    struct records records;
    const struct recording *run;
    const char *name;
    struct record_comparison *comparison;
    bool is_copied;
    char *beaten; /* the recording that no longer holds the record, or NULL */
};

static bool copy_to_best(const char *name, struct error *error)
{
    char *from = store_path(FOLDER_PENDING, name, error);
    char *to = store_path(FOLDER_BEST, name, error);
    const bool is_copied = store_prepare(to, error) && file_copy(from, to, error);
    free(from);
    free(to);
    return is_copied;
}

static bool add_win(void *context, struct error *error)
{
    struct new_win *win = context;
    const struct level *level = win->run->level;
    const struct score score = score_of(win->run);
    struct record *record = records_find(&win->records, level_hash(level));
    if (record && strcmp(record->recording, win->name) == 0) {
        win->comparison->is_record = true;
        return true;
    }
    if (record) {
        struct score best = record->score;
        if (best.stars == 0) /* Version 1.0 did not store them. */
            best.stars = stars_of_win(level, best.ticks, best.sightings, 0);
        *win->comparison = (struct record_comparison){.has_best = true, .best = best};
        if (!score_beats(&score, &best))
            return true;
    }
    win->is_copied = copy_to_best(win->name, error);
    if (!win->is_copied)
        return false;
    if (!record)
        record = add_record(&win->records);
    win->comparison->is_record = true;
    win->beaten = record->recording;
    free(record->options);
    *record = (struct record){.level = level_hash(level),
                              .score = score,
                              .recording = mem_string(win->name),
                              .options = recipe_text(win->run->recipe)};
    return true;
}

bool records_enter(const struct recording *win, const char *name,
                   struct record_comparison *comparison, struct error *errors)
{
    struct new_win entry = {.run = win, .name = name, .comparison = comparison};
    const bool is_written =
        score_file_update(score_file_for(&entry.records), add_win, &entry, errors);
    /* FOLDER_BEST is never pruned, so it must keep only the files that the records name. */
    if (is_written && entry.beaten)
        store_set_aside(FOLDER_BEST, entry.beaten);
    if (!is_written && entry.is_copied) {
        char *copy = store_path(FOLDER_BEST, name, errors);
        unlink(copy);
        free(copy);
        comparison->is_record = false;
    }
    free(entry.beaten);
    records_release(&entry.records);
    return is_written;
}
