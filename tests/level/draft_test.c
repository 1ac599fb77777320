/* Tests the edits of a level file's text, and the document that undoes and saves them. */
#include <stdlib.h>

#include "monkeymaze/level/document.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/hash.h"
#include "support/test.h"

#define DRAWING                          \
    "+---+---+---+---+\n"                \
    "| S   1 |     $ |  ; the top row\n" \
    "+   +---+   +   +\n"                \
    "| m       2   G |\n"                \
    "+---+---+---+---+\n"
#define LEVEL                                                    \
    "; A comment.\n"                                             \
    "title = Old  ; and another\n"                               \
    "lesson 1 = Look.\n" DRAWING "guard = 2 (3,0) ; on patrol\n" \
    "[player]\n"                                                 \
    "bananas = 1\n"

static struct error error;

static struct draft *draft_of(const char *text)
{
    struct draft *draft = draft_new("a.level", span_of(text), &error);
    ck_assert_msg(draft, "%s", error.message);
    return draft;
}

/* Checks that the edits so far have replaced `part` of LEVEL and nothing else. Frees the draft. */
static void assert_change(struct draft *draft, const char *part, const char *with)
{
    ASSERT_CONTAINS(LEVEL, part);
    ck_assert_str_eq(draft_text(draft).start, test_replace(LEVEL, part, with));
    draft_free(draft);
}

TEST(an_edit_of_the_drawing_changes_only_its_own_characters)
{
    struct draft *draft = draft_of(LEVEL);
    ck_assert(draft_set_side(draft, 1, EAST, MARK_GATE + 1, &error));
    assert_change(draft, "1 |", "1 B");
    draft = draft_of(LEVEL);
    ck_assert(draft_set_side(draft, 1, SOUTH, MARK_OPENING, &error));
    assert_change(draft, "+   +---+   +", "+   +   +   +");
    draft = draft_of(LEVEL);
    ck_assert(draft_add_mark(draft, 1, MARK_START, &error));
    assert_change(draft, "| S   1 |", "|     1S|");
}

TEST(an_edit_of_a_line_keeps_its_comment)
{
    struct draft *draft = draft_of(LEVEL);
    ck_assert(draft_set_entry(draft, "title", "New ; title", &error));
    ASSERT_TEXT(draft_entry(draft, "title").text, "New ; title");
    assert_change(draft, "Old", "\"New ; title\"");
    draft = draft_of(LEVEL);
    struct draft_monster guard = draft_monster(draft, 0);
    guard.stop_count = 1;
    draft_change_monster(draft, 0, &guard);
    assert_change(draft, "2 (3,0)", "2 north");
    draft = draft_of(LEVEL);
    draft_remove_monster(draft, 0);
    assert_change(draft, "guard = 2 (3,0)", "");
}

TEST(new_lines_go_where_the_reader_understands_them)
{
    struct draft *draft = draft_of(LEVEL);
    ck_assert(draft_set_entry(draft, "needs", "echo", &error));
    assert_change(draft, "Look.\n", "Look.\nneeds = echo\n");
    draft = draft_of(LEVEL);
    ck_assert(
        draft_add_monster(draft, &(struct draft_monster){"hound", WEST, 1, {{5, false}}}, &error));
    assert_change(draft, "patrol\n", "patrol\nhound = (1,1) west\n");
    draft = draft_of(LEVEL);
    draft_set_rule(draft, "level", "must-be-unseen", "no");
    draft_set_rule(draft, "level", "must-be-unseen", "yes");
    assert_change(draft, "= 1\n", "= 1\n\n[level]\nmust-be-unseen = yes\n");
}

TEST(a_solution_replaces_the_one_before)
{
    struct draft *draft = draft_of(LEVEL "solution = west 5\nsolution = west 6\n");
    struct moves moves = {0};
    struct span wrong;
    ck_assert(moves_parse(span_of("south 10, east 30"), &moves, &wrong, &error));
    ck_assert(draft_set_solution(draft, &moves, &error));
    moves_release(&moves);
    assert_change(draft, "= 1\n", "= 1\nsolution = south 10, east 30\n");
}

TEST(shrinking_moves_the_exit_inwards_and_shortens_routes)
{
    struct draft *draft = draft_of(LEVEL);
    ck_assert(draft_resize(draft, 3, 3, &error));
    assert_change(draft, DRAWING "guard = 2 (3,0)",
                  "+---+---+---+\n"
                  "| S   1 |   |  ; the top row\n"
                  "+   +---+   +\n"
                  "| m       2G|\n"
                  "+   +   +   +\n"
                  "|           |\n"
                  "+---+---+---+\n"
                  "guard = 2 north");
}

