#include "raw.h"

#include <string.h>

static bool take(struct lexer *lexer, size_t length, size_t dropped, struct span *text)
{
    *text = span_trim(span_take(&lexer->rest, length));
    span_take(&lexer->rest, dropped);
    lexer_next(lexer);
    return true;
}

static bool never_closed(struct lexer *lexer, const char *opening, struct span closing)
{
    fail_at(lexer->load, opening, "this is never closed: no '%.*s' follows", SPAN_SHOWN(closing));
    return lexer_break(lexer);
}

static bool too_deep(struct lexer *lexer, const char *at)
{
    fail_too_deep(lexer->load, at);
    return lexer_break(lexer);
}

bool raw_until(struct lexer *lexer, const char *closing, struct span *text)
{
    const size_t length = strlen(closing);
    for (size_t i = 0; i + length <= lexer->rest.length; i++)
        if (memcmp(lexer->rest.start + i, closing, length) == 0)
            return take(lexer, i, length, text);
    return never_closed(lexer, lexer->token.start, span_of(closing));
}

bool raw_bracketed(struct lexer *lexer, const char *pair, struct span *text)
{
    unsigned depth = 1;
    for (size_t i = 0; i < lexer->rest.length; i++) {
        const char *at = &lexer->rest.start[i];
        if (*at == pair[0])
            depth++;
        else if (*at == pair[1])
            depth--;
        if (depth > FSM_NESTING_MAX)
            return too_deep(lexer, at);
        if (depth == 0)
            return take(lexer, i, 1, text);
    }
    return never_closed(lexer, lexer->token.start, span_of(pair + 1));
}

/* Returns the index of the quote that closes the one at `opening`. If there is none, the index is
 * at or past the end of the text. */
static size_t closing_quote(struct span text, size_t opening)
{
    size_t i = opening + 1;
    while (i < text.length && text.start[i] != text.start[opening])
        i += text.start[i] == '\\' ? 2 : 1;
    return i;
}

/* '<' and '>' may be operators as well as brackets, so they need not be balanced. Their only effect
 * is that a comma between them does not end the item. */
struct nesting {
    char closers[FSM_NESTING_MAX];
    unsigned depth;
    size_t angles;
};

static bool follow_brackets(struct lexer *lexer, struct nesting *nesting, const char *at)
{
    static const char openers[3] = {'(', '[', '{'};
    static const char closers[3] = {')', ']', '}'};
    const char *opener = memchr(openers, *at, sizeof openers);
    if (opener && nesting->depth == FSM_NESTING_MAX)
        return too_deep(lexer, at);
    if (opener) {
        nesting->closers[nesting->depth++] = closers[opener - openers];
    } else if (memchr(closers, *at, sizeof closers)) {
        char wanted = ')';
        if (nesting->depth > 0)
            wanted = nesting->closers[--nesting->depth];
        if (*at != wanted) {
            fail_at(lexer->load, at, "expected '%c' before '%c'", wanted, *at);
            return lexer_break(lexer);
        }
    } else if (*at == '<') {
        nesting->angles++;
    } else if (*at == '>' && nesting->angles > 0) {
        nesting->angles--;
    }
    return true;
}

bool raw_item(struct lexer *lexer, struct span *text)
{
    struct nesting nesting = {0};
    for (size_t i = 0; i < lexer->rest.length; i++) {
        const char *at = &lexer->rest.start[i];
        const bool may_end_item = *at == ')' || (*at == ',' && nesting.angles == 0);
        if (may_end_item && nesting.depth == 0)
            return take(lexer, i, 0, text);
        if (*at == '"' || *at == '\'')
            i = closing_quote(lexer->rest, i);
        if (i >= lexer->rest.length)
            return never_closed(lexer, at, (struct span){at, 1});
        if (!follow_brackets(lexer, &nesting, at))
            return false;
    }
    return never_closed(lexer, lexer->token.start, span_of(")"));
}

void raw_skip_line(struct lexer *lexer)
{
    struct span ahead = lexer->rest;
    struct span dropped;
    if (span_next_word(&ahead, &dropped) && dropped.start[0] != '%')
        lexer->rest = ahead;
    span_next_line(&lexer->rest, &dropped);
    lexer_next(lexer);
}
