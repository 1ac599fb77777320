/* The list of a pack's levels, in their chapters, with the player's stars and best times. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/modes/describe.h"
#include "monkeymaze/modes/pack.h"
#include "play/flow.h"
#include "play/lessons.h"
#include "play/story.h"

#define LOCKED_NOTE "Not yet: win an earlier level. You may skip two at a time."

enum {
    OTHER_COLUMNS = 27, /* for the frame, the number, the stars and the time */
    LIST_ROWS_MIN = 10, /* A story is left out if it would leave fewer rows for the list. */
};

struct level_list {
    struct ui *ui;
    struct pack_progress progress;
    struct level_summary *summaries; /* indexed by level, from 1 */
    int title_width;
    struct list list;
};

static void measure_titles(struct level_list *levels)
{
    const struct canvas *canvas = ui_canvas(levels->ui);
    for (uint32_t level = 1; level <= levels->progress.length; level++)
        levels->title_width = at_least(levels->title_width,
                                       canvas_text_width(canvas, levels->summaries[level].title));
    levels->title_width = at_most(levels->title_width, canvas->width - OTHER_COLUMNS);
}

static void add_level(struct level_list *levels, uint32_t level)
{
    const struct canvas *canvas = ui_canvas(levels->ui);
    const struct level_summary *summary = &levels->summaries[level];
    const struct earned earned = levels->progress.levels[level];
    const bool is_open = pack_progress_is_open(&levels->progress, level);
    const int padding =
        at_least(0, levels->title_width - canvas_text_width(canvas, summary->title));
    struct phrase label = phrase_format(
        "%2" PRIu32 "  %s%*s  %s", level, summary->title, padding, "",
        is_open ? star_columns(earned.stars, summary->on_offer, canvas->capability).text
                : "locked");
    if (earned.ticks > 0)
        phrase_append(&label, " %7s", score_time(earned.ticks).text);
    const struct phrase lesson = lesson_with_keys(summary->lesson, &levels->ui->settings.bindings);
    struct menu_row *row =
        menu_add(&levels->list.menu, level, label.text, is_open ? lesson.text : LOCKED_NOTE);
    row->kind = is_open ? ROW_PLAIN : ROW_LOCKED;
}

/* Returns the list's title. */
static struct phrase fill(struct level_list *levels, const char *pack)
{
    uint32_t earned = 0;
    uint32_t on_offer = 0;
    const char *chapter = "";
    measure_titles(levels);
    for (uint32_t level = 1; level <= levels->progress.length; level++) {
        const struct level_summary *summary = &levels->summaries[level];
        if (level_summary_opens_chapter(summary, chapter)) {
            chapter = summary->chapter;
            menu_add(&levels->list.menu, 0, chapter, "")->kind = ROW_HEADING;
        }
        add_level(levels, level);
        earned += stars_count(levels->progress.levels[level].stars & summary->on_offer);
        on_offer += stars_count(summary->on_offer);
    }
    menu_select(&levels->list.menu, larger(pack_progress_next(&levels->progress), 1));
    return phrase_format("%s: %" PRIu32 " of %" PRIu32 " stars", describe_pack(pack).text, earned,
                         on_offer);
}

/* Draws the story of the selected level's chapter above the list. It takes the rows of the pack's
 * longest story, so that the list stays in place. A locked level does not give its story away. */
static struct canvas draw_story(const struct list *list, const struct canvas *body)
{
    const struct level_list *levels = list->owner;
    const uint32_t selected = list->menu.count > 0 ? menu_selected(&list->menu) : 0;
    const struct story *shown = NULL;
    const char *chapter = "";
    int rows = 0;
    for (uint32_t level = 1; level <= levels->progress.length; level++) {
        const struct level_summary *summary = &levels->summaries[level];
        const bool opens_chapter = level_summary_opens_chapter(summary, chapter);
        if (opens_chapter)
            chapter = summary->chapter;
        if (level <= selected && (opens_chapter || summary->story.line_count > 0))
            shown = &summary->story;
        rows = at_least(rows, story_rows(body, &summary->story));
    }
    if (body->height - rows < LIST_ROWS_MIN)
        return *body;
    const int list_rows = list->menu.count + 2;
    const int top = at_least((body->height - rows - list_rows) / 2, 0);
    if (shown && pack_progress_is_open(&levels->progress, selected))
        story_draw(body, top, shown);
    return canvas_part(body,
                       (struct rect){0, top + rows, body->width, body->height - rows - 2 * top});
}

/* Returns RESULT_DONE with `*level` set if the player chose one. */
static enum result choose_level(struct ui *ui, const char *pack, uint32_t *level)
{
    struct level_list levels = {
        .ui = ui, .list = {.verb = "play", .if_empty = "No levels.", .wraps_notes = true}};
    struct error error;
    if (!pack_summarise(&levels.progress, &levels.summaries, pack, &error))
        error_add(&ui->notice, &error);
    const struct phrase title = fill(&levels, pack);
    levels.list.title = title.text;
    levels.list.draw_backdrop = draw_story;
    levels.list.owner = &levels;
    menu_select(&levels.list.menu, *level);
    const enum result result = list_run(ui, &levels.list);
    if (result == RESULT_DONE)
        *level = menu_selected(&levels.list.menu);
    menu_clear(&levels.list.menu);
    free(levels.summaries);
    return result;
}

/* The list is read again after a level fails to open, because the player may have fixed its file.
 */
enum result level_list_run(struct app *app, const char *pack)
{
    if (strcmp(pack, PACK_CLASSIC) != 0)
        memmove(app->pack, pack, strlen(pack) + 1);
    uint32_t level = 0;
    enum result result = RESULT_BACK;
    while (result == RESULT_BACK && choose_level(&app->ui, pack, &level) == RESULT_DONE)
        result = play_level(app, pack_recipe(pack, level));
    return result;
}
