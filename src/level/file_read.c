/* A level file becomes a sheet, its drawing a maze, and its mod and rules a cast. Then the marks
 * and the entries furnish the level that those make. */
#include "entries.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/mod.h"

/* rules_read would make a new kind of it, and only a mod can give that a machine. */
static bool check_heading(const struct sheet *sheet, const struct rules *rules,
                          const struct ini_line *line)
{
    struct span rest = line->name;
    struct span word;
    if (!span_next_word(&rest, &word) || !span_spells(word, "monster"))
        return true;
    const struct span name = span_trim(rest);
    for (uint32_t kind = 0; kind < rules->kind_count; kind++)
        if (span_spells(name, rules->kinds[kind].name))
            return true;
    error_set(sheet->error, "unknown kind of monster '%.*s'; a new kind needs a mod",
              SPAN_SHOWN(name));
    return ini_locate(sheet->error, sheet->file, ini_place_of(line, name.start));
}

static bool read_rules(const struct sheet *sheet, struct rules *rules, FILE *complaints)
{
    struct span rest = span_of(sheet->rules);
    struct ini_line line = {0};
    while (ini_next_line(&rest, &line)) {
        if (line.kind == INI_HEADING && !check_heading(sheet, rules, &line)) {
            error_print(complaints, sheet->error);
            return false;
        }
    }
    return rules_read(rules, sheet->file, span_of(sheet->rules), complaints);
}

static struct cast *read_cast(const struct sheet *sheet, const char *mod, FILE *complaints)
{
    struct cast *cast =
        *mod ? mod_load(mod, complaints, false) : cast_load(NULL, 0, complaints, false);
    if (!cast || sheet->rules[0] == '\0' || read_rules(sheet, &cast->rules, complaints))
        return cast;
    cast_free(cast);
    return NULL;
}

static bool furnish(const struct sheet *sheet, struct level *level)
{
    struct sketch sketch;
    const bool is_read = sketch_furnish(&sketch, sheet, level) && entries_read_contents(&sketch);
    sketch_release(&sketch);
    return is_read;
}

static struct level *read_level(const struct sheet *sheet, struct recipe recipe, FILE *complaints)
{
    struct maze *maze = entries_read_options(sheet, &recipe) ? sketch_maze(sheet) : NULL;
    if (!maze) {
        error_print(complaints, sheet->error);
        return NULL;
    }
    struct cast *cast = read_cast(sheet, recipe.mod, complaints);
    if (!cast) {
        maze_free(maze);
        return NULL;
    }
    struct level *level = recipe_make_level(&recipe, maze, cast);
    if (furnish(sheet, level))
        return level;
    error_print(complaints, sheet->error);
    level_free(level);
    return NULL;
}

struct level *level_file_read(const char *file, struct span text, const struct recipe *recipe,
                              FILE *complaints)
{
    struct error error;
    struct sheet sheet;
    struct level *level = NULL;
    struct recipe named = *recipe;
    const bool is_read = sheet_read(&sheet, file, text, &error);
    named.identity = sheet_identity(&sheet);
    if (is_read)
        level = read_level(&sheet, named, complaints);
    else
        error_print(complaints, &error);
    sheet_release(&sheet);
    return level;
}

struct maze *level_file_read_maze(const char *file, struct span text, struct error *error)
{
    struct sheet sheet;
    struct maze *maze = sheet_read(&sheet, file, text, error) ? sketch_maze(&sheet) : NULL;
    sheet_release(&sheet);
    return maze;
}
