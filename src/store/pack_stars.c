#include "monkeymaze/store/pack_stars.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/store/records.h"
#include "monkeymaze/store/score_file.h"
#include "monkeymaze/store/store.h"

/* A pack with any star has an entry for every level, including those without stars. Otherwise a
 * level that took the file name of a deleted one would look like an edit of it. */
struct entry {
    char *pack; /* NULL once the entry has been dropped */
    struct level_identity level;
    struct earned earned;
};

struct entries {
    struct entry *items;
    size_t count;
    bool lacks_titles; /* The file is from before format 3. */
    bool is_changed;
};

static struct entry *add_entry(struct entries *entries, const char *pack,
                               const struct level_identity *level, struct earned earned)
{
    entries->items = mem_extend(entries->items, entries->count, sizeof *entries->items);
    entries->items[entries->count] = (struct entry){mem_string(pack), *level, earned};
    return &entries->items[entries->count++];
}

static void drop_entry(struct entry *entry)
{
    free(entry->pack);
    entry->pack = NULL;
}

static void release_entries(struct entries *entries)
{
    for (size_t i = 0; i < entries->count; i++)
        drop_entry(&entries->items[i]);
    free(entries->items);
}

static bool is_in(const struct entry *entry, const char *pack)
{
    return entry->pack && strcmp(entry->pack, pack) == 0;
}

/* An entry begins with the number of a classic level, or with "PACK/NAME". */
static struct entry *read_key(struct lines *lines, struct entries *entries)
{
    struct span word;
    struct level_identity level = {0};
    uint64_t number = 0;
    if (!lines_word(lines, "the level", &word))
        return NULL;
    if (span_to_number(word, 1, CLASSIC_LENGTH, &number)) {
        snprintf(level.name, sizeof level.name, "%" PRIu64, number);
        return add_entry(entries, PACK_CLASSIC, &level, (struct earned){0});
    }
    char *path = unquote_field(word);
    char *slash = path ? strrchr(path, '/') : NULL;
    struct entry *entry = NULL;
    if (slash) {
        *slash = '\0';
        snprintf(level.name, sizeof level.name, "%s", slash + 1);
        entry = add_entry(entries, slash == path ? "/" : path, &level, (struct earned){0});
    } else {
        lines_fail(lines, "a level is a number from 1 to %d or a path, not '%.*s'", CLASSIC_LENGTH,
                   SPAN_SHOWN(word));
    }
    free(path);
    return entry;
}

static bool read_title(struct lines *lines, struct level_identity *level)
{
    char *title = lines_text(lines);
    if (!title)
        return false;
    snprintf(level->title, sizeof level->title, "%s", title);
    free(title);
    return true;
}

/* The entry is added before it is complete, so that a wrong word does not cost the stars before it.
 */
static bool read_entry(struct lines *lines, void *content)
{
    struct entries *entries = content;
    entries->lacks_titles = lines->version < PROGRESS_FORMAT;
    struct entry *entry = read_key(lines, entries);
    return entry && stars_read_names(lines, &entry->earned.stars) &&
           (!lines_next_is(lines, "ticks") ||
            lines_count(lines, "ticks", WORLD_TICKS_MAX, &entry->earned.ticks)) &&
           (!lines_next_is(lines, "content") || lines_hash(lines, &entry->level.content)) &&
           (!lines_next_is(lines, "title") || read_title(lines, &entry->level));
}

/* Spaces are escaped too, so that the key is one word. */
static void write_key(FILE *out, const struct entry *entry)
{
    char *key = file_join(is_in(entry, PACK_CLASSIC) ? "" : entry->pack, entry->level.name);
    struct mem_stream quoted;
    quote_field(mem_stream_open(&quoted), key);
    for (const char *byte = mem_stream_close(&quoted); *byte; byte++) {
        if (*byte == ' ')
            fputs("\\x20", out);
        else
            fputc(*byte, out);
    }
    free(quoted.text);
    free(key);
}

static void write_entry(FILE *out, const struct entry *entry)
{
    fputs("level ", out);
    write_key(out, entry);
    stars_write_names(out, entry->earned.stars);
    fputc('\n', out);
    if (entry->earned.ticks > 0)
        fprintf(out, "  ticks %" PRIu32 "\n", entry->earned.ticks);
    if (entry->level.content != 0)
        fprintf(out, "  content %016" PRIx64 "\n", entry->level.content);
    if (entry->level.title[0]) {
        fputs("  title ", out);
        quote_field(out, entry->level.title);
        fputc('\n', out);
    }
}

static void write_entries(FILE *out, const void *content)
{
    const struct entries *entries = content;
    for (size_t i = 0; i < entries->count; i++)
        if (entries->items[i].pack)
            write_entry(out, &entries->items[i]);
}

