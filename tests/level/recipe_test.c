#include "monkeymaze/level/options.h"
#include "monkeymaze/level/recipe.h"
#include "support/test.h"

static void set(struct recipe *recipe, const char *name, const char *value)
{
    struct error error;
    ck_assert_msg(recipe_set(recipe, level_option_find(span_of(name)), value, &error), "%s",
                  error.message);
}

static const char *printed(const struct recipe *recipe)
{
    struct mem_stream text;
    recipe_print(mem_stream_open(&text), recipe);
    return test_keep(mem_stream_close(&text));
}

static const struct {
    const char *name, *value, *printed;
} choices[] = {
    {"level", "16", " --level 16"},
    {"daily", "2028-02-29", " --daily=2028-02-29"},
    {"daily", "2000-02-29", " --daily=2000-02-29"},
    {"maze", "my maze.txt", " --maze 'my maze.txt'"},
    {"marks", "wall=*,floor=, ", " --marks 'wall=*,floor=, '"},
    {"seed", "18446744073709551615", " --seed 18446744073709551615"},
    {"seed", "$(banana)", " --seed '$(banana)'"},
    {"size", "4096x1", " --size 4096x1"},
    {"algorithm", "bfs", " --algorithm bfs"},
    {"braid", "0", " --braid 0"},
    {"monsters", "1000", " --monsters 1000"},
    {"monsters", "guard=2,hound=1", " --monsters guard=2,hound=1"},
    {"difficulty", "hard", " --difficulty hard"},
    {"rain", "yes", " --rain"},
    {"fog", "yes", " --fog"},
    {"fog", "no", ""},
    {"mod", "mine", " --mod mine"},
};

TEST_EACH(an_option_reads_back_and_prints_for_the_shell, COUNT_OF(choices))
{
    struct recipe recipe = recipe_default();
    const enum level_option option = level_option_find(span_of(choices[_i].name));
    ck_assert_str_eq(level_options[option].name, choices[_i].name);
    ck_assert(!recipe_has(&recipe, option));
    set(&recipe, choices[_i].name, choices[_i].value);
    char text[RECIPE_TEXT_MAX];
    ck_assert_str_eq(recipe_get(&recipe, option, text), choices[_i].value);
    ck_assert_str_eq(printed(&recipe), choices[_i].printed);
}

static const struct {
    enum level_option option;
    const char *value, *allowed;
} refusals[] = {
    {OPTION_LEVEL, "0", "from 1 to 16"},
    {OPTION_LEVEL, "17", "from 1 to 16"},
    {OPTION_DAILY, "2027-02-29", "a date such as"},
    {OPTION_DAILY, "2100-02-29", "a date such as"},
    {OPTION_DAILY, "2027-13-01", "a date such as"},
    {OPTION_DAILY, "2027-1-1", "a date such as"},
    {OPTION_DAILY, "02027-1-01", "a date such as"},
    {OPTION_MARKS, "door=D", "wall=, floor=, start= or exit="},
    {OPTION_MAZE, "", "from 1 to"},
    {OPTION_SEED, "", "a word or a number"},
    {OPTION_SEED, "-1", "a word or a number"},
    {OPTION_SEED, "18446744073709551616", "from 0 to 18446744073709551615"},
    {OPTION_SIZE, "0x5", "sides from 1 to 4096"},
    {OPTION_SIZE, "7", "WxH"},
    {OPTION_SIZE, "5x5x5", "WxH"},
    {OPTION_SIZE, "4097x1", "sides from 1 to 4096"},
    {OPTION_ALGORITHM, "dsf", "dfs, bfs"},
    {OPTION_BRAID, "101", "from 0 to 100"},
    {OPTION_MONSTERS, "1001", "from 0 to 1000"},
    {OPTION_MONSTERS, "guard", "guard=2,hound=1"},
    {OPTION_MONSTERS, "=2", "guard=2,hound=1"},
    {OPTION_MONSTERS, "", "guard=2,hound=1"},
    {OPTION_MONSTERS, "guard=600,hound=401", "from 0 to 1000"},
    {OPTION_DIFFICULTY, "tough", "easy, normal or hard"},
    {OPTION_RAIN, "maybe", "yes or no"},
};

