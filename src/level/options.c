/* Each level option as text, both ways. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/date.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/base/rng.h"
#include "monkeymaze/level/recipe.h"
#include "monkeymaze/maze/halls.h"
#include "monkeymaze/maze/marks.h"
#include "roster.h"

static const char *const names[LEVEL_OPTION_COUNT] = {
    [OPTION_PACK] = "pack",
    [OPTION_LEVEL] = "level",
    [OPTION_DAILY] = "daily",
    [OPTION_EXPEDITION] = "expedition",
    [OPTION_MAZE] = "maze",
    [OPTION_MARKS] = "marks",
    [OPTION_SEED] = "seed",
    [OPTION_FLOOR] = "floor",
    [OPTION_SIZE] = "size",
    [OPTION_ALGORITHM] = "algorithm",
    [OPTION_BRAID] = "braid",
    [OPTION_HALLS] = "halls",
    [OPTION_MONSTERS] = "monsters",
    [OPTION_GEMS] = "gems",
    [OPTION_DIFFICULTY] = "difficulty",
    [OPTION_RAIN] = "rain",
    [OPTION_FOG] = "fog",
    [OPTION_MOD] = "mod",
};

const char *recipe_option_name(enum level_option option)
{
    return names[option];
}

enum level_option recipe_find_option(struct span name)
{
    enum level_option option = 0;
    while (option < LEVEL_OPTION_COUNT && !span_is(name, names[option]))
        option++;
    return option;
}

static bool copy_text(char *to, size_t size, const char *option, const char *value,
                      struct error *error)
{
    if (*value == '\0' || strlen(value) >= size)
        return error_set(error, "--%s takes from 1 to %zu bytes, not '%.60s'", option, size - 1,
                         value);
    memcpy(to, value, strlen(value) + 1);
    return true;
}

static bool is_number(const char *value)
{
    const char *digits = *value == '-' ? value + 1 : value;
    return strspn(digits, "0123456789") == strlen(digits);
}

/* How long any other pack is, only its folder knows. */
static bool set_level(struct recipe *recipe, const char *value, struct error *error)
{
    recipe->level = 0;
    recipe->level_file[0] = '\0';
    if (!is_number(value) || strcmp(value, "-") == 0)
        return copy_text(recipe->level_file, sizeof recipe->level_file, "level", value, error);
    const uint32_t last = recipe_is_drawn(recipe) ? PACK_LEVELS_MAX : CAMPAIGN_LENGTH;
    uint64_t number = 0;
    if (!span_to_number(span_of(value), 1, last, &number))
        return error_set(error, "--level is a number from 1 to %" PRIu32 " or a file, not '%s'",
                         last, value);
    recipe->level = (uint32_t)number;
    return true;
}

static bool set_daily(struct recipe *recipe, const char *value, struct error *error)
{
    struct date date;
    if (!date_parse(span_of(value), &date))
        return error_set(error, "--daily takes a date such as 2026-12-31, not '%s'", value);
    return copy_text(recipe->daily, sizeof recipe->daily, "daily", value, error);
}

static bool set_marks(struct recipe *recipe, const char *value, struct error *error)
{
    struct maze_marks marks;
    return maze_marks_parse(&marks, span_of(value), error) &&
           copy_text(recipe->marks, sizeof recipe->marks, "marks", value, error);
}

static void derive_seed(struct recipe *recipe)
{
    uint64_t seed = 0;
    if (!span_to_number(span_of(recipe->seed), 0, UINT64_MAX, &seed))
        seed = hash_text(HASH_START, span_of(recipe->seed));
    if (recipe->floor > 0)
        seed = rng_seeded(seed, RNG_FLOOR, recipe->floor).state;
    recipe->carving.seed = seed;
}

/* A number that is too large or negative is a mistake, not a word. */
static bool set_seed(struct recipe *recipe, const char *value, struct error *error)
{
    uint64_t number = 0;
    if (span_to_number(span_of(value), 0, UINT64_MAX, &number))
        snprintf(recipe->seed, sizeof recipe->seed, "%" PRIu64, number);
    else if (is_number(value))
        return error_set(error, "--seed is a word or a number from 0 to %" PRIu64 ", not '%s'",
                         UINT64_MAX, value);
    else if (!copy_text(recipe->seed, sizeof recipe->seed, "seed", value, error))
        return false;
    derive_seed(recipe);
    return true;
}

