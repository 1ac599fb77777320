/* Reading our own stored files. Each is lines of a keyword and its values, between a title with a
 * format version and an end mark. Blank lines, indentation and line ends make no difference. */
#ifndef MONKEYMAZE_BASE_LINES_H
#define MONKEYMAZE_BASE_LINES_H

#include <stdio.h>

#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"

struct lines {
    const char *file;
    struct span rest;
    struct span line; /* what is left of the present one */
    uint32_t number;
    uint32_t version; /* that lines_version last accepted */
    bool is_newer;    /* the error is that a later version wrote this */
    struct error *error;
};

/* "monkeymaze KIND" and "format N". A writer closes with lines_write_end. */
void lines_write_title(FILE *out, const char *kind, uint32_t format);
void lines_write_end(FILE *out);

/* Whether the text begins as a file of that kind, whatever follows. */
bool lines_have_title(struct span text, const char *kind);

/* Every function below that returns false has set `error`, with the file and the line, except for
 * lines_next_is. This one checks the title, the version and that the file is not cut off. */
bool lines_open(struct lines *lines, const char *kind, uint32_t format);

/* Reads "NAME N", which is newer than this program if N is above `known`. */
bool lines_version(struct lines *lines, const char *name, uint32_t known);

/* Moves on to the next line, once all of this one has been taken. */
bool lines_advance(struct lines *lines);

/* Moves on to the next line and past its keyword if that is `keyword`; else stays. */
bool lines_next_is(struct lines *lines, const char *keyword);
bool lines_expect(struct lines *lines, const char *keyword);

bool lines_check_not_cut(struct lines *lines); /* that an end mark is still to come */

/* The end mark, with nothing after it. */
bool lines_close(struct lines *lines);
bool lines_check_finished(struct lines *lines); /* the same, once the end mark has been read */

/* These take the next word of the line. `what` names it in an error, and may stand before the
 * value in the file, as "what=". */
bool lines_word(struct lines *lines, const char *what, struct span *word);
bool lines_number(struct lines *lines, const char *what, uint64_t highest, uint64_t *number);
bool lines_count(struct lines *lines, const char *what, uint32_t highest, uint32_t *count);
bool lines_hash(struct lines *lines, uint64_t *hash); /* sixteen hexadecimal digits */
bool lines_choice(struct lines *lines, const char *what, const char *const *names, size_t count,
                  size_t *index);

/* The rest of the line, as quote_field wrote it, or NULL. The caller frees. */
char *lines_text(struct lines *lines);

bool lines_has_more(const struct lines *lines); /* on this line */
bool lines_fail(struct lines *lines, const char *format, ...) PRINTF_LIKE(2);
bool lines_locate(struct lines *lines); /* the same for a message that is already set */

#endif
