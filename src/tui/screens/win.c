#include "win.h"

#include <inttypes.h>

#include "monkeymaze/game/stars.h"
#include "race.h"

static void add_stars(struct panel *panel, const struct score *score, enum glyph_tier tier)
{
    const uint32_t stars = score->stars;
    panel_add(panel, STYLE_TREASURE, "%s won   %s unseen   %s within par",
              glyph_star(stars & STAR_WON, tier).text, glyph_star(stars & STAR_UNSEEN, tier).text,
              glyph_star(stars & STAR_PAR, tier).text);
    if (score->gem_count > 0)
        panel_add(panel, STYLE_TREASURE, "%s all gems: %" PRIu32 " of %" PRIu32,
                  glyph_star(stars & STAR_GEMS, tier).text, score->gems, score->gem_count);
}

static void add_score(struct panel *panel, enum style style, const char *name,
                      const struct score *score)
{
    char time[TIME_TEXT_MAX];
    panel_add(panel, style, "%-4s%7s%6" PRIu32 "%5" PRIu32 "%8" PRIu32 "%7s", name,
              score_time(score->ticks, time), score->lives_lost, score->sightings, score->rewinds,
              speed_name(score->slowest));
}

static const char *title_of_win(const struct game *game, const struct standing *standing)
{
    if (game->run->conduct.is_practice)
        return "You won (practice: no record)";
    return standing->is_record && standing->has_best ? "You won, and beat your best!" : "You won!";
}

struct panel win_panel(const struct game *game, const struct summary *summary, enum glyph_tier tier)
{
    struct panel panel = {.title = title_of_win(game, &summary->standing), .style = STYLE_GOOD};
    add_stars(&panel, &summary->score, tier);
    panel_add(&panel, STYLE_TEXT, "%s", "");
    panel_add(&panel, STYLE_DIM, "%11s%6s%5s%8s%7s", "time", "lost", "seen", "rewinds", "speed");
    add_score(&panel, STYLE_TEXT, "now", &summary->score);
    if (summary->standing.has_best)
        add_score(&panel, STYLE_TEXT, "best", &summary->standing.best);
    if (game->ghost) {
        const struct caption result = race_result(game);
        panel_add(&panel, result.style, "%s", result.text);
    }
    if (summary->streak > 0)
        panel_add(&panel, STYLE_TREASURE, "Daily streak: %" PRIu32, summary->streak);
    panel_add(&panel, STYLE_TEXT, "%s", "");
    return panel;
}
