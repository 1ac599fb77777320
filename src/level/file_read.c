/* A level file becomes a sheet, its drawing a maze, and its mod and rules a cast. Then the marks
 * and the entries furnish the level that those make. */
#include <stdlib.h>

#include "entries.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/mod.h"

/* rules_read would make a new kind of it, and only a mod can give that a machine. */
static bool check_heading(const struct sheet *sheet, const struct rules *rules, struct span line)
{
    span_skip(&line, BYTE_ORDER_MARK); /* as ini_read does */
    struct span inside = span_trim(line);
    struct span word;
    if (!span_skip(&inside, "["))
        return true;
    inside = span_cut(&inside, ']');
    if (!span_next_word(&inside, &word) || !span_spells(word, "monster"))
        return true;
    const struct span name = span_trim(inside);
    for (uint32_t kind = 0; kind < rules->kind_count; kind++)
        if (span_spells(name, rules->kinds[kind].name))
            return true;
    return sheet_fail(sheet, name.start, "unknown kind of monster '%.*s'; a new kind needs a mod",
                      SPAN_SHOWN(name));
}

/* They are read behind blank lines, so that a complaint has the line of the level file. */
static bool read_rules(const struct sheet *sheet, struct rules *rules, FILE *complaints)
{
    struct span rest = sheet->rules;
    struct span line;
    while (span_next_line(&rest, &line)) {
        if (!check_heading(sheet, rules, line)) {
            error_print(complaints, sheet->error);
            return false;
        }
    }
    struct mem_stream text;
    mem_stream_open(&text);
    for (uint32_t number = 1; number < sheet->rules_line; number++)
        fputc('\n', text.file);
    fputs(sheet->rules.start, text.file);
    const bool is_read =
        rules_read(rules, sheet->file, span_of(mem_stream_close(&text)), complaints);
    free(text.text);
    return is_read;
}

static struct cast *read_cast(const struct sheet *sheet, const char *mod, FILE *complaints)
{
    struct cast *cast =
        *mod ? mod_load(mod, complaints, false) : cast_load(NULL, 0, complaints, false);
    if (!cast || sheet->rules.length == 0 || read_rules(sheet, &cast->rules, complaints))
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
    snprintf(named.name, sizeof named.name, "%s", file_name(file));
    if (sheet_read(&sheet, file, text, &error))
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
