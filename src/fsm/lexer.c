#include "lexer.h"

#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/utf8.h"

static const char *const keywords[] = {"Entry", "Exit", "push", "pop", "jump"};
static const char *const pairs[] = {"&&", "||", "==", "!=", "<=", ">=", "%%", "%{"};

static bool can_start_word(char byte)
{
    return ascii_is_letter(byte) || byte == '_';
}

/* Returns the number of comments that are still open where it stops. That is 0 if the comment was
 * closed properly. */
static unsigned skip_nested_comments(struct span *rest, bool slashes_hide_marks)
{
    struct span hidden;
    unsigned depth = 1;
    while (depth > 0 && depth <= FSM_NESTING_MAX && rest->length > 0) {
        if (span_skip(rest, "*/"))
            depth--;
        else if (span_skip(rest, "/*"))
            depth++;
        else if (slashes_hide_marks && span_skip(rest, "//"))
            span_next_line(rest, &hidden);
        else
            span_take(rest, 1);
    }
    return depth;
}

/* In SMC, two slashes hide the rest of their line even inside a block comment. That can leave the
 * comment unclosed, for example if its last line has a URL. In that case, and from then on, slashes
 * inside block comments are treated as plain text, as they are in C. */
static bool skip_block_comment(struct lexer *lexer)
{
    const struct span inside = lexer->rest;
    if (!lexer->slashes_are_plain && skip_nested_comments(&lexer->rest, true) == 0)
        return true;
    lexer->slashes_are_plain = true;
    lexer->rest = inside;
    const unsigned depth = skip_nested_comments(&lexer->rest, false);
    if (depth > FSM_NESTING_MAX)
        return fail_too_deep(lexer->load, lexer->rest.start - 2);
    if (depth > 0)
        return fail_at(lexer->load, inside.start - 2,
                       "this comment is never closed; every '/*' needs its own '*/'");
    return true;
}

static bool skip_blanks(struct lexer *lexer)
{
    struct span comment;
    while (lexer->rest.length > 0) {
        if (span_skip(&lexer->rest, NO_BREAK_SPACE)) /* common in text pasted from the web */
            continue;
        if (ascii_is_blank(lexer->rest.start[0])) {
            span_take(&lexer->rest, 1);
        } else if (span_skip(&lexer->rest, "//")) {
            span_next_line(&lexer->rest, &comment);
        } else if (span_skip(&lexer->rest, "/*")) {
            if (!skip_block_comment(lexer))
                return false;
        } else {
            break;
        }
    }
    return true;
}

/* Skips letters, digits and the characters in `others`. */
static void skip_run(struct span *rest, const char *others)
{
    while (rest->length > 0) {
        const char byte = rest->start[0];
        const bool is_other = byte != '\0' && strchr(others, byte);
        if (!can_start_word(byte) && !ascii_is_digit(byte) && !is_other)
            return;
        span_take(rest, 1);
    }
}

static enum token_kind skip_token(struct span *rest)
{
    if (rest->length == 0)
        return TOKEN_END;
    const char first = rest->start[0];
    if (can_start_word(first) || span_skip(rest, "::")) {
        do
            skip_run(rest, ".<>");
        while (span_skip(rest, "::"));
        return TOKEN_WORD;
    }
    if (ascii_is_digit(first)) {
        skip_run(rest, ".");
        return TOKEN_NUMBER;
    }
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (first == pairs[i][0] && span_skip(rest, pairs[i]))
            return first == '%' ? TOKEN_DIRECTIVE : TOKEN_MARK;
    utf8_next_visible(rest);
    if (first != '%')
        return TOKEN_MARK;
    skip_run(rest, "");
    return TOKEN_DIRECTIVE;
}

static void classify_word(struct lexer *lexer)
{
    struct fsm *machine = lexer->load->machine;
    memcpy(machine->words + offset_of(machine, lexer->token), lexer->token.start,
           lexer->token.length);
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (span_is(lexer->token, keywords[i]))
            lexer->kind = TOKEN_KEYWORD;
}

void lexer_next(struct lexer *lexer)
{
    lexer->last_end = lexer->rest.start;
    if (lexer->kind == TOKEN_BROKEN || !skip_blanks(lexer)) {
        lexer_break(lexer);
        return;
    }
    const char *start = lexer->rest.start;
    lexer->kind = skip_token(&lexer->rest);
    lexer->token = (struct span){start, (size_t)(lexer->rest.start - start)};
    if (lexer->kind == TOKEN_WORD)
        classify_word(lexer);
}

