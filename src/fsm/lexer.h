/* Splits the source into tokens. It reads them one at a time, because only the parser knows when
 * raw text comes next. After the lexer reports its first error, the token is always TOKEN_BROKEN,
 * which the parser never accepts and which causes no further messages. */
#ifndef MONKEYMAZE_FSM_LEXER_H
#define MONKEYMAZE_FSM_LEXER_H

#include "load.h"

enum token_kind {
    TOKEN_WORD,
    TOKEN_KEYWORD,
    TOKEN_DIRECTIVE, /* %% and %{ and %name */
    TOKEN_NUMBER,    /* whatever starts with a digit */
    TOKEN_MARK,      /* a two-character operator, or any other single character */
    TOKEN_END,
    TOKEN_BROKEN,
};

struct lexer {
    const struct load *load;
    enum token_kind kind;
    struct span token;
    struct span rest;       /* all that follows the token */
    const char *last_end;   /* the end of the previous token */
    bool slashes_are_plain; /* true if // has no meaning inside a block comment */
};

/* `text` is the source or a part of it. The first token has been read on return. */
struct lexer lexer_over(const struct load *load, struct span text);
void lexer_next(struct lexer *lexer);

bool lexer_at(const struct lexer *lexer, const char *text);
bool lexer_accept(struct lexer *lexer, const char *text);

/* These consume the expected token. If it is not there, they report that `wanted` was expected and
 * return false. */
bool lexer_expect(struct lexer *lexer, const char *text, const char *wanted);
bool lexer_word(struct lexer *lexer, struct span *word, const char *wanted);
bool lexer_integer(struct lexer *lexer, int32_t *value, const char *wanted);

/* Reports that the token is not what was `wanted`, and returns false. */
bool lexer_unexpected(struct lexer *lexer, const char *wanted);

/* Sets the token to TOKEN_BROKEN and returns false. Call it after reporting an error. */
bool lexer_break(struct lexer *lexer);

/* Converts decimal `digits` and a sign to a 32-bit integer. Returns false if they are invalid or
 * out of range. */
bool integer_from(struct span digits, bool negative, int32_t *value);

/* Raw text is code in the language that SMC would generate, so the lexer only has to find where it
 * ends. These functions read the text after the current token and trim it. On an error, they report
 * it and return false. */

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
