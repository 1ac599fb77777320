#include "level_file.h"
#include "monkeymaze/level/aids.h"
#include "monkeymaze/level/hash.h"
#include "monkeymaze/level/recorded_level.h"

static const char sample[] = "title = The gate\n"
                             "lesson = An echo can hold a plate; try it.\n"
                             "needs = echo, whistle\n"
                             "\n"
                             "+---+---+---+---+---+---+\n" /* line 5 */
                             "| S           a | $     |\n"
                             "+   +---+---+---+   + B +\n"
                             "|     m     A     1   2 |\n"
                             "+   +---+---+---+   +   +\n"
                             "| \" |         G     | 3 |\n" /* line 10 */
                             "+---+---+---+---+---+---+\n"
                             "\n"
                             "guard = 1 2\n"
                             "sentry = 3 north\n"
                             "lesson key 2 = Now leave.\n" /* line 15 */
                             "solution = east 30, rewind 30,\n"
                             "solution = echo\n"
                             "difficulty = hard\n"
                             "rain = yes\n"
                             "[monkey]\n" /* line 20 */
                             "rest = 30000\n";

static const char *route_of(const struct post *post)
{
    char *letters = test_keep(mem_alloc(post->length + 1, 1));
    for (uint32_t i = 0; i < post->length; i++)
        letters[i] = (post->route[i].waypoint ? "NESW" : "nesw")[post->route[i].way];
    return letters;
}

TEST(all_that_is_drawn_is_there_and_nothing_else)
{
    struct level_bundle bundle = level_from(sample);
    ck_assert(bundle.level->maze->width == 6 && bundle.level->maze->height == 3);
    ck_assert(bundle.level->maze->start == 0 && bundle.level->exit == 15 &&
              bundle.level->monkey_home == 7);
    for (uint32_t room = 0; room < 18; room++)
        ck_assert_int_eq((bundle.level->ground[room] & GROUND_BUSH) != 0, room == 12);
    ck_assert(bundle.level->gem_count == 1 && bundle.level->gems[0] == 4);
    ck_assert(bundle.level->plate_count == 1 && bundle.level->plates[0].room == 3);
    ck_assert_uint_eq(bundle.level->gate_count, 2);
    ck_assert_uint_eq(bundle.level->gates[level_gate_at(bundle.level, 8, EAST)].letter,
                      bundle.level->plates[0].letter);
    ck_assert_uint_eq(bundle.level->gates[level_gate_at(bundle.level, 5, SOUTH)].letter, 1);
    ck_assert(maze_is_open(bundle.level->maze, 8, EAST) &&
              !maze_is_open(bundle.level->maze, 3, EAST));
    ck_assert_uint_eq(bundle.level->monster_count, 2);
    ck_assert(bundle.level->posts[0].room == 10 && bundle.level->posts[0].facing == EAST);
    ck_assert_str_eq(route_of(&bundle.level->posts[0]), "EW");
    ck_assert_str_eq(level_kind(bundle.level, FIRST_MONSTER + 1)->name, "sentry");
    ck_assert(bundle.level->posts[1].facing == NORTH && bundle.level->posts[1].length == 0);
    ck_assert(bundle.level->conditions.rain && bundle.level->conditions.difficulty == HARD);
    ck_assert_uint_eq(level_rules(bundle.level)->monkey.rest, 30000);
    level_bundle_free(bundle);
}

static void assert_has_the_samples_notes(struct level_bundle bundle)
{
    const struct metadata *metadata = bundle.metadata;
    ck_assert_str_eq(bundle.recipe->identity.title, "The gate");
    ck_assert_uint_eq(metadata->lesson_count, 3);
    ck_assert_str_eq(metadata_lesson(metadata, AT_START, NO_ROOM)->text,
                     "An echo can hold a plate; try it.");
    ck_assert_str_eq(metadata_lesson(metadata, ON_KEY, NO_ROOM)->text, "Now leave.");
    ck_assert_str_eq(metadata_lesson(metadata, IN_ROOM, 11)->text, "Now leave.");
    ck_assert(metadata->step_count == 3 && metadata->solution[1].move.is_rewind);
    ck_assert_int_eq(metadata->solution[2].move.command, COMMAND_ECHO);
}

static const char *stored_text(struct level_bundle bundle)
{
    struct mem_stream text;
    recorded_level_write(mem_stream_open(&text), bundle);
    return test_keep(mem_stream_close(&text));
}

