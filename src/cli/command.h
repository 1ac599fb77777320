/* A command of the program. A new one is a file in commands/ and a row in meson.build. */
#ifndef MONKEYMAZE_CLI_COMMAND_H
#define MONKEYMAZE_CLI_COMMAND_H

#include "arguments.h"

enum status { STATUS_OK, STATUS_FAILED, STATUS_USAGE }; /* of the process */

struct subcommand {
    const char *name;     /* one word or two; "" for play */
    const char *operands; /* as the usage line has them */
    const char *summary;
    const char *examples; /* whole lines */
    uint32_t flags;       /* the options that it takes */
    size_t words_min, words_max;
    enum status (*run)(const struct arguments *arguments); /* whose words follow the name */
};

/* Prints the error on standard error, and returns `status`. */
enum status fail(enum status status, const struct error *error);

/* The usage, options and examples of the `count` commands. */
void help_print(FILE *out, const struct subcommand *const *commands, size_t count);

#endif