static bool set_floor(struct recipe *recipe, const char *value, struct error *error)
{
    uint64_t number = 0;
    if (!span_to_number(span_of(value), 1, FLOOR_COUNT, &number))
        return error_set(error, "--floor is a number from 1 to %d, not '%s'", FLOOR_COUNT, value);
    recipe->floor = (uint32_t)number;
    derive_seed(recipe);
    return true;
}

static bool set_size(struct recipe *recipe, const char *value, struct error *error)
{
    struct span rest = span_of(value);
    uint64_t width = 0;
    uint64_t height = 0;
    const char times = strchr(value, 'X') ? 'X' : 'x';
    if (!span_to_number(span_cut(&rest, times), 1, MAZE_SIDE_MAX, &width) ||
        !span_to_number(rest, 1, MAZE_SIDE_MAX, &height))
        return error_set(error,
                         "--size is WxH with sides from 1 to %d, such as 19x10, or fit in play; "
                         "not '%s'",
                         MAZE_SIDE_MAX, value);
    recipe->carving.width = (uint32_t)width;
    recipe->carving.height = (uint32_t)height;
    return true;
}

static bool set_algorithm(struct recipe *recipe, const char *value, struct error *error)
{
    recipe->carving.strategy = strategy_find(value);
    if (recipe->carving.strategy)
        return true;
    struct mem_stream known;
    mem_stream_open(&known);
    for (size_t i = 0; i < strategy_count(); i++)
        fprintf(known.file, "%s%s", i > 0 ? ", " : "", strategy_at(i)->name);
    error_set(error, "--algorithm is one of %s; not '%s'", mem_stream_close(&known), value);
    free(known.text);
    return false;
}

static bool set_braid(struct recipe *recipe, const char *value, struct error *error)
{
    uint64_t percent = 0;
    if (!span_to_number(span_of(value), 0, 100, &percent))
        return error_set(error, "--braid is a percentage from 0 to 100, not '%s'", value);
    recipe->carving.braid = (uint32_t)percent;
    return true;
}

static bool set_count(uint32_t *count, const char *option, uint32_t most, const char *value,
                      struct error *error)
{
    uint64_t number = 0;
    if (!span_to_number(span_of(value), 0, most, &number))
        return error_set(error, "--%s is a number from 0 to %" PRIu32 ", not '%s'", option, most,
                         value);
    *count = (uint32_t)number;
    return true;
}

static bool set_monsters(struct recipe *recipe, const char *value, struct error *error)
{
    struct roster roster;
    return roster_parse(NULL, value, &roster, error) &&
           copy_text(recipe->monsters, sizeof recipe->monsters, "monsters", value, error);
}

static bool set_difficulty(struct recipe *recipe, const char *value, struct error *error)
{
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        if (strcmp(value, difficulty_names[difficulty]) == 0) {
            recipe->difficulty = difficulty;
            return true;
        }
    }
    return error_set(error, "--difficulty is easy, normal or hard, not '%s'", value);
}

static bool set_switch(bool *state, const char *value, struct error *error)
{
    *state = strcmp(value, "yes") == 0;
    if (!*state && strcmp(value, "no") != 0)
        return error_set(error, "expected yes or no, not '%s'", value);
    return true;
}

static bool set_option(struct recipe *recipe, enum level_option option, const char *value,
                       struct error *error)
{
    switch (option) {
    case OPTION_PACK:
        return copy_text(recipe->pack, sizeof recipe->pack, names[option], value, error);
    case OPTION_LEVEL:
        return set_level(recipe, value, error);
    case OPTION_DAILY:
        return set_daily(recipe, value, error);
    case OPTION_EXPEDITION:
        return set_switch(&recipe->is_expedition, value, error);
    case OPTION_MAZE:
        return copy_text(recipe->maze_file, sizeof recipe->maze_file, names[option], value, error);
    case OPTION_MARKS:
        return set_marks(recipe, value, error);
    case OPTION_SEED:
        return set_seed(recipe, value, error);
    case OPTION_FLOOR:
        return set_floor(recipe, value, error);
    case OPTION_SIZE:
        return set_size(recipe, value, error);
    case OPTION_ALGORITHM:
        return set_algorithm(recipe, value, error);
    case OPTION_BRAID:
        return set_braid(recipe, value, error);
    case OPTION_HALLS:
        return set_count(&recipe->carving.halls, names[option], HALLS_MAX, value, error);
    case OPTION_MONSTERS:
        return set_monsters(recipe, value, error);
    case OPTION_GEMS:
        return set_count(&recipe->gems, names[option], GEMS_MAX, value, error);
    case OPTION_DIFFICULTY:
        return set_difficulty(recipe, value, error);
    case OPTION_RAIN:
        return set_switch(&recipe->rain, value, error);
    case OPTION_FOG:
        return set_switch(&recipe->fog, value, error);
    case OPTION_MOD:
        return copy_text(recipe->mod, sizeof recipe->mod, names[option], value, error);
    case LEVEL_OPTION_COUNT:
        break;
    }
    return error_set(error, "there is no such option");
}

