/* The records: each pack's in its order, then the daily levels and the rest, latest first. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "../term/terminal.h"
#include "level_words.h"
#include "list.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/campaign.h"
#include "monkeymaze/game/stars.h"
#include "monkeymaze/game/store.h"
#include "opener.h"

struct entry {
    const struct record *record;
    struct words words;
    struct words pack;               /* of a level that has a number; or "" */
    uint32_t level;                  /* or UINT32_MAX */
    char daily[sizeof "2000-01-01"]; /* or "" */
};

/* The level is known from the record's recording. Without that, its options have to do. */
static struct entry entry_for(const struct record *record)
{
    struct entry entry = {.record = record, .level = UINT32_MAX};
    struct error ignored;
    struct recipe recipe;
    uint32_t ticks = 0;
    char *path = store_path(FOLDER_BEST, record->recording, &ignored);
    if (recording_peek(path, &recipe, &ticks)) {
        entry.words = level_description(&recipe);
        if (recipe.level > 0) {
            entry.pack = pack_words(campaign_pack(&recipe));
            entry.level = recipe.level;
        }
        memcpy(entry.daily, recipe.daily, sizeof entry.daily);
    } else {
        snprintf(entry.words.text, sizeof entry.words.text, "%s", record->options);
    }
    free(path);
    return entry;
}

static int compare_entries(const void *a, const void *b)
{
    const struct entry *first = a;
    const struct entry *second = b;
    if (first->pack.text[0] && second->pack.text[0] &&
        strcmp(first->pack.text, second->pack.text) != 0)
        return strcmp(first->pack.text, second->pack.text);
    if (first->level != second->level)
        return first->level < second->level ? -1 : 1;
    if (strcmp(first->daily, second->daily) != 0)
        return strcmp(second->daily, first->daily);
    return (int)(second->record - first->record); /* the file has the oldest first */
}

static void add_entry(struct list *list, const struct entry *entry)
{
    const struct score *score = &entry->record->score;
    char time[TIME_TEXT_MAX];
    struct words stars = {"of 1.0 "};
    if (score->stars != 0)
        stars = star_words(score->stars, stars_on_offer(score->gem_count), terminal_canvas()->tier);
    struct list_row *row = list_add(list, "%s  %7s  %s", stars.text, score_time(score->ticks, time),
                                    entry->words.text);
    char gems[48] = "";
    if (score->gem_count > 0)
        snprintf(gems, sizeof gems, ", gems %" PRIu32 " of %" PRIu32, score->gems,
                 score->gem_count);
    snprintf(row->note, sizeof row->note,
             "Lives lost %" PRIu32 ", seen %" PRIu32 ", rewinds %" PRIu32 ", slowest %s%s",
             score->lives_lost, score->sightings, score->rewinds, speed_name(score->slowest), gems);
}

enum page page_records(struct app *app)
{
    struct records records;
    struct error error;
    if (!records_load(&records, &error))
        error_add(&app->notice, &error);
    struct entry *entries = mem_alloc(records.count, sizeof *entries);
    for (size_t i = 0; i < records.count; i++)
        entries[i] = entry_for(&records.items[i]);
    qsort(entries, records.count, sizeof *entries, compare_entries);

    struct list list = {.title = "Records",
                        .heading = "stars       time  level",
                        .verb = "watch",
                        .if_empty = "Win a level to set a record."};
    for (size_t i = 0; i < records.count; i++)
        add_entry(&list, &entries[i]);
    enum page next = list_run(app, &list);
    if (next == PAGE_SAME) {
        char *path = store_path(FOLDER_BEST, entries[list.chosen].record->recording, &error);
        next = open_recording(app, path, PAGE_RECORDS);
        free(path);
    }
    free(entries);
    records_release(&records);
    return next;
}
