/* Tests the functions that parse and quote text. */
#include "monkeymaze/base/phrase.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/base/suggest.h"
#include "support/test.h"

TEST(lines_end_in_any_of_the_three_ways)
{
    struct span rest = span_of("a\r\nb\n\nc\rd");
    struct span line;
    const char *const expected[] = {"a", "b", "", "c", "d"};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        ck_assert(span_next_line(&rest, &line) && span_is(line, expected[i]));
    ck_assert(!span_next_line(&rest, &line));
}

TEST(a_line_of_any_length_ends_in_any_of_the_three_ways)
{
    static const char *const endings[] = {"\n", "\r", "\r\n"};
    for (int length = 0; length < 600; length++) {
        for (size_t i = 0; i < COUNT_OF(endings); i++) {
            struct span rest =
                span_of(test_format("%*s%sx%*s", length, "", endings[i], length, ""));
            struct span line;
            ck_assert(span_next_line(&rest, &line) && line.length == (size_t)length);
            ck_assert(span_next_line(&rest, &line) && line.length == (size_t)length + 1);
            ck_assert(line.start[0] == 'x' && rest.length == 0);
        }
    }
}

TEST(numbers_are_whole_and_in_range)
{
    uint64_t number = 0;
    ck_assert(span_to_number(span_of("18446744073709551615"), 0, UINT64_MAX, &number));
    ck_assert_uint_eq(number, UINT64_MAX);
    const char *const wrong[] = {"18446744073709551616", "", "-1", "+1", "1.0", "1 ", "0x10"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        ck_assert(!span_to_number(span_of(wrong[i]), 0, UINT64_MAX, &number));
    ck_assert(!span_to_number(span_of("11"), 1, 10, &number));
}

static const struct {
    const char *text, *terminal, *shell;
} quotings[] = {
    {"plain-1.txt", "plain-1.txt", "plain-1.txt"},
    {"it's $HOME", "it's $HOME", "'it'\\''s $HOME'"},
    {"\033[2J", "\\x1b[2J", "''$'\\033''[2J'"},
    {"猴\xff\xc2\x9b", "猴\\xff\\xc2\\x9b", "'猴'$'\\377'''$'\\302'''$'\\233'''"},
    {" a\\x41 ", " a\\x41 ", "' a\\x41 '"},
    {"\xc0\xaf", "\\xc0\\xaf", "''$'\\300'''$'\\257'''"},
};

TEST_EACH(text_stays_text, COUNT_OF(quotings))
{
    struct mem_stream out;
    quote_terminal(mem_stream_open(&out), span_of(quotings[_i].text));
    ck_assert_str_eq(test_keep(mem_stream_close(&out)), quotings[_i].terminal);
    quote_shell(mem_stream_open(&out), quotings[_i].text);
    ck_assert_str_eq(test_keep(mem_stream_close(&out)), quotings[_i].shell);
    quote_field(mem_stream_open(&out), quotings[_i].text);
    const struct span field = span_trim(span_of(test_keep(mem_stream_close(&out))));
    ck_assert_pstr_eq(test_keep(unquote_field(field)), quotings[_i].text);
}

TEST(bad_escapes_are_refused)
{
    ck_assert_ptr_null(unquote_field(span_of("a\\x0")));
    ck_assert_ptr_null(unquote_field(span_of("\\x00")));
    ck_assert_ptr_null(unquote_field(span_of("\\n")));
}

TEST(only_a_near_name_is_suggested)
{
    struct suggestion near = suggest_for(span_of("gaurd"));
    suggest_consider(&near, span_of("hound"));
    ck_assert_str_eq(near.hint, "");
    suggest_consider(&near, span_of("guard"));
    ck_assert_str_eq(near.hint, "; did you mean 'guard'?");
}

static const struct {
    const char *text;
    uint32_t blank_lines;
    const char *rest;
} blank_starts[] = {
    {"", 0, ""},     {"  a\n\n", 0, "  a\n\n"}, {"\n \t\r\n\r\r\n  a", 4, "  a"},
    {"\n\r", 2, ""}, {"\r\n ", 1, " "},
};

TEST_EACH(blank_lines_are_counted_whatever_their_ends, COUNT_OF(blank_starts))
{
    struct span rest = span_of(blank_starts[_i].text);
    ck_assert_uint_eq(span_skip_blank_lines(&rest), blank_starts[_i].blank_lines);
    ck_assert(span_is(rest, blank_starts[_i].rest));
}

TEST(words_are_listed_with_commas_and_cut_short_when_they_are_full)
{
    struct phrase phrase = {""};
    phrase_add_item(&phrase, "%d guards", 2);
    phrase_add_item(&phrase, "rain");
    phrase_append(&phrase, ".");
    ck_assert_str_eq(phrase.text, "2 guards, rain.");

    phrase_append(&phrase, "%*s", (int)sizeof phrase.text, "");
    phrase_add_item(&phrase, "fog");
    ck_assert_uint_eq(strlen(phrase.text), sizeof phrase.text - 1);
    ck_assert_ptr_null(strstr(phrase.text, "fog"));
}
