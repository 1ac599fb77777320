/* Makes the level that a draft describes. The level file reader stops at the first mistake, but a
 * half-made level must still be shown. So after a mistake, this builds a level for drawing from the
 * parts that can be understood, and finds the room that the mistake is about. */
#include <stdlib.h>
#include <string.h>

#include "draft_text.h"
#include "format/monster_line.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/mod.h"

static uint32_t room_in_drawing(const struct draft *draft, const char *at)
{
    const struct maze *maze = draft->maze;
    for (uint32_t y = 0; y < maze->height; y++) {
        const struct span row = draft->lines.rows[2 * y + 1];
        if (at > row.start && at < row.start + (size_t)maze->width * ROOM_PITCH)
            return y * maze->width + (uint32_t)(at - row.start - 1) / ROOM_PITCH;
    }
    return NO_ROOM;
}

/* The place is a mark in the drawing, or a word that names a room. Rooms and their names are only
 * preceded by ASCII, so the column is a number of bytes. */
static uint32_t room_at_place(const struct draft *draft, uint32_t line_number, uint32_t column)
{
    struct span rest = span_of(draft->lines.text);
    struct ini_line line = {0};
    while (line.number < line_number)
        if (!ini_next_line(&rest, &line))
            return NO_ROOM;
    if (column > line.text.length)
        return NO_ROOM;
    span_take(&line.text, column - 1);
    if (line.kind != INI_ENTRY || line.content.start[0] == '|')
        return room_in_drawing(draft, line.text.start);
    uint32_t room = NO_ROOM;
    for (struct span word; room == NO_ROOM && level_text_next_word(&line.text, &word);)
        room = draft_room_named(draft, word);
    return room;
}

/* A mistake in a mod, or one without a place, keeps its whole message. */
static struct draft_mistake locate(const struct draft *draft, const struct diagnostic *error)
{
    struct draft_mistake mistake = {.room = NO_ROOM};
    if (error->line == 0 || strcmp(error->file, draft->path) != 0) {
        error_set(&mistake.error, "%s", error->message);
        return mistake;
    }
    mistake.room = room_at_place(draft, error->line, error->column);
    error_set(&mistake.error, "%s (line %u)", error->cause, (unsigned)error->line);
    return mistake;
}

/* A mod or rules with a mistake are left out. */
static struct cast *make_cast(const struct draft *draft)
{
    const struct phrase mod = draft_entry(draft, entry_names[NAME_MOD]);
    struct cast *cast = NULL;
    if (mod.text[0]) {
        char *folder = file_folder(draft->path);
        char *path = file_join(folder, mod.text);
        cast = mod_load(mod.text[0] == '/' ? mod.text : path, NULL, false);
        free(path);
        free(folder);
    }
    if (!cast)
        cast = cast_load(NULL, 0, NULL, false);
    rules_read(&cast->rules, draft->path, span_of(draft->lines.rules), NULL);
    return cast;
}

static void add_room(const struct draft *draft, struct level *level, uint32_t room)
{
    if (draft_has_mark(draft, room, MARK_BUSH))
        level->ground[room] |= GROUND_BUSH;
    if (draft_has_mark(draft, room, MARK_MONKEY))
        level->monkey_home = room;
    if (level->exit == NO_ROOM && maze_is_exit(level->maze, room))
        level->exit = room;
    if (draft_has_mark(draft, room, MARK_GEM) && level->gem_count < GEMS_MAX)
        level->gems[level->gem_count++] = room;
    for (uint32_t letter = 0; letter < GATE_LETTERS; letter++)
        if (draft_has_mark(draft, room, (char)(MARK_PLATE + letter)) &&
            level->plate_count < PLATES_MAX)
            level->plates[level->plate_count++] = (struct plate){room, letter};
    for (enum direction side = EAST; side <= SOUTH; side++) {
        const uint32_t letter = (uint32_t)(draft_side(draft, room, side) - MARK_GATE);
        if (letter < GATE_LETTERS && level->gate_count < GATES_MAX)
            level->gates[level->gate_count++] = (struct gate){room, side, letter};
    }
}

/* A route only has to be connected to the monster's own post. If it is not, the monster stands. */
static void add_monster(const struct draft *draft, struct level_grid *grid, uint32_t number)
{
    struct level *level = grid->level;
    const struct draft_monster monster = draft_monster(draft, number);
    if (monster.stop_count == 0)
        return;
    const uint32_t kind = rules_find_kind(level_rules(level), span_of(monster.kind));
    if (flood_distance(grid->from_start, monster.stops[0].room) == FLOOD_FAR)
        flood_within(grid->from_start, monster.stops[0].room, FLOOD_FAR);
    if (monster_line_read(grid, kind == NO_KIND ? 0 : kind,
                          draft_monster_entry(draft, number)->value))
        return;
    struct post *post = &level->posts[level->monster_count - 1];
    post->room = monster.stops[0].room;
    post->facing = monster.facing == NO_DIRECTION ? NORTH : monster.facing;
    post->length = 0;
}

static struct level_bundle make_for_drawing(const struct draft *draft, struct recipe recipe)
{
    struct error ignored;
    struct level_text lines = draft->lines;
    lines.error = &ignored;
    recipe_preset(&recipe, OPTION_DIFFICULTY, draft_entry(draft, entry_names[NAME_DIFFICULTY]).text,
                  &ignored);
    struct level *level =
        recipe_make_level(&recipe, level_grid_read_maze(&lines), make_cast(draft));
    level->monkey_home = level->maze->start;
    for (uint32_t room = 0; room < maze_room_count(level->maze); room++)
        add_room(draft, level, room);
    struct level_grid grid = {.level_text = &lines,
                              .level = level,
                              .from_start = flood_new(level->maze),
                              .flood = flood_new(level->maze)};
    memcpy(grid.points, draft->points, sizeof grid.points);
    const uint32_t count = smaller(draft_monster_count(draft), MONSTERS_MAX);
    for (uint32_t number = 0; number < count; number++)
        add_monster(draft, &grid, number);
    level_grid_release(&grid);
    return level_bundle_new(level, &recipe);
}

struct level_bundle draft_level(const struct draft *draft, struct draft_mistake *mistake)
{
    struct recipe recipe = recipe_default();
    recipe.source.kind = SOURCE_LEVEL_FILE;
    snprintf(recipe.source.path, sizeof recipe.source.path, "%s", draft->path);
    struct diagnostics diagnostics = {0};
    struct level_bundle bundle =
        level_file_read(draft->path, draft_text(draft), &recipe, &diagnostics);
    *mistake = (struct draft_mistake){.room = NO_ROOM};
    if (!bundle.level) {
        *mistake = locate(draft, diagnostics_find_error(&diagnostics));
        bundle = make_for_drawing(draft, recipe);
    }
    diagnostics_release(&diagnostics);
    return bundle;
}
