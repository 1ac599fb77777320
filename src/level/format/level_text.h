/* The first step in reading a level file sorts its lines into the grid, the entries and the rules.
 * Every span points into one copy of the text, so its line and column can always be found. */
#ifndef MONKEYMAZE_LEVEL_TEXT_H
#define MONKEYMAZE_LEVEL_TEXT_H

#include "monkeymaze/base/ini.h"
#include "monkeymaze/level/identity.h"

/* "name = value". The name may be several words, and the value is never empty. */
struct entry {
    struct span name, value;
    struct ini_line line; /* This is the line that holds the entry. */
};

/* The names before NAME_LESSON may be set only once. NAME_MOD to NAME_FOG are level options. */
enum entry_name {
    NAME_TITLE,
    NAME_MOD,
    NAME_SEED,
    NAME_DIFFICULTY,
    NAME_RAIN,
    NAME_FOG,
    NAME_CHAPTER,
    NAME_TILES,
    NAME_NEEDS,
    NAME_TOOLS,
    NAME_STAKES,
    NAME_ECHO_PAR,
    NAME_IDEAS,
    NAME_PRIZE,
    NAME_LESSON,
    NAME_HINT,
    NAME_STORY,
    NAME_SOLUTION,
    NAME_MONSTER, /* This optional prefix is required if the kind has one of these names. */
    NAME_COUNT
};

extern const char *const entry_names[NAME_COUNT];

/* Returns NAME_COUNT for any other name, such as a kind of monster. */
enum entry_name level_text_find_name(struct span name);

/* Looks up the first word of an entry's name, such as "hint" in "hint (3,2)". */
enum entry_name level_text_first_name(struct span words);

/* The parts of the error "FILE:LINE:COLUMN: cause". The line is 0 until there is such an error. */
struct error_parts {
    struct ini_place place;
    struct error cause;
};

struct level_text {
    const char *file;
    struct error *error; /* Every step of reading reports its error here. */
    struct error_parts *error_parts;
    char *text;
    struct span *rows; /* of the drawing, without blanks at either end; there is at least one */
    uint32_t row_count;
    struct entry *entries;
    uint32_t entry_count;
    char *rules; /* the text with only its headings and rules left, each in its place */
};

/* `file` is borrowed. Call level_text_release whether or not this succeeds. */
bool level_text_read(struct level_text *level_text, const char *file, struct span text,
                     struct error *error);
void level_text_release(struct level_text *level_text);

struct level_identity level_text_identity(const struct level_text *level_text);

uint32_t level_text_line(const struct level_text *level_text, const char *at);

/* Sets "FILE:LINE:COLUMN: message", or puts the place before a message that is already set.
 * All three return false. */
bool level_text_fail(const struct level_text *level_text, const char *at, const char *format, ...)
    PRINTF_LIKE(3);
bool level_text_locate(const struct level_text *level_text, const char *at);
bool level_text_locate_at(const struct level_text *level_text, struct ini_place place);

/* Adds the error to the list, with its line and column if it has them. */
void level_text_report(const struct level_text *level_text, struct diagnostics *diagnostics);

/* Removes the next word from `*rest`. Blanks and commas separate words, except within brackets. */
bool level_text_next_word(struct span *rest, struct span *word);

#endif
