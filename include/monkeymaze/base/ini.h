/* INI files through inih, with line numbers, and safe for files edited by hand: an indented line
 * is not a continuation, and a long line is never cut in two. */
#ifndef MONKEYMAZE_BASE_INI_H
#define MONKEYMAZE_BASE_INI_H

#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"

struct ini_entry {
    const char *section; /* "" before the first heading */
    const char *name;    /* NULL for the heading itself */
    const char *value;
    uint32_t line;
};

struct ini_client {
    /* Takes an entry, whose section and name are in lower case, or says what is wrong with it.
     * The entries under a refused heading are skipped. */
    bool (*accept)(void *context, const struct ini_entry *entry, struct error *error);
    void *context;
    /* Is told of each wrong line, as "FILE:LINE: cause"; reading goes on. */
    void (*complain)(void *listener, const struct error *error);
    void *listener;
};

/* Returns the number of complaints. */
uint32_t ini_read(const char *file, struct span text, const struct ini_client *client);

/* A `complain` that prints a line on `stream`, a FILE. */
void ini_print_complaint(void *stream, const struct error *error);

#endif
