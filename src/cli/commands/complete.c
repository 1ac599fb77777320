/* `monkeymaze complete LINE`, which the shells' completion scripts call. It works from the tables
 * of commands and options, so the scripts list neither. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/phrase.h"

/* The words have had their quotes and backslashes removed. */
struct line {
    struct span *words; /* the finished words, without the program's name */
    size_t count;
    struct span typed; /* the word that is being typed, which may be empty */
};

/* Reads one word as a shell does, although a quote may be left open. The word is unquoted in place,
 * and `*text` moves to the blank or the NUL after it. */
static struct span take_word(char **text)
{
    char *start = *text;
    char *from = start;
    char *to = start;
    char quote = '\0';
    for (; *from && (quote || !isspace((uint8_t)*from)); from++) {
        if (*from == quote)
            quote = '\0';
        else if (!quote && (*from == '\'' || *from == '"'))
            quote = *from;
        else if (*from == '\\' && quote != '\'' && from[1])
            *to++ = *++from;
        else
            *to++ = *from;
    }
    *text = from;
    return (struct span){start, (size_t)(to - start)};
}

/* The words point into `text`, which is overwritten. The caller frees `words`. */
static struct line split(char *text)
{
    struct line line = {.typed = span_of("")};
    for (bool is_program = true; *text; is_program = false) {
        while (isspace((uint8_t)*text))
            text++;
        const struct span word = take_word(&text);
        if (is_program)
            continue;
        if (*text == '\0') {
            line.typed = word;
        } else {
            line.words = mem_extend(line.words, line.count, sizeof word);
            line.words[line.count++] = word;
        }
    }
    return line;
}

/* Prints a completion if the typed word, after its first `kept` bytes, is a prefix of `choice`.
 * Those bytes are printed before the choice. */
static void offer(struct span typed, size_t kept, struct span choice)
{
    const struct span before = span_take(&typed, kept);
    const bool awaits_value = span_equal(typed, choice) && choice.start[choice.length - 1] == '=';
    if (!awaits_value && typed.length <= choice.length &&
        memcmp(typed.start, choice.start, typed.length) == 0)
        printf("%.*s%.*s\n", (int)before.length, before.start, (int)choice.length, choice.start);
}

/* In a list such as guard=2,brute=1, only the item after the last comma is completed. */
static void offer_values(const struct line *line, size_t flag, size_t kept)
{
    const struct span typed = line->typed;
    const struct option_row *row = flag_row(flag);
    for (size_t i = kept; i < typed.length; i++)
        if (typed.start[i] == ',')
            kept = i + 1;
    struct span choices = span_of(row->choices ? row->choices : "");
    if (flag == FLAG_FORMAT && line->count > 0 && span_is(line->words[0], "replay"))
        choices = span_of("gif");
    for (struct span choice; span_next_word(&choices, &choice);)
        offer(typed, kept, choice);
    for (size_t i = 0; flag == OPTION_ALGORITHM && i < strategy_count(); i++)
        offer(typed, kept, span_of(strategy_at(i)->name));
    if (row->is_path)
        puts(":files");
}

/* Returns FLAG_COUNT unless the word is "--NAME". */
static size_t find_flag(struct span word)
{
    size_t flag = span_skip(&word, "--") ? 0 : FLAG_COUNT;
    while (flag < FLAG_COUNT && !span_is(word, flag_name(flag)))
        flag++;
    return flag;
}

/* Returns what is left of the command's name after the words of the line, or NULL if they differ.
 */
static const char *rest_of_name(const struct subcommand *command, const struct line *line)
{
    struct span name = span_of(command->name);
    struct span word;
    if (name.length == 0)
        return line->count == 0 || (line->words[0].length > 0 && line->words[0].start[0] == '-')
                   ? ""
                   : NULL;
    for (size_t i = 0; i < line->count && span_next_word(&name, &word); i++)
        if (!span_equal(word, line->words[i]))
            return NULL;
    return name.start;
}

static void offer_commands_and_options(const struct line *line)
{
    const bool is_option = line->typed.length > 0 && line->typed.start[0] == '-';
    uint64_t flags = OPTION_BIT(FLAG_HELP) | (line->count == 0 ? OPTION_BIT(FLAG_VERSION) : 0);
    struct span offered = span_of("");
    for (size_t i = 0; i < command_count; i++) {
        const char *name = rest_of_name(commands[i], line);
        struct span rest = span_of(name ? name : "");
        struct span word;
        if (span_next_word(&rest, &word)) {
            if (!span_equal(word, offered))
                offer(line->typed, 0, word);
            offered = word;
        } else if (name) {
            flags |= commands[i]->flags;
            if (commands[i]->words_max > 0 && line->count > 0 && !is_option)
                puts(":files");
        }
    }
    for (size_t flag = 0; flag < FLAG_COUNT && is_option; flag++)
        if (flags & OPTION_BIT(flag))
            offer(line->typed, 0, span_of(phrase_format("--%s", flag_name(flag)).text));
}

static enum status complete(const struct arguments *arguments)
{
    const struct line line = split(arguments->words[0]);
    struct span value = line.typed;
    const struct span name = span_cut(&value, '=');
    const size_t previous = line.count > 0 ? find_flag(line.words[line.count - 1]) : FLAG_COUNT;
    if (name.length < line.typed.length && find_flag(name) < FLAG_COUNT)
        offer_values(&line, find_flag(name), name.length + 1);
    else if (previous < FLAG_COUNT && flag_row(previous)->value &&
             flag_row(previous)->value[0] != '[')
        offer_values(&line, previous, 0);
    else
        offer_commands_and_options(&line);
    free(line.words);
    return STATUS_OK;
}

const struct subcommand command_complete = {
    .name = "complete",
    .operands = "LINE",
    .summary = "print the completions of a command line's last word, for shell scripts",
    .examples = "  monkeymaze complete 'monkeymaze maze --alg'\n",
    .words_min = 1,
    .words_max = 1,
    .run = complete,
};
