#include <errno.h>
#include <signal.h>
#include <string.h>

#include "command.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"

/* COMMAND_TABLE comes from meson.build, where the files of the commands are listed anyway. */
#define DECLARE(name) extern const struct subcommand name;
#define POINT_TO(name) &(name),
COMMAND_TABLE(DECLARE)
static const struct subcommand *const commands[] = {COMMAND_TABLE(POINT_TO)};

enum status fail(enum status status, const struct error *error)
{
    error_print(stderr, error);
    return status;
}

/* Whether the name and the first `count` words agree, as far as both go. */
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
    const bool is_first_known = match(words, 1).count > 0;
    char typed[SUGGEST_NAME_MAX];
    snprintf(typed, sizeof typed, "%s%s%s", words[0], is_first_known ? " " : "",
             is_first_known ? words[1] : "");
    struct suggestion suggestion = suggest_for(span_of(typed));
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        suggest_consider(&suggestion, span_of(commands[i]->name));
    struct error error;
    error_set(&error, "unknown command '%s'%s", typed,
              *suggestion.hint ? suggestion.hint : "; --help lists them");
    return fail(STATUS_USAGE, &error);
}

static bool check_use(const struct subcommand *command, const struct arguments *arguments,
                      struct error *error)
{
    const char *name = command->name[0] ? command->name : "play";
    for (enum flag flag = 0; flag < FLAG_COUNT; flag++)
        if (arguments_have(arguments, flag) && !(command->flags & OPTION_BIT(flag)))
            return error_set(error, "--%s is not an option of %s", flag_name(flag), name);
    if (arguments->word_count < command->words_min)
        return error_set(error, "usage: monkeymaze %s %s", name, command->operands);
    return arguments->word_count <= command->words_max ||
           error_set(error, "unexpected '%s'; --help shows what %s takes",
                     arguments->words[command->words_max], name);
}

static enum status run(const struct subcommand *command, struct arguments arguments)
{
    struct span name = span_of(command->name);
    for (struct span word; span_next_word(&name, &word); arguments.word_count--)
        arguments.words++;
    struct error error;
    return check_use(command, &arguments, &error) ? command->run(&arguments)
                                                  : fail(STATUS_USAGE, &error);
}

/* People type "play" and "help", though neither is needed. The word after --continue is its file.
 */
static size_t count_command_words(struct arguments *arguments)
{
    const char *first = arguments->word_count > 0 ? arguments->words[0] : "";
    if (strcmp(first, "help") == 0)
        arguments->flags |= OPTION_BIT(FLAG_HELP);
    if (strcmp(first, "help") == 0 || strcmp(first, "play") == 0) {
        arguments->words++;
        arguments->word_count--;
    }
    const bool is_file =
        arguments_have(arguments, FLAG_CONTINUE) && arguments->word_count > 0 &&
        (match(arguments->words, 1).count == 0 || file_exists(arguments->words[0]));
    return is_file ? 0 : arguments->word_count;
}

static enum status dispatch(struct arguments *arguments)
{
    const size_t count = count_command_words(arguments);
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

/* A reader that has had enough, such as head, is no error. A full disk is. */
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
    signal(SIGXFSZ, SIG_IGN); /* a file that may not grow is a failed write, like any other */
    if (!arguments_parse(argc, argv, &arguments, &error))
        return (int)fail(STATUS_USAGE, &error);
    if (!arguments_have(&arguments, FLAG_VERSION))
        return (int)check_output(dispatch(&arguments));
    puts("monkeymaze " VERSION);
    return (int)check_output(STATUS_OK);
}
