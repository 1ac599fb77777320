#include "monkeymaze/store/score.h"

#include <inttypes.h>

static const char *const star_names[STARS_PER_LEVEL] = {"won", "unseen", "par", "gems"};

uint32_t stars_on_offer(uint32_t gem_count)
{
    const uint32_t always = STAR_WON | STAR_UNSEEN | STAR_PAR;
    return gem_count > 0 ? always | STAR_GEMS : always;
}

/* Times are shown in tenths of a second, so a time that looks equal to par earns the star. */
uint32_t stars_of_win(const struct level *level, uint32_t ticks, uint32_t sightings, uint32_t gems)
{
    uint32_t stars = STAR_WON;
    if (sightings == 0)
        stars |= STAR_UNSEEN;
    if (ticks < level->par + TICKS_PER_SECOND / 10)
        stars |= STAR_PAR;
    if (gems == level->gem_count)
        stars |= STAR_GEMS;
    return stars & stars_on_offer(level->gem_count);
}

uint32_t stars_count(uint32_t stars)
{
    uint32_t count = 0;
    for (size_t star = 0; star < STARS_PER_LEVEL; star++)
        if (stars & (1u << star))
            count++;
    return count;
}

void stars_write_names(FILE *out, uint32_t stars)
{
    for (size_t star = 0; star < STARS_PER_LEVEL; star++)
        if (stars & (1u << star))
            fprintf(out, " %s", star_names[star]);
}

bool stars_read_names(struct lines *lines, uint32_t *stars)
{
    while (lines_has_more(lines)) {
        size_t star = 0;
        if (!lines_choice(lines, "star", star_names, STARS_PER_LEVEL, &star))
            return false;
        *stars |= 1u << star;
    }
    return true;
}

struct score score_of(const struct recording *run)
{
    const struct world *world = recording_world(run);
    const uint32_t gems = world_gems_taken(world);
    const bool is_won = world->status == WORLD_WON;
    return (struct score){
        .ticks = world->tick,
        .lives_lost = level_difficulty(run->level)->lives - world->player.lives,
        .sightings = world->sightings,
        .rewinds = run->assists.rewinds,
        .slowest = run->assists.slowest,
        .stars = is_won ? stars_of_win(run->level, world->tick, world->sightings, gems) : 0,
        .gems = gems,
        .gem_count = run->level->gem_count,
        .hints = run->assists.hints,
        .echoes = run->metadata->echo_par > 0 ? world->echo_count : 0,
        .echo_par = run->metadata->echo_par,
    };
}

struct phrase score_time(uint32_t ticks)
{
    const uint32_t tenths = ticks / (TICKS_PER_SECOND / 10);
    const uint32_t seconds = tenths / 10;
    return phrase_format("%" PRIu32 ":%02" PRIu32 ".%" PRIu32, seconds / 60, seconds % 60,
                         tenths % 10);
}

struct phrase score_hints(const struct score *score)
{
    return phrase_format("%" PRIu32 " hint%s", score->hints, score->hints == 1 ? "" : "s");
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

static bool read_hints_and_echoes(struct lines *lines, struct score *score)
{
    return !lines_has_more(lines) || (lines_count(lines, "hints", HINT_STEPS_MAX, &score->hints) &&
                                      lines_count(lines, "echoes", ECHOES_MAX, &score->echoes) &&
                                      lines_count(lines, "echo-par", ECHOES_MAX, &score->echo_par));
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
    return read_figures(lines, score) && read_hints_and_echoes(lines, score) &&
           read_stars(lines, score);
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
            " slowest=%s",
            score->ticks, score->lives_lost, score->sightings, score->rewinds,
            speed_name(score->slowest));
    if (score->hints > 0 || score->echo_par > 0)
        fprintf(out, " hints=%" PRIu32 " echoes=%" PRIu32 " echo-par=%" PRIu32, score->hints,
                score->echoes, score->echo_par);
    fputc('\n', out);
    if (score->stars != 0)
        write_stars(out, score);
}
