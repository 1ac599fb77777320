#include "lexer.h"

#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"

static const char *const keywords[] = {"Entry", "Exit", "push", "pop", "jump"};
static const char *const pairs[] = {"&&", "||", "==", "!=", "<=", ">=", "%%", "%{"};

/* Not ctype.h: the language does not change with the locale. */
static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_';
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static void drop(struct span *rest, size_t length)
{
    *rest = (struct span){rest->start + length, rest->length - length};
}

/* Returns how many comments are still open where it stops, which is 0 if all is well. */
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
            drop(rest, 1);
    }
    return depth;
}

/* In SMC, two slashes hide the rest of their line even inside a block comment. Where that would
 * leave the comment open, as a URL on its last line does, the file is read the way C reads it. */
static bool skip_block_comment(struct lexer *lexer)
{
    const struct span inside = lexer->rest;
    if (!lexer->slashes_are_plain && skip_nested_comments(&lexer->rest, true) == 0)
        return true;
    lexer->slashes_are_plain = true;
    lexer->rest = inside;
    const unsigned depth = skip_nested_comments(&lexer->rest, false);
    if (depth > FSM_NESTING_MAX)
        return complain_of_nesting(lexer->load, lexer->rest.start - 2);
    return depth == 0 || complain(lexer->load, inside.start - 2,
                                  "this comment is never closed; every '/*' needs its own '*/'");
}

bool skip_space(struct span *rest)
{
    if (rest->length == 0)
        return false;
    if (rest->start[0] != ' ' && (rest->start[0] < '\t' || rest->start[0] > '\r'))
        return span_skip(rest, "\xc2\xa0");
    drop(rest, 1);
    return true;
}

static bool skip_blanks(struct lexer *lexer)
{
    struct span comment;
    while (lexer->rest.length > 0) {
        if (skip_space(&lexer->rest))
            continue;
        if (span_skip(&lexer->rest, "//"))
            span_next_line(&lexer->rest, &comment);
        else if (!span_skip(&lexer->rest, "/*"))
            break;
        else if (!skip_block_comment(lexer))
            return false;
    }
    return true;
}

/* Letters and digits, and any of `others`. */
static void skip_run(struct span *rest, const char *others)
{
    while (rest->length > 0 && (is_letter(rest->start[0]) || is_digit(rest->start[0]) ||
                                (rest->start[0] != '\0' && strchr(others, rest->start[0]))))
        drop(rest, 1);
}

static enum token_kind skip_token(struct span *rest)
{
    if (rest->length == 0)
        return TOKEN_END;
    const char first = rest->start[0];
    if (is_letter(first) || span_skip(rest, "::")) {
        do
            skip_run(rest, ".<>");
        while (span_skip(rest, "::"));
        return TOKEN_WORD;
    }
    if (is_digit(first)) {
        skip_run(rest, ".");
        return TOKEN_NUMBER;
    }
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (first == pairs[i][0] && span_skip(rest, pairs[i]))
            return first == '%' ? TOKEN_DIRECTIVE : TOKEN_MARK;
    quote_next_visible(rest);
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
    return lexer_accept(lexer, text) || lexer_unexpected(lexer, wanted);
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
    uint64_t size = 0;
    if (!span_to_number(digits, 0, (uint64_t)INT32_MAX + negative, &size))
        return false;
    *value = (int32_t)(negative ? -(int64_t)size : (int64_t)size);
    return true;
}

bool lexer_integer(struct lexer *lexer, int32_t *value, const char *wanted)
{
    const bool negative = !lexer_accept(lexer, "+") && lexer_accept(lexer, "-");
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

/* The likely cause, where the token alone gives it away. */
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

/* A missing mark belongs at the end of the line that lacks it, not before the next line's word. */
static const char *blamed(const struct lexer *lexer, const char *wanted)
{
    struct span between = {lexer->last_end, (size_t)(lexer->token.start - lexer->last_end)};
    struct span line;
    const bool on_a_later_line =
        span_next_line(&between, &line) && between.start != line.start + line.length;
    const bool lacks_a_mark = wanted[0] == '\'' && on_a_later_line;
    return lacks_a_mark || lexer->kind == TOKEN_END ? lexer->last_end : lexer->token.start;
}

bool lexer_unexpected(struct lexer *lexer, const char *wanted)
{
    if (lexer->kind == TOKEN_BROKEN)
        return false;
    const struct load *load = lexer->load;
    const char *at = blamed(lexer, wanted);
    if (lexer->kind == TOKEN_END)
        complain(load, at, "expected %s, but %s", wanted,
                 offset_of(load->machine, lexer->token) == load->machine->length
                     ? "the file ends"
                     : "nothing follows");
    else if (lexer->token.start[0] == '\0' || (uint8_t)lexer->token.start[0] >= 0xfe)
        complain(load, lexer->token.start, "this is UTF-16 or a binary file; save it as UTF-8");
    else
        complain(load, at, "expected %s, not '%.*s'%s", wanted, SPAN_SHOWN(lexer->token),
                 advice(lexer));
    return lexer_break(lexer);
}
