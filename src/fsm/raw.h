/* Raw text belongs to the language that SMC would generate, so only its end has to be found.
 * Each function reads what follows the lexer's token, and trims it. On an error it reports it and
 * returns false. */
#ifndef MONKEYMAZE_FSM_RAW_H
#define MONKEYMAZE_FSM_RAW_H

#include "lexer.h"

/* Up to the first `closing`, which is dropped. */
bool raw_until(struct lexer *lexer, const char *closing, struct span *text);

/* Up to the bracket that matches one already open, which is dropped. `pair` is "[]" or "()".
 * Quotes mean nothing here, as in SMC. */
bool raw_bracketed(struct lexer *lexer, const char *pair, struct span *text);

/* An argument or a type: up to a ',' or ')' that is outside all quotes and brackets, and
 * which becomes the token. */
bool raw_item(struct lexer *lexer, struct span *text);

/* Drops a directive's text: the rest of its line. If that is empty, the text is the next line that
 * has any, unless that is another directive. */
void raw_skip_line(struct lexer *lexer);

#endif
