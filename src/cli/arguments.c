#include "arguments.h"

#include <ctype.h>
#include <getopt.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"
#include "monkeymaze/level/options.h"
#include "monkeymaze/ui/settings.h"

enum { WORD = 1, FIRST_FLAG = 256 }; /* codes that getopt_long returns */

static const struct option_row other_options[FLAG_COUNT] = {
    [FLAG_CONTINUE] = {"continue", NULL, "resume the latest unfinished game, or FILE",
                       .is_path = true},
    [FLAG_SPEED] = {"speed", "X", SPEED_CHOICES, .choices = "0.125 0.25 0.5 1 2 4"},
    [FLAG_RECORD] = {"record", "FILE", "write the recording to FILE", .is_path = true},
    [FLAG_GHOST] = {"ghost", "FILE", "race a recording, by default on its own level",
                    .is_path = true},
    [FLAG_ASCII] = {"ascii", .help = "draw with plain characters only"},
    [FLAG_THEME] = {"theme", "NAME", THEME_CHOICES, .choices = "default light contrast lines mono"},
    [FLAG_SOLVE] = {"solve", .help = "mark the shortest way out"},
    [FLAG_FORMAT] = {"format", "F", "text, blocks or svg; for a replay, gif",
                     .choices = "text blocks svg"},
    [FLAG_GREEDY] = {"greedy", .help = "take every gem too"},
    [FLAG_WITHOUT] = {"without", "LIST", "aids to avoid: whistle, banana, echo, bush, rain",
                      .choices = "whistle banana echo bush rain"},
    [FLAG_WATCH] = {"watch", .help = "show the run, or the maze being made, in the terminal"},
    [FLAG_VERIFY] = {"verify", .help = "check the recording, without a terminal"},
    [FLAG_BRIEF] = {"brief", .help = "print one line for each level"},
    [FLAG_MOVES] = {"moves", .help = "print the run as moves, one a line, for bot"},
    [FLAG_TRACE] = {"trace", .help = "print each creature's state changes and messages"},
    [FLAG_TICKS] = {"ticks", "N", .help = "the bot loses at tick N if it has not won"},
    [FLAG_RESULT] = {"result", .help = "print only the end state that is reached"},
    [FLAG_ARGUMENTS] = {"arguments", .help = "print each action with its arguments"},
    [FLAG_HELP] = {"help", .help = "show this text; it works after every command"},
    [FLAG_VERSION] = {"version", .help = "print the version"},
};

const struct option_row *flag_row(size_t flag)
{
    return flag < LEVEL_OPTION_COUNT ? &level_options[flag] : &other_options[flag];
}

const char *flag_name(size_t flag)
{
    return flag_row(flag)->name;
}

static int value_need(const struct option_row *form)
{
    if (!form->value)
        return no_argument;
    return form->value[0] == '[' ? optional_argument : required_argument;
}

static void list_options(struct option options[FLAG_COUNT + 1])
{
    for (size_t flag = 0; flag < FLAG_COUNT; flag++)
        options[flag] = (struct option){.name = flag_name(flag),
                                        .has_arg = value_need(flag_row(flag)),
                                        .val = FIRST_FLAG + (int)flag};
    options[FLAG_COUNT] = (struct option){0};
}

static bool refuse_value(size_t flag, struct error *error)
{
    const char *name = flag_name(flag);
    if (flag_row(flag)->value)
        return error_set(error, "--%s needs a value: --%s %s", name, name, flag_row(flag)->value);
    return error_set(error, "--%s takes no value", name);
}

static bool refuse_name(const char *typed, struct error *error)
{
    struct span rest = span_of(typed + strspn(typed, "-"));
    const struct span name = span_cut(&rest, '=');
    struct suggestion suggestion = suggest_for(name);
    for (size_t flag = 0; flag < FLAG_COUNT; flag++) {
        if (strncmp(flag_name(flag), name.start, name.length) == 0)
            return error_set(error, "'%s' could be several options; write it in full", typed);
        suggest_consider(&suggestion, span_of(flag_name(flag)));
    }
    return error_set(error, "unknown option '%s'%s", typed,
                     *suggestion.hint ? suggestion.hint : "; --help lists them");
}

/* After a long option, optopt holds one of our codes. After a short option it holds the character,
 * which musl decodes from UTF-8, so it could be any number. */
static bool refuse(const char *typed, struct error *error)
{
    if (strncmp(typed, "--", 2) != 0)
        return error_set(error, "unknown option '%s'; --help lists them", typed);
    if (optopt >= FIRST_FLAG)
        return refuse_value((size_t)optopt - FIRST_FLAG, error);
    return refuse_name(typed, error);
}

/* getopt_long takes an optional value only after '=', but people also type "--daily 2026-01-31". */
static void take_flag(size_t flag, int argc, char **argv, struct arguments *arguments)
{
    arguments->flags |= OPTION_BIT(flag);
    arguments->values[flag] = optarg;
    if (optarg || optind == argc)
        return;
    if ((flag == OPTION_DAILY && isdigit((uint8_t)argv[optind][0])) ||
        (flag == OPTION_PUZZLE &&
         span_find_word(span_of(argv[optind]), grade_names, GRADE_COUNT) < GRADE_COUNT))
        arguments->values[flag] = argv[optind++];
}

bool arguments_parse(int argc, char **argv, struct arguments *arguments, struct error *error)
{
    struct option options[FLAG_COUNT + 1];
    list_options(options);
    *arguments = (struct arguments){.words = argv};
    opterr = 0;
    for (;;) {
        const int at = optind;
        /* The leading '-' keeps words in their order, whatever POSIXLY_CORRECT says. */
        const int code = getopt_long(argc, argv, "-:h", options, NULL);
        if (code == -1)
            break;
        if (code == '?' || code == ':')
            return refuse(argv[at], error);
        if (code == WORD)
            argv[arguments->word_count++] = optarg;
        else if (code == 'h')
            take_flag(FLAG_HELP, argc, argv, arguments);
        else
            take_flag((size_t)code - FIRST_FLAG, argc, argv, arguments);
    }
    for (int i = optind; i < argc; i++) /* the words after "--" */
        argv[arguments->word_count++] = argv[i];
    return true;
}
