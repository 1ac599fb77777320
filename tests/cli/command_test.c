/* Tests the command line as a script would use it. release_test.c checks the exact output of each
 * command. */
#include "monkeymaze/maze/carve.h"
#include "script.h"

static const struct {
    const char *arguments, *culprit, *allowed;
} mistakes[] = {
    {"--size 0x5", "'0x5'", "from 1 to 4096"},
    {"--size 7", "'7'", "WxH"},
    {"maze --size 4097x1", "'4097x1'", "from 1 to 4096"},
    {"maze --size fit", "'fit'", "fit in play"},
    {"--size 257x256", "257x256", "65536"},
    {"--size 2x1", "2x1", "from 3"},
    {"--braid 101", "'101'", "0 to 100"},
    {"--algorithm dsf", "'dsf'", "dfs, bfs"},
    {"--seed 18446744073709551616", "'18446744073709551616'", "18446744073709551615"},
    {"--seed ''", "''", "a word or a number"},
    {"--monsters 1001", "'1001'", "0 to 1000"},
    {"--seed 1 --monsters dragon=1", "'dragon'", "guard, brute"},
    {"--seed 1 --monsters 100", "100", "room for"},
    {"--difficulty nightmare", "'nightmare'", "easy, normal or hard"},
    {"--level 17", "'17'", "1 to 16"},
    {"--level 2 --seed 1", "--level", "--seed"},
    {"--daily=2026-02-30", "'2026-02-30'", "such as"},
    {"--speed 3", "'3'", "0.125"},
    {"--theme pink", "'pink'", "mono"},
    {"--maze -", "--maze -", "standard input"},
    {"maze --s 3", "'--s'", "several options"},
    {"maze --continue", "--continue", "not an option of maze"},
    {"play --size 7", "'7'", "WxH"},
    {"replay x --verify --speed 9", "'9'", "0.125"},
    {"--record -", "'-'", "name of a file"},
    {"--continue --rain", "--continue", "level options"},
    {"maze --format png", "'png'", "text, blocks or svg"},
    {"maze --watch --size 4096x4096", "4096x4096", "256x256"},
    {"maze --watch --format svg", "--format", "--watch"},
    {"maze --watch --maze -", "--maze -", "standard input"},
    {"maze --theme mono", "--theme", "with --watch"},
    {"--ghost -", "'-'", "name of a file"},
    {"autoplay --ghost x", "--ghost", "not an option of autoplay"},
    {"--sede 4", "'--sede'", "did you mean 'seed'"},
    {"-x", "'-x'", "--help"},
    {"maze -é", "'-é'", "--help"},
    {"maze -hĀ", "'-hĀ'", "--help"},
    {"--size", "--size", "WxH"},
    {"--rain=yes", "--rain", "no value"},
    {"stats --solve", "--solve", "stats"},
    {"stats extra", "'extra'", "--help"},
    {"mase", "'mase'", "did you mean 'maze'"},
    {"fsm chekc x", "'fsm chekc'", "did you mean 'fsm check'"},
    {"replay", "replay", "FILE"},
    {"replay x --verify --moves", "--moves", "not both"},
    {"bot x --seed 1", "'x'", "not both"},
    {"bot --maze -", "'-'", "standard input"},
    {"bot -", "'-'", "standard input"},
};

TEST_EACH(a_mistake_gets_one_line_with_the_value_and_what_is_allowed, COUNT_OF(mistakes))
{
    const struct outcome outcome = script_run("monkeymaze %s", mistakes[_i].arguments);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.out, "");
    ASSERT_CONTAINS(outcome.err, mistakes[_i].culprit);
    ASSERT_CONTAINS(outcome.err, mistakes[_i].allowed);
    ck_assert_str_eq(strchr(outcome.err, '\n'), "\n");
}

static const char *const commands[] = {"",        "maze",   "stats",    "autoplay",  "replay",
                                       "bot",     "scores", "fsm",      "fsm check", "fsm dot",
                                       "fsm run", "mod",    "mod init", "mod check"};

