/* The list of records. Each pack's levels come in order, then the daily levels and the other
 * levels, latest first, and then the best expeditions. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/modes/describe.h"
#include "monkeymaze/modes/expedition/high_scores.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/store/score.h"
#include "monkeymaze/store/store.h"
#include "monkeymaze/ui/menu.h"
#include "play/flow.h"

struct entry {
    const struct record *record;
    struct phrase phrase;
    struct phrase pack; /* or "" if the level is not in a pack */
    uint32_t level;     /* in that pack, or UINT32_MAX */
    struct date date;   /* of a daily level, or "" */
};

/* The level is described from the record's recording. If that is missing, its options are shown. */
static struct entry entry_for(const struct record *record)
{
    struct entry entry = {.record = record, .level = UINT32_MAX};
    struct error ignored;
    struct recipe recipe;
    uint32_t ticks = 0;
    char *path = store_path(FOLDER_BEST, record->recording, &ignored);
    if (recording_peek(path, &recipe, &ticks)) {
        entry.phrase = describe_level(&recipe);
        if (mode_of(&recipe) == &mode_pack) {
            entry.pack = describe_pack(recipe.source.path);
            entry.level = recipe.source.number;
        }
        entry.date = recipe.source.date;
    } else {
        entry.phrase = phrase_format("%s", record->options);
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
    if (date_compare(first->date, second->date) != 0)
        return date_compare(second->date, first->date);
    return (int)(second->record - first->record); /* The file has the oldest first. */
}

static struct phrase describe_assists(const struct score *score)
{
    return phrase_format("seen %" PRIu32 ", rewinds %" PRIu32 ", slowest %s", score->sightings,
                         score->rewinds, speed_name(score->slowest));
}

static void add_entry(struct menu *menu, const struct entry *entry, enum capability capability)
{
    const struct score *score = &entry->record->score;
    struct phrase stars = {"of 1.0 "};
    if (score->stars != 0)
        stars = star_columns(score->stars, stars_on_offer(score->gem_count), capability);
    const struct phrase label =
        phrase_format("%s  %7s  %s", stars.text, score_time(score->ticks).text, entry->phrase.text);
    struct phrase note = phrase_format("Lives lost %" PRIu32 ", %s", score->lives_lost,
                                       describe_assists(score).text);
    if (score->gem_count > 0)
        phrase_add_item(&note, "gems %" PRIu32 " of %" PRIu32, score->gems, score->gem_count);
    if (score->hints > 0)
        phrase_add_item(&note, "%s", score_hints(score).text);
    menu_add(menu, 0, label.text, note.text);
}

static void add_high_score(struct menu *menu, const struct high_score *high_score, uint32_t index)
{
    const struct score *totals = &high_score->totals;
    const struct recipe recipe = high_score_recipe(high_score);
    const struct phrase label =
        phrase_format("%4" PRIu32 " pt  %7s  %s", high_score->points,
                      score_time(totals->ticks).text, describe_level(&recipe).text);
    const struct phrase note =
        phrase_format("Floors %" PRIu32 ", lives lost %" PRIu32 ", %s", high_score->floors,
                      totals->lives_lost, describe_assists(totals).text);
    menu_add(menu, index, label.text, note.text);
}

static void add_high_scores(struct menu *menu, const struct high_scores *scores)
{
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (uint32_t place = 1; place <= PLACES_SHOWN; place++) {
            const struct high_score *high_score = high_scores_at(scores, difficulty, place);
            if (high_score)
                add_high_score(menu, high_score, (uint32_t)(high_score - scores->items));
        }
    }
}

enum result record_list_run(struct app *app)
{
    struct records records;
    struct high_scores scores;
    struct error error;
    if (!records_load(&records, &error))
        error_add(&app->ui.notice, &error);
    if (!high_scores_load(&scores, &error))
        error_add(&app->ui.notice, &error);
    struct entry *entries = mem_alloc(records.count, sizeof *entries);
    for (size_t i = 0; i < records.count; i++)
        entries[i] = entry_for(&records.items[i]);
    qsort(entries, records.count, sizeof *entries, compare_entries);

    struct list list = {.title = "Records",
                        .wraps_notes = true,
                        .heading = "stars       time  level",
                        .verb = "watch",
                        .if_empty = "Win a level to set a record."};
    for (size_t i = 0; i < records.count; i++)
        add_entry(&list.menu, &entries[i], ui_canvas(&app->ui)->capability);
    add_high_scores(&list.menu, &scores);
    enum result result = RESULT_BACK;
    while (result == RESULT_BACK && list_run(&app->ui, &list) == RESULT_DONE) {
        const size_t row = (size_t)list.menu.selected;
        char *path = row < records.count
                         ? store_path(FOLDER_BEST, entries[row].record->recording, &error)
                         : high_score_path(&scores.items[menu_selected(&list.menu)], &error);
        if (file_exists(path))
            result = watch_recording(app, path);
        else
            error_set(&app->ui.notice, "Its recording has been deleted.");
        free(path);
    }
    menu_clear(&list.menu);
    free(entries);
    records_release(&records);
    high_scores_release(&scores);
    return result;
}