bool recipe_set(struct recipe *recipe, enum level_option option, const char *value,
                struct error *error)
{
    struct recipe changed = *recipe;
    if (!set_option(&changed, option, value, error))
        return false;
    changed.given |= OPTION_BIT(option);
    *recipe = changed;
    return true;
}

const char *recipe_get(const struct recipe *recipe, enum level_option option,
                       char text[RECIPE_TEXT_MAX])
{
    const struct carving *carving = &recipe->carving;
    const bool is_carved = recipe_is_carved(recipe);
    const char *const words[LEVEL_OPTION_COUNT] = {
        [OPTION_PACK] = recipe->pack,
        [OPTION_LEVEL] = recipe->level_file,
        [OPTION_DAILY] = recipe->daily,
        [OPTION_EXPEDITION] = recipe->is_expedition ? "yes" : "",
        [OPTION_MAZE] = recipe->maze_file,
        [OPTION_MARKS] = recipe->marks,
        [OPTION_SEED] = recipe->seed,
        [OPTION_ALGORITHM] = is_carved ? carving->strategy->name : "",
        [OPTION_MONSTERS] = recipe->monsters,
        [OPTION_DIFFICULTY] = difficulty_names[recipe->difficulty],
        [OPTION_RAIN] = recipe->rain ? "yes" : "no",
        [OPTION_FOG] = recipe->fog ? "yes" : "no",
        [OPTION_MOD] = recipe->mod,
    };
    snprintf(text, RECIPE_TEXT_MAX, "%s", words[option] ? words[option] : "");
    if (option == OPTION_LEVEL && recipe->level > 0)
        snprintf(text, RECIPE_TEXT_MAX, "%" PRIu32, recipe->level);
    if (option == OPTION_FLOOR && recipe->floor > 0)
        snprintf(text, RECIPE_TEXT_MAX, "%" PRIu32, recipe->floor);
    if (option == OPTION_SIZE && is_carved)
        snprintf(text, RECIPE_TEXT_MAX, "%" PRIu32 "x%" PRIu32, carving->width, carving->height);
    if (option == OPTION_BRAID && is_carved)
        snprintf(text, RECIPE_TEXT_MAX, "%" PRIu32, carving->braid);
    if (option == OPTION_HALLS && (carving->halls > 0 || recipe_has(recipe, option)))
        snprintf(text, RECIPE_TEXT_MAX, "%" PRIu32, carving->halls);
    if (option == OPTION_GEMS && recipe->gems != GEMS_USUAL)
        snprintf(text, RECIPE_TEXT_MAX, "%" PRIu32, recipe->gems);
    return text;
}

void recipe_print(FILE *out, const struct recipe *recipe)
{
    for (enum level_option option = 0; option < LEVEL_OPTION_COUNT; option++) {
        char value[RECIPE_TEXT_MAX];
        recipe_get(recipe, option, value);
        const bool is_switch =
            option == OPTION_RAIN || option == OPTION_FOG || option == OPTION_EXPEDITION;
        if (!recipe_has(recipe, option) || (is_switch && strcmp(value, "no") == 0))
            continue;
        fprintf(out, " --%s", names[option]);
        if (!is_switch) {
            fputc(option == OPTION_DAILY ? '=' : ' ', out); /* an optional value needs the = */
            quote_shell(out, value);
        }
    }
}

char *recipe_text(const struct recipe *recipe)
{
    struct mem_stream stream;
    recipe_print(mem_stream_open(&stream), recipe);
    char *text = mem_stream_close(&stream);
    if (stream.length > 0)
        memmove(text, text + 1, stream.length);
    return text;
}
