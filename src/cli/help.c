#include <string.h>

#include "command.h"

enum { HELP_COLUMN = 20 };

static void print_usage(FILE *out, const struct subcommand *command)
{
    fprintf(out, "  monkeymaze%s%s%s%s\n      %s\n", command->name[0] ? " " : "", command->name,
            command->operands[0] ? " " : "", command->operands, command->summary);
}

static void print_flag(FILE *out, size_t flag)
{
    const struct flag_form *form = &flag_forms[flag];
    const char *value = form->value ? form->value : "";
    const int width =
        fprintf(out, "  --%s%s%s", flag_name(flag), value[0] == '[' ? "" : " ", value);
    fprintf(out, "%*s%s\n", HELP_COLUMN - width, "", form->help);
    for (size_t i = 0; flag == OPTION_ALGORITHM && i < strategy_count(); i++)
        fprintf(out, "%*s%-9s %s\n", HELP_COLUMN + 2, "", strategy_at(i)->name,
                strategy_at(i)->feel);
}

void help_print(FILE *out, const struct subcommand *const *commands, size_t count)
{
    const bool is_overview = commands[0]->name[0] == '\0';
    uint32_t flags = OPTION_BIT(FLAG_HELP) | (is_overview ? OPTION_BIT(FLAG_VERSION) : 0);
    if (is_overview)
        fputs("A stealth game in a maze: take the key from the monkey, and get out.\n\n", out);
    fputs("Usage:\n", out);
    for (size_t i = 0; i < count; i++) {
        print_usage(out, commands[i]);
        flags |= commands[i]->flags;
    }
    fputs("\nOptions:\n", out);
    for (size_t flag = 0; flag < FLAG_COUNT; flag++)
        if (flags & OPTION_BIT(flag))
            print_flag(out, flag);
    fputs("\nExamples:\n", out);
    for (size_t i = 0; i < (is_overview ? 1 : count); i++)
        fputs(commands[i]->examples, out);
    fputs("\nThe manual is monkeymaze(6); monkeymaze(5) has the files and the mods.\n", out);
}
