/* Prints the text of --help from the tables of commands and options. */
#include "command.h"

enum { HELP_COLUMN = 20 };

static void print_usage(FILE *out, const struct subcommand *command)
{
    fputs("  monkeymaze", out);
    if (command->name[0])
        fprintf(out, " %s", command->name);
    if (command->operands[0])
        fprintf(out, " %s", command->operands);
    fprintf(out, "\n      %s\n", command->summary);
}

static void print_strategies(FILE *out)
{
    for (size_t i = 0; i < strategy_count(); i++)
        fprintf(out, "%*s%-9s %s\n", HELP_COLUMN + 2, "", strategy_at(i)->name,
                strategy_at(i)->feel);
}

static void print_flag(FILE *out, size_t flag)
{
    const struct option_row *form = flag_row(flag);
    const char *value = form->value ? form->value : "";
    const int width =
        fprintf(out, "  --%s%s%s", flag_name(flag), value[0] == '[' ? "" : " ", value);
    fprintf(out, "%*s%s\n", HELP_COLUMN - width, "", form->help);
    if (flag == OPTION_ALGORITHM)
        print_strategies(out);
}

void help_print(FILE *out, const struct subcommand *const *shown, size_t count)
{
    const bool is_overview = shown[0]->name[0] == '\0';
    uint64_t flags = OPTION_BIT(FLAG_HELP);
    if (is_overview) {
        flags |= OPTION_BIT(FLAG_VERSION);
        fputs("A stealth game in a maze: take the key from the monkey, and get out.\n\n", out);
    }
    fputs("Usage:\n", out);
    for (size_t i = 0; i < count; i++) {
        print_usage(out, shown[i]);
        flags |= shown[i]->flags;
    }
    fputs("\nOptions:\n", out);
    for (size_t flag = 0; flag < FLAG_COUNT; flag++)
        if (flags & OPTION_BIT(flag))
            print_flag(out, flag);
    fputs("\nExamples:\n", out);
    /* the overview shows only the examples of play */
    const size_t with_examples = is_overview ? 1 : count;
    for (size_t i = 0; i < with_examples; i++)
        fputs(shown[i]->examples, out);
    fputs("\nThe manual is monkeymaze(6); monkeymaze(7) is for levels, mods and bots.\n", out);
}