TEST_EACH(a_refusal_names_the_value_and_what_is_allowed_and_changes_nothing, COUNT_OF(refusals))
{
    const enum level_option option = refusals[_i].option;
    struct recipe recipe = recipe_default();
    struct error error;
    char before[RECIPE_TEXT_MAX];
    char after[RECIPE_TEXT_MAX];
    recipe_get(&recipe, option, before);
    ck_assert(!recipe_set(&recipe, option, refusals[_i].value, &error));
    ASSERT_CONTAINS(error.message, test_format("'%s'", refusals[_i].value));
    ASSERT_CONTAINS(error.message, refusals[_i].allowed);
    ck_assert_str_eq(recipe_get(&recipe, option, after), before);
    ck_assert_uint_eq(recipe.given, 0);
}

TEST(a_seed_is_a_number_however_it_is_padded_or_a_word_of_at_most_200_bytes)
{
    struct recipe recipe = recipe_default();
    set(&recipe, "seed", "007");
    ck_assert(recipe.carving.seed == 7 && strcmp(recipe.seed, "7") == 0);
    set(&recipe, "seed", test_format("%200s", "a"));
    ck_assert_uint_ne(recipe.carving.seed, 7);
    struct error error;
    ck_assert(!recipe_set(&recipe, OPTION_SEED, test_format("%201s", "a"), &error));
    ASSERT_CONTAINS(error.message, "from 1 to 200 bytes");
}

TEST(options_are_printed_in_one_order_and_an_unknown_one_is_not_found)
{
    struct recipe recipe = recipe_default();
    set(&recipe, "rain", "yes");
    set(&recipe, "size", "9X7");
    set(&recipe, "seed", "42");
    ck_assert_str_eq(printed(&recipe), " --seed 42 --size 9x7 --rain");
    ck_assert_uint_eq(level_option_find(span_of("snow")), LEVEL_OPTION_COUNT);
}

static bool go_together(enum level_option one, enum level_option other)
{
    struct recipe recipe = recipe_default();
    struct error error;
    recipe.given = 1u << one | 1u << other;
    if (recipe_check(&recipe, &error))
        return true;
    ASSERT_CONTAINS(error.message, level_options[one].name);
    ASSERT_CONTAINS(error.message, level_options[other].name);
    return false;
}

TEST(only_one_option_may_settle_the_walls)
{
    ck_assert(!go_together(OPTION_LEVEL, OPTION_DAILY));
    ck_assert(!go_together(OPTION_DAILY, OPTION_SEED));
    ck_assert(!go_together(OPTION_MAZE, OPTION_BRAID));
    ck_assert(go_together(OPTION_MAZE, OPTION_SEED));
    ck_assert(go_together(OPTION_LEVEL, OPTION_DIFFICULTY));
}

TEST(marks_need_a_maze_file)
{
    struct recipe recipe = recipe_default();
    struct error error;
    set(&recipe, "marks", "floor=-");
    ck_assert(!recipe_check(&recipe, &error));
    ASSERT_CONTAINS(error.message, "needs --maze");
    set(&recipe, "maze", "mine.txt");
    ck_assert(recipe_check(&recipe, &error));
}

/* The reason why that drawing makes no level, or "". */
static const char *objection_to(const char *drawing)
{
    struct recipe recipe = recipe_default();
    struct error error;
    set(&recipe, "maze", drawing ? test_write("maze", drawing) : test_scratch("absent"));
    struct maze *maze = recipe_make_maze(&recipe, NULL, &error);
    const bool is_fine = maze && level_accepts_maze(maze, &error);
    maze_free(maze);
    return is_fine ? "" : test_format("%s", error.message);
}

TEST(a_maze_file_must_exist_and_have_a_way_out_and_three_rooms_to_walk)
{
    static const char frame[] = "+---+---+---+\n%s\n+---+---+---+\n";
    ck_assert_str_eq(objection_to(test_format(frame, "| S       G |")), "");
    ASSERT_CONTAINS(objection_to(test_format(frame, "| S     | G |")), "cannot be finished");
    ASSERT_CONTAINS(objection_to(test_format(frame, "| S   G |   |")), "and this has 2");
    ASSERT_CONTAINS(objection_to(NULL), "absent");
}

TEST(a_level_has_from_3_to_65536_rooms)
{
    struct error error;
    ck_assert(level_accepts_size(1, 3, &error) && level_accepts_size(256, 256, &error));
    ck_assert(!level_accepts_size(2, 1, &error) && !level_accepts_size(257, 256, &error));
    ASSERT_CONTAINS(error.message, "257x256 is 65792");
}
