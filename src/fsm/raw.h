/* Raw text is code in the language that SMC would generate, so the lexer only has to find where it
 * ends. These functions read the text after the current token and trim it. On an error, they report
 * it and return false. */
#ifndef MONKEYMAZE_FSM_RAW_H
#define MONKEYMAZE_FSM_RAW_H

#include "lexer.h"

/* Reads up to the first `closing`, and skips that too. */
bool raw_until(struct lexer *lexer, const char *closing, struct span *text);

/* Reads up to the bracket that closes one that is already open, and skips that too. `pair` is "[]"
 * or "()". As in SMC, quotes have no special meaning here. */
bool raw_bracketed(struct lexer *lexer, const char *pair, struct span *text);

/* Reads an argument or a type, up to a ',' or ')' that is outside all quotes and brackets. That
 * character becomes the current token. */
bool raw_item(struct lexer *lexer, struct span *text);

/* Skips a directive's text, which is the rest of its line. If that is blank, it skips the next line
 * that has text, unless that line is another directive. */
void raw_skip_line(struct lexer *lexer);

#endif