static struct score_file score_file_for(struct entries *entries)
{
    *entries = (struct entries){0};
    return (struct score_file){.name = "progress",
                               .format = PROGRESS_FORMAT,
                               .keyword = "level",
                               .content = entries,
                               .read_entry = read_entry,
                               .write_entries = write_entries};
}

/* Version 2.0 stored only each level's path. The recordings of its records have the titles. */
static void recover_titles(struct entries *entries)
{
    struct records records;
    struct error ignored;
    records_load(&records, &ignored);
    for (size_t i = 0; i < records.count; i++) {
        struct recipe recipe;
        uint32_t ticks = 0;
        char *path = store_path(FOLDER_BEST, records.items[i].recording, &ignored);
        const bool is_read = recording_peek(path, &recipe, &ticks);
        for (size_t j = 0; is_read && j < entries->count; j++) {
            struct entry *entry = &entries->items[j];
            if (is_in(entry, recipe.source.path) &&
                strcmp(entry->level.name, recipe.identity.name) == 0)
                entry->level = recipe.identity;
        }
        free(path);
    }
    records_release(&records);
}

static void merge(struct earned *earned, struct earned more)
{
    earned->stars |= more.stars;
    if (more.ticks > 0 && (earned->ticks == 0 || more.ticks < earned->ticks))
        earned->ticks = more.ticks;
}

/* Returns, for each level, the entry of `pack` that matches it or NULL. The caller frees the array.
 */
static struct entry **match(struct entries *entries, const char *pack,
                            const struct identities *levels)
{
    struct identities known = {mem_alloc(entries->count, sizeof *known.items), 0};
    size_t *places = mem_alloc(entries->count, sizeof *places);
    for (size_t i = 0; i < entries->count; i++) {
        if (is_in(&entries->items[i], pack)) {
            places[known.count] = i;
            known.items[known.count++] = entries->items[i].level;
        }
    }
    size_t *matches = identities_match(&known, levels);
    struct entry **matched = mem_alloc(levels->count, sizeof(struct entry *));
    for (size_t i = 0; i < levels->count; i++)
        if (matches[i] != NO_MATCH)
            matched[i] = &entries->items[places[matches[i]]];
    free(matches);
    free(places);
    free(known.items);
    return matched;
}

/* Returns whether an entry suggests that its folder was moved to `pack`. The same content is
 * enough. A file name is not, because many packs have a "1.level", so it needs two further signs.
 */
static bool suggests_move(const struct entry *entry, const char *pack,
                          const struct level_identity *level)
{
    if (identity_has_same_content(&entry->level, level))
        return true;
    const int signs = (strcmp(file_name(entry->pack), file_name(pack)) == 0) +
                      identity_has_same_title(&entry->level, level) + (entry->level.content == 0);
    return strcmp(entry->level.name, level->name) == 0 && signs >= 2;
}

/* If the folder `other` is gone and was moved to `pack`, this takes over its entries. From any
 * other pack it copies the stars of levels with the same content. */
static void inherit(struct entries *entries, const char *other, const char *pack,
                    const struct identities *levels, struct earned *earned)
{
    struct entry **matched = match(entries, other, levels);
    const bool is_gone =
        other[0] == '/' && pack[0] == '/' && (!file_exists(other) || file_is_same(pack, other));
    bool was_moved = false;
    for (size_t i = 0; is_gone && i < levels->count; i++)
        was_moved |= matched[i] && suggests_move(matched[i], pack, &levels->items[i]);
    for (size_t i = 0; i < levels->count; i++) {
        if (!matched[i] ||
            !(was_moved || identity_has_same_content(&matched[i]->level, &levels->items[i])))
            continue;
        merge(&earned[i], matched[i]->earned);
        if (was_moved)
            drop_entry(matched[i]);
    }
    entries->is_changed |= was_moved;
    free(matched);
}

static void inherit_from_other_packs(struct entries *entries, const char *pack,
                                     const struct identities *levels, struct earned *earned)
{
    struct file_list others = {0};
    for (size_t i = 0; i < entries->count; i++) {
        bool is_listed = !entries->items[i].pack || is_in(&entries->items[i], pack);
        for (size_t j = 0; j < others.count && !is_listed; j++)
            is_listed = is_in(&entries->items[i], others.names[j]);
        if (!is_listed) {
            others.names = mem_extend(others.names, others.count, sizeof *others.names);
            others.names[others.count++] = mem_string(entries->items[i].pack);
        }
    }
    for (size_t i = 0; i < others.count; i++)
        inherit(entries, others.names[i], pack, levels, earned);
    file_list_release(&others);
}

static bool is_up_to_date(const struct entry *entry, const struct level_identity *level,
                          struct earned earned)
{
    return entry && identity_is_same(&entry->level, level) && entry->earned.stars == earned.stars &&
           entry->earned.ticks == earned.ticks;
}

