#include "shelves.h"

#include <inttypes.h>
#include <stdlib.h>

#include "../term/terminal.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/campaign.h"
#include "monkeymaze/game/store.h"
#include "opener.h"

enum { SAVES_LISTED_MAX = 200 };

struct stars load_stars(struct app *app)
{
    struct stars stars;
    struct error error;
    if (!stars_load(&stars, &error) && !app->notice.message[0])
        app->notice = error;
    return stars;
}

static void add_level(struct list *list, uint32_t level, uint32_t stars)
{
    const struct level_text text = campaign_text(level);
    const enum glyph_tier tier = terminal_canvas()->tier;
    struct list_row *row = list_add(list, "%2" PRIu32 "  %-16s  %s %s %s", level, text.title,
                                    glyph_star(stars & STAR_WON, tier).text,
                                    glyph_star(stars & STAR_UNSEEN, tier).text,
                                    glyph_star(stars & STAR_PAR, tier).text);
    snprintf(row->note, sizeof row->note, "%s", text.lesson);
}

enum page page_levels(struct app *app)
{
    const struct stars stars = load_stars(app);
    char title[64];
    uint32_t total = 0;
    struct list list = {
        .title = title, .verb = "play", .chosen = (int)stars_next_level(&stars) - 1};
    for (uint32_t level = 1; level <= CAMPAIGN_LENGTH; level++) {
        add_level(&list, level, stars.of_level[level]);
        total += stars_count(stars.of_level[level]);
    }
    snprintf(title, sizeof title, "Campaign: %" PRIu32 " of %d stars", total,
             CAMPAIGN_LENGTH * STARS_PER_LEVEL);
    const enum page next = list_run(app, &list);
    struct recipe recipe = recipe_default();
    campaign_set_level(&recipe, (uint32_t)list.chosen + 1);
    return next == PAGE_SAME ? open_level(app, recipe, PAGE_LEVELS) : next;
}

const char *describe_save(const char *path, char text[LIST_TEXT_MAX])
{
    struct recipe recipe;
    uint32_t ticks = 0;
    char time[TIME_TEXT_MAX];
    struct mem_stream words;
    mem_stream_open(&words);
    if (recording_peek(path, &recipe, &ticks)) {
        fprintf(words.file, "%s into", score_time(ticks, time));
        recipe_print(words.file, &recipe);
    } else {
        fprintf(words.file, "%s, which cannot be read", file_name(path));
    }
    snprintf(text, LIST_TEXT_MAX, "%s", mem_stream_close(&words));
    free(words.text);
    return text;
}

enum page page_saves(struct app *app)
{
    struct file_list saves;
    store_list(FOLDER_SAVES, &saves, &(struct error){0});
    struct list list = {
        .title = "Saved games", .verb = "continue", .if_empty = "No unfinished games."};
    for (size_t i = 0; i < saves.count && i < SAVES_LISTED_MAX; i++) {
        char text[LIST_TEXT_MAX];
        struct list_row *row = list_add(&list, "%s", describe_save(saves.names[i], text));
        snprintf(row->note, sizeof row->note, "%s", file_name(saves.names[i]));
    }
    enum page next = list_run(app, &list);
    if (next == PAGE_SAME)
        next = open_save(app, saves.names[list.chosen], PAGE_SAVES);
    file_list_release(&saves);
    return next;
}

static void add_record(struct list *list, const struct record *record)
{
    const struct score *score = &record->score;
    char time[TIME_TEXT_MAX];
    struct list_row *row =
        list_add(list, "%7s  %s", score_time(score->ticks, time), record->options);
    snprintf(row->note, sizeof row->note,
             "Lives lost %" PRIu32 ", seen %" PRIu32 ", rewinds %" PRIu32 ", slowest %s",
             score->lives_lost, score->sightings, score->rewinds, speed_name(score->slowest));
}

enum page page_records(struct app *app)
{
    struct records records;
    struct list list = {.title = "Records",
                        .heading = "   time  level",
                        .verb = "watch",
                        .if_empty = "Win a level to set a record."};
    records_load(&records, &app->notice);
    for (size_t i = records.count; i-- > 0;)
        add_record(&list, &records.items[i]);
    enum page next = list_run(app, &list);
    if (next == PAGE_SAME) {
        const struct record *record = &records.items[records.count - 1 - (size_t)list.chosen];
        char *path = store_path(FOLDER_BEST, record->recording, &app->notice);
        next = open_recording(app, path, PAGE_RECORDS);
        free(path);
    }
    records_release(&records);
    return next;
}
