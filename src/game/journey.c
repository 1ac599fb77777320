/* One ledger has every pack. It knows a classic level by its number, as 1.0 did, and any other by
 * its file, so that the stars stay with a level when the pack is put in another order. */
#include "monkeymaze/game/journey.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ledger.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/base/words.h"
#include "monkeymaze/game/stars.h"
#include "monkeymaze/level/pack.h"

struct entry {
    char *level;
    struct earned earned;
};

struct entries {
    struct entry *items;
    size_t count;
};

static void add_entry(struct entries *entries, struct entry entry)
{
    entries->items = mem_extend(entries->items, entries->count, sizeof *entries->items);
    entries->items[entries->count++] = entry;
}

static void release_entries(struct entries *entries)
{
    for (size_t i = 0; i < entries->count; i++)
        free(entries->items[i].level);
    free(entries->items);
}

static char *classic_key(uint32_t level)
{
    return mem_string(words_printed("%" PRIu32, level).text);
}

static char *read_key(struct lines *lines)
{
    struct span word;
    uint64_t number = 0;
    if (!lines_word(lines, "the level", &word))
        return NULL;
    if (span_to_number(word, 1, CAMPAIGN_LENGTH, &number))
        return classic_key((uint32_t)number);
    char *path = memchr(word.start, '/', word.length) ? unquote_field(word) : NULL;
    if (!path)
        lines_fail(lines, "a level is a number from 1 to %d or a path, not '%.*s'", CAMPAIGN_LENGTH,
                   SPAN_SHOWN(word));
    return path;
}

static bool read_entry(struct lines *lines, void *entries)
{
    struct entry entry = {.level = read_key(lines)};
    if (!entry.level)
        return false;
    const bool is_read = stars_read_names(lines, &entry.earned.stars) &&
                         (!lines_next_is(lines, "ticks") ||
                          lines_count(lines, "ticks", WORLD_TICKS_MAX, &entry.earned.ticks));
    add_entry(entries, entry); /* a wrong word does not cost the stars before it */
    return is_read;
}

/* As one word. */
static void write_key(FILE *out, const char *key)
{
    struct mem_stream quoted;
    quote_field(mem_stream_open(&quoted), key);
    for (const char *byte = mem_stream_close(&quoted); *byte; byte++) {
        if (*byte == ' ')
            fputs("\\x20", out);
        else
            fputc(*byte, out);
    }
    free(quoted.text);
}

static void write_entries(FILE *out, const void *content)
{
    const struct entries *entries = content;
    for (size_t i = 0; i < entries->count; i++) {
        const struct entry *entry = &entries->items[i];
        fputs("level ", out);
        write_key(out, entry->level);
        stars_write_names(out, entry->earned.stars);
        fputc('\n', out);
        if (entry->earned.ticks > 0)
            fprintf(out, "  ticks %" PRIu32 "\n", entry->earned.ticks);
    }
}

static struct ledger ledger_for(struct entries *entries)
{
    *entries = (struct entries){0};
    return (struct ledger){.name = "progress",
                           .format = PROGRESS_FORMAT,
                           .keyword = "level",
                           .content = entries,
                           .read_entry = read_entry,
                           .write_entries = write_entries};
}

static void merge(struct earned *earned, struct earned more)
{
    earned->stars |= more.stars;
    if (more.ticks > 0 && (earned->ticks == 0 || more.ticks < earned->ticks))
        earned->ticks = more.ticks;
}

static bool list_keys(const char *pack, struct file_list *keys, struct error *error)
{
    if (strcmp(pack, PACK_CLASSIC) != 0)
        return pack_list(pack, keys, error);
    *keys = (struct file_list){mem_alloc(CAMPAIGN_LENGTH, sizeof *keys->names), CAMPAIGN_LENGTH};
    for (uint32_t i = 0; i < CAMPAIGN_LENGTH; i++)
        keys->names[i] = classic_key(i + 1);
    return true;
}

/* Releases the entries. */
static bool fill(struct journey *journey, const char *pack, struct entries *entries,
                 struct error *error)
{
    struct file_list keys = {0};
    const bool is_listed = list_keys(pack, &keys, error);
    *journey = (struct journey){.length = (uint32_t)keys.count,
                                .is_all_open = strcmp(pack, PACK_CLASSIC) == 0};
    for (size_t level = 1; level <= keys.count; level++)
        for (size_t i = 0; i < entries->count; i++)
            if (strcmp(entries->items[i].level, keys.names[level - 1]) == 0)
                merge(&journey->levels[level], entries->items[i].earned);
    file_list_release(&keys);
    release_entries(entries);
    return is_listed;
}

bool journey_load(struct journey *journey, const char *pack, struct error *error)
{
    struct entries entries;
    const bool is_whole = ledger_load(ledger_for(&entries), error);
    return fill(journey, pack, &entries, error) && is_whole;
}

bool journey_read(struct journey *journey, const char *pack, const char *file, struct span text,
                  struct error *error)
{
    struct entries entries;
    const bool is_whole = ledger_read(ledger_for(&entries), file, text, error);
    return fill(journey, pack, &entries, error) && is_whole;
}

static bool is_won(const struct journey *journey, uint32_t level)
{
    return journey->levels[level].stars & STAR_WON;
}

static uint32_t count_won_before(const struct journey *journey, uint32_t level)
{
    uint32_t count = 0;
    for (uint32_t earlier = 1; earlier < level; earlier++)
        if (is_won(journey, earlier))
            count++;
    return count;
}

uint32_t journey_count_won(const struct journey *journey)
{
    return count_won_before(journey, journey->length + 1);
}

bool journey_is_open(const struct journey *journey, uint32_t level)
{
    if (level > journey->length)
        return false;
    const uint32_t skipped = level - 1 - count_won_before(journey, level);
    return journey->is_all_open || is_won(journey, level) || skipped <= SKIPS_MAX;
}

uint32_t journey_next(const struct journey *journey)
{
    uint32_t farthest = journey->length;
    while (farthest > 0 && !is_won(journey, farthest))
        farthest--;
    if (journey_is_open(journey, farthest + 1))
        return farthest + 1;
    for (uint32_t level = 1; level <= journey->length; level++)
        if (!is_won(journey, level))
            return level;
    return 0;
}

struct award {
    struct entries entries;
    struct entry entry;
    bool is_first_win;
};

static bool add_award(void *context, struct error *error)
{
    (void)error;
    struct award *award = context;
    for (size_t i = 0; i < award->entries.count; i++) {
        struct entry *entry = &award->entries.items[i];
        if (strcmp(entry->level, award->entry.level) == 0) {
            award->is_first_win = !(entry->earned.stars & STAR_WON);
            merge(&entry->earned, award->entry.earned);
            return true;
        }
    }
    award->is_first_win = true;
    add_entry(&award->entries, (struct entry){mem_string(award->entry.level), award->entry.earned});
    return true;
}

bool journey_award(const struct recipe *recipe, struct earned earned, struct error *trouble)
{
    char *key = recipe_is_drawn(recipe) ? file_join(recipe->pack, recipe->name)
                                        : classic_key(recipe->level);
    struct award award = {.entry = {key, earned}};
    ledger_update(ledger_for(&award.entries), add_award, &award, trouble);
    release_entries(&award.entries);
    free(key);
    return award.is_first_win;
}