TEST_EACH(help_works_everywhere_and_has_examples_within_80_columns, COUNT_OF(commands))
{
    const char *help = script_output(test_format("monkeymaze %s --help", commands[_i]));
    ASSERT_CONTAINS(help, test_format("Usage:\n  monkeymaze %s", commands[_i]));
    ASSERT_CONTAINS(help, "Examples:\n  monkeymaze ");
    struct span rest = span_of(help);
    for (struct span line; span_next_line(&rest, &line);)
        ck_assert_msg(line.length <= 80, "too long: %.*s", (int)line.length, line.start);
}

TEST(help_works_beside_a_file_to_continue)
{
    ck_assert_str_eq(script_output("monkeymaze --continue x.rec --help"),
                     script_output("monkeymaze --help"));
}

TEST(the_word_help_is_the_option)
{
    ck_assert_str_eq(script_output("monkeymaze help maze"),
                     script_output("monkeymaze maze --help"));
}

TEST(mod_check_warns_of_a_monster_that_cannot_slip)
{
    ck_assert_str_eq(script_run("monkeymaze mod init m && monkeymaze mod check m").err, "");
    const struct outcome outcome =
        script_run("grep -v slip m/brute.sm >b; mv b m/brute.sm; monkeymaze mod check m");
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_CONTAINS(outcome.err, "m/brute.sm: warning: with no 'slip'");
}

TEST(watching_a_maze_needs_a_terminal_and_a_file_within_the_limit)
{
    struct outcome outcome = script_run("monkeymaze maze --seed 1 --watch");
    ck_assert(outcome.status == 1 && outcome.out[0] == '\0');
    ASSERT_CONTAINS(outcome.err, "terminal");
    outcome = script_run("monkeymaze maze --size 257x2 >m; monkeymaze maze --maze m --watch");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.err, "up to 256x256, not 257x2");
}

static const struct {
    const char *arguments;
    int status;
    const char *message;
} ghosts[] = {
    {"--seed 1 --monsters 0 --ghost g", 1, "terminal"},
    {"--seed 2 --ghost g", 1,
     "g: this is a run of another level (monkeymaze --seed 1 --monsters 0)"},
    {"--continue \"$SOURCE\"/tests/data/releases/1.0/data/*/saves/* --ghost g", 1, "maze differs"},
    {"--ghost missing", 1, "missing: No such file"},
    {"--ghost \"$SOURCE\"/README.md", 1, "this is not a monkeymaze recording"},
    {"--ghost g --record ./g", 2, "would replace the ghost"},
};

TEST_EACH(a_ghost_is_checked_before_the_terminal_is_opened, COUNT_OF(ghosts))
{
    script_output("monkeymaze autoplay --seed 1 --monsters 0 --record g");
    const struct outcome outcome = script_run("monkeymaze %s", ghosts[_i].arguments);
    ck_assert_int_eq(outcome.status, ghosts[_i].status);
    ASSERT_CONTAINS(outcome.err, ghosts[_i].message);
}

TEST(help_and_errors_name_every_strategy)
{
    const char *help = script_output("monkeymaze --help");
    const char *error = script_run("monkeymaze --algorithm none").err;
    for (size_t i = 0; i < strategy_count(); i++) {
        ASSERT_CONTAINS(help, strategy_at(i)->feel);
        ASSERT_CONTAINS(error, strategy_at(i)->name);
    }
}

TEST(a_random_seed_is_shown_and_gives_the_same_maze_again)
{
    const struct outcome first = script_run("monkeymaze maze");
    struct span seed = span_trim(span_of(first.err));
    ck_assert(span_skip(&seed, "seed ") && seed.length <= 6);
    ck_assert_str_eq(script_output(test_format("monkeymaze maze --seed %s", seed.start)),
                     first.out);
}

