/* The first step of reading a level file: its lines, sorted into the drawing, the entries and the
 * rules. Every span points into the sheet's text, so any piece of one has a line and a column. */
#ifndef MONKEYMAZE_LEVEL_SHEET_H
#define MONKEYMAZE_LEVEL_SHEET_H

#include "monkeymaze/base/ini.h"
#include "monkeymaze/level/identity.h"

/* "name = value". The name may be several words, and the value is never empty. */
struct entry {
    struct span name, value;
    struct ini_line line; /* where it is in the sheet's text */
};

/* Those before NAME_LESSON may be set only once, and NAME_MOD to NAME_FOG are level options. */
enum entry_name {
    NAME_TITLE,
    NAME_MOD,
    NAME_SEED,
    NAME_DIFFICULTY,
    NAME_RAIN,
    NAME_FOG,
    NAME_CHAPTER,
    NAME_NEEDS,
    NAME_LESSON,
    NAME_SOLUTION,
    NAME_MONSTER, /* may stand before a kind, and must if the kind has one of these names */
    NAME_COUNT
};

extern const char *const entry_names[NAME_COUNT];

/* NAME_COUNT for any other name, such as a kind of monster. */
enum entry_name sheet_find_name(struct span name);

struct sheet {
    const char *file;
    struct error *error; /* of all that is read from this sheet */
    char *text;
    struct span *rows; /* of the drawing, without blanks at either end; there is at least one */
    uint32_t row_count;
    struct entry *entries;
    uint32_t entry_count;
    char *rules; /* the text with only its headings and rules left, each in its place */
};

/* The sheet borrows `file`. Release it whether or not this succeeds. */
bool sheet_read(struct sheet *sheet, const char *file, struct span text, struct error *error);
void sheet_release(struct sheet *sheet);

struct level_identity sheet_identity(const struct sheet *sheet);

uint32_t sheet_line(const struct sheet *sheet, const char *at);

/* Sets "FILE:LINE:COLUMN: message", or puts the place before a message that is already set.
 * Both return false. */
bool sheet_fail(const struct sheet *sheet, const char *at, const char *format, ...) PRINTF_LIKE(3);
bool sheet_locate(const struct sheet *sheet, const char *at);

/* Takes the next word off `*rest`. Commas part words as blanks do, but not within brackets. */
bool sheet_next_word(struct span *rest, struct span *word);

#endif
