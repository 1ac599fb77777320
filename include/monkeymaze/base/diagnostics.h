/* A list of errors and warnings. A reader that can find several mistakes adds them to a list in
 * the order in which it finds them, and only the command line or a screen shows the list.
 *
 *     struct diagnostics diagnostics = {0};
 *     struct cast *cast = mod_load(folder, &diagnostics, true);
 *     diagnostics_flush(stderr, &diagnostics);
 *
 * A caller that does not want the messages may pass NULL to any function that adds to a list. */
#ifndef MONKEYMAZE_BASE_DIAGNOSTICS_H
#define MONKEYMAZE_BASE_DIAGNOSTICS_H

#include "monkeymaze/base/error.h"

enum { DIAGNOSTICS_MAX = 1000 };

enum severity { SEVERITY_ERROR, SEVERITY_WARNING };

struct diagnostic {
    enum severity severity;
    /* This is one line without a newline, such as "FILE:LINE: warning: cause". It may contain the
     * user's raw text. */
    char *message;
    /* These are whole lines that show the mistake in its file, and they are safe to print on a
     * terminal. It is NULL if there are none. */
    char *excerpt;

    /* These are the parts of a message from diagnostics_add_error_at. For any other message they
     * are NULL and 0. */
    char *file, *cause;
    uint32_t line, column;
};

/* A list starts zeroed. Its owner must call diagnostics_release or diagnostics_flush. */
struct diagnostics {
    struct diagnostic *items;
    size_t count;
    size_t omitted;      /* This counts the messages that came after the first DIAGNOSTICS_MAX. */
    bool blames_options; /* This is true if the options were at fault, and not a file. */
};

/* Copies the message and the excerpt, which may be NULL. */
void diagnostics_add(struct diagnostics *list, enum severity severity, const char *message,
                     const char *excerpt);

/* Both return false, so that a caller can `return diagnostics_add_error(...)`. The second also sets
 * `blames_options`. */
bool diagnostics_add_error(struct diagnostics *list, const struct error *error);
bool diagnostics_add_option_error(struct diagnostics *list, const struct error *error);

/* Adds the error "FILE:LINE:COLUMN: cause", and keeps its parts as well. Returns false. */
bool diagnostics_add_error_at(struct diagnostics *list, const char *file, uint32_t line,
                              uint32_t column, const struct error *cause);

/* Returns the first error, or NULL if the list has none. */
const struct diagnostic *diagnostics_find_error(const struct diagnostics *list);

/* Returns the message of the first error, or "" if the list has no error. */
const char *diagnostics_first_error(const struct diagnostics *list);

/* Leaves the list empty and ready to be used again. */
void diagnostics_release(struct diagnostics *list);

/* Prints the list with its control characters escaped, and then releases it. */
void diagnostics_flush(FILE *out, struct diagnostics *list);

#endif
