/* Tests reading the settings file and its key bindings. */
#include "monkeymaze/ui/settings.h"

#include <ctype.h>
#include <stdlib.h>

#include "monkeymaze/term/keys.h"
#include "support/printed.h"
#include "support/test.h"

static const char *diagnostics_text;

static struct settings parsed(const char *text)
{
    struct diagnostics diagnostics = {0};
    const struct settings settings = settings_parse("f", span_of(text), &diagnostics);
    diagnostics_text = printed_diagnostics(&diagnostics);
    return settings;
}

static struct settings loaded(void)
{
    struct diagnostics diagnostics = {0};
    const struct settings settings = settings_load(&diagnostics);
    diagnostics_text = printed_diagnostics(&diagnostics);
    return settings;
}

static struct bindings bound(const char *lines)
{
    return parsed(test_format("[keys]\n%s", lines)).bindings;
}

static const char *keys_of(struct bindings bindings, enum action action)
{
    return test_format("%s", bindings_label_all(&bindings, action).text);
}

static void assert_default(struct settings settings)
{
    const struct settings usual = settings_default();
    ck_assert_str_eq(settings.theme, usual.theme);
    ck_assert_int_eq(settings.difficulty, usual.difficulty);
    ck_assert_int_eq(settings.speed, usual.speed);
    ck_assert(settings.ascii == usual.ascii && settings.reduced_motion == usual.reduced_motion);
    ck_assert_mem_eq(&settings.bindings, &usual.bindings, sizeof usual.bindings);
}

TEST(the_example_gives_the_defaults_and_binds_every_action)
{
    const char *example = test_read(test_source("assets/examples/settings.ini"));
    assert_default(parsed(example));
    ck_assert_str_eq(diagnostics_text, "");
    int count = 0;
    struct span rest = span_of(strstr(example, "[keys]"));
    struct span line;
    while (span_next_line(&rest, &line))
        if (line.length > 0 && islower((unsigned char)line.start[0]))
            count++;
    ck_assert_int_eq(count, ACTION_COUNT);
}

TEST(the_examples_azerty_lines_work_once_their_semicolons_are_gone)
{
    const char *example = test_read(test_source("assets/examples/settings.ini"));
    const char *azerty = strstr(example, "\n;quit");
    const char *edited = test_replace(example, azerty, test_replace(azerty, "\n;", "\n"));
    const struct bindings bindings = parsed(edited).bindings;
    ck_assert_str_eq(diagnostics_text, "");
    ASSERT_TEXT(bindings_label_moves(&bindings, 1).text, "z/q/s/d");
    ck_assert_str_eq(keys_of(bindings, ACTION_QUIT), "x");
}

TEST(a_new_action_gives_way_to_an_old_binding_with_a_notice_until_it_is_bound)
{
    const struct settings settings = parsed("[keys]\nup = E\nbanana = f\nwhistle = none\n");
    ck_assert_str_eq(diagnostics_text, "");
    ck_assert_int_eq(bindings_action(&settings.bindings, 'e'), ACTION_UP);
    ck_assert_str_eq(keys_of(settings.bindings, ACTION_ECHO), "");
    ck_assert_str_eq(settings.notice.message,
                     "echo has no key, as 'e' is your key for up: bind it in settings.ini");
    ASSERT_TEXT(parsed("[keys]\nup = e\necho = z\nleft = b\n").notice.message, "");
}

TEST(every_default_key_has_one_action)
{
    const struct bindings bindings = settings_default().bindings;
    for (enum action action = 0; action < ACTION_NONE; action++) {
        ck_assert_int_ne(bindings_label(&bindings, action).text[0], 0);
        for (int i = 0; bindings.keys[action][i]; i++)
            ck_assert_int_eq(bindings_action(&bindings, bindings.keys[action][i]), action);
    }
    ck_assert_int_eq(bindings_action(&bindings, 'Q'), ACTION_QUIT);
    ck_assert_int_eq(bindings_action(&bindings, 'z'), ACTION_NONE);
    ck_assert_int_eq(bindings_action(&bindings, KEYCODE_NONE), ACTION_NONE);
}

TEST(settings_are_read_as_people_type_them)
{
    const struct settings settings =
        parsed("Theme = Light\r\n[Settings]\r\n  speed: .5\r\nASCII=On\r\n"
               "difficulty = HARD # brave\r\n[keys]\r\nreduced-motion = true");
    ck_assert_str_eq(diagnostics_text, "");
    ck_assert_str_eq(settings.theme, "light");
    ck_assert_int_eq(settings.difficulty, HARD);
    ck_assert(settings.speed == SPEED_HALF && settings.ascii && settings.reduced_motion);
}