TEST(an_edit_that_is_refused_says_why_and_changes_nothing)
{
    struct draft *draft = draft_of(LEVEL);
    ck_assert(!draft_set_side(draft, 3, EAST, MARK_OPENING, &error));
    ASSERT_CONTAINS(error.message, "outer wall");
    ck_assert(!draft_remove_mark(draft, 7, MARK_EXIT, &error));
    ASSERT_CONTAINS(error.message, "Move it instead");
    ck_assert(!draft_resize(draft, 1, 3, &error));
    ASSERT_CONTAINS(error.message, "lesson on line 3");
    ck_assert(!draft_resize(draft, DRAFT_SIDE_MAX + 1, 2, &error));
    ASSERT_CONTAINS(error.message, "at most 100 rooms");
    ck_assert(!draft_set_entry(draft, "title", "\"A\" ; B", &error));
    ck_assert_str_eq(draft_text(draft).start, LEVEL);
    draft_free(draft);
}

static const struct {
    const char *part, *with, *cause;
    uint32_t room;
} mistakes[] = {
    {"+---+   +   +\n", "+---+---+---+\n", "no way leads from the start to this gem (line 5)", 3},
    {"| m      ", "| m   a  ", "this plate has no gate", 5},
    {"guard", "gaurd", "unknown name or kind of monster", 6},
    {"(3,0)", "9", "no point '9'", NO_ROOM},
    {"bananas = 1", "bananas = many", "(line 11)", NO_ROOM},
};

TEST_EACH(a_draft_with_a_mistake_still_gives_a_level_with_everything_in_it, COUNT_OF(mistakes))
{
    struct draft *draft = draft_of(test_replace(LEVEL, mistakes[_i].part, mistakes[_i].with));
    struct draft_mistake mistake;
    struct level_bundle bundle = draft_level(draft, &mistake);
    ASSERT_CONTAINS(mistake.error.message, mistakes[_i].cause);
    ck_assert_uint_eq(mistake.room, mistakes[_i].room);
    ck_assert_uint_eq(bundle.level->gems[0], 3);
    ck_assert_uint_eq(bundle.level->monkey_home, 4);
    ck_assert_uint_eq(bundle.level->monster_count, 1);
    ck_assert_uint_eq(bundle.level->posts[0].room, 6);
    level_bundle_free(bundle);
    draft_free(draft);
}

TEST(a_file_that_changed_on_disk_is_noticed_and_can_be_loaded)
{
    const char *path = test_write("a.level", LEVEL);
    struct document document;
    ck_assert(document_open(&document, path, &error));
    ck_assert(!document_would_overwrite(&document, path));
    ck_assert(document_would_overwrite(&document, test_write("b.level", LEVEL)));
    test_write("a.level", DRAWING);
    ck_assert(document_would_overwrite(&document, path));
    ck_assert(document_reload(&document, &error));
    ck_assert(!document_would_overwrite(&document, path));
    ck_assert(document_undo(&document));
    ck_assert_str_eq(draft_text(document.draft).start, LEVEL);
    ck_assert(document_is_modified(&document));
    document_release(&document);
}

/* Returns the same level as people really save it. */
static const char *text_in_style(uint32_t style)
{
    switch (style % 8) {
    case 0:
        return LEVEL;
    case 1:
        return test_format(BYTE_ORDER_MARK "%s", test_replace(LEVEL, "\n", "\r\n"));
    case 2:
        return test_replace(LEVEL, "\n", "\r");
    case 3:
        return test_replace(LEVEL, "  ", NO_BREAK_SPACE " ");
    case 4:
        return test_replace(LEVEL, "\n", " \n\t  ");
    case 5:
        return "Try this:\n```" DRAWING "guard = 2 (3,0)```\nHave fun ; A comment. ; the top row";
    case 6:
        return "; A comment.\n" DRAWING "[level]\ncalm = 50\nmonster guard = 2 west";
    default:
        return test_format("; the top row\n; A comment.\n%s",
                           test_read(test_source("assets/heist/07-the-doorman.level")));
    }
}

static void edit_monster(struct draft *draft, struct rng *rng, uint32_t room)
{
    const uint32_t count = draft_monster_count(draft);
    const uint32_t number = rng_below(rng, count + 1);
    if (number == count) {
        const enum direction facing = (enum direction)rng_below(rng, DIRECTION_COUNT + 1);
        ck_assert(draft_add_monster(
            draft, &(struct draft_monster){"hound", facing, 1, {{room, false}}}, &error));
        ck_assert_uint_eq(draft_monster_at(draft, room), count);
    } else if (rng_below(rng, 2) == 0) {
        struct draft_monster monster = draft_monster(draft, number);
        monster.stops[monster.stop_count++] = (struct draft_stop){room, rng_below(rng, 2) == 0};
        draft_change_monster(draft, number, &monster);
        ck_assert_uint_eq(draft_monster(draft, number).stops[monster.stop_count - 1].room, room);
    } else {
        draft_remove_monster(draft, number);
        ck_assert_uint_eq(draft_monster_count(draft), count - 1);
    }
}