TEST(a_stored_level_keeps_its_title_lessons_and_solution)
{
    struct level_bundle bundle = level_from(sample);
    assert_has_the_samples_notes(bundle);
    ck_assert_uint_eq(bundle.metadata->needs, AID_BIT(AID_ECHO) | AID_BIT(AID_WHISTLE));
    struct error error;
    struct lines lines = {.file = "r", .rest = span_of(stored_text(bundle)), .error = &error};
    struct level_bundle again = recorded_level_read(&lines);
    ck_assert_msg(again.level, "%s", error.message);
    assert_has_the_samples_notes(again);
    ck_assert(level_hash(again.level) == level_hash(bundle.level));
    ck_assert_str_eq(stored_text(again), stored_text(bundle));
    level_bundle_free(bundle);
    level_bundle_free(again);
}

static uint64_t hash_of(const char *text)
{
    struct level_bundle bundle = level_from(text);
    const uint64_t hash = level_hash(bundle.level);
    level_bundle_free(bundle);
    return hash;
}

static const struct {
    const char *part, *with;
} retypings[] = {
    {"\n", "\r\n"},
    {"\n", "\r"},
    {"\n", " \t\n"},
    {"\n", "\n\n"},
    {"\n", "\n\t  "},
    {"\n", " ; a comment, with = and |\n"},
    {"\n", "\n# +---+\n"},
    {" = ", "="},
    {" = ", "\t=  "},
    {" ", NO_BREAK_SPACE},
    {"The gate", "\"The gate\""},
    {"= 1 2", "= 1, 2"},
    {"= 1 2", "= (4,1) (5, 1) 1 east"},
    {"guard =", "monster guard ="},
    {"+ B +", "+-B-+"},
    {"| S           a |", "|S    .   .    a|"},
    {"30000\n", "30000"},
    {"rain = yes\n[monkey]\n", "[monkey]\nrain = yes\n"},
    {"[monkey]", BYTE_ORDER_MARK "[monkey]"}, /* as when two files are joined */
    {"guard =", BYTE_ORDER_MARK "guard ="},
};

TEST_EACH(how_it_was_typed_or_saved_makes_no_difference, COUNT_OF(retypings))
{
    const char *text = test_replace(sample, retypings[_i].part, retypings[_i].with);
    ck_assert_str_ne(text, sample);
    ck_assert(hash_of(text) == hash_of(sample));
    struct level_bundle bundle = level_from(text);
    assert_has_the_samples_notes(bundle);
    level_bundle_free(bundle);
}

static const struct {
    const char *before, *after;
} chats[] = {
    {"```\n", "```\n"},
    {"Here is my level:\n```ini\n", "```\nHave fun!\n"},
    {"  ````text\r\n", "  ````"},
    {"```", "; the end```"},
};

TEST_EACH(a_level_may_be_pasted_from_a_chat, COUNT_OF(chats))
{
    const char *text = test_format("%s%s%s", chats[_i].before, sample, chats[_i].after);
    ck_assert(hash_of(text) == hash_of(sample));
    struct level_bundle bundle = level_from(test_format("%s\nsolution = stop\n", text));
    ck_assert_str_eq(bundle.recipe->identity.title, "The gate");
    ck_assert_uint_eq(bundle.metadata->step_count, 4);
    level_bundle_free(bundle);
    ASSERT_CONTAINS(errors_of(test_replace(text, "rain = yes", "rain")), "found 'rain'");
}

static const struct {
    const char *written, *meant;
} titles[] = {
    {"Heist #2", "Heist #2"},
    {"#1 # 2 ; a comment", "#1 # 2"},
    {"\"A ; B\" # a comment", "A ; B"},
    {"'Tis Bob's'", "'Tis Bob's'"},
    {"Heist # a comment that would make this title much too long", "Heist"},
};

TEST_EACH(a_hash_in_a_title_is_text_in_a_file_and_in_a_recording, COUNT_OF(titles))
{
    struct level_bundle bundle = level_from(test_replace(sample, "The gate", titles[_i].written));
    struct error error;
    struct lines lines = {.file = "r", .rest = span_of(stored_text(bundle)), .error = &error};
    struct level_bundle again = recorded_level_read(&lines);
    ck_assert_msg(again.level, "%s", error.message);
    ck_assert_str_eq(again.recipe->identity.title, titles[_i].meant);
    level_bundle_free(bundle);
    level_bundle_free(again);
}

