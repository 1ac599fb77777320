/* The first step of reading a level file: its lines, sorted into the drawing, the entries and the
 * rules. Every span points into the sheet's text, so any piece of one has a line and a column. */
#ifndef MONKEYMAZE_LEVEL_SHEET_H
#define MONKEYMAZE_LEVEL_SHEET_H

#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"

/* "name = value". The name may be several words, and the value is never empty. */
struct entry {
    struct span name, value;
    uint32_t line;
    const char *line_start;
};

struct sheet {
    const char *file;
    struct error *error; /* of all that is read from this sheet */
    char *text;
    struct span *rows; /* of the drawing, without blanks at either end; there is at least one */
    uint32_t row_count;
    struct entry *entries;
    uint32_t entry_count;
    struct span rules;   /* from the first heading on */
    uint32_t rules_line; /* on which that is */
};

/* The sheet borrows `file`. Release it whether or not this succeeds. */
bool sheet_read(struct sheet *sheet, const char *file, struct span text, struct error *error);
void sheet_release(struct sheet *sheet);

uint32_t sheet_line(const struct sheet *sheet, const char *at);

/* Sets "FILE:LINE:COLUMN: message", or puts the place before a message that is already set.
 * Both return false. */
bool sheet_fail(const struct sheet *sheet, const char *at, const char *format, ...) PRINTF_LIKE(3);
bool sheet_locate(const struct sheet *sheet, const char *at);

/* Takes the next word off `*rest`. Commas part words as blanks do, but not within brackets. */
bool sheet_next_word(struct span *rest, struct span *word);

#endif