/* The stars of a level that has left the pack are kept in case it returns. Its file name is
 * forgotten, so that a new level with that name does not get them. */
static void retire(struct entries *entries, struct entry *entry)
{
    if (entry->earned.stars == 0) {
        drop_entry(entry);
        entries->is_changed = true;
    } else if (entry->level.name[0] && (entry->level.content != 0 || entry->level.title[0])) {
        entry->level.name[0] = '\0';
        entries->is_changed = true;
    }
}

/* Adds what the entries hold to `earned`, and rewrites the pack's entries to describe `levels`. */
static void update(struct entries *entries, const char *pack, const struct identities *levels,
                   struct earned *earned)
{
    if (entries->lacks_titles)
        recover_titles(entries);
    entries->lacks_titles = false;
    inherit_from_other_packs(entries, pack, levels, earned);
    struct entry **matched = match(entries, pack, levels);
    bool has_stars = false;
    for (size_t i = 0; i < levels->count; i++) {
        if (matched[i])
            merge(&earned[i], matched[i]->earned);
        has_stars |= earned[i].stars != 0;
    }
    struct entries current = {0};
    for (size_t i = 0; i < levels->count; i++) {
        if (earned[i].stars == 0 && !(has_stars && levels->items[i].content != 0))
            continue;
        entries->is_changed |= !is_up_to_date(matched[i], &levels->items[i], earned[i]);
        add_entry(&current, pack, &levels->items[i], earned[i]);
        if (matched[i])
            drop_entry(matched[i]);
    }
    for (size_t i = 0; i < entries->count && levels->count > 0; i++)
        if (is_in(&entries->items[i], pack))
            retire(entries, &entries->items[i]);
    for (size_t i = 0; i < current.count; i++)
        add_entry(entries, pack, &current.items[i].level, current.items[i].earned);
    release_entries(&current);
    free(matched);
}

struct change {
    struct entries entries;
    const char *pack;
    const struct identities *levels;
    const struct level_identity *won; /* NULL if the entries are only to be updated */
    struct earned earned;
    bool completes_pack;
};

static bool apply_change(void *context, struct error *error)
{
    (void)error;
    struct change *change = context;
    struct earned *earned = mem_alloc(change->levels->count, sizeof *earned);
    const size_t place = change->won ? identities_find(change->levels, change->won) : NO_MATCH;
    update(&change->entries, change->pack, change->levels, earned);
    if (place != NO_MATCH) {
        change->completes_pack = true;
        for (size_t i = 0; i < change->levels->count; i++)
            change->completes_pack &= (earned[i].stars != 0) == (i != place);
        merge(&earned[place], change->earned);
        update(&change->entries, change->pack, change->levels, earned);
    } else if (change->won) {
        /* The level has left the pack, or the pack has moved, since the run began. */
        struct level_identity won = *change->won;
        const struct identities alone = {&won, 1};
        struct entry **matched = match(&change->entries, change->pack, &alone);
        if (matched[0])
            merge(&matched[0]->earned, change->earned);
        else
            add_entry(&change->entries, change->pack, change->won, change->earned);
        free(matched);
    }
    free(earned);
    return true;
}

bool pack_stars_add(const char *pack, const struct identities *levels,
                    const struct level_identity *won, struct earned earned, bool *completes_pack,
                    struct error *errors)
{
    struct change change = {.pack = pack, .levels = levels, .won = won, .earned = earned};
    const bool is_written =
        score_file_update(score_file_for(&change.entries), apply_change, &change, errors);
    *completes_pack = change.completes_pack;
    release_entries(&change.entries);
    return is_written;
}

/* Storing the update lets the stars follow a level through one change after another. If it fails,
 * nothing is lost, and the next load tries again. */
static void try_to_store_update(const char *pack, const struct identities *levels)
{
    struct error ignored = {""};
    const int lock = store_lock(0, &(struct progress){0}, &ignored);
    if (lock != NO_LOCK)
        pack_stars_add(pack, levels, NULL, (struct earned){0}, &(bool){false}, &ignored);
    store_unlock(lock);
}

bool pack_stars_load(const char *pack, const struct identities *levels, struct earned *earned,
                     struct error *error)
{
    struct entries entries;
    const bool is_whole = score_file_load(score_file_for(&entries), error);
    update(&entries, pack, levels, earned);
    if (is_whole && entries.is_changed)
        try_to_store_update(pack, levels);
    release_entries(&entries);
    return is_whole;
}

bool pack_stars_read(const char *pack, const struct identities *levels, struct earned *earned,
                     const char *file, struct span text, struct error *error)
{
    struct entries entries;
    const bool is_whole = score_file_read(score_file_for(&entries), file, text, error);
    update(&entries, pack, levels, earned);
    release_entries(&entries);
    return is_whole;
}
