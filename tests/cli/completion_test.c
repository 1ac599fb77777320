/* Shell completion, through the scripts for bash, zsh and fish and the command that they call. */
#include "script.h"

static const struct {
    const char *line, *offered;
} lines[] = {
    {"m", "maze mod"},
    {"fsm d", "dot"},
    {"level ", "init check edit"},
    {"maze --so", "--solve"},
    {"stats --so", ""},
    {"--gh", "--ghost"},
    {"replay e.rec --fl", "--floor"},
    {"replay ", "(files)"},
    {"--continue ", "(files)"},
    {"--seed 1 --algorithm bf", "bfs bfs-runs"},
    {"--seed ", ""},
    {"--pack h", "(files) heist"},
    {"--daily=", ""},
    {"maze --format=", "text blocks svg"},
    {"replay --format ", "gif"},
    {"replay e.rec --format=", "gif"},
    {"--monsters guard=", ""},
    {"--monsters guard=2,b", "(joined) 2,brute="},
};

/* The game is called through a ~, which bash has not expanded when it completes. */
TEST_EACH(completion_offers_what_fits, COUNT_OF(lines))
{
    const char *offered = script_output(test_format(
        "ln -s \"$(command -v monkeymaze)\" game && HOME=$PWD bash -c '. \"$0\"; said=(); "
        "compopt() { [[ $2 == default ]] && said+=(\"(files)\") || said+=(\"(joined)\"); }; "
        "COMP_LINE=\"~/game $1\"; COMP_POINT=${#COMP_LINE}; _monkeymaze \"~/game\"; "
        "echo \"${said[@]}\" \"${COMPREPLY[@]}\"' \"$SOURCE\"/assets/monkeymaze.bash '%s'",
        lines[_i].line));
    ck_assert_str_eq(offered, test_format("%s\n", lines[_i].offered));
}

/* There are two files to complete, "my run" and "it's". */
static const struct {
    const char *line, *in_fish, *in_zsh;
} typed_lines[] = {
    {"fsm d", "dot\n", "fsm dot X"},
    {"replay 'my run' --tr", "--trace\n", "replay 'my run' --trace X"},
    {"replay it\\'s --veri", "--verify\n", "replay it\\'s --verify X"},
    {"--theme 'lig", "light\n", "--theme 'light' X"},
    {"--monsters guard=2,b", "guard=2,brute=\n", "--monsters guard=2,brute=X"},
    {"replay my\\ r", "my run\n", "replay my\\ run X"},
    {"replay it", "it's\n", "replay it\\'s X"},
    {"--ghost=my", "--ghost=my run\n", "--ghost=my\\ run X"},
    {"--seed my", "", "--seed myX"},
    {"--seed 'a --them", "", "--seed 'a --themX"},
};

static void write_line_and_files(const char *line)
{
    test_write("line", test_format("monkeymaze %s", line));
    script_output("touch 'my run' \"it's\"");
}

TEST_EACH(fish_completes_options_and_quoted_file_names, COUNT_OF(typed_lines))
{
    write_line_and_files(typed_lines[_i].line);
    ck_assert_str_eq(script_output("fish --no-config -c 'source $argv; complete -C (cat line)' "
                                   "\"$SOURCE\"/assets/monkeymaze.fish"),
                     typed_lines[_i].in_fish);
}

/* Zsh completes only in a terminal. This types the line, a Tab and an X into an interactive zsh,
 * and then Ctrl-T, which is bound to save the edited line and exit. */
TEST_EACH(zsh_completes_options_and_quoted_file_names, COUNT_OF(typed_lines))
{
    write_line_and_files(typed_lines[_i].line);
    test_write(".zshrc", "fpath=($PWD $fpath); autoload -U compinit; compinit -u -D\n"
                         "finish() { print -rn -- $BUFFER >edited; exit }\n"
                         "zle -N finish; bindkey -e '^T' finish\n"
                         "zle-line-init() { print READY }; zle -N zle-line-init\n");
    test_write("drive", "zmodload zsh/zpty; zpty shell zsh -d -i; zpty -r shell text '*READY*'\n"
                        "zpty -wn shell \"$(<line)\"$'\\tX\\C-T'; zpty -r shell >/dev/null\n"
                        "cat edited\n");
    ck_assert_str_eq(script_output("cp \"$SOURCE\"/assets/monkeymaze.zsh _monkeymaze &&"
                                   "ZDOTDIR=$PWD TERM=xterm zsh -f drive"),
                     test_format("monkeymaze %s", typed_lines[_i].in_zsh));
}

TEST(a_line_of_many_files_is_completed)
{
    ck_assert_str_eq(script_output("monkeymaze complete \"monkeymaze replay $(seq 500) --veri\""),
                     "--verify\n");
}
