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
    return name != NAME_TITLE && name != NAME_CHAPTER && name != NAME_TILES && name != NAME_LESSON &&
           name != NAME_NEEDS && name != NAME_SOLUTION && name != NAME_HINT &&
           name != NAME_ECHO_PAR && name != NAME_IDEAS;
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
        struct span rest = entry->name;
        struct span word;
        span_next_word(&rest, &word);
        if (level_text_find_name(word) == NAME_TITLE)
            snprintf(identity.title, sizeof identity.title, "%.*s", (int)entry->value.length,
                     entry->value.start);
        if (affects_play(level_text_find_name(word)))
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

/* Returns 0 if they are different levels. */
static uint8_t likeness(const struct level_identity *a, const struct level_identity *b)
{
    int sum = identity_has_same_content(a, b) ? SAME_CONTENT : 0;
    if (identity_has_same_title(a, b))
        sum += SAME_TITLE;
    if (sum == 0 && a->title[0] && b->title[0])
        return 0;
    if (a->name[0] && strcmp(stem_of(a->name), stem_of(b->name)) == 0)
        sum += strcmp(a->name, b->name) == 0 ? SAME_NAME + SAME_STEM : SAME_STEM;
    return (uint8_t)sum;
}

size_t *identities_match(const struct identities *earlier, const struct identities *now)
{
    size_t *matches = mem_alloc(now->count, sizeof *matches);
    bool *is_taken = mem_alloc(earlier->count, sizeof *is_taken);
    uint8_t *table = mem_alloc(now->count * earlier->count, sizeof *table);
    for (size_t i = 0; i < now->count; i++) {
        matches[i] = NO_MATCH;
        for (size_t j = 0; j < earlier->count; j++)
            table[i * earlier->count + j] = likeness(&earlier->items[j], &now->items[i]);
    }
    for (uint8_t wanted = LIKENESS_MAX; wanted > 0; wanted--) {
        for (size_t i = 0; i < now->count; i++) {
            for (size_t j = 0; j < earlier->count && matches[i] == NO_MATCH; j++) {
                if (table[i * earlier->count + j] == wanted && !is_taken[j]) {
                    matches[i] = j;
                    is_taken[j] = true;
                }
            }
        }
    }
    free(table);
    free(is_taken);
    return matches;
}

size_t identities_find(const struct identities *levels, const struct level_identity *wanted)
{
    size_t found = NO_MATCH;
    uint8_t best = 0;
    for (size_t i = 0; i < levels->count; i++) {
        if (likeness(wanted, &levels->items[i]) > best) {
            best = likeness(wanted, &levels->items[i]);
            found = i;
        }
    }
    return found;
}
