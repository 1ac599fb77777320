/* Shell completion, through the bash script and the command that it calls. */
#include "script.h"

static const struct {
    const char *line, *offered;
} lines[] = {
    {"m", "maze mod"},
    {"fsm d", "dot"},
    {"level ", "init check"},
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
