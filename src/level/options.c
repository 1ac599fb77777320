#include "monkeymaze/level/options.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "generate/monster_counts.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/rng.h"
#include "monkeymaze/maze/halls.h"
#include "monkeymaze/maze/marks.h"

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

static bool set_file(struct recipe *recipe, enum source_kind kind, const char *option,
                     const char *path, struct error *error)
{
    recipe->source = (struct level_source){.kind = kind};
    return copy_text(recipe->source.path, sizeof recipe->source.path, option, path, error);
}

static bool set_pack(struct recipe *recipe, const char *value, struct error *error)
{
    return set_file(recipe, strcmp(value, PACK_CLASSIC) == 0 ? SOURCE_CLASSIC : SOURCE_PACK, "pack",
                    value, error);
}

/* The length of any pack but the classic one is checked when its folder is read. */
static bool set_level(struct recipe *recipe, const char *value, struct error *error)
{
    struct level_source *source = &recipe->source;
    if (!is_number(value) || strcmp(value, "-") == 0) {
        if (recipe_has(recipe, OPTION_PACK))
            return error_set(error, "with --pack, --level is a number, not '%s'", value);
        return set_file(recipe, SOURCE_LEVEL_FILE, "level", value, error);
    }
    const uint32_t last = source->kind == SOURCE_PACK ? PACK_LEVELS_MAX : CLASSIC_LENGTH;
    uint64_t number = 0;
    if (!span_to_number(span_of(value), 1, last, &number))
        return error_set(error, "--level is a number from 1 to %" PRIu32 " or a file, not '%s'",
                         last, value);
    if (source->kind != SOURCE_PACK)
        *source = (struct level_source){.kind = SOURCE_CLASSIC, .path = PACK_CLASSIC};
    source->number = (uint32_t)number;
    return true;
}

static bool set_daily(struct recipe *recipe, const char *value, struct error *error)
{
    recipe->source = (struct level_source){.kind = SOURCE_DAILY};
    return date_parse(span_of(value), &recipe->source.date) ||
           error_set(error, "--daily takes a date such as 2026-12-31, not '%s'", value);
}

static bool set_puzzle(struct recipe *recipe, const char *value, struct error *error)
{
    const enum grade grade = (enum grade)span_find_word(span_of(value), grade_names, GRADE_COUNT);
    if (recipe->source.kind == SOURCE_DAILY) /* A daily puzzle has its grade as a preset. */
        recipe->source.is_daily_puzzle = true;
    else
        recipe->source = (struct level_source){.kind = SOURCE_PUZZLE};
    recipe->source.grade = grade;
    return grade < GRADE_COUNT ||
           error_set(error, "--puzzle is gentle, tricky or fiendish, not '%s'", value);
}

static bool set_maze(struct recipe *recipe, const char *value, struct error *error)
{
    return set_file(recipe, SOURCE_MAZE_FILE, "maze", value, error);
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
    if (recipe_floor(recipe) > 0)
        seed = rng_seeded(seed, RNG_FLOOR, recipe_floor(recipe)).state;
    recipe->carving.seed = seed;
}

/* A number that is too large or negative is refused, and not taken as a word. */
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
    if (recipe->source.kind == SOURCE_EXPEDITION)
        recipe->source.number = (uint32_t)number;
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
    struct monster_counts counts;
    return monster_counts_parse(NULL, value, &counts, error) &&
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

static bool set_expedition(struct recipe *recipe, const char *value, struct error *error)
{
    bool is_on = false;
    if (!set_switch(&is_on, value, error))
        return false;
    if (is_on)
        recipe->source = (struct level_source){.kind = SOURCE_EXPEDITION};
    return true;
}

static bool set_halls(struct recipe *recipe, const char *value, struct error *error)
{
    return set_count(&recipe->carving.halls, "halls", HALLS_MAX, value, error);
}

static bool set_gems(struct recipe *recipe, const char *value, struct error *error)
{
    return set_count(&recipe->gems, "gems", GEMS_MAX, value, error);
}

static bool set_rain(struct recipe *recipe, const char *value, struct error *error)
{
    return set_switch(&recipe->rain, value, error);
}

static bool set_fog(struct recipe *recipe, const char *value, struct error *error)
{
    return set_switch(&recipe->fog, value, error);
}

static bool set_mod(struct recipe *recipe, const char *value, struct error *error)
{
    return copy_text(recipe->mod, sizeof recipe->mod, "mod", value, error);
}