struct lexer lexer_over(const struct load *load, struct span text)
{
    struct lexer lexer = {.load = load, .kind = TOKEN_END, .rest = text};
    lexer_next(&lexer);
    return lexer;
}

bool lexer_break(struct lexer *lexer)
{
    lexer->kind = TOKEN_BROKEN;
    lexer->token = (struct span){lexer->rest.start, 0};
    return false;
}

bool lexer_at(const struct lexer *lexer, const char *text)
{
    return span_is(lexer->token, text);
}

bool lexer_accept(struct lexer *lexer, const char *text)
{
    if (!lexer_at(lexer, text))
        return false;
    lexer_next(lexer);
    return true;
}

bool lexer_expect(struct lexer *lexer, const char *text, const char *wanted)
{
    if (lexer_accept(lexer, text))
        return true;
    return lexer_unexpected(lexer, wanted);
}

bool lexer_word(struct lexer *lexer, struct span *word, const char *wanted)
{
    if (lexer->kind != TOKEN_WORD)
        return lexer_unexpected(lexer, wanted);
    *word = lexer->token;
    lexer_next(lexer);
    return true;
}

bool integer_from(struct span digits, bool negative, int32_t *value)
{
    const uint64_t highest = negative ? (uint64_t)INT32_MAX + 1 : INT32_MAX;
    uint64_t magnitude = 0;
    if (!span_to_number(digits, 0, highest, &magnitude))
        return false;
    *value = (int32_t)(negative ? -(int64_t)magnitude : (int64_t)magnitude);
    return true;
}

bool lexer_integer(struct lexer *lexer, int32_t *value, const char *wanted)
{
    const bool negative = lexer_at(lexer, "-");
    if (negative || lexer_at(lexer, "+"))
        lexer_next(lexer);
    const struct span digits = lexer->token;
    if (lexer->kind != TOKEN_NUMBER)
        return lexer_unexpected(lexer, wanted);
    if (!integer_from(digits, negative, value))
        return lexer_unexpected(lexer, "a decimal integer from -2147483648 to 2147483647");
    if (digits.length > 1 && digits.start[0] == '0')
        return lexer_unexpected(lexer, "an integer with no leading zero, which could mean octal");
    lexer_next(lexer);
    return true;
}

/* Returns a hint to add to an error message if the token itself suggests the cause, and otherwise
 * "". */
static const char *advice(const struct lexer *lexer)
{
    const uint8_t first = (uint8_t)lexer->token.start[0];
    if (lexer->kind == TOKEN_KEYWORD)
        return ", which is a reserved word";
    if (first == '#')
        return "; a comment starts with //";
    if (first == '-' && lexer->token.start == lexer->last_end)
        return "; a name cannot hold a hyphen";
    if (first >= 0x80)
        return "; names are ASCII";
    return "";
}

/* Returns the position to report. Missing punctuation is reported at the end of the line that lacks
 * it, and not at the first word of the next line. */
static const char *place_of_mistake(const struct lexer *lexer, const char *wanted)
{
    if (lexer->kind == TOKEN_END)
        return lexer->last_end;
    const size_t gap = (size_t)(lexer->token.start - lexer->last_end);
    const bool is_on_a_later_line =
        memchr(lexer->last_end, '\n', gap) || memchr(lexer->last_end, '\r', gap);
    const bool wants_a_mark = wanted[0] == '\'';
    return wants_a_mark && is_on_a_later_line ? lexer->last_end : lexer->token.start;
}

bool lexer_unexpected(struct lexer *lexer, const char *wanted)
{
    if (lexer->kind == TOKEN_BROKEN)
        return false;
    const struct load *load = lexer->load;
    const char *at = place_of_mistake(lexer, wanted);
    if (offset_of(load->machine, lexer->token) == load->machine->length)
        fail_at(load, at, "expected %s, but the file ends", wanted);
    else if (lexer->kind == TOKEN_END)
        fail_at(load, at, "expected %s, but nothing follows", wanted);
    else if (lexer->token.start[0] == '\0' || (uint8_t)lexer->token.start[0] >= 0xfe)
        fail_at(load, lexer->token.start, "this is UTF-16 or a binary file; save it as UTF-8");
    else
        fail_at(load, at, "expected %s, not '%.*s'%s", wanted, SPAN_SHOWN(lexer->token),
                advice(lexer));
    return lexer_break(lexer);
}

static bool take_raw_text(struct lexer *lexer, size_t length, size_t dropped, struct span *text)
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
            return take_raw_text(lexer, i, length, text);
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
            return take_raw_text(lexer, i, 1, text);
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
            return take_raw_text(lexer, i, 0, text);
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