static const struct {
    const char *text, *message;
} mistakes[] = {
    {"theme = or", "f:1:9: theme must be default, light, contrast, lines or mono, not 'or'"},
    {"\nspeed = 3", "f:2:9: speed must be 0.125, 0.25, 0.5, 1, 2 or 4, not '3'"},
    {"ascii = maybe", "f:1:9: ascii must be yes or no, not 'maybe'"},
    {"difficulty =", "f:1:13: difficulty must be easy, normal or hard, not ''"},
    {"reduced_motion = yes",
     "f:1:1: unknown setting 'reduced_motion'; did you mean 'reduced-motion'?"},
    {"banana = x", "f:1:1: unknown setting 'banana'; keys go under [keys]"},
    {"[colours]\nwall = red", "f:1:1: expected [settings] or [keys], not [colours]"},
    {"[keys]\nbananna = x", "f:2:1: unknown action 'bananna'; did you mean 'banana'?"},
    {"[keys]\npause = x spcae", "f:2:9: 'spcae' is neither one character nor the name of a key"},
    {"[keys]\npause = ;", "f:2:8: a key is missing; write semicolon"},
    {"[keys]\npause = x ,", "f:2:9: a key is missing; write semicolon"},
    {"[keys]\npause = 1 2 3 4 5 6 7 8 9", "f:2:9: an action can have at most 8 keys"},
    {"[keys]\nbanana = b\npause = B", "f:3:9: 'B' is already the key for banana, on line 2"},
    {"[keys]\nquit = none", "f:2:8: quit must have a key"},
    {"[keys]\npause = q", "f:2:9: 'q' is the only key for quit; give that action another key"},
    {"[keys]\npause = ?\nhelp = q", "f:2:9: '?' is the only key for help"},
};

TEST_EACH(a_wrong_line_is_reported_and_changes_nothing, COUNT_OF(mistakes))
{
    assert_default(parsed(mistakes[_i].text));
    ASSERT_CONTAINS(diagnostics_text, mistakes[_i].message);
}

TEST(a_bound_key_leaves_its_default_action)
{
    const struct bindings bindings =
        bound("banana = W, PGUP,é\nmap = none\nstep = semicolon hash comma =");
    ck_assert_str_eq(diagnostics_text, "");
    ck_assert_str_eq(keys_of(bindings, ACTION_BANANA), "w PgUp é");
    ck_assert_str_eq(keys_of(bindings, ACTION_UP), "Up k 8");
    ck_assert_str_eq(keys_of(bindings, ACTION_MAP), "");
    ck_assert_str_eq(keys_of(bindings, ACTION_STEP), "; # , =");
    ck_assert_int_eq(bindings_action(&bindings, 'b'), ACTION_NONE);
}

TEST(quit_can_give_its_key_away_in_either_order)
{
    const struct bindings first = bound("pause = q\nquit = p");
    const struct bindings second = bound("quit = p\npause = q");
    ck_assert_int_eq(bindings_action(&first, 'q'), ACTION_PAUSE);
    ck_assert_mem_eq(&first, &second, sizeof first);
}

TEST(the_directions_are_labelled_together)
{
    const char *const usual[] = {"arrows", "wasd", "hjkl", "keypad", ""};
    struct bindings bindings = settings_default().bindings;
    for (int choice = 0; choice < (int)COUNT_OF(usual); choice++)
        ASSERT_TEXT(bindings_label_moves(&bindings, choice).text, usual[choice]);
    bindings = bound("up = i\nleft = j\ndown = k\nright = l");
    ASSERT_TEXT(bindings_label_moves(&bindings, 0).text, "i/j/k/l");
}

TEST(the_file_is_found_where_xdg_says)
{
    test_write("home/.config/monkeymaze/settings.ini", "\xef\xbb\xbftheme = mono");
    test_write("config/monkeymaze/settings.ini", "theme = light");
    setenv("HOME", test_scratch("home"), 1);
    setenv("XDG_CONFIG_HOME", test_scratch("config"), 1);
    ck_assert_int_eq(strcmp(loaded().theme, "light"), 0);
    setenv("XDG_CONFIG_HOME", "relative", 1);
    ck_assert_int_eq(strcmp(loaded().theme, "mono"), 0);
}

TEST(a_missing_file_is_fine_but_an_unreadable_one_is_reported)
{
    setenv("XDG_CONFIG_HOME", test_scratch("config"), 1);
    unsetenv("NO_COLOR");
    assert_default(loaded());
    ck_assert_str_eq(diagnostics_text, "");
    test_write("config/monkeymaze/settings.ini/inside", "");
    assert_default(loaded());
    ASSERT_CONTAINS(diagnostics_text, "settings.ini: Is a directory");
}
