/* Tests the decoding of keys and mouse reports, without a terminal. */
#include "monkeymaze/term/keys.h"

#include "monkeymaze/base/utf8.h"
#include "support/test.h"

#define MS MILLISECOND

static const char *const names[] = {
    "<up>",        "<down>",   "<right>", "<left>",  "<centre>", "<home>",
    "<end>",       "<pgup>",   "<pgdn>",  "<enter>", "<tab>",    "<backtab>",
    "<backspace>", "<delete>", "<esc>",   "<save>",  "<redraw>", "<unfocused>",
};

static const char *const actions[] = {"press", "drag", "release", "wheel-up", "wheel-down"};

/* Feeds `bytes`, unless that is NULL, and returns the events available at `now` as text. */
static const char *after(struct key_decoder *decoder, const char *bytes, int64_t now)
{
    if (bytes)
        keys_feed(decoder, span_of(bytes), now);
    struct mem_stream keys;
    FILE *out = mem_stream_open(&keys);
    for (struct event event; (event = keys_next(decoder, now)).kind != EVENT_TIMEOUT;) {
        char text[CHARACTER_MAX];
        if (event.kind == EVENT_MOUSE) {
            fprintf(out, "<%s %d,%d>", actions[event.mouse.action], event.mouse.x, event.mouse.y);
        } else if (event.key < KEYCODE_UP) {
            utf8_encode(event.key, text);
            fputs(text, out);
        } else {
            fputs(names[event.key - KEYCODE_UP], out);
        }
    }
    return test_keep(mem_stream_close(&keys));
}

static const struct {
    const char *bytes, *keys;
} cases[] = {
    {"wW ?é猿🐒", "wW ?é猿🐒"},
    {"\033[A\033[B\033[C\033[D", "<up><down><right><left>"},
    {"\033OA\033OB\033OC\033OD", "<up><down><right><left>"},
    {"\033[1;5A\033O2B\033[c\033Od", "<up><down><right><left>"},
    {"\033Ox\033Op\033Ok\033Om\033On\033OM", "80+-.<enter>"},
    {"\033[E\033[G\033OE", "<centre><centre><centre>"},
    {"\033[H\033OH\033[1~\033[7~", "<home><home><home><home>"},
    {"\033[F\033OF\033[4~\033[8~", "<end><end><end><end>"},
    {"\033[5~\033[6;2~\033[3~", "<pgup><pgdn><delete>"},
    {"\r\n\n\r", "<enter><enter><enter>"},
    {"\t\033[Z\b\177\f", "<tab><backtab><backspace><backspace><redraw>"},
    {"\033[I\033[O", "<unfocused>"},
    {"\033\t", "<backtab>"},
    /* Alt with a character is Esc and the character; with any other key it changes nothing. */
    {"\033q\033Q\033é\033\r", "<esc>q<esc>Q<esc>é<esc><enter>"},
    {"\033\033q\033\033\033q", "<esc><esc>q<esc><esc><esc>q"},
    {"\033]\033[A", "<esc>]<up>"},
    {"\033\033[A\033\033OB\033[1;3C\033\033[15~", "<up><down><right>"},
    {"\033\033\033[A", "<esc><up>"},
    {"\033\033[I\033\033[<0;3;4M\033\033[200~q\033[201~", "<esc><esc><press 2,3><esc>"},
    {"\033[12\033[A", "<up>"},
    /* These are mouse reports in the SGR form and in the X10 form. */
    {"\033[<0;1;1M\033[<32;2;1M\033[<0;300;1000m", "<press 0,0><drag 1,0><release 299,999>"},
    {"\033[M !!\033[M@\"!\033[M#\xff\x7f", "<press 0,0><drag 1,0><release 222,94>"},
    {"\033[<64;5;6M\033[<65;5;6M", "<wheel-up 4,5><wheel-down 4,5>"},
    {"\033[M`%&\033[Ma%&", "<wheel-up 4,5><wheel-down 4,5>"},
    /* Shift, Alt and Ctrl do not change a mouse event. */
    {"\033[<16;1;1M\033[<40;2;1M\033[<4;2;1m", "<press 0,0><drag 1,0><release 1,0>"},
    {"\033[M0!!\033[M3!!\033[Mqqq", "<press 0,0><release 0,0><wheel-down 80,80>"},
    /* Another button does not end a drag, and a release outside the window does. */
    {"\033[<0;3;4M\033[<2;5;5M\033[<2;5;5m\033[<32;0;4M\033[<0;-2;4m", "<press 2,3><release 2,3>"},
    {"\033[M #$\033[M#\001$", "<press 2,3><release 2,3>"},
    /* Each of these is swallowed whole. */
    {"\033[[A\033[[E", ""},
    {"\033OP\033OQ\033[15~\033[2$\033[11^", ""},
    {"\033[99;99q\033[?62;4c\033[?1;2$y\033[0 q\033[12;40R\033[7A", ""},
    {"\033[111111111111111111111111111111111111~", ""},
    {"\033[<35;3;4M\033[MCqq", ""},
    {"\033[<1;3;4M\033[<2;3;4M\033[<34;3;5M\033[<66;3;4M\033[<128;3;4M\033[M\"qq\033[M#qq", ""},
    {"\033[<32;3;4M\033[<0;3;4m\033[<64;3;4m", ""},
    {"\033[<M\033[<0;3M\033[<;3;4M\033[<0;0;0M\033[<0;3;99999999999999999999999999M", ""},
    {"\033[200~\033[<0;3;4M\033[201~\033[<0;3;4m", ""},
    {"\033]11;rgb:0/0/0\007\033]0;quit\033\\\033P>|quit\033\\\033_quit\033\\", ""},
    {"\023", "<save>"},
    {"\001\021\xff\x80\xe7\x8c\xc0\xaf\xc2\x9b", ""},
    {"\033[200~quit\r\033[A\033[O\033[201~", ""},
};