TEST(a_hash_is_text_in_a_chapter_and_a_lesson_and_a_comment_elsewhere)
{
    struct level_bundle bundle = level_from(
        test_format("chapter = Part #2\nlesson gem = Gem #1 is yours.\nfog = yes #no\n%s", sample));
    ck_assert_str_eq(bundle.metadata->chapter, "Part #2");
    ck_assert_str_eq(metadata_lesson(bundle.metadata, ON_GEM, NO_ROOM)->text, "Gem #1 is yours.");
    ck_assert(bundle.level->conditions.fog);
    level_bundle_free(bundle);
    const char *too_long = "Heist #2, whose title is much longer than a title may be";
    ASSERT_CONTAINS(errors_of(test_replace(sample, "The gate", too_long)), "at most 48 bytes");
}

TEST(a_hint_and_a_story_keep_all_of_their_punctuation)
{
    struct level_bundle bundle = level_from(
        test_format("story = \"Run\" ; he said # twice\nhint = Attends ; puis cours.\n%s", sample));
    ck_assert_str_eq(bundle.metadata->story.lines[0], "\"Run\" ; he said # twice");
    ck_assert_str_eq(bundle.metadata->hints[0].text, "Attends ; puis cours.");
    level_bundle_free(bundle);
}

TEST(a_story_has_up_to_three_lines_and_is_not_part_of_the_levels_content)
{
    const char *text = test_format("story = One.\nStory = Job #2.\n%s\nstory = Three.\n", sample);
    struct level_bundle told = level_from(text);
    struct level_bundle plain = level_from(sample);
    const struct story *story = &told.metadata->story;
    ck_assert_uint_eq(story->line_count, 3);
    ck_assert_str_eq(story->lines[1], "Job #2.");
    ck_assert_str_eq(story->lines[2], "Three.");
    ck_assert(identity_has_same_content(&told.recipe->identity, &plain.recipe->identity));
    level_bundle_free(told);
    level_bundle_free(plain);
    ASSERT_CONTAINS(errors_of(test_format("story = Zero.\n%s", text)), "at most 3 lines");
    level_bundle_free(level_from(test_format("story = %0100d\n%s", 0, sample)));
    ASSERT_CONTAINS(errors_of(test_format("story = %0101d\n%s", 0, sample)),
                    ":1:9: a line of a story has at most 100 bytes");
}

TEST_EACH(letter_case_makes_no_difference, 2)
{
    char *text = test_keep(mem_string(sample));
    for (char *letter = text; *letter; letter++)
        *letter = (char)(_i == 0 ? ascii_upper(*letter) : ascii_lower(*letter));
    ck_assert(hash_of(text) == hash_of(sample));
}

