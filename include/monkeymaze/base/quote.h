/* Escapes the user's text so that a terminal, a shell or one of our files cannot misread it. */
#ifndef MONKEYMAZE_BASE_QUOTE_H
#define MONKEYMAZE_BASE_QUOTE_H

#include <stdio.h>

#include "monkeymaze/base/span.h"

/* Writes text for a terminal or for one line of a file. Control characters and invalid UTF-8 are
 * written as \xNN. */
void quote_terminal(FILE *out, struct span text);

/* Writes one word for a POSIX shell, and quotes it only if it needs quotes. */
void quote_shell(FILE *out, const char *word);

/* Writes a value for one of the game's own files. It works like quote_terminal, but also escapes
 * backslashes and a space at either end, so that unquote_field returns exactly the same bytes. */
void quote_field(FILE *out, const char *text);

/* Undoes quote_field. Returns NULL if there is an invalid escape or a NUL. The caller frees the
 * result. */
char *unquote_field(struct span quoted);

#endif
