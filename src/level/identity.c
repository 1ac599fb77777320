#include "monkeymaze/level/identity.h"

#include <stdlib.h>
#include <string.h>

#include "format/level_text.h"
#include "monkeymaze/base/file.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"

/* How alike two levels are is a sum of these, so each sign outweighs all those after it. */
enum { SAME_CONTENT = 8, SAME_TITLE = 4, SAME_NAME = 2, SAME_STEM = 1, LIKENESS_MAX = 15 };

static bool affects_play(enum entry_name name)
{
    return name != NAME_TITLE && name != NAME_CHAPTER && name != NAME_TILES &&
           name != NAME_LESSON && name != NAME_NEEDS && name != NAME_SOLUTION &&
           name != NAME_HINT && name != NAME_ECHO_PAR && name != NAME_IDEAS && name != NAME_STORY &&
           name != NAME_PRIZE;
}

static uint64_t hash_line(uint64_t hash, struct span line)
{
    return hash_text(hash_number(hash, line.length), line);
}

struct level_identity level_text_identity(const struct level_text *level_text)
{
    struct level_identity identity = {.content = HASH_START};
    snprintf(identity.name, sizeof identity.name, "%s", file_name(level_text->file));
    for (uint32_t i = 0; i < level_text->row_count; i++)
        identity.content = hash_line(identity.content, level_text->rows[i]);
    for (uint32_t i = 0; i < level_text->entry_count; i++) {
        const struct entry *entry = &level_text->entries[i];
        const enum entry_name name = level_text_first_name(entry->name);
        if (name == NAME_TITLE)
            snprintf(identity.title, sizeof identity.title, "%.*s", (int)entry->value.length,
                     entry->value.start);
        if (affects_play(name))
            identity.content = hash_line(hash_line(identity.content, entry->name), entry->value);
    }
    struct span rules = span_of(level_text->rules ? level_text->rules : "");
    for (struct ini_line line = {0}; ini_next_line(&rules, &line);)
        identity.content = hash_line(identity.content, line.content);
    if (level_text->row_count == 0)
        identity.content = 0;
    return identity;
}

/* A file with a mistake is identified by the lines before the mistake. */
struct level_identity identity_of(const char *path, struct span text)
{
    struct level_text level_text;
    struct error ignored;
    level_text_read(&level_text, path, text, &ignored);
    const struct level_identity identity = level_text_identity(&level_text);
    level_text_release(&level_text);
    return identity;
}

bool identity_is_same(const struct level_identity *a, const struct level_identity *b)
{
    return a->content == b->content && strcmp(a->name, b->name) == 0 &&
           strcmp(a->title, b->title) == 0;
}

bool identity_has_same_content(const struct level_identity *a, const struct level_identity *b)
{
    return a->content != 0 && a->content == b->content;
}

bool identity_has_same_title(const struct level_identity *a, const struct level_identity *b)
{
    return a->title[0] && strcmp(a->title, b->title) == 0;
}

/* Returns the name without its leading number, as "decoy.level" for "03-decoy.level". A name that
 * is only a number is returned whole. */
static const char *stem_of(const char *name)
{
    const char *stem = name;
    while ((*stem >= '0' && *stem <= '9') || *stem == '-' || *stem == '_' || *stem == ' ')
        stem++;
    return *stem == '.' || *stem == '\0' ? name : stem;
}

/* Matching compares every level with every other, so the texts are hashed first. A sign is 0 if it
 * is unknown. */
struct signs {
    uint64_t content, title, name, stem;
};

static uint64_t sign_of(const char *text)
{
    return text[0] ? hash_text(HASH_START, span_of(text)) : 0;
}

static struct signs signs_of(const struct level_identity *level)
{
    return (struct signs){level->content, sign_of(level->title), sign_of(level->name),
                          sign_of(stem_of(level->name))};
}

static int weight_if_same(uint64_t a, uint64_t b, int weight)
{
    return a == b && a != 0 ? weight : 0;
}

/* Returns 0 if they are different levels. */
static uint8_t likeness(struct signs a, struct signs b)
{
    const int sum = weight_if_same(a.content, b.content, SAME_CONTENT) +
                    weight_if_same(a.title, b.title, SAME_TITLE);
    if (sum == 0 && a.title != 0 && b.title != 0)
        return 0;
    return (uint8_t)(sum + weight_if_same(a.name, b.name, SAME_NAME) +
                     weight_if_same(a.stem, b.stem, SAME_STEM));
}

/* Returns a row for each level of `now`, with its likeness to each level of `earlier`. The caller
 * frees the table. */
static uint8_t *compare_all(const struct identities *earlier, const struct identities *now)
{
    const size_t columns = earlier->count;
    uint8_t *table = mem_alloc(now->count * columns, sizeof *table);
    struct signs *earlier_signs = mem_alloc(columns, sizeof *earlier_signs);
    for (size_t j = 0; j < columns; j++)
        earlier_signs[j] = signs_of(&earlier->items[j]);
    for (size_t i = 0; i < now->count; i++) {
        const struct signs signs = signs_of(&now->items[i]);
        for (size_t j = 0; j < columns; j++)
            table[i * columns + j] = likeness(earlier_signs[j], signs);
    }
    free(earlier_signs);
    return table;
}

/* Takes the first free column in which the row has that likeness. Returns it, or NO_MATCH. */
static size_t take_column(const uint8_t *row, size_t columns, uint8_t wanted, bool *is_taken)
{
    const uint8_t *const end = row + columns;
    for (const uint8_t *at = row; (at = memchr(at, wanted, (size_t)(end - at))); at++) {
        const size_t column = (size_t)(at - row);
        if (!is_taken[column]) {
            is_taken[column] = true;
            return column;
        }
    }
    return NO_MATCH;
}

size_t *identities_match(const struct identities *earlier, const struct identities *now)
{
    size_t *matches = mem_alloc(now->count, sizeof *matches);
    bool *is_taken = mem_alloc(earlier->count, sizeof *is_taken);
    uint8_t *table = compare_all(earlier, now);
    for (size_t i = 0; i < now->count; i++)
        matches[i] = NO_MATCH;
    for (uint8_t wanted = LIKENESS_MAX; wanted > 0; wanted--)
        for (size_t i = 0; i < now->count; i++)
            if (matches[i] == NO_MATCH)
                matches[i] =
                    take_column(&table[i * earlier->count], earlier->count, wanted, is_taken);
    free(table);
    free(is_taken);
    return matches;
}

size_t identities_find(const struct identities *levels, const struct level_identity *wanted)
{
    size_t found = NO_MATCH;
    uint8_t best = 0;
    const struct signs signs = signs_of(wanted);
    for (size_t i = 0; i < levels->count; i++) {
        const uint8_t alike = likeness(signs, signs_of(&levels->items[i]));
        if (alike > best) {
            best = alike;
            found = i;
        }
    }
    return found;
}