static const struct {
    const char *part, *with, *message;
} mistakes[] = {
    {"  m  ", "     ", "f:5:1: there is no monkey"},
    {"| S ", "|   ", "f:5:1: there is no start"},
    {"  G  ", "     ", "f:5:1: there is no exit"},
    {"| 3 |", "| S |", "f:10:23: a second start; the first is on line 6"},
    {"| 3 |", "|3m |", "f:10:23: this monkey is already drawn on line 8"},
    {"| 3 |", "| 2 |", "f:10:23: this point is already drawn on line 8"},
    {"| 3 |", "|100|", "f:10:22: a point is from 1 to 99"},
    {"| 3 |", "|3c |", "f:10:23: this plate has no gate: draw C"},
    {"| $ ", "|$$ ", "f:6:19: a room holds one gem"},
    {"  G     |", "  G |   |", "f:10:15: no way leads from the start to this exit"},
    {"|         G", "| $ |     G", "f:10:7: no way leads from the start to this gem"},
    {"|         G     | 3", "| 3 |     G     |  ", "f:14:10: no way leads from the start to this"},
    {"| 3 |", "| x |", "f:10:23: expected S, G, m"},
    {"| \" |", "| \xe2\x80\x9c |",
     "f:10:3: expected S, G, m, \", $, a plate from a to d, or a "
     "point from 1 to 99, found '\xe2\x80\x9c'"},
    {"|     m", "|\tm", "f:8:2: a tab"},
    {"     A  ", "     E  ", "f:8:13: expected |, a blank or a gate from A to D, found 'E'"},
    {"+ B +", "+-- +", "f:7:22: expected ---, blanks or one gate"},
    {"1   2 |", "1   2 A", "f:8:25: the outer wall must be whole"},
    {"1   2 |", "1   2", "f:8:24: this row is shorter"},
    {"1   2 |", "1   2 | |", "f:8:26: this row is longer"},
    {"+   +---+---+---+   + B +\n", "", "f:7:1: expected a row of walls"},
    {"+---+---+---+---+---+---+\n\n", "", "f:10:1: the drawing is cut off"},
    {"+---+---+---+---+---+---+\n|", "+--+--+\n|", "f:5:1: the top wall must be like"},
    {"guard =", "gaurd =", "f:13:1: unknown name or kind of monster 'gaurd'; did you mean 'guard'"},
    {"title =", "titel =", "f:1:1: unknown name or kind of monster 'titel'; did you mean 'title'"},
    {"= 1 2", "= 1 7", "f:13:11: the drawing has no point '7'"},
    {"= 1 2", "= 1 (6,0)", "f:13:11: '(6,0)' is not a room from (0,0) to (5,2)"},
    {"= 1 2", "= 1", "f:13:9: a monster needs a second point"},
    {"= 1 2", "= 1 via", "f:13:14: a point must follow 'via'"},
    {"= 1 2", "= ,", "f:13:10: the drawing has no point"},
    {"3 north", "3 up", "f:14:12: expected a point, via, north"},
    {"3 north", "3 north 2", "f:14:18: nothing may follow the facing"},
    {"title = The gate", "The gate", "f:1:1: expected 'name = value'"},
    {"title = The gate", "title = ; none", "f:1:1: 'title' has no value"},
    {"rain = yes", "title = B", "f:19:1: title is already set on line 1"},
    {"rain = yes", "rain = 1", "f:19:8: expected yes or no"},
    {"rain = yes", "mod = nowhere", "f:19:7: there is no folder nowhere"},
    {"= hard", "= h\xc3\xa4rd", "f:18:14: difficulty is easy, normal or hard"},
    {"echo, whistle", "echo, luck", "f:3:15: 'luck' is not one of"},
    {"rewind 30", "rewnd 30", "f:16:21: unknown move 'rewnd'; did you mean 'rewind'"},
    {"rewind 30", "wait 90000", "f:16:21: a solution has at most 90000 ticks"},
    {"lesson key 2", "lesson keys", "f:15:8: a lesson is for a point, or for start"},
    {"lesson key 2", "lesson start", "f:15:16: there is already a lesson"},
    {"rest =", "nap =", "f:21:1: [monkey] has no rule 'nap'"},
    {"rest = 30000", "fog = no\n  rest = soon", "f:22:10: rest is a whole number"},
    {"[monkey]", "[monster ogre]", "f:20:10: unknown kind of monster 'ogre'"},
    {"rest = 30000", BYTE_ORDER_MARK "[monster ogre]", "f:21:10: unknown kind of monster 'ogre'"},
    {"needs = echo, whistle", "[player]", "f:3:1: the drawing must come before any [heading]"},
    {sample, "", "f:1:1: there is no drawing"},
};

TEST_EACH(a_mistake_has_its_place, COUNT_OF(mistakes))
{
    const char *text = test_replace(sample, mistakes[_i].part, mistakes[_i].with);
    ASSERT_CONTAINS(errors_of(text), mistakes[_i].message);
}

static const char *repeated(const char *part, uint32_t count)
{
    struct mem_stream text;
    mem_stream_open(&text);
    for (uint32_t i = 0; i < count; i++)
        fputs(part, text.file);
    return test_keep(mem_stream_close(&text));
}

static const char *corridor(const char *room, uint32_t count, const char *lines)
{
    const char *wall = repeated("---+", count + 1);
    return test_format("+%s\n|%sSmG|\n+%s\n%s", wall, repeated(room, count), wall, lines);
}