TEST_EACH(bytes_decode_alike_whole_or_one_at_a_time, COUNT_OF(cases))
{
    const char *bytes = test_format("%sx", cases[_i].bytes);
    const char *expected = test_format("%sx", cases[_i].keys);
    struct key_decoder decoder = keys_start(NULL);
    ck_assert_str_eq(after(&decoder, bytes, 0), expected);
    const char *keys = "";
    for (int i = 0; bytes[i]; i++)
        keys = test_format("%s%s", keys, after(&decoder, test_format("%c", bytes[i]), 10 * MS * i));
    ck_assert_str_eq(keys, expected);
    ck_assert_int_eq(keys_deadline(&decoder), FOREVER);
}

static struct key_decoder after_a_lone_escape(void)
{
    struct key_decoder decoder = keys_start(NULL);
    ck_assert_str_eq(after(&decoder, "\033", 0), "");
    ck_assert_int_eq(keys_deadline(&decoder), 50 * MS);
    ck_assert_str_eq(after(&decoder, NULL, 49 * MS), "");
    ck_assert_str_eq(after(&decoder, NULL, 50 * MS), "<esc>");
    ck_assert_int_eq(keys_deadline(&decoder), FOREVER);
    return decoder;
}

static const struct {
    int64_t at;
    const char *bytes, *keys;
} sequels[] = {
    {200 * MS, "[Aw", "w"},
    {200 * MS, "OD\033OD", "<left>"},
    {200 * MS, "[200~quit\033[201~w", "w"},
    {200 * MS, "[<0;3;4Mw", "w"},
    {60 * MS, "q", "q"},
    {60 * MS, "O", "O"},
    {60 * MS, "P", "P"},
    {SECOND, "[A", "[A"},
};

TEST_EACH(only_the_late_rest_of_a_sequence_is_lost_after_escape, COUNT_OF(sequels))
{
    struct key_decoder decoder = after_a_lone_escape();
    ck_assert_str_eq(after(&decoder, sequels[_i].bytes, sequels[_i].at), sequels[_i].keys);
}

static const char introducers[] = "[O]PX^_";

TEST_EACH(what_could_start_a_sequence_is_two_keys_if_nothing_follows, sizeof introducers - 1)
{
    const char *typed = test_format("%c", introducers[_i]);
    struct key_decoder decoder = keys_start(NULL);
    ck_assert_str_eq(after(&decoder, test_format("\033%s", typed), 0), "");
    ck_assert_str_eq(after(&decoder, NULL, 50 * MS), test_format("<esc>%s", typed));
    ck_assert_str_eq(after(&decoder, "d", 60 * MS), "d");
}

TEST(escape_twice_is_two_keys)
{
    struct key_decoder decoder = keys_start(NULL);
    ck_assert_str_eq(after(&decoder, "\033\033", 0), "");
    ck_assert_str_eq(after(&decoder, NULL, 50 * MS), "<esc><esc>");
}

TEST(keys_typed_into_a_string_do_not_keep_it_open)
{
    struct key_decoder decoder = keys_start(NULL);
    ck_assert_str_eq(after(&decoder, "\033]d", 0), "");
    ck_assert_str_eq(after(&decoder, "d", 300 * MS), "");
    ck_assert_str_eq(after(&decoder, "d", 600 * MS), "d");
}

static const struct {
    const char *value;
    int64_t wait;
} delays[] = {{"0", 0},      {"25", 25 * MS},   {"1000", SECOND}, {"100000", 2 * SECOND},
              {"", 50 * MS}, {"soon", 50 * MS}, {"-1", 50 * MS}};

