/* Words, directives and marks, read one at a time because only the parser knows when raw text
 * comes next. The first error is reported and ends the reading: from then on the token is
 * TOKEN_BROKEN, which nothing accepts and nothing reports again. */
#ifndef MONKEYMAZE_FSM_LEXER_H
#define MONKEYMAZE_FSM_LEXER_H

#include "report.h"

enum token_kind {
    TOKEN_WORD,
    TOKEN_KEYWORD,
    TOKEN_DIRECTIVE, /* %% and %{ and %name */
    TOKEN_NUMBER,    /* whatever starts with a digit */
    TOKEN_MARK,      /* an operator of two characters, or any other single one */
    TOKEN_END,
    TOKEN_BROKEN,
};

struct lexer {
    const struct load *load;
    enum token_kind kind;
    struct span token;
    struct span rest;       /* all that follows the token */
    const char *last_end;   /* just after the token before */
    bool slashes_are_plain; /* two slashes inside a block comment hide nothing */
};

/* `text` is the source or a part of it. The first token has been read on return. */
struct lexer lexer_over(const struct load *load, struct span text);
void lexer_next(struct lexer *lexer);

bool lexer_at(const struct lexer *lexer, const char *text);
bool lexer_accept(struct lexer *lexer, const char *text);

/* These move on, or else report that `wanted` was expected and return false. */
bool lexer_expect(struct lexer *lexer, const char *text, const char *wanted);
bool lexer_word(struct lexer *lexer, struct span *word, const char *wanted);
bool lexer_integer(struct lexer *lexer, int32_t *value, const char *wanted);

/* Reports that the token is not what was `wanted`, and returns false. */
bool lexer_unexpected(struct lexer *lexer, const char *wanted);

/* Ends the reading after an error that has been reported, and returns false. */
bool lexer_break(struct lexer *lexer);

/* A decimal integer of 32 bits, as `digits` with a sign. */
bool integer_from(struct span digits, bool negative, int32_t *value);

#endif
