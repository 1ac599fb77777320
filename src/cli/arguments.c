#include "arguments.h"

#include <ctype.h>
#include <getopt.h>
#include <string.h>

#include "monkeymaze/base/suggest.h"
#include "monkeymaze/tui/settings.h"

enum { WORD = 1, FIRST_FLAG = 256 }; /* what getopt_long returns */

const struct flag_form flag_forms[FLAG_COUNT] = {
    [OPTION_LEVEL] = {NULL, "N", "a level of the campaign, 1 to 16"},
    [OPTION_DAILY] = {NULL, "[=DATE]", "the level of the day (UTC), the same for everyone"},
    [OPTION_MAZE] = {NULL, "FILE", "read the maze from a file; - is standard input"},
    [OPTION_SEED] = {NULL, "S", "a number or a word (default: random)"},
    [OPTION_SIZE] = {NULL, "WxH", "rooms; in play, fit fills the window (default: 19x10)"},
    [OPTION_ALGORITHM] = {NULL, "A", "how the maze is carved (default: the first):"},
    [OPTION_BRAID] = {NULL, "P", "percent of dead ends opened into loops (default: 50)"},
    [OPTION_MONSTERS] = {NULL, "N", "0 to 1000, or kinds: guard=2,brute=1,sentry=1,hound=1"},
    [OPTION_DIFFICULTY] = {NULL, "D", "easy, normal or hard"},
    [OPTION_RAIN] = {NULL, NULL, "showers that cut the monsters' sight"},
    [OPTION_FOG] = {NULL, NULL, "show only the rooms you have seen"},
    [OPTION_MOD] = {NULL, "DIR", "use the rules and machines in a folder"},
    [FLAG_CONTINUE] = {"continue", NULL, "resume the latest unfinished game, or FILE"},
    [FLAG_SPEED] = {"speed", "X", SPEED_CHOICES},
    [FLAG_RECORD] = {"record", "FILE", "write the recording there"},
    [FLAG_ASCII] = {"ascii", NULL, "draw with plain characters only"},
    [FLAG_THEME] = {"theme", "NAME", THEME_CHOICES},
    [FLAG_SOLVE] = {"solve", NULL, "mark the shortest way out"},
    [FLAG_FORMAT] = {"format", "F", "text, blocks or svg"},
    [FLAG_WATCH] = {"watch", NULL, "show the run in the terminal"},
    [FLAG_VERIFY] = {"verify", NULL, "check the recording, without a terminal"},
    [FLAG_RESULT] = {"result", NULL, "print only the end state that is reached"},
    [FLAG_HELP] = {"help", NULL, "show this text; it works after every command"},
    [FLAG_VERSION] = {"version", NULL, "print the version"},
};

const char *flag_name(size_t flag)
{
    return flag < LEVEL_OPTION_COUNT ? recipe_option_name((enum level_option)flag)
                                     : flag_forms[flag].name;
}

static void list_options(struct option options[FLAG_COUNT + 1])
{
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        const char *value = flag_forms[flag].value;
        const int need = value && value[0] == '[' ? optional_argument : required_argument;
        options[flag] = (struct option){flag_name((size_t)flag), value ? need : no_argument, NULL,
                                        FIRST_FLAG + flag};
    }
    options[FLAG_COUNT] = (struct option){0};
}

static bool refuse(int code, const char *typed, struct error *error)
{
    if (optopt >= FIRST_FLAG) {
        const size_t flag = (size_t)optopt - FIRST_FLAG;
        const char *name = flag_name(flag);
        return code == ':' ? error_set(error, "--%s needs a value: --%s %s", name, name,
                                       flag_forms[flag].value)
                           : error_set(error, "--%s takes no value", name);
    }
    struct span name = span_of(typed + strspn(typed, "-"));
    struct suggestion suggestion = suggest_for(span_cut(&name, '='));
    for (size_t flag = 0; flag < FLAG_COUNT; flag++) {
        if (!optopt &&
            strncmp(flag_name(flag), suggestion.wrong.start, suggestion.wrong.length) == 0)
            return error_set(error, "'%s' could be several options; write it in full", typed);
        suggest_consider(&suggestion, span_of(flag_name(flag)));
    }
    return error_set(error, "unknown option '%s'%s", typed,
                     *suggestion.hint && !optopt ? suggestion.hint : "; --help lists them");
}

bool arguments_parse(int argc, char **argv, struct arguments *arguments, struct error *error)
{
    struct option options[FLAG_COUNT + 1];
    list_options(options);
    *arguments = (struct arguments){.words = argv};
    opterr = 0;
    /* The leading '-' keeps words in their order, whatever POSIXLY_CORRECT says. */
    for (int code, at = optind; (code = getopt_long(argc, argv, "-:h", options, NULL)) != -1;
         at = optind) {
        if (code == '?' || code == ':')
            return refuse(code, argv[at], error);
        if (code == WORD) {
            argv[arguments->word_count++] = optarg;
            continue;
        }
        const int flag = code == 'h' ? FLAG_HELP : code - FIRST_FLAG;
        if (flag == OPTION_DAILY && !optarg && optind < argc && isdigit((uint8_t)argv[optind][0]))
            optarg = argv[optind++];
        arguments->flags |= OPTION_BIT(flag);
        arguments->values[flag] = optarg;
    }
    while (optind < argc)
        argv[arguments->word_count++] = argv[optind++];
    return true;
}
