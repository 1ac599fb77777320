/* Reads the files that the game stores, such as recordings and scores. A file has a title, a format
 * version, lines that each hold a keyword and its values, and the end mark "end". Blank lines,
 * indentation and the style of line ending are ignored. */
#ifndef MONKEYMAZE_BASE_LINES_H
#define MONKEYMAZE_BASE_LINES_H

#include <stdio.h>

#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"

struct lines {
    const char *file;
    struct span rest;
    struct span line; /* the unread part of the current line */
    uint32_t number;
    uint32_t version; /* the last version that lines_version accepted */
    bool is_newer;    /* true if reading failed because a later release wrote the file */
    struct error *error;
};

/* The first writes the lines "monkeymaze KIND" and "format N". The second writes the end mark. */
void lines_write_title(FILE *out, const char *kind, uint32_t format);
void lines_write_end(FILE *out);

/* Returns whether the text begins with "monkeymaze KIND". The rest is not checked. */
bool lines_have_title(struct span text, const char *kind);

/* Checks the title and the format version, and that the file is not truncated. When this or a later
 * function fails, it sets `error` with the file name and line number. The exceptions are
 * lines_next_is and lines_has_more, for which false is not an error. */
bool lines_open(struct lines *lines, const char *kind, uint32_t format);

/* Reads the line "NAME N". If N is above `known`, it fails and sets `is_newer`. */
bool lines_version(struct lines *lines, const char *name, uint32_t known);

/* Moves to the next line. It fails if the current line still has unread text. */
bool lines_advance(struct lines *lines);

/* If the next line starts with `keyword`, both move past that keyword and return true. Otherwise
 * lines_next_is does not move, and lines_expect sets an error. */
bool lines_next_is(struct lines *lines, const char *keyword);
bool lines_expect(struct lines *lines, const char *keyword);

/* Fails unless a later line is an end mark. */
bool lines_check_not_cut(struct lines *lines);

/* The first reads the end mark and checks that nothing follows it. The second only checks that
 * nothing follows, for a caller that has already read the end mark. */
bool lines_close(struct lines *lines);
bool lines_check_finished(struct lines *lines);

/* These read the next word of the line. `what` is the value's name in error messages. The file may
 * also give it as a label, as in "lives=3". */
bool lines_word(struct lines *lines, const char *what, struct span *word);
bool lines_number(struct lines *lines, const char *what, uint64_t highest, uint64_t *number);
bool lines_count(struct lines *lines, const char *what, uint32_t highest, uint32_t *count);
bool lines_hash(struct lines *lines, uint64_t *hash); /* sixteen hexadecimal digits */
bool lines_choice(struct lines *lines, const char *what, const char *const *names, size_t count,
                  size_t *index);

/* Reads the rest of the line and undoes the escapes of quote_field. Returns NULL on an error. The
 * caller frees the result. */
char *lines_text(struct lines *lines);

/* Returns whether the current line still has unread text. */
bool lines_has_more(const struct lines *lines);

/* Both put the file name and line number before an error message, and return false. The first
 * formats a new message, and the second uses the one that is already set. */
bool lines_fail(struct lines *lines, const char *format, ...) PRINTF_LIKE(2);
bool lines_locate(struct lines *lines);

#endif