static void carve(struct draft *draft, struct rng *rng)
{
    const struct maze *maze = draft_maze(draft);
    struct maze *walls = maze_carve(
        &(struct carving){rng_next(rng), maze->width, maze->height, strategy_at(0), 50, 0});
    draft_set_walls(draft, walls);
    for (uint32_t room = 0; room < maze_room_count(walls); room++)
        for (enum direction side = EAST; side <= SOUTH; side++)
            if (!ascii_is_letter(draft_side(draft, room, side)))
                ck_assert(maze_is_open(walls, room, side) ==
                          maze_is_open(draft_maze(draft), room, side));
    maze_free(walls);
}

/* Makes one edit and checks that it took effect. Returns false if it was refused. */
static bool edit_at_random(struct draft *draft, struct rng *rng)
{
    static const char *const titles[] = {"", "Plain", "A ; B", "No. #2", "Caf\xc3\xa9"};
    const uint32_t room = rng_below(rng, maze_room_count(draft_maze(draft)));
    const enum direction side = rng_below(rng, 2) ? EAST : SOUTH;
    const char in_side = "|  A"[rng_below(rng, 4)];
    const char in_room = "SGm$\"a"[rng_below(rng, 6)];
    const char *title = titles[rng_below(rng, COUNT_OF(titles))];
    struct move move = {.command = COMMAND_NONE, .ticks = 1 + room};
    switch (rng_below(rng, 9)) {
    case 0:
        if (!draft_set_side(draft, room, side, in_side, &error))
            return false;
        ck_assert_int_eq(draft_side(draft, room, side), in_side);
        return true;
    case 1:
        if (!draft_add_mark(draft, room, in_room, &error))
            return false;
        ck_assert(draft_has_mark(draft, room, in_room));
        return true;
    case 2:
        if (!draft_remove_mark(draft, room, in_room, &error))
            return false;
        ck_assert(!draft_has_mark(draft, room, in_room));
        return true;
    case 3:
        edit_monster(draft, rng, room);
        return true;
    case 4:
        return draft_resize(draft, 1 + rng_below(rng, 18), 1 + rng_below(rng, 9), &error);
    case 5:
        carve(draft, rng);
        return true;
    case 6:
        ck_assert(draft_set_entry(draft, "title", title, &error));
        ASSERT_TEXT(draft_entry(draft, "title").text, title);
        return true;
    case 7:
        draft_set_rule(draft, "level", "must-be-unseen", side == EAST ? "yes" : "no");
        return true;
    default:
        return draft_set_solution(draft, &(struct moves){&move, 1}, &error);
    }
}

/* The game reads the saved file as the level that the editor shows, or finds the same mistake. */
static void assert_saved_level_is_same(struct document *document)
{
    ck_assert(document_save(document, document->path, &error));
    struct file file;
    ck_assert(file_read(document->path, LEVEL_FILE_LIMIT, &file, &error));
    const struct recipe recipe = recipe_default();
    struct draft_mistake mistake;
    struct level_bundle shown = draft_level(document->draft, &mistake);
    struct level_bundle loaded = level_file_read(document->path, file.text, &recipe, NULL);
    ck_assert((loaded.level == NULL) == (mistake.error.message[0] != '\0'));
    if (loaded.level)
        ck_assert_uint_eq(level_hash(loaded.level), level_hash(shown.level));
    else /* Edits can only wall something off, or leave a plate without its gate. */
        ck_assert_msg(strstr(mistake.error.message, "no way leads") ||
                          strstr(mistake.error.message, "has no gate") ||
                          strstr(mistake.error.message, "can be reached"),
                      "%s", mistake.error.message);
    level_bundle_free(shown);
    level_bundle_free(loaded);
    file_release(&file);
}

TEST_EACH(random_edits_survive_saving_and_undoing_them_all_gives_the_original_bytes, 32)
{
    const char *original = text_in_style((uint32_t)_i);
    const char *path = test_write("a.level", original);
    struct rng rng = {(uint64_t)_i};
    struct document document;
    ck_assert_msg(document_open(&document, path, &error), "%s", error.message);
    for (uint32_t step = 1; step <= 100; step++) {
        const bool is_accepted = edit_at_random(document.draft, &rng);
        ck_assert(!document_record(&document, rng_below(&rng, 4) == 0) || is_accepted);
        if (rng_below(&rng, 10) == 0)
            document_undo(&document);
        if (step % 25 == 0)
            assert_saved_level_is_same(&document);
    }
    while (document_redo(&document))
        continue;
    const char *edited = test_format("%s", draft_text(document.draft).start);
    ck_assert_str_ne(edited, original);
    ASSERT_CONTAINS(edited, "; A comment.");
    ASSERT_CONTAINS(edited, "; the top row");
    if (strstr(original, "\r\n"))
        ck_assert(!strchr(test_replace(edited, "\r\n", ""), '\n'));
    while (document_undo(&document))
        continue;
    ck_assert(document_save(&document, path, &error));
    ck_assert_str_eq(test_read(path), original);
    while (document_redo(&document))
        continue;
    ck_assert_str_eq(draft_text(document.draft).start, edited);
    document_release(&document);
}