TEST(what_is_past_a_limit_is_refused)
{
    ASSERT_CONTAINS(errors_of(corridor("    ", 1, "")), "a level has from 3 to 65536 rooms");
    ASSERT_CONTAINS(errors_of(corridor("    ", MAZE_SIDE_MAX, "")), "4096 rooms a side");
    ASSERT_CONTAINS(errors_of(corridor(" $  ", GEMS_MAX + 1, "")), "f:2:35: a level has at most");
    ASSERT_CONTAINS(errors_of(corridor("   A", GATES_MAX + 1, "")), "at most 32 gates");
    ASSERT_CONTAINS(errors_of(corridor("aaaA", 11, "")), "at most 32 plates");
    ASSERT_CONTAINS(errors_of(corridor("    ", 600, "guard = (0,0) (513,0)")), "1024 steps");
    const char *crowd = repeated("guard = (0,0) east\n", MONSTERS_MAX + 1);
    ASSERT_CONTAINS(errors_of(corridor("    ", 2, crowd)), "f:1004:9: a level has at most 1000");
    const char *steps = repeated("solution = stop\n", STEPS_MAX + 1);
    ASSERT_CONTAINS(errors_of(corridor("    ", 2, steps)), "at most 2000 moves");
    const char *words = repeated("word ", 40);
    ASSERT_CONTAINS(errors_of(corridor("    ", 2, test_format("title = %s", words))), "48 bytes");
    ASSERT_CONTAINS(errors_of(corridor("    ", 2, test_format("lesson = %s", words))), "156");
}

TEST(a_patrol_takes_shortest_ways_unless_it_is_sent_via_a_point)
{
    struct level_bundle bundle = level_from("+---+---+---+\n"
                                            "| 1       Sm|\n"
                                            "+   +---+   +\n"
                                            "| 3   G   2 |\n"
                                            "+---+---+---+\n"
                                            "guard = 1 2\n"
                                            "guard = 1 via 3 2 south\n");
    ck_assert_str_eq(route_of(&bundle.level->posts[0]), "EesNww");
    ck_assert_str_eq(route_of(&bundle.level->posts[1]), "SeeNww");
    level_bundle_free(bundle);
}

TEST(the_players_options_win_over_the_files_and_its_rules_over_its_mods)
{
    test_write("set/mod/rules.ini", "[monkey]\nrest = 7\nmeal = 9\n");
    const char *text = test_replace(sample, "rain = yes", "mod = mod");
    struct recipe recipe = recipe_default();
    struct error error;
    ck_assert(recipe_set(&recipe, OPTION_DIFFICULTY, "easy", &error));
    struct level_bundle bundle =
        level_file_read(test_scratch("set/a.level"), span_of(text), &recipe, NULL);
    ck_assert_ptr_nonnull(bundle.level);
    ck_assert_int_eq(bundle.level->conditions.difficulty, EASY);
    ck_assert(level_rules(bundle.level)->monkey.rest == 30000 &&
              level_rules(bundle.level)->monkey.meal == 9);
    level_bundle_free(bundle);
}

static const struct {
    const char *line;
    bool has_whistle, has_bananas, has_echoes;
} tool_lines[] = {
    {"", true, true, true},
    {"tools = none", false, false, false},
    {"tools = Echo", false, false, true},
    {"tools = whistle, banana", true, true, false},
    {"tools = banana\n[player]\nwhistle = 9\n[hard]\nechoes = 2", false, true, false},
};

TEST_EACH(the_tools_line_takes_away_the_tools_that_it_does_not_list, COUNT_OF(tool_lines))
{
    struct level_bundle bundle = level_from(corridor("    ", 2, tool_lines[_i].line));
    const struct rules *rules = level_rules(bundle.level);
    ck_assert_int_eq(rules->player.whistle > 0, tool_lines[_i].has_whistle);
    ck_assert_int_eq(rules->player.bananas > 0, tool_lines[_i].has_bananas);
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        ck_assert_int_eq(rules->difficulties[difficulty].echoes > 0, tool_lines[_i].has_echoes);
    level_bundle_free(bundle);
}

TEST_EACH(a_level_without_stakes_has_no_lives_and_unlimited_rewind, 2)
{
    struct level_bundle bundle =
        level_from(corridor("    ", 2, _i ? "stakes = no" : "stakes = yes"));
    for (enum difficulty difficulty = NORMAL; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const struct difficulty_rules *rules = &level_rules(bundle.level)->difficulties[difficulty];
        ck_assert_int_eq(rules->lives == 0, _i);
        ck_assert_int_eq(rules->rewind == REWIND_UNLIMITED, _i);
    }
    level_bundle_free(bundle);
}

TEST(a_wrong_tool_or_stake_is_named)
{
    ASSERT_CONTAINS(errors_of(corridor("    ", 2, "tools = echo, bush")), "not 'bush'");
    ASSERT_CONTAINS(errors_of(corridor("    ", 2, "tools = echo, rope")), "not 'rope'");
    ASSERT_CONTAINS(errors_of(corridor("    ", 2, "stakes = high")), "yes or no, not 'high'");
}
