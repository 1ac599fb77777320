/* The last page of an expedition: each floor, the score, and its place among the player's own. */
#include <inttypes.h>

#include "../term/terminal.h"
#include "ascent.h"
#include "floor_words.h"
#include "list.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/game/ranking.h"
#include "monkeymaze/game/stars.h"

enum { ANOTHER = FLOOR_COUNT + 1, SAME_SEED }; /* the rows after those of the floors */
enum { ROOMY_HEIGHT = 20 };

struct reckoning {
    struct words score, parts, place;
};

static struct words parts_of(const struct expedition *expedition)
{
    const struct points points = expedition_points(expedition);
    struct words words =
        words_printed("%" PRIu32 " for floors, %" PRIu32 " for stars, %" PRIu32 " for gems",
                      points.floors, points.stars, points.gems);
    if (points.lives > 0)
        words_add(&words, "%" PRIu32 " for lives", points.lives);
    return words;
}

static struct words place_of(const struct ranking *ranking, const struct logbook *logbook)
{
    const struct outing outing = ranking_outing(ranking, logbook);
    const struct outing *best = ranking_at(ranking, outing.difficulty, 1);
    const struct outing *second = ranking_at(ranking, outing.difficulty, 2);
    const char *difficulty = difficulty_names[outing.difficulty];
    const uint32_t place = ranking_place(ranking, &outing);
    if (logbook_is_practice(logbook))
        return words_printed("Practice, which has no place.");
    if (outing.attempt == 0 && best)
        return words_printed("Your own best on %s: %" PRIu32 ".", difficulty, best->points);
    if (outing.attempt == 0)
        return words_printed("You have no score on %s yet.", difficulty);
    if (!second)
        return words_printed("Your first on %s: the score to beat.", difficulty);
    if (place == 1)
        return words_printed("Your best on %s! Next comes %" PRIu32 ".", difficulty,
                             second->points);
    return words_printed("Place %" PRIu32 " on %s. Your best: %" PRIu32 ".", place, difficulty,
                         best->points);
}

static struct reckoning reckon(struct app *app)
{
    const struct logbook *logbook = app->game.logbook;
    const struct expedition *expedition = &logbook->expedition;
    struct ranking ranking;
    struct error error;
    if (!ranking_load(&ranking, &error) && !app->notice.message[0])
        app->notice = error;
    struct words ending = {"You made it!"};
    if (expedition_cleared(expedition) < FLOOR_COUNT)
        ending =
            words_printed("%s on floor %" PRIu32 ".", expedition->is_given_up ? "Given up" : "Lost",
                          expedition->floor_count);
    const struct reckoning reckoning = {
        .score = words_printed("%s %" PRIu32 " points", ending.text, expedition_score(expedition)),
        .parts = parts_of(expedition),
        .place = place_of(&ranking, logbook),
    };
    ranking_release(&ranking);
    return reckoning;
}

static struct canvas draw_reckoning(const struct canvas *body, const struct list *list)
{
    const struct reckoning *reckoning = list->context;
    const int box_rows = list->count + 3;
    const bool is_roomy = body->height >= ROOMY_HEIGHT;
    int y = is_roomy ? at_least((body->height - box_rows - 4) / 2, 0) : 0;
    canvas_text_centred(body, y++, STYLE_TREASURE, reckoning->score.text);
    if (is_roomy)
        canvas_text_centred(body, y++, STYLE_DIM, reckoning->parts.text);
    canvas_text_centred(body, y++, STYLE_GOOD, reckoning->place.text);
    if (is_roomy)
        y++;
    return canvas_part(body, (struct rect){0, y, body->width, box_rows});
}

/* A narrow window has the first columns only, and the note says the rest. */
static struct list_row *add_score(struct list *list, const char *name, const struct score *score,
                                  const char *after)
{
    const struct words label =
        words_printed("%s%9s%4" PRIu32 "/%-2" PRIu32 "%5" PRIu32 "%6" PRIu32 "%9" PRIu32 "  %s",
                      name, score_time(score->ticks).text, score->gems, score->gem_count,
                      score->sightings, score->lives_lost, score->rewinds, after);
    const struct words note = words_printed(
        "Seen %" PRIu32 ", lives lost %" PRIu32 ", rewinds %" PRIu32 "%s%s", score->sightings,
        score->lives_lost, score->rewinds, *after ? ". " : "", after);
    return list_add(list, label.text, note.text);
}

static void add_floor(struct list *list, const struct expedition *expedition, uint32_t number)
{
    const struct floor_result *floor = &expedition->floors[number - 1];
    const struct words stars = star_words(
        floor->score.stars, stars_on_offer(floor->score.gem_count), terminal_canvas()->tier);
    const struct words name = words_printed("%2" PRIu32 "  %s", number, stars.text);
    add_score(list, name.text, &floor->score, floor_purchase(floor).text)->number = number;
}

/* A floor that is watched from here leads back here. */
static enum page watch_from(struct app *app, uint32_t floor)
{
    const enum page way_out = app->after_watching;
    app->after_watching = PAGE_LAST;
    const enum page next = tour(app, floor);
    app->after_watching = way_out;
    return next;
}

enum page page_last(struct app *app)
{
    const struct expedition *expedition = &app->game.logbook->expedition;
    const struct reckoning reckoning = reckon(app);
    const struct score totals = logbook_totals(app->game.logbook);
    const struct words title = level_description(&expedition->recipe);
    struct list list = {.title = title.text,
                        .heading = "    stars       time  gems  seen  lost  rewinds  bought",
                        .verb = "choose",
                        .draw_backdrop = draw_reckoning,
                        .context = &reckoning};
    for (uint32_t floor = 1; floor <= expedition->floor_count; floor++)
        add_floor(&list, expedition, floor);
    add_score(&list, "    in all ", &totals, "")->kind = ROW_HEADING;
    list.chosen = list.count;
    list_add(&list, "A new expedition", "Or choose a floor, to watch it.")->number = ANOTHER;
    list_add(&list, "These floors again", "The same floors and the same offers.")->number =
        SAME_SEED;
    const enum page next = list_run(app, &list);
    if (next != PAGE_SAME)
        return next == PAGE_TITLE ? app->after_watching : next;
    if (list.chosen_number <= FLOOR_COUNT)
        return watch_from(app, list.chosen_number);
    return open_expedition(app, list.chosen_number == SAME_SEED ? &expedition->recipe : NULL);
}
