/* The table of level options. An option's row is all that the command line, --help, completion, the
 * custom game's form and recordings know about it. cli/arguments.c has rows for the other options.
 */
#ifndef MONKEYMAZE_LEVEL_OPTIONS_H
#define MONKEYMAZE_LEVEL_OPTIONS_H

#include "monkeymaze/level/recipe.h"

enum { FORM_VALUES_MAX = 12 };

struct option_row {
    const char *name;
    const char
        *value; /* what --help calls its value. NULL for a switch, and "[...]" if optional. */
    const char *help;
    const char *choices; /* values for completion to offer, with spaces between them, or NULL */
    bool is_path;        /* Its value may be a file or a folder. */

    /* Only level options have the rest. */

    uint64_t excludes; /* a bit for each option that cannot be given with it */
    bool (*set)(struct recipe *recipe, const char *value, struct error *error);
    /* Writes nothing if the option is not in force. */
    void (*get)(const struct recipe *recipe, char text[RECIPE_TEXT_MAX]);
    struct {
        const char *label; /* NULL if the custom game's form does not have the option */
        const char *note;
        const char *values[FORM_VALUES_MAX]; /* "" stands for the usual value. */
    } form;
};

extern const struct option_row level_options[LEVEL_OPTION_COUNT];

enum level_option
level_option_find(struct span name); /* returns LEVEL_OPTION_COUNT if there is none */

#endif
