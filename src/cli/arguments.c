#include "arguments.h"

#include <ctype.h>
#include <getopt.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"
#include "monkeymaze/tui/settings.h"

enum { WORD = 1, FIRST_FLAG = 256 }; /* what getopt_long returns */

const struct flag_form flag_forms[FLAG_COUNT] = {
    [OPTION_PACK] = {NULL, "P", "heist, classic (the default), or a folder of level files"},
    [OPTION_LEVEL] = {NULL, "N|FILE", "a level of the pack, or a level file"},
    [OPTION_DAILY] = {NULL, "[=DATE]", "the level of the day (UTC), the same for everyone"},
    [OPTION_EXPEDITION] = {NULL, NULL, "ten floors on one set of lives, with a shop between"},
    [OPTION_MAZE] = {NULL, "FILE", "read the maze from a file; - is standard input"},
    [OPTION_MARKS] = {NULL, "LIST", "what its characters mean: wall=*,floor=-C,start=E,exit=X"},
    [OPTION_SEED] = {NULL, "S", "a number or a word (default: random)"},
    [OPTION_FLOOR] = {NULL, "N", "that floor alone, of --expedition or of its recording"},
    [OPTION_SIZE] = {NULL, "WxH", "rooms; in play, fit fills the window (default: 19x10)"},
    [OPTION_ALGORITHM] = {NULL, "A", "how the maze is carved (default: the first):"},
    [OPTION_BRAID] = {NULL, "P", "percent of dead ends opened into loops (default: 50)"},
    [OPTION_HALLS] = {NULL, "N", "open rectangles among the corridors (default: 0)"},
    [OPTION_MONSTERS] = {NULL, "N", "0 to 1000, or kinds: guard=2,brute=1,sentry=1,hound=1"},
    [OPTION_GEMS] = {NULL, "N", "0 to 8 (default: 3, or as many as fit)"},
    [OPTION_DIFFICULTY] = {NULL, "D", "easy, normal or hard"},
    [OPTION_RAIN] = {NULL, NULL, "showers that cut the monsters' sight"},
    [OPTION_FOG] = {NULL, NULL, "show only the rooms you have seen"},
    [OPTION_MOD] = {NULL, "DIR", "use the rules and machines in a folder"},
    [FLAG_CONTINUE] = {"continue", NULL, "resume the latest unfinished game, or FILE"},
    [FLAG_SPEED] = {"speed", "X", SPEED_CHOICES},
    [FLAG_RECORD] = {"record", "FILE", "write the recording there"},
    [FLAG_GHOST] = {"ghost", "FILE", "race that recording; by itself, on its own level"},
    [FLAG_ASCII] = {"ascii", NULL, "draw with plain characters only"},
    [FLAG_THEME] = {"theme", "NAME", THEME_CHOICES},
    [FLAG_SOLVE] = {"solve", NULL, "mark the shortest way out"},
    [FLAG_FORMAT] = {"format", "F", "text, blocks or svg"},
    [FLAG_GREEDY] = {"greedy", NULL, "take every gem too"},
    [FLAG_WITHOUT] = {"without", "LIST", "do without any of whistle, banana, echo, bush, rain"},
    [FLAG_WATCH] = {"watch", NULL, "show the run, or the maze being made, in the terminal"},
    [FLAG_VERIFY] = {"verify", NULL, "check the recording, without a terminal"},
    [FLAG_MOVES] = {"moves", NULL, "print the run as moves, one a line, for bot"},
    [FLAG_RESULT] = {"result", NULL, "print only the end state that is reached"},
    [FLAG_ARGUMENTS] = {"arguments", NULL, "print each action with its arguments"},
    [FLAG_HELP] = {"help", NULL, "show this text; it works after every command"},
    [FLAG_VERSION] = {"version", NULL, "print the version"},
};

const char *flag_name(size_t flag)
{
    return flag < LEVEL_OPTION_COUNT ? recipe_option_name((enum level_option)flag)
                                     : flag_forms[flag].name;
}

static int value_need(const struct flag_form *form)
{
    if (!form->value)
        return no_argument;
    return form->value[0] == '[' ? optional_argument : required_argument;
}

/* 1.0 took --h and --w as short for these, before other options began with the same letters. */
static const struct option old_abbreviations[] = {
    {"h", no_argument, NULL, FIRST_FLAG + (int)FLAG_HELP},
    {"w", no_argument, NULL, FIRST_FLAG + (int)FLAG_WATCH},
    {0},
};

static void list_options(struct option options[FLAG_COUNT + COUNT_OF(old_abbreviations)])
{
    for (size_t flag = 0; flag < FLAG_COUNT; flag++)
        options[flag] = (struct option){.name = flag_name(flag),
                                        .has_arg = value_need(&flag_forms[flag]),
                                        .val = FIRST_FLAG + (int)flag};
    memcpy(options + FLAG_COUNT, old_abbreviations, sizeof old_abbreviations);
}

static bool refuse_value(size_t flag, struct error *error)
{
    const char *name = flag_name(flag);
    if (flag_forms[flag].value)
        return error_set(error, "--%s needs a value: --%s %s", name, name, flag_forms[flag].value);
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

/* optopt is our own number only after a long option. After a short one it is the character, which
 * musl decodes, so it can be any number. */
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
    if (flag == OPTION_DAILY && !optarg && optind < argc && isdigit((uint8_t)argv[optind][0]))
        arguments->values[flag] = argv[optind++];
}

bool arguments_parse(int argc, char **argv, struct arguments *arguments, struct error *error)
{
    struct option options[FLAG_COUNT + COUNT_OF(old_abbreviations)];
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