TEST(a_closed_pipe_ends_quietly_even_if_its_signal_is_ignored)
{
    for (int ignored = 0; ignored <= 1; ignored++) {
        const struct outcome outcome =
            script_run("%s monkeymaze maze --seed 1 --size 300x300 | head -c 5",
                       ignored ? "trap '' PIPE;" : "");
        ck_assert_str_eq(outcome.out, "+---+");
        ck_assert_str_eq(outcome.err, "");
    }
}

TEST(a_full_disk_is_an_error)
{
    const struct outcome outcome =
        script_run("ulimit -f 1; monkeymaze maze --seed 1 --size 99x99 >maze");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.err, "standard output: File too large");
}

TEST(a_name_with_control_characters_stays_text)
{
    const struct outcome outcome = script_run("monkeymaze stats --maze \"$(printf 'a\\033[2Jb')\"");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.err, "a\\x1b[2Jb: No such file");
}

TEST(the_printed_options_survive_a_shell)
{
    script_output("monkeymaze autoplay --seed \"it's \\$(x) *\" --rain >first &&"
                  "eval \"monkeymaze autoplay $(sed -n 's/^options://p' first)\" | cmp - first");
    ASSERT_CONTAINS(test_read(test_scratch("first")), "result: won");
}

TEST(autoplay_and_verify_agree)
{
    const char *played =
        script_output("monkeymaze autoplay --seed 5 --monsters guard=1,hound=1 --record a");
    ASSERT_CONTAINS(played, "result: won\n");
    ASSERT_CONTAINS(played, "seen: 0\n");
    ck_assert_str_eq(script_output("monkeymaze replay a --verify"), played);
}

TEST(autoplay_says_so_when_it_finds_no_win)
{
    test_write("restless/monkey.sm",
               "%class M\n%start M::A\n%map M\n%%\nA Entry { idle(); } {}\n%%\n");
    const char *earlier = test_write("kept", "monkeymaze recording\n");
    const struct outcome outcome =
        script_run("monkeymaze autoplay --seed 1 --size 3x1 --mod restless --record kept");
    ck_assert_str_eq(test_read(earlier), "monkeymaze recording\n");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out, "result: unfinished");
    ASSERT_CONTAINS(outcome.err, "no way to win");
}

TEST(autoplay_names_the_machine_that_breaks)
{
    test_write("m/guard.sm",
               "%class G\n%start G::A\n%map G\n%%\nA Entry { after(9); } { timeout pop {} }\n%%\n");
    const struct outcome outcome = script_run("monkeymaze autoplay --seed 1 --mod m");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.err, "m/guard.sm: state G::A pops an empty stack");
}

TEST(a_recording_never_replaces_its_maze_and_needs_a_folder)
{
    const char *maze = script_output("monkeymaze maze --seed 1 | tee mine");
    for (int plays = 0; plays <= 1; plays++) {
        const char *command = plays ? "monkeymaze" : "monkeymaze autoplay";
        struct outcome outcome = script_run("%s --maze mine --record ./mine", command);
        ck_assert_int_eq(outcome.status, 2);
        ASSERT_CONTAINS(outcome.err, "would replace the maze");
        outcome = script_run("%s --maze mine --record nowhere/run", command);
        ck_assert_int_eq(outcome.status, 1);
        ASSERT_CONTAINS(outcome.err, "nowhere/run: there is no such folder");
        ASSERT_CONTAINS(script_run("%s --seed 1 --record .", command).err, "this is a folder");
    }
    ck_assert_str_eq(test_read(test_scratch("mine")), maze);
}

static const char *const recorders[] = {"monkeymaze", "monkeymaze autoplay"};