TEST_EACH(escdelay_says_how_long_escape_waits, COUNT_OF(delays))
{
    struct key_decoder decoder = keys_start(delays[_i].value);
    keys_feed(&decoder, span_of("\033"), 0);
    ck_assert_int_eq(keys_deadline(&decoder), delays[_i].wait);
    ck_assert_str_eq(after(&decoder, NULL, delays[_i].wait), "<esc>");
    ck_assert_str_eq(after(&decoder, "\033[A", 10 * SECOND), "<up>");
}

TEST(with_a_long_escdelay_each_byte_of_an_arrow_may_be_slow)
{
    struct key_decoder decoder = keys_start("1000");
    ck_assert_str_eq(after(&decoder, "\033", 0), "");
    ck_assert_str_eq(after(&decoder, "[", 900 * MS), "");
    ck_assert_str_eq(after(&decoder, "A", 1800 * MS), "<up>");
}

static const char *const unfinished[] = {"\033[1",    "\033O2",    "\033P>", "\033[[",
                                         "\033[200~", "\033[<0;3", "\033[M "};

TEST_EACH(an_unfinished_sequence_does_not_deafen_the_game, COUNT_OF(unfinished))
{
    struct key_decoder decoder = keys_start(NULL);
    ck_assert_str_eq(after(&decoder, unfinished[_i], 0), "");
    ck_assert_str_eq(after(&decoder, "q", SECOND), "q");
}

TEST(a_burst_is_dropped_to_its_last_byte)
{
    struct key_decoder decoder = keys_start(NULL);
    const char *block = test_format("%4095d", 1);
    for (int i = 0; i < 25; i++)
        ck_assert_str_eq(after(&decoder, block, MS * i), "");
    ck_assert_str_eq(after(&decoder, "quit", 30 * MS), "");
    ck_assert_str_eq(after(&decoder, "w", 100 * MS), "");
    ck_assert_str_eq(after(&decoder, "w", 130 * MS), "w");
}

TEST(keys_typed_together_are_all_kept)
{
    struct key_decoder decoder = keys_start(NULL);
    const char *handful = test_format("%0*d", KEYS_AT_ONCE_MAX, 1);
    ck_assert_str_eq(after(&decoder, handful, 0), handful);
    ck_assert_str_eq(after(&decoder, handful, 1), handful);
    ck_assert_str_eq(after(&decoder, test_format("%s2", handful), 2), "");
}

TEST(a_full_read_of_mouse_reports_loses_no_report_and_no_key)
{
    struct key_decoder decoder = keys_start(NULL);
    const char *reports = test_format("w%0*dd", (KEYS_READ_MAX - 2) / 6, 0);
    ck_assert_str_eq(after(&decoder, test_replace(reports, "0", "\033[Ma!!"), 0),
                     test_replace(reports, "0", "<wheel-down 0,0>"));
    ck_assert_str_eq(after(&decoder, "q", MS), "q");
}

TEST(mouse_reports_past_the_limit_do_not_displace_keys)
{
    struct key_decoder decoder = keys_start(NULL);
    const char *sent = test_format("%0*dq", 2 * MOUSE_AT_ONCE_MAX, 0);
    const char *kept = test_format("%0*dq", MOUSE_AT_ONCE_MAX, 0);
    ck_assert_str_eq(after(&decoder, test_replace(sent, "0", "\033[Ma!!"), 0),
                     test_replace(kept, "0", "<wheel-down 0,0>"));
}

static const char *const whole_reports[] = {"\033[<65;3;4M", "\033[Ma#$"};

TEST_EACH(a_split_report_survives_the_time_spent_on_earlier_events, COUNT_OF(whole_reports))
{
    const char *report = whole_reports[_i];
    for (int cut = 1; report[cut]; cut++) {
        struct key_decoder decoder = keys_start(NULL);
        keys_feed(&decoder, span_of(test_format("w%.*s", cut, report)), 0);
        ck_assert_str_eq(after(&decoder, NULL, SECOND), "w");
        ck_assert_str_eq(after(&decoder, report + cut, SECOND + MS), "<wheel-down 2,3>");
    }
}

TEST_EACH(the_late_rest_of_a_mouse_report_is_not_read_as_keys, COUNT_OF(whole_reports))
{
    struct key_decoder decoder = keys_start(NULL);
    ck_assert_str_eq(after(&decoder, "\033[", 0), "");
    ck_assert_str_eq(after(&decoder, NULL, 50 * MS), "<esc>[");
    ck_assert_str_eq(after(&decoder, test_format("%sw", whole_reports[_i] + 2), 200 * MS), "w");
}
