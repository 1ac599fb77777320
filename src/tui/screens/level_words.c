#include "level_words.h"

#include <inttypes.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/campaign.h"
#include "monkeymaze/game/stars.h"

struct words strategy_words(const char *name)
{
    static const struct {
        const char *name;
        struct words words;
    } strategies[] = {
        {"dfs", {"depth first"}},          {"bfs", {"breadth first"}},
        {"bfs-runs", {"winding runs"}},    {"prim", {"Prim's method"}},
        {"kruskal", {"Kruskal's method"}}, {"wilson", {"Wilson's method"}},
    };
    for (size_t i = 0; i < COUNT_OF(strategies); i++)
        if (strcmp(name, strategies[i].name) == 0)
            return strategies[i].words;
    return words_printed("%s", name);
}

static void add_counted(struct words *words, struct span count, struct span noun)
{
    const char *ending = span_is(count, "1") ? "" : "s";
    if (*ending && span_is(noun, "sentry")) {
        noun = span_of("sentries");
        ending = "";
    }
    if (span_is(count, "0"))
        count = span_of("no");
    words_add(words, "%.*s %.*s%s", SPAN_SHOWN(count), SPAN_SHOWN(noun), ending);
}

struct words monster_words(const char *monsters)
{
    struct words words = {""};
    struct span rest = span_of(monsters);
    while (rest.length > 0) {
        struct span item = span_cut(&rest, ',');
        const struct span first = span_cut(&item, '=');
        if (item.length > 0)
            add_counted(&words, item, first);
        else
            add_counted(&words, first, span_of("monster"));
    }
    return words;
}

struct words pack_words(const char *pack)
{
    if (strcmp(pack, PACK_HEIST) == 0)
        return words_printed("The Heist");
    return words_printed("%s", strcmp(pack, PACK_CLASSIC) == 0 ? "Classic" : file_name(pack));
}

struct words level_title(const struct recipe *recipe)
{
    const char *title = recipe->title[0] ? recipe->title : recipe->name;
    if (recipe->level > 0)
        return words_printed("Level %" PRIu32 ": %s", recipe->level,
                             recipe_is_drawn(recipe) ? title : campaign_text(recipe->level).title);
    if (recipe_is_drawn(recipe))
        return words_printed("%s", title);
    if (recipe->daily[0])
        return words_printed("Daily level of %s", recipe->daily);
    if (recipe_has(recipe, OPTION_FLOOR))
        return words_printed("Floor %" PRIu32 " as practice", recipe->floor);
    if (recipe->floor > 0)
        return words_printed("Floor %" PRIu32 " of %d", recipe->floor, FLOOR_COUNT);
    return words_printed("%s", recipe->is_expedition ? "Expedition" : "");
}

static void add_option(struct words *words, enum level_option option, const char *value)
{
    const char *name = recipe_option_name(option);
    if (option == OPTION_ALGORITHM)
        words_add(words, "%s", strategy_words(value).text);
    else if (option == OPTION_MONSTERS)
        words_add(words, "%s", monster_words(value).text);
    else if (option == OPTION_MAZE)
        words_add(words, "%s", file_name(value));
    else if (option == OPTION_SEED)
        words_add(words, "%s %s", words->text[0] ? "seed" : "Seed", value);
    else if (option == OPTION_SIZE || option == OPTION_DIFFICULTY)
        words_add(words, "%s", value);
    else if (option == OPTION_BRAID)
        words_add(words, "%s%% loops", value);
    else if (option == OPTION_HALLS || option == OPTION_GEMS)
        add_counted(words, span_of(value), span_of(option == OPTION_HALLS ? "hall" : "gem"));
    else if (strcmp(value, "yes") == 0)
        words_add(words, "%s", name);
    else if (strcmp(value, "no") != 0)
        words_add(words, "%s %s", name, value);
}

struct words level_description(const struct recipe *recipe)
{
    struct words words = {""};
    if (recipe->level > 0 && recipe_is_drawn(recipe))
        words = pack_words(recipe->pack);
    words_add(&words, "%s", level_title(recipe).text);
    for (enum level_option option = 0; option < LEVEL_OPTION_COUNT; option++) {
        char value[RECIPE_TEXT_MAX];
        const bool is_in_title = option <= OPTION_EXPEDITION || option == OPTION_FLOOR;
        if (recipe_has(recipe, option) && !is_in_title)
            add_option(&words, option, recipe_get(recipe, option, value));
    }
    return words;
}

struct words star_words(uint32_t earned, uint32_t on_offer, enum glyph_tier tier)
{
    struct words words = {""};
    for (uint32_t i = 0; i < STARS_PER_LEVEL; i++) {
        const uint32_t star = 1u << i;
        const struct glyph_text glyph = glyph_star(earned & star, tier);
        words_append(&words, "%s%s", i > 0 ? " " : "", on_offer & star ? glyph.text : " ");
    }
    return words;
}
