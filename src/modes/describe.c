#include "monkeymaze/modes/describe.h"

#include <inttypes.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/level/options.h"
#include "monkeymaze/modes/modes.h"

struct phrase describe_strategy(const char *name)
{
    static const struct {
        const char *name;
        struct phrase phrase;
    } strategies[] = {
        {"dfs", {"depth first"}},          {"bfs", {"breadth first"}},
        {"bfs-runs", {"winding runs"}},    {"prim", {"Prim's method"}},
        {"kruskal", {"Kruskal's method"}}, {"wilson", {"Wilson's method"}},
    };
    for (size_t i = 0; i < COUNT_OF(strategies); i++)
        if (strcmp(name, strategies[i].name) == 0)
            return strategies[i].phrase;
    return phrase_format("%s", name);
}

static void add_counted(struct phrase *phrase, struct span count, struct span noun)
{
    const char *ending = span_is(count, "1") ? "" : "s";
    if (*ending && span_is(noun, "sentry")) {
        noun = span_of("sentries");
        ending = "";
    }
    if (span_is(count, "0"))
        count = span_of("no");
    phrase_add_item(phrase, "%.*s %.*s%s", SPAN_SHOWN(count), SPAN_SHOWN(noun), ending);
}

struct phrase describe_monsters(const char *monsters)
{
    struct phrase phrase = {""};
    struct span rest = span_of(monsters);
    while (rest.length > 0) {
        struct span item = span_cut(&rest, ',');
        const struct span first = span_cut(&item, '=');
        if (item.length > 0)
            add_counted(&phrase, item, first);
        else
            add_counted(&phrase, first, span_of("monster"));
    }
    return phrase;
}

struct phrase describe_pack(const char *pack)
{
    if (strcmp(pack, PACK_HEIST) == 0)
        return phrase_format("The Heist");
    return phrase_format("%s", strcmp(pack, PACK_CLASSIC) == 0 ? "Classic" : file_name(pack));
}

static void add_option(struct phrase *phrase, enum level_option option, const char *value)
{
    const char *name = level_options[option].name;
    if (option == OPTION_ALGORITHM)
        phrase_add_item(phrase, "%s", describe_strategy(value).text);
    else if (option == OPTION_MONSTERS)
        phrase_add_item(phrase, "%s", describe_monsters(value).text);
    else if (option == OPTION_MAZE)
        phrase_add_item(phrase, "%s", file_name(value));
    else if (option == OPTION_SEED)
        phrase_add_item(phrase, "%s %s", phrase->text[0] ? "seed" : "Seed", value);
    else if (option == OPTION_SIZE || option == OPTION_DIFFICULTY)
        phrase_add_item(phrase, "%s", value);
    else if (option == OPTION_BRAID)
        phrase_add_item(phrase, "%s%% loops", value);
    else if (option == OPTION_HALLS || option == OPTION_GEMS)
        add_counted(phrase, span_of(value), span_of(option == OPTION_HALLS ? "hall" : "gem"));
    else if (strcmp(value, "yes") == 0)
        phrase_add_item(phrase, "%s", name);
    else if (strcmp(value, "no") != 0)
        phrase_add_item(phrase, "%s %s", name, value);
}

struct phrase describe_level(const struct recipe *recipe)
{
    struct phrase phrase = {""};
    if (recipe->source.kind == SOURCE_PACK)
        phrase = describe_pack(recipe->source.path);
    phrase_add_item(&phrase, "%s", mode_of(recipe)->title(recipe).text);
    for (enum level_option option = 0; option < LEVEL_OPTION_COUNT; option++) {
        char value[RECIPE_TEXT_MAX];
        const bool is_in_title = option <= OPTION_EXPEDITION || option == OPTION_FLOOR;
        if (recipe_has(recipe, option) && !is_in_title)
            add_option(&phrase, option, recipe_get(recipe, option, value));
    }
    return phrase;
}
