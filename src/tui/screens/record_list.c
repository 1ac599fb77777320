/* The records: each pack's in its order, then the daily levels and the rest, latest first. Then
 * the best expeditions. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "../term/terminal.h"
#include "level_words.h"
#include "list.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/campaign.h"
#include "monkeymaze/game/ranking.h"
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
        entry.words = words_printed("%s", record->options);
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

static struct words conduct_words(const struct score *score)
{
    return words_printed("seen %" PRIu32 ", rewinds %" PRIu32 ", slowest %s", score->sightings,
                         score->rewinds, speed_name(score->slowest));
}

static void add_entry(struct list *list, const struct entry *entry)
{
    const struct score *score = &entry->record->score;
    struct words stars = {"of 1.0 "};
    if (score->stars != 0)
        stars = star_words(score->stars, stars_on_offer(score->gem_count), terminal_canvas()->tier);
    const struct words label =
        words_printed("%s  %7s  %s", stars.text, score_time(score->ticks).text, entry->words.text);
    struct words note =
        words_printed("Lives lost %" PRIu32 ", %s", score->lives_lost, conduct_words(score).text);
    if (score->gem_count > 0)
        words_add(&note, "gems %" PRIu32 " of %" PRIu32, score->gems, score->gem_count);
    list_add(list, label.text, note.text);
}

static void add_outing(struct list *list, const struct outing *outing, uint32_t index)
{
    const struct score *totals = &outing->totals;
    const struct recipe recipe = outing_recipe(outing);
    const struct words label =
        words_printed("%4" PRIu32 " pt  %7s  %s", outing->points, score_time(totals->ticks).text,
                      level_description(&recipe).text);
    const struct words note =
        words_printed("Floors %" PRIu32 ", lives lost %" PRIu32 ", %s", outing->floors,
                      totals->lives_lost, conduct_words(totals).text);
    list_add(list, label.text, note.text)->number = index;
}

static void add_ranking(struct list *list, const struct ranking *ranking)
{
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (uint32_t place = 1; place <= PLACES_SHOWN; place++) {
            const struct outing *outing = ranking_at(ranking, difficulty, place);
            if (outing)
                add_outing(list, outing, (uint32_t)(outing - ranking->items));
        }
    }
}

enum page page_records(struct app *app)
{
    struct records records;
    struct error error;
    if (!records_load(&records, &error))
        error_add(&app->notice, &error);
    struct ranking ranking;
    if (!ranking_load(&ranking, &error))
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
    add_ranking(&list, &ranking);
    enum page next = list_run(app, &list);
    if (next == PAGE_SAME) {
        char *path = (size_t)list.chosen < records.count
                         ? store_path(FOLDER_BEST, entries[list.chosen].record->recording, &error)
                         : outing_path(&ranking.items[list.chosen_number], &error);
        next = open_recording(app, path, PAGE_RECORDS);
        free(path);
    }
    free(entries);
    records_release(&records);
    ranking_release(&ranking);
    return next;
}