static void put_text(char text[RECIPE_TEXT_MAX], bool is_in_force, const char *value)
{
    if (is_in_force)
        snprintf(text, RECIPE_TEXT_MAX, "%s", value);
}

static void put_number(char text[RECIPE_TEXT_MAX], bool is_in_force, uint32_t value)
{
    if (is_in_force)
        snprintf(text, RECIPE_TEXT_MAX, "%" PRIu32, value);
}

static void get_pack(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_text(text, recipe->source.kind == SOURCE_PACK || recipe_has(recipe, OPTION_PACK),
             recipe->source.path);
}

static void get_level(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    const struct level_source *source = &recipe->source;
    const bool is_in_pack = source->kind == SOURCE_PACK || source->kind == SOURCE_CLASSIC;
    put_text(text, source->kind == SOURCE_LEVEL_FILE, source->path);
    put_number(text, is_in_pack && source->number > 0, source->number);
}

static void get_daily(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_text(text, recipe->source.kind == SOURCE_DAILY, recipe->source.date.text);
}

static void get_puzzle(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_text(text, recipe_is_puzzle(recipe), grade_names[recipe->source.grade]);
}

static void get_expedition(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_text(text, recipe->source.kind == SOURCE_EXPEDITION, "yes");
}

static void get_maze(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_text(text, recipe->source.kind == SOURCE_MAZE_FILE, recipe->source.path);
}

static void get_marks(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_text(text, true, recipe->marks);
}

static void get_seed(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_text(text, true, recipe->seed);
}

static void get_floor(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_number(text, recipe_floor(recipe) > 0, recipe_floor(recipe));
}

static void get_size(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    if (recipe_is_carved(recipe))
        snprintf(text, RECIPE_TEXT_MAX, "%" PRIu32 "x%" PRIu32, recipe->carving.width,
                 recipe->carving.height);
}

static void get_algorithm(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_text(text, recipe_is_carved(recipe), recipe->carving.strategy->name);
}

static void get_braid(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_number(text, recipe_is_carved(recipe), recipe->carving.braid);
}

static void get_halls(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_number(text, recipe->carving.halls > 0 || recipe_has(recipe, OPTION_HALLS),
               recipe->carving.halls);
}

static void get_monsters(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_text(text, true, recipe->monsters);
}

static void get_gems(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_number(text, recipe->gems != GEMS_USUAL, recipe->gems);
}

static void get_difficulty(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_text(text, true, difficulty_names[recipe->difficulty]);
}

static void get_rain(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_text(text, true, recipe->rain ? "yes" : "no");
}

static void get_fog(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_text(text, true, recipe->fog ? "yes" : "no");
}

static void get_mod(const struct recipe *recipe, char text[RECIPE_TEXT_MAX])
{
    put_text(text, true, recipe->mod);
}

#define CARVING                                                                          \
    (OPTION_BIT(OPTION_SIZE) | OPTION_BIT(OPTION_ALGORITHM) | OPTION_BIT(OPTION_BRAID) | \
     OPTION_BIT(OPTION_HALLS))
#define OTHER_MAZES \
    (OPTION_BIT(OPTION_DAILY) | OPTION_BIT(OPTION_MAZE) | OPTION_BIT(OPTION_SEED) | CARVING)

