#include "results.h"

#include <inttypes.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/modes/describe.h"
#include "monkeymaze/modes/expedition/floor_text.h"
#include "monkeymaze/modes/expedition/high_scores.h"
#include "monkeymaze/store/score.h"
#include "monkeymaze/ui/menu.h"

enum { ROOMY_HEIGHT = 20 };

struct headline {
    struct phrase score, parts, place;
};

static struct phrase parts_of(const struct expedition *expedition)
{
    const struct points points = expedition_points(expedition);
    struct phrase phrase =
        phrase_format("%" PRIu32 " for floors, %" PRIu32 " for stars, %" PRIu32 " for gems",
                      points.floors, points.stars, points.gems);
    if (points.lives > 0)
        phrase_add_item(&phrase, "%" PRIu32 " for lives", points.lives);
    return phrase;
}

static struct phrase place_of(const struct high_scores *scores, const struct expedition_log *log)
{
    const struct high_score entry = high_scores_entry_for(scores, log);
    const struct high_score *best = high_scores_at(scores, entry.difficulty, 1);
    const struct high_score *second = high_scores_at(scores, entry.difficulty, 2);
    const char *difficulty = difficulty_names[entry.difficulty];
    const uint32_t place = high_scores_place(scores, &entry);
    if (expedition_log_is_practice(log))
        return phrase_format("This was practice, so it is not ranked.");
    if (entry.attempt == 0 && best)
        return phrase_format("Your own best on %s: %" PRIu32 ".", difficulty, best->points);
    if (entry.attempt == 0)
        return phrase_format("You have no score on %s yet.", difficulty);
    if (!second)
        return phrase_format("Your first on %s: the score to beat.", difficulty);
    if (place == 1)
        return phrase_format("Your best on %s! Next comes %" PRIu32 ".", difficulty,
                             second->points);
    return phrase_format("Place %" PRIu32 " on %s. Your best: %" PRIu32 ".", place, difficulty,
                         best->points);
}

static struct headline make_headline(struct app *app, const struct expedition_log *log)
{
    const struct expedition *expedition = &log->expedition;
    struct high_scores scores;
    struct error error;
    if (!high_scores_load(&scores, &error) && !app->ui.notice.message[0])
        app->ui.notice = error;
    struct phrase ending = {"You made it!"};
    if (expedition_cleared(expedition) < FLOOR_COUNT)
        ending =
            phrase_format("%s on floor %" PRIu32 ".", expedition->is_given_up ? "Given up" : "Lost",
                          expedition->floor_count);
    const struct headline headline = {
        .score = phrase_format("%s %" PRIu32 " points", ending.text, expedition_score(expedition)),
        .parts = parts_of(expedition),
        .place = place_of(&scores, log),
    };
    high_scores_release(&scores);
    return headline;
}

static struct canvas draw_headline(const struct list *list, const struct canvas *body)
{
    const struct headline *headline = list->owner;
    const int box_rows = list->menu.count + 3;
    const bool is_roomy = body->height >= ROOMY_HEIGHT;
    int y = is_roomy ? at_least((body->height - box_rows - 4) / 2, 0) : 0;
    canvas_text_centred(body, y++, STYLE_TREASURE, headline->score.text);
    if (is_roomy)
        canvas_text_centred(body, y++, STYLE_DIM, headline->parts.text);
    canvas_text_centred(body, y++, STYLE_GOOD, headline->place.text);
    if (is_roomy)
        y++;
    return canvas_part(body, (struct rect){0, y, body->width, box_rows});
}

/* A narrow window shows only the first columns, so the note repeats the others. */
static struct menu_row *add_score(struct menu *menu, const char *name, const struct score *score,
                                  const char *after)
{
    const struct phrase label =
        phrase_format("%s%9s%4" PRIu32 "/%-2" PRIu32 "%5" PRIu32 "%6" PRIu32 "%9" PRIu32 "  %s",
                      name, score_time(score->ticks).text, score->gems, score->gem_count,
                      score->sightings, score->lives_lost, score->rewinds, after);
    const struct phrase note = phrase_format(
        "Seen %" PRIu32 ", lives lost %" PRIu32 ", rewinds %" PRIu32 "%s%s", score->sightings,
        score->lives_lost, score->rewinds, *after ? ". " : "", after);
    return menu_add(menu, 0, label.text, note.text);
}

static void add_floor(struct menu *menu, const struct expedition *expedition, uint32_t number,
                      enum capability capability)
{
    const struct floor_result *floor = &expedition->floors[number - 1];
    const struct phrase stars =
        star_columns(floor->score.stars, stars_on_offer(floor->score.gem_count), capability);
    const struct phrase name = phrase_format("%2" PRIu32 "  %s", number, stars.text);
    add_score(menu, name.text, &floor->score, floor_purchase(floor).text)->id = number;
}

uint32_t results_run(struct app *app, const struct expedition_log *log)
{
    const struct expedition *expedition = &log->expedition;
    struct headline headline = make_headline(app, log);
    const struct score totals = expedition_log_totals(log);
    const struct phrase title = describe_level(&expedition->recipe);
    struct list list = {.title = title.text,
                        .heading = "    stars       time  gems  seen  lost  rewinds  bought",
                        .verb = "choose",
                        .draw_backdrop = draw_headline,
                        .owner = &headline};
    for (uint32_t floor = 1; floor <= expedition->floor_count; floor++)
        add_floor(&list.menu, expedition, floor, ui_canvas(&app->ui)->capability);
    add_score(&list.menu, "    in all ", &totals, "")->kind = ROW_HEADING;
    menu_add(&list.menu, RESULTS_ANOTHER, "A new expedition", "Or choose a floor, to watch it.");
    menu_add(&list.menu, RESULTS_SAME_SEED, "These floors again",
             "The same floors and the same offers.");
    menu_select(&list.menu, RESULTS_ANOTHER);
    const uint32_t choice =
        list_run(&app->ui, &list) == RESULT_DONE ? menu_selected(&list.menu) : RESULTS_LEAVE;
    menu_clear(&list.menu);
    return choice;
}
