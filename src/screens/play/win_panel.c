#include "win_panel.h"

#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/render/figure.h"
#include "monkeymaze/store/score.h"
#include "race.h"

enum { STAR_COLUMNS = 13, FIGURE_ROWS = 4, ROOMY_WIDTH = 58, ROOMY_HEIGHT = 16 };

/* These are in the order of the bits of enum star. */
static const char *const star_names[STARS_PER_LEVEL] = {"won", "unseen", "within par", "all gems"};

static void add_score(struct panel *panel, enum style style, const char *name,
                      const struct score *score)
{
    panel_add(panel, style, "%-4s%7s%6" PRIu32 "%5" PRIu32 "%8" PRIu32 "%7s", name,
              score_time(score->ticks).text, score->lives_lost, score->sightings, score->rewinds,
              speed_name(score->slowest));
}

static struct phrase describe_echoes(const struct score *score)
{
    return phrase_format("Echoes %" PRIu32 ", par %" PRIu32 ".", score->echoes, score->echo_par);
}

static struct phrase describe_solved(const struct game *game, const struct game_result *result)
{
    return phrase_format("%" PRIu32 " %s puzzle%s solved.", result->solved,
                         grade_names[game->run->recipe->source.grade],
                         result->solved == 1 ? "" : "s");
}

static const char *title_of_win(const struct game *game, const struct game_result *result)
{
    const struct record_comparison *record = &result->record;
    if (game->run->assists.is_practice)
        return "You won (practice: no record)";
    if (result->score.echoes < result->score.echo_par)
        return "You beat the game, with fewer echoes than par!";
    return record->is_record && record->has_best ? "You won, and beat your best!" : "You won!";
}

struct panel win_panel(const struct game *game, const struct game_result *result)
{
    struct panel panel = {.title = title_of_win(game, result), .style = STYLE_GOOD};
    panel_add_gap(&panel);
    panel_add(&panel, STYLE_DIM, "%11s%6s%5s%8s%7s", "time", "lost", "seen", "rewinds", "speed");
    add_score(&panel, STYLE_TEXT, "now", &result->score);
    if (result->record.has_best)
        add_score(&panel, STYLE_TEXT, "best", &result->record.best);
    if (result->score.echo_par > 0)
        panel_add(&panel, STYLE_TEXT, "%s", describe_echoes(&result->score).text);
    if (result->score.hints > 0)
        panel_add(&panel, STYLE_TEXT, "You used %s.", score_hints(&result->score).text);
    if (game->ghost) {
        const struct caption race = race_result(game);
        panel_add(&panel, race.style, "%s", race.text);
    }
    if (result->solved > 0)
        panel_add(&panel, STYLE_TREASURE, "%s", describe_solved(game, result).text);
    if (result->streak > 0)
        panel_add(&panel, STYLE_TREASURE, "Daily streak: %" PRIu32, result->streak);
    panel_add_gap(&panel);
    return panel;
}

static struct phrase star_label(const struct score *score, uint32_t number, bool is_earned,
                                enum capability capability)
{
    const enum star star = (enum star)(1u << number);
    const struct glyph_text sign = glyph_star(is_earned, capability);
    if (star == STAR_GEMS && !(score->stars & star))
        return phrase_format("%s gems %" PRIu32 "/%" PRIu32, sign.text, score->gems,
                             score->gem_count);
    return phrase_format("%s %s", sign.text, star_names[number]);
}

struct caption win_summary(const struct game *game, const struct game_result *result,
                           const char *title, enum capability capability)
{
    const struct score *score = &result->score;
    struct phrase stars = {""};
    struct phrase more = {""};
    for (uint32_t i = 0; i < stars_count(stars_on_offer(score->gem_count)); i++)
        phrase_append(&stars, "  %s",
                      star_label(score, i, score->stars & (1u << i), capability).text);
    if (result->record.has_best)
        phrase_append(&more, "  %s %s", result->record.is_record ? "was" : "best",
                      score_time(result->record.best.ticks).text);
    if (score->hints > 0)
        phrase_append(&more, "  You used %s.", score_hints(score).text);
    if (result->streak > 0)
        phrase_append(&more, "  Daily streak: %" PRIu32, result->streak);
    return caption_of(STYLE_TREASURE, "%s%s%s%s%s", title, stars.text, more.text,
                      game->ghost ? "  " : "", game->ghost ? race_result(game).text : "");
}

