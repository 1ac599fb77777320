/* Parses the command line. arguments.c describes the options that are not level options. */
#ifndef MONKEYMAZE_CLI_ARGUMENTS_H
#define MONKEYMAZE_CLI_ARGUMENTS_H

#include "monkeymaze/level/options.h"

/* The level options come first, with the numbers of enum level_option. */
enum flag {
    FLAG_CONTINUE = LEVEL_OPTION_COUNT,
    FLAG_SPEED,
    FLAG_RECORD,
    FLAG_GHOST,
    FLAG_ASCII,
    FLAG_THEME,
    FLAG_SOLVE,
    FLAG_FORMAT,
    FLAG_GREEDY,
    FLAG_WITHOUT,
    FLAG_WATCH,
    FLAG_VERIFY,
    FLAG_BRIEF,
    FLAG_MOVES,
    FLAG_TRACE,
    FLAG_TICKS,
    FLAG_RESULT,
    FLAG_ARGUMENTS,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
};

#define LEVEL_FLAGS (OPTION_BIT(LEVEL_OPTION_COUNT) - 1)
#define SCREEN_FLAGS (OPTION_BIT(FLAG_SPEED) | OPTION_BIT(FLAG_ASCII) | OPTION_BIT(FLAG_THEME))

const struct option_row *flag_row(size_t flag);

const char *flag_name(size_t flag);

struct arguments {
    uint64_t flags;                 /* the OPTION_BIT of each option that was given */
    const char *values[FLAG_COUNT]; /* the last value given for each option, or NULL */
    char **words;                   /* the arguments that are not options, in order */
    size_t word_count;
};

/* The words are gathered at the front of `argv`, so nothing needs freeing. */
bool arguments_parse(int argc, char **argv, struct arguments *arguments, struct error *error);

/* `flag` is an enum flag or an enum level_option. */
static inline bool arguments_have(const struct arguments *arguments, size_t flag)
{
    return arguments->flags & OPTION_BIT(flag);
}

#endif
