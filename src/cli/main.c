/* The entry point of the program. It parses the command line, finds the subcommand and runs it. */
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <string.h>

#include "command.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"

/* --help lists the commands in this order. */
const struct subcommand *const commands[] = {
    &command_play,        &command_maze,       &command_stats,     &command_autoplay,
    &command_replay,      &command_bot,        &command_scores,    &command_level_init,
    &command_level_check, &command_level_edit, &command_fsm_check, &command_fsm_dot,
    &command_fsm_run,     &command_mod_init,   &command_mod_check, &command_complete,
};

const size_t command_count = COUNT_OF(commands);

enum status fail(enum status status, const struct error *error)
{
    error_print(stderr, error);
    return status;
}

enum status fail_usage(const char *format, ...)
{
    struct error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    return fail(STATUS_USAGE, &error);
}

/* Returns whether the words of a command's name equal the first `count` words. Only as many words
 * as both have are compared. */
static bool name_matches(const char *name, char *const *words, size_t count)
{
    struct span rest = span_of(name);
    struct span word;
    for (size_t i = 0; i < count && span_next_word(&rest, &word); i++)
        if (!span_is(word, words[i]))
            return false;
    return name[0] != '\0' || count == 0;
}

struct matches {
    const struct subcommand *commands[COUNT_OF(commands)];
    size_t count;
};

static struct matches match(char *const *words, size_t count)
{
    struct matches matches = {0};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (name_matches(commands[i]->name, words, count))
            matches.commands[matches.count++] = commands[i];
    return matches;
}

static enum status refuse_command(char *const *words)
{
    char typed[SUGGEST_NAME_MAX];
    if (match(words, 1).count > 0) /* as in "fsm chekc", where the second word is wrong */
        snprintf(typed, sizeof typed, "%s %s", words[0], words[1]);
    else
        snprintf(typed, sizeof typed, "%s", words[0]);
    struct suggestion suggestion = suggest_for(span_of(typed));
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        suggest_consider(&suggestion, span_of(commands[i]->name));
    return fail_usage("unknown command '%s'%s", typed,
                      *suggestion.hint ? suggestion.hint : "; --help lists them");
}

static void drop_first_word(struct arguments *arguments)
{
    arguments->words++;
    arguments->word_count--;
}

static enum status run(const struct subcommand *command, struct arguments arguments)
{
    struct span rest = span_of(command->name);
    struct span word;
    while (span_next_word(&rest, &word))
        drop_first_word(&arguments);

    const char *name = command->name[0] ? command->name : "play";
    for (size_t flag = 0; flag < FLAG_COUNT; flag++)
        if (arguments_have(&arguments, flag) && !(command->flags & OPTION_BIT(flag)))
            return fail_usage("--%s is not an option of %s", flag_name(flag), name);
    if (arguments.word_count < command->words_min)
        return fail_usage("usage: monkeymaze %s %s", name, command->operands);
    if (arguments.word_count > command->words_max)
        return fail_usage("unexpected '%s'; --help shows what %s takes",
                          arguments.words[command->words_max], name);
    return command->run(&arguments);
}

/* Accepts "play" and "help" as a first word. People type them, although neither is in the table of
 * commands. */
static void take_play_or_help(struct arguments *arguments)
{
    const char *first = arguments->word_count > 0 ? arguments->words[0] : "";
    if (strcmp(first, "help") == 0)
        arguments->flags |= OPTION_BIT(FLAG_HELP);
    if (strcmp(first, "help") == 0 || strcmp(first, "play") == 0)
        drop_first_word(arguments);
}

static bool starts_with_file_to_continue(const struct arguments *arguments)
{
    if (!arguments_have(arguments, FLAG_CONTINUE) || arguments->word_count == 0)
        return false;
    return match(arguments->words, 1).count == 0 || file_exists(arguments->words[0]);
}

static enum status dispatch(struct arguments *arguments)
{
    take_play_or_help(arguments);
    const size_t count = starts_with_file_to_continue(arguments) ? 0 : arguments->word_count;
    const struct matches matches = match(arguments->words, count);
    const bool wants_help = arguments_have(arguments, FLAG_HELP);
    if (!wants_help && count == 0)
        return run(&command_play, *arguments);
    if (!wants_help && matches.count == 1)
        return run(matches.commands[0], *arguments);
    if (matches.count == 0)
        return refuse_command(arguments->words);
    help_print(wants_help ? stdout : stderr, matches.commands, matches.count);
    return wants_help ? STATUS_OK : STATUS_USAGE;
}

/* Reports a failed write to standard output, such as on a full disk. A closed pipe, as with `|
 * head`, is not an error. */
static enum status check_output(enum status status)
{
    if ((fflush(stdout) == 0 && !ferror(stdout)) || errno == EPIPE)
        return status;
    struct error error;
    error_set(&error, "standard output: %s", strerror(errno));
    return fail(STATUS_FAILED, &error);
}

int main(int argc, char **argv)
{
    struct arguments arguments;
    struct error error;
    /* With this signal ignored, exceeding the file size limit is an ordinary write error. */
    signal(SIGXFSZ, SIG_IGN);
    if (!arguments_parse(argc, argv, &arguments, &error))
        return (int)fail(STATUS_USAGE, &error);
    if (!arguments_have(&arguments, FLAG_VERSION))
        return (int)check_output(dispatch(&arguments));
    puts("monkeymaze " VERSION);
    return (int)check_output(STATUS_OK);
}