struct phrase win_details(const struct game *game, const struct game_result *result)
{
    if (result->score.echo_par == 0)
        return (struct phrase){""};
    struct phrase details = phrase_format("%s  Time %s", describe_echoes(&result->score).text,
                                          score_time(result->score.ticks).text);
    if (game->run->level->par > 0)
        phrase_append(&details, ", par %s", score_time(game->run->level->par).text);
    phrase_append(&details, ".");
    if (result->solved > 0)
        phrase_append(&details, "  %s", describe_solved(game, result).text);
    return details;
}

/* The star's name goes in the last row of `place`, with a figure above it if there is room. */
static void draw_star(const struct canvas *place, const struct score *score, uint32_t number,
                      bool is_given)
{
    const bool is_earned = is_given && (score->stars & (1u << number));
    const struct phrase label = star_label(score, number, is_earned, place->capability);
    canvas_text_centred(place, place->height - 1, is_earned ? STYLE_TREASURE : STYLE_DIM,
                        label.text);
    if (place->height > FIGURE_ROWS)
        figure_show_star(place, is_earned ? STYLE_TREASURE : STYLE_TRIM);
}

static int stars_abreast(const struct canvas *area, int count)
{
    return area->width >= ROOMY_WIDTH ? count : 2;
}

static int rows_per_star(const struct canvas *area)
{
    const bool has_figures = area->width >= ROOMY_WIDTH && area->height >= ROOMY_HEIGHT &&
                             area->capability == CAPABILITY_SOLID;
    return has_figures ? FIGURE_ROWS + 1 : 1;
}

void win_make_room(struct panel *panel, const struct canvas *area, const struct score *score)
{
    const int count = (int)stars_count(stars_on_offer(score->gem_count));
    const int abreast = stars_abreast(area, count);
    panel->headroom = (struct point){abreast * STAR_COLUMNS,
                                     rows_per_star(area) * ((count + abreast - 1) / abreast)};
}

void win_draw(struct ui *ui, const struct canvas *area, struct panel *panel,
              const struct score *score, const struct victory_route *victory)
{
    if (!victory->is_route_done)
        return;
    const int count = (int)stars_count(stars_on_offer(score->gem_count));
    const int abreast = stars_abreast(area, count);
    const int rows = rows_per_star(area);
    const struct canvas stars = panel_draw(ui, area, panel);
    const int width = stars.width / abreast;
    for (int i = 0; i < count; i++) {
        const struct canvas place = canvas_part(
            &stars, (struct rect){i % abreast * width, i / abreast * rows, width, rows});
        draw_star(&place, score, (uint32_t)i, (uint32_t)i < victory->stars_given);
    }
}

static void tell_of(struct phrase *phrase, uint32_t count, const char *one, const char *many)
{
    if (count > 0)
        phrase_append(phrase, "   %" PRIu32 " %s", count, count == 1 ? one : many);
}

struct caption win_caption(const struct recording *run)
{
    const struct route route = route_of(run->level, run->history);
    const uint32_t *tally = route.tally;
    struct phrase phrase = {"Your route."};
    tell_of(&phrase, tally[ROUTE_NEAR_MISS], "near miss (?)", "near misses (?)");
    tell_of(&phrase, tally[ROUTE_SEEN], "sighting (!)", "sightings (!)");
    tell_of(&phrase, tally[ROUTE_CAUGHT], "catch (X)", "catches (X)");
    free(route.stops);
    return caption_of(STYLE_GOOD, "%s", phrase.text);
}
