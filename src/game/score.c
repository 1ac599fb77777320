#include "monkeymaze/game/score.h"

#include <inttypes.h>

#include "monkeymaze/game/stars.h"

struct score score_of(const struct recording *run)
{
    const struct world *world = recording_world(run);
    return (struct score){
        .ticks = world->tick,
        .lives_lost = level_difficulty(run->level)->lives - world->player.lives,
        .sightings = world->sightings,
        .rewinds = run->conduct.rewinds,
        .slowest = run->conduct.slowest,
        .stars = stars_earned(run->level, world),
        .gems = world_gems_taken(world),
        .gem_count = run->level->gem_count,
    };
}

struct words score_time(uint32_t ticks)
{
    const uint32_t tenths = ticks / (TICKS_PER_SECOND / 10);
    const uint32_t seconds = tenths / 10;
    return words_printed("%" PRIu32 ":%02" PRIu32 ".%" PRIu32, seconds / 60, seconds % 60,
                         tenths % 10);
}

bool score_beats(const struct score *score, const struct score *best)
{
    if (stars_count(score->stars) != stars_count(best->stars))
        return stars_count(score->stars) > stars_count(best->stars);
    return score->stars != 0 && score->ticks < best->ticks;
}

static bool read_figures(struct lines *lines, struct score *score)
{
    return lines_count(lines, "ticks", WORLD_TICKS_MAX, &score->ticks) &&
           lines_count(lines, "lives-lost", UINT32_MAX, &score->lives_lost) &&
           lines_count(lines, "seen", UINT32_MAX, &score->sightings) &&
           lines_count(lines, "rewinds", UINT32_MAX, &score->rewinds) &&
           recording_read_speed(lines, "slowest", &score->slowest);
}

static bool read_stars(struct lines *lines, struct score *score)
{
    if (!lines_next_is(lines, "stars"))
        return true;
    if (!stars_read_names(lines, &score->stars))
        return false;
    if (!(score->stars & STAR_WON))
        return lines_fail(lines, "a record has the star 'won'");
    return lines_expect(lines, "gems") && lines_count(lines, "all", GEMS_MAX, &score->gem_count) &&
           lines_count(lines, "taken", score->gem_count, &score->gems);
}

bool score_read(struct lines *lines, struct score *score)
{
    return read_figures(lines, score) && read_stars(lines, score);
}

static void write_stars(FILE *out, const struct score *score)
{
    fputs("  stars", out);
    stars_write_names(out, score->stars);
    fprintf(out, "\n  gems all=%" PRIu32 " taken=%" PRIu32 "\n", score->gem_count, score->gems);
}

void score_write(FILE *out, const struct score *score)
{
    fprintf(out,
            " ticks=%" PRIu32 " lives-lost=%" PRIu32 " seen=%" PRIu32 " rewinds=%" PRIu32
            " slowest=%s\n",
            score->ticks, score->lives_lost, score->sightings, score->rewinds,
            speed_name(score->slowest));
    if (score->stars != 0)
        write_stars(out, score);
}
