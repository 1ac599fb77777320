/* The one reader of `name = value` lines, for settings, rules, themes, presets, offers and levels.
 *
 *     [heading]
 *     name = value   ; a comment
 *     name: value    # another comment
 *
 * ini_read reads a whole file of headings and entries. A level file also has a drawing, so its
 * reader takes one line at a time from ini_next_line. */
#ifndef MONKEYMAZE_BASE_INI_H
#define MONKEYMAZE_BASE_INI_H

#include "monkeymaze/base/diagnostics.h"
#include "monkeymaze/base/span.h"

/* A position in a file. Both numbers start at 1, and the column counts characters, not bytes. */
struct ini_place {
    uint32_t line, column;
};

/* Puts "FILE:LINE:COLUMN: " before a message that is already set, and returns false. */
bool ini_locate(struct error *error, const char *file, struct ini_place place);

enum ini_line_kind { INI_HEADING, INI_ENTRY, INI_OTHER };

/* Every span points into the text that is being read. */
struct ini_line {
    enum ini_line_kind kind;
    uint32_t number;
    struct span text;    /* the whole line, without its line end */
    struct span content; /* the same without its comment, and without blanks at either end */
    struct span name;    /* of the entry or the heading */
    struct span rest;    /* everything after an entry's = or colon, including any comment */
};

/* Takes the next line that is neither blank nor a comment off `*rest`, or returns false. `*line`
 * must start zeroed and be passed again each time, because it counts the lines. */
bool ini_next_line(struct span *rest, struct ini_line *line);

/* Returns the line and column of `at`, which points into the line. */
struct ini_place ini_place_of(const struct ini_line *line, const char *at);

#define INI_COMMENT_MARKS ";#"

/* Removes a comment and the blanks at either end. A comment begins with a ; or a # that is first
 * or follows a blank. */
struct span ini_uncomment(struct span text);

/* Returns an entry's value as free text, such as a path or a title. Double quotes around the whole
 * value are removed, and a comment cannot begin between them. Only those of the INI_COMMENT_MARKS
 * that are in `marks` begin a comment in text without quotes. If `marks` is "", the line has no
 * comment. */
struct span ini_text(const struct ini_line *line, const char *marks);

struct ini_entry {
    const char *section; /* "" before the first heading */
    const char *name;    /* NULL for the heading itself */
    const char *value;   /* without a comment, and without quotes round it */
    uint32_t line;
    uint32_t column, value_column;
    uint32_t *blamed_column; /* for ini_blame_value */
};

/* Makes the error about this entry point at its value instead of its name. Returns false. */
bool ini_blame_value(const struct ini_entry *entry);

struct ini_client {
    /* Receives each heading and entry, with its section and name in lower case. To reject one, it
     * sets `error` and returns false. The entries under a rejected heading are skipped. */
    bool (*accept)(void *context, const struct ini_entry *entry, struct error *error);
    void *context;
};

/* Adds an error of the form "FILE:LINE:COLUMN: cause" for each wrong line, and goes on reading.
 * Returns false if there was any error. */
bool ini_read(const char *file, struct span text, const struct ini_client *client,
              struct diagnostics *diagnostics);

/* Reads a file that is built into the program. An error in such a file is a bug, so it is printed
 * and the program aborts. */
void ini_read_asset(const char *path, const struct ini_client *client);

#endif
