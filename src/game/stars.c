#include "monkeymaze/game/stars.h"

static const char *const star_names[STARS_PER_LEVEL] = {"won", "unseen", "par", "gems"};

uint32_t stars_on_offer(uint32_t gem_count)
{
    const uint32_t always = STAR_WON | STAR_UNSEEN | STAR_PAR;
    return gem_count > 0 ? always | STAR_GEMS : always;
}

/* Times are shown in tenths, and one that reads as par is within it. */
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

uint32_t stars_earned(const struct level *level, const struct world *world)
{
    if (world->status != WORLD_WON)
        return 0;
    return stars_of_win(level, world->tick, world->sightings, world_gems_taken(world));
}

uint32_t stars_count(uint32_t bits)
{
    uint32_t count = 0;
    for (size_t star = 0; star < STARS_PER_LEVEL; star++)
        if (bits & (1u << star))
            count++;
    return count;
}

void stars_write_names(FILE *out, uint32_t bits)
{
    for (size_t star = 0; star < STARS_PER_LEVEL; star++)
        if (bits & (1u << star))
            fprintf(out, " %s", star_names[star]);
}

bool stars_read_names(struct lines *lines, uint32_t *bits)
{
    while (lines_has_more(lines)) {
        size_t star = 0;
        if (!lines_choice(lines, "star", star_names, STARS_PER_LEVEL, &star))
            return false;
        *bits |= 1u << star;
    }
    return true;
}
