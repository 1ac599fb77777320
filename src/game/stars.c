#include "monkeymaze/game/stars.h"

#include <inttypes.h>

#include "ledger.h"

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

uint32_t stars_next_level(const struct stars *stars)
{
    uint32_t level = 1;
    while (level < CAMPAIGN_LENGTH && (stars->of_level[level] & STAR_WON))
        level++;
    return level;
}

static bool read_entry(struct lines *lines, void *content)
{
    struct stars *stars = content;
    uint32_t level = 0;
    if (!lines_count(lines, "the level", CAMPAIGN_LENGTH, &level))
        return false;
    if (level == 0)
        return lines_fail(lines, "there is no level 0");
    return stars_read_names(lines, &stars->of_level[level]);
}

static void write_entries(FILE *out, const void *content)
{
    const struct stars *stars = content;
    for (uint32_t level = 1; level <= CAMPAIGN_LENGTH; level++) {
        if (stars->of_level[level] == 0)
            continue;
        fprintf(out, "level %" PRIu32, level);
        stars_write_names(out, stars->of_level[level]);
        fputc('\n', out);
    }
}

static struct ledger ledger_for(struct stars *stars)
{
    *stars = (struct stars){0};
    return (struct ledger){.name = "progress",
                           .format = STARS_FORMAT,
                           .keyword = "level",
                           .content = stars,
                           .read_entry = read_entry,
                           .write_entries = write_entries};
}

bool stars_load(struct stars *stars, struct error *error)
{
    const struct ledger ledger = ledger_for(stars);
    return ledger_load(&ledger, error);
}

bool stars_read(struct stars *stars, const char *file, struct span text, struct error *error)
{
    const struct ledger ledger = ledger_for(stars);
    return ledger_read(&ledger, file, text, error);
}

struct award {
    struct stars stars;
    uint32_t level, bits;
};

static bool add_stars(void *context, struct error *error)
{
    (void)error;
    struct award *award = context;
    award->stars.of_level[award->level] |= award->bits;
    return true;
}

void stars_award(uint32_t level, uint32_t bits, struct error *trouble)
{
    struct award award = {.level = level, .bits = bits};
    const struct ledger ledger = ledger_for(&award.stars);
    ledger_update(&ledger, add_stars, &award, trouble);
}
