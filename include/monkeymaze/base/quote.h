/* Escapes the user's text so that a terminal, a shell or one of our files cannot misread it. */
#ifndef MONKEYMAZE_BASE_QUOTE_H
#define MONKEYMAZE_BASE_QUOTE_H

#include <stdio.h>

#include "monkeymaze/base/span.h"

/* For a terminal or a line of a file: what is not visible is written as \xNN. */
void quote_terminal(FILE *out, struct span text);

/* One word for a POSIX shell, bare if it can be. */
void quote_shell(FILE *out, const char *word);

/* For our own files: as quote_terminal, but backslashes and spaces at either end are escaped too,
 * so that unquote_field gives the same bytes back. */
void quote_field(FILE *out, const char *text);

/* NULL for a bad escape or a NUL. The caller frees. */
char *unquote_field(struct span quoted);

#endif
