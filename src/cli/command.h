/* The subcommands of the program. Each is defined in commands/ and has a row in the table in
 * main.c. */
#ifndef MONKEYMAZE_CLI_COMMAND_H
#define MONKEYMAZE_CLI_COMMAND_H

#include "arguments.h"

enum status { STATUS_OK, STATUS_FAILED, STATUS_USAGE }; /* the exit status of the process */

struct subcommand {
    const char *name;     /* one or two words, or "" for the default command, which plays */
    const char *operands; /* as shown in the usage line */
    const char *summary;
    const char *examples; /* whole lines */
    uint64_t flags;       /* the options that it takes */
    size_t words_min, words_max;
    /* The words of the command's name have been removed from `arguments`. */
    enum status (*run)(const struct arguments *arguments);
};

extern const struct subcommand command_play;
extern const struct subcommand command_maze;
extern const struct subcommand command_stats;
extern const struct subcommand command_autoplay;
extern const struct subcommand command_replay;
extern const struct subcommand command_bot;
extern const struct subcommand command_scores;
extern const struct subcommand command_level_init;
extern const struct subcommand command_level_check;
extern const struct subcommand command_level_edit;
extern const struct subcommand command_fsm_check;
extern const struct subcommand command_fsm_dot;
extern const struct subcommand command_fsm_run;
extern const struct subcommand command_mod_init;
extern const struct subcommand command_mod_check;
extern const struct subcommand command_complete;

extern const struct subcommand *const commands[];
extern const size_t command_count;

/* Prints the error on standard error, and returns `status`. */
enum status fail(enum status status, const struct error *error);

/* Prints an error about the command line, and returns STATUS_USAGE. */
enum status fail_usage(const char *format, ...) PRINTF_LIKE(1);

/* Prints the usage, options and examples of the `count` commands in `shown`. */
void help_print(FILE *out, const struct subcommand *const *shown, size_t count);

#endif