const struct option_row level_options[LEVEL_OPTION_COUNT] = {
    [OPTION_PACK] = {"pack", "P", "heist, classic (the default), or a folder of level files",
                     .choices = "heist classic", .is_path = true, .excludes = OTHER_MAZES,
                     .set = set_pack, .get = get_pack},
    [OPTION_LEVEL] = {"level", "N|FILE", "a level of the pack, or a level file",
                      .choices = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16", .is_path = true,
                      .excludes = OTHER_MAZES, .set = set_level, .get = get_level},
    [OPTION_DAILY] = {"daily", "[=DATE]", "the level of the day (UTC), the same for everyone",
                      .excludes = OTHER_MAZES, .set = set_daily, .get = get_daily},
    /* It accepts a difficulty, which changes nothing, so that a script may always give one. */
    [OPTION_PUZZLE] = {"puzzle", "[=GRADE]", "a puzzle: gentle, tricky (the default) or fiendish",
                       .choices = "gentle tricky fiendish",
                       .excludes = ~(OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_DIFFICULTY)),
                       .set = set_puzzle, .get = get_puzzle},
    /* Friends compare expeditions, so only the seed and the difficulty may change one. */
    [OPTION_EXPEDITION] = {"expedition", NULL,
                           "ten floors on one set of lives, with a shop between",
                           .excludes = ~(OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_FLOOR) |
                                         OPTION_BIT(OPTION_DIFFICULTY)),
                           .set = set_expedition, .get = get_expedition},
    [OPTION_MAZE] = {"maze", "FILE", "read the maze from a file; - is standard input",
                     .is_path = true, .excludes = CARVING, .set = set_maze, .get = get_maze},
    [OPTION_MARKS] = {"marks", "LIST", "what its characters mean: wall=*,floor=-C,start=E,exit=X",
                      .choices = "wall= floor= start= exit=", .set = set_marks, .get = get_marks},
    [OPTION_SEED] =
        {"seed", "S", "a number or a word (default: random)", .set = set_seed, .get = get_seed,
         .form = {"Seed", "Type a word or a number. Left or right picks one at random.", {NULL}}},
    [OPTION_FLOOR] = {"floor", "N", "that floor alone, of --expedition or of its recording",
                      .choices = "1 2 3 4 5 6 7 8 9 10", .set = set_floor, .get = get_floor},
    [OPTION_SIZE] = {"size", "WxH", "rooms; in play, fit fills the window (default: 19x10)",
                     .choices = "fit 19x10", .set = set_size, .get = get_size,
                     .form = {"Size",
                              "In rooms. A maze that is larger than the window scrolls.",
                              {"9x5", "13x7", "19x10", "fit", "29x15", "39x20", "64x64", "128x128",
                               "256x256"}}},
    /* Its choices and its values in the form come from the table of strategies. */
    [OPTION_ALGORITHM] = {"algorithm", "A", "how the maze is carved (default: the first):",
                          .set = set_algorithm, .get = get_algorithm, .form.label = "Carving"},
    [OPTION_BRAID] = {"braid", "P", "percent of dead ends opened into loops (default: 50)",
                      .set = set_braid, .get = get_braid,
                      .form = {"Loops",
                               "The percentage of dead ends that are opened into loops.",
                               {"0", "25", "50", "75", "100"}}},
    [OPTION_HALLS] =
        {"halls", "N", "open rectangles among the corridors (default: 0)", .set = set_halls,
         .get = get_halls,
         .form = {"Halls",
                  "Open places, where light spreads. A small maze gets as many as fit.",
                  {"", "1", "2", "3", "5", "10", "30", "100"}}},
    [OPTION_MONSTERS] = {"monsters", "N", "0 to 1000, or kinds: guard=2,brute=1,sentry=1,hound=1",
                         .choices = "guard= brute= sentry= hound= watchman=", .set = set_monsters,
                         .get = get_monsters,
                         .form = {"Monsters",
                                  "Usually there is one guard for every 60 rooms.",
                                  {"", "0", "1", "2", "4", "6", "guard=2,hound=1",
                                   "brute=2,sentry=2", "guard=2,brute=1,sentry=1,hound=1"}}},
    [OPTION_GEMS] = {"gems", "N", "0 to 8 (default: 3, or as many as fit)", .set = set_gems,
                     .get = get_gems,
                     .form = {"Gems",
                              "Usually there are three. Taking them all earns a star.",
                              {"", "0", "1", "2", "5", "8"}}},
    [OPTION_DIFFICULTY] = {"difficulty", "D", "easy, normal or hard", .choices = "easy normal hard",
                           .set = set_difficulty, .get = get_difficulty,
                           .form = {"Difficulty",
                                    "It sets lives, rewind, echoes, sight and the pace of a chase.",
                                    {"easy", "normal", "hard"}}},
    [OPTION_RAIN] =
        {"rain", NULL, "showers that cut the monsters' sight", .set = set_rain, .get = get_rain,
         .form = {"Rain", "Showers cut the monsters' sight to one room.", {"no", "yes"}}},
    [OPTION_FOG] = {"fog", NULL, "show only the rooms you have seen", .set = set_fog,
                    .get = get_fog,
                    .form = {"Fog", "Only the rooms that you have seen are drawn.", {"no", "yes"}}},
    [OPTION_MOD] = {"mod", "DIR", "use the rules and machines in a folder", .is_path = true,
                    .set = set_mod, .get = get_mod},
};

enum level_option level_option_find(struct span name)
{
    enum level_option option = 0;
    while (option < LEVEL_OPTION_COUNT && !span_is(name, level_options[option].name))
        option++;
    return option;
}