TEST_EACH(a_recording_replaces_no_other_kind_of_file, COUNT_OF(recorders))
{
    static const char *const texts[] = {"my notes\n", "[monkey]\nrest = 9\n", "\n",
                                        "monkeymaze records\nformat 1\nend\n"};
    script_output("ln -s mine link");
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const char *path = test_write("mine", texts[i]);
        const struct outcome outcome =
            script_run("%s --seed 1 --record %s", recorders[_i], i == 0 ? "link" : "mine");
        ck_assert_int_eq(outcome.status, 1);
        ASSERT_CONTAINS(outcome.err, ": this is not a recording");
        ck_assert_str_eq(test_read(path), texts[i]);
    }
}

TEST(a_recording_replaces_an_empty_file_or_any_recording)
{
    static const char *const texts[] = {"", "\xef\xbb\xbfmonkeymaze recording\r\nform"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        test_write("run", texts[i]);
        script_output("monkeymaze autoplay --seed 1 --record run");
        script_output("monkeymaze autoplay --seed 2 --record run");
        ASSERT_CONTAINS(script_output("monkeymaze replay run --verify"), "options: --seed 2\n");
    }
}

static const char *const redirections[] = {"/dev/stdout >>log", "/dev/stderr 2>>log",
                                           "/dev/fd/7 7>>log"};

TEST_EACH(a_recording_is_added_to_a_log_that_the_shell_has_opened, COUNT_OF(redirections))
{
    const char *report = script_output("monkeymaze autoplay --seed 1 --record run");
    const char *log = test_write("log", "earlier\n");
    script_output(test_format("monkeymaze autoplay --seed 1 --record %s", redirections[_i]));
    const char *wanted =
        test_format("earlier\n%s%s", test_read(test_scratch("run")), _i == 0 ? report : "");
    ck_assert(strcmp(test_read(log), wanted) == 0);
}

TEST(scores_gives_the_stars_under_a_record)
{
    test_write("data/monkeymaze/best/a.rec", "");
    test_write("data/monkeymaze/records",
               "monkeymaze records\nformat 2\nrecord 0123456789abcdef 620 0 0 0 1x\n"
               "stars won unseen\ngems 3 2\nrecording a.rec\noptions --seed 7\nend\n");
    ASSERT_CONTAINS(script_output("monkeymaze scores"),
                    "a.rec\n          2 of 4 stars: won unseen\n");
}

TEST(scores_lists_what_it_can_of_a_damaged_file_and_fails)
{
    test_write("data/monkeymaze/records",
               "monkeymaze records\nformat 1\n"
               "record 0123456789abcdef 620 0 0 0 1x\nrecording a.rec\noptions --seed 7\n");
    const struct outcome outcome = script_run("monkeymaze scores");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.out, "1x  --seed 7\n");
    ASSERT_CONTAINS(outcome.err, "records:5: the file is cut off");
}

TEST(a_maze_that_cannot_be_finished_is_measured_but_not_played)
{
    test_write("sealed", "+---+---+---+---+\n| S         | G |\n+---+---+---+---+\n");
    ASSERT_CONTAINS(script_output("monkeymaze stats --maze sealed"), "solution: none");
    ASSERT_CONTAINS(script_run("monkeymaze maze --maze sealed --solve").err, "no way leads");
    const struct outcome outcome = script_run("monkeymaze --maze sealed");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_CONTAINS(outcome.err, "sealed: this maze cannot be finished");
}

TEST_WITH_SAMPLES(a_contest_maze_is_won)
{
    const char *path = test_samples("mazes/micromouse/100.txt");
    ASSERT_CONTAINS(script_output(test_format("monkeymaze autoplay --maze '%s'", path)),
                    "result: won");
}

TEST(fsm_run_shows_arguments_only_if_asked_to)
{
    const char *command =
        "monkeymaze fsm run \"$SOURCE/tests/data/releases/1.0/mod/sentry.sm\" spot";
    ASSERT_CONTAINS(script_output(command), "action shout.alarm\naction after\n");
    ASSERT_CONTAINS(script_output(test_format("%s --arguments", command)),
                    "action stare()\naction shout.alarm(16, 40)\naction after(100)\n");
}
