/* Reads a level file. Its lines are sorted first (level_text.h). The grid then gives a maze
 * (level_grid.h), and the mod and the rules give a cast. Finally, the marks in the grid and the
 * "name = value" entries fill the level that is made from those two. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/phrase.h"
#include "monkeymaze/base/suggest.h"
#include "monkeymaze/level/aids.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/mod.h"
#include "monkeymaze/level/options.h"
#include "monster_line.h"

static bool read_title(const struct level_text *level_text, struct span value,
                       char title[TITLE_MAX + 1])
{
    if (value.length > TITLE_MAX)
        return level_text_fail(level_text, value.start, "a title or a chapter has at most %d bytes",
                               TITLE_MAX);
    snprintf(title, TITLE_MAX + 1, "%.*s", (int)value.length, value.start);
    return true;
}

/* Returns the value in the form that the command line uses. The caller frees it. */
static char *option_value(const struct level_text *level_text, enum level_option option,
                          struct span value)
{
    char *text = mem_copy(value.start, value.length);
    if (option == OPTION_MOD && text[0] != '/') {
        char *folder = file_folder(level_text->file);
        char *path = file_join(folder, text);
        free(folder);
        free(text);
        return path;
    }
    if (option != OPTION_MOD && option != OPTION_SEED)
        for (char *letter = text; *letter; letter++)
            *letter = ascii_lower(*letter);
    return text;
}

static bool read_option(const struct level_text *level_text, enum entry_name name,
                        struct span value, struct recipe *recipe)
{
    const enum level_option option = level_option_find(span_of(entry_names[name]));
    char *text = option_value(level_text, option, value);
    struct error cause;
    const bool is_set = recipe_preset(recipe, option, text, &cause);
    free(text);
    if (!is_set) /* The message's leading dashes are skipped. */
        return level_text_fail(level_text, value.start, "%s",
                               cause.message + strspn(cause.message, "-"));
    if (option == OPTION_MOD && !recipe_has(recipe, option) && !file_is_folder(recipe->mod))
        return level_text_fail(level_text, value.start, "there is no folder %s", recipe->mod);
    return true;
}

/* Reads the title and the options, which are needed before the level can be made. */
static bool read_options(const struct level_text *level_text, struct recipe *recipe)
{
    uint32_t set_on_line[NAME_LESSON] = {0};
    for (uint32_t i = 0; i < level_text->entry_count; i++) {
        const struct entry *entry = &level_text->entries[i];
        const enum entry_name name = level_text_find_name(entry->name);
        if (name >= NAME_LESSON)
            continue;
        if (set_on_line[name] > 0)
            return level_text_fail(level_text, entry->name.start,
                                   "%s is already set on line %" PRIu32, entry_names[name],
                                   set_on_line[name]);
        set_on_line[name] = entry->line.number;
        if (name == NAME_TITLE && !read_title(level_text, entry->value, recipe->identity.title))
            return false;
        if (name >= NAME_MOD && name <= NAME_FOG &&
            !read_option(level_text, name, entry->value, recipe))
            return false;
    }
    return true;
}

static bool add_lesson(const struct level_grid *grid, struct metadata *metadata, struct span when,
                       struct span text)
{
    const struct level_text *level_text = grid->level_text;
    const enum occasion occasion = (enum occasion)span_find_word(when, occasion_names, IN_ROOM);
    uint32_t room = NO_ROOM;
    if (occasion == IN_ROOM && ascii_is_letter(when.start[0]))
        return level_text_fail(level_text, when.start,
                               "a lesson is for a point, or for start, seen, caught, rewind, echo, "
                               "whistle, hidden, slip, gate, gem or key; not '%.*s'",
                               SPAN_SHOWN(when));
    if (occasion == IN_ROOM && !level_grid_find_point(grid, when, &room))
        return false;
    if (!metadata_add_lesson(metadata, occasion, room, text, level_text->error))
        return level_text_locate(level_text, text.start);
    return true;
}

static bool read_lesson(const struct level_grid *grid, struct metadata *metadata,
                        struct span occasions, struct span text)
{
    if (occasions.length == 0)
        occasions = span_of(occasion_names[AT_START]);
    struct span when;
    while (level_text_next_word(&occasions, &when))
        if (!add_lesson(grid, metadata, when, text))
            return false;
    return true;
}

/* A point may follow the word "hint". It names the room that the screen marks. */
static bool read_hint(const struct level_grid *grid, struct metadata *metadata, struct span points,
                      struct span text)
{
    const struct level_text *level_text = grid->level_text;
    uint32_t room = NO_ROOM;
    struct span point;
    if (level_text_next_word(&points, &point) && !level_grid_find_point(grid, point, &room))
        return false;
    if (level_text_next_word(&points, &point))
        return level_text_fail(level_text, point.start, "a hint marks at most one room");
    return metadata_add_hint(metadata, room, text, level_text->error) ||
           level_text_locate(level_text, text.start);
}

static bool read_echo_par(const struct level_grid *grid, struct metadata *metadata,
                          struct span value)
{
    uint64_t count = 0;
    if (!span_to_number(value, 1, ECHOES_MAX, &count))
        return level_text_fail(grid->level_text, value.start,
                               "echo-par is a number from 1 to %d, not '%.*s'", ECHOES_MAX,
                               SPAN_SHOWN(value));
    metadata->echo_par = (uint32_t)count;
    return true;
}

static bool read_ideas(const struct level_grid *grid, struct metadata *metadata, struct span list)
{
    struct span word;
    while (level_text_next_word(&list, &word))
        if (!metadata_add_idea(metadata, word, grid->level_text->error))
            return level_text_locate(grid->level_text, word.start);
    return true;
}

static bool read_solution(const struct level_grid *grid, struct metadata *metadata,
                          const struct entry *entry)
{
    const struct level_text *level_text = grid->level_text;
    const uint32_t first_column = ini_place_of(&entry->line, entry->value.start).column;
    struct span rest = entry->value;
    while (rest.length > 0) {
        const struct span text = span_trim(span_cut(&rest, ','));
        struct placed_move step = {.line = entry->line.number,
                                   .column =
                                       first_column + (uint32_t)(text.start - entry->value.start)};
        if (!move_parse(text, &step.move, level_text->error) ||
            !metadata_add_step(metadata, step, level_text->error))
            return level_text_locate(level_text, text.start);
    }
    return true;
}

static bool read_needs(const struct level_grid *grid, struct metadata *metadata, struct span list)
{
    struct span word;
    while (level_text_next_word(&list, &word)) {
        uint32_t aid = 0;
        if (!aids_parse(word, &aid, grid->level_text->error))
            return level_text_locate(grid->level_text, word.start);
        metadata->needs |= aid;
    }
    return true;
}

/* The tools that are not listed are taken away on every difficulty, whatever the rules say. */
static bool read_tools(const struct level_grid *grid, struct span list)
{
    struct rules *rules = &grid->level->cast->rules;
    uint32_t tools = 0;
    struct span word;
    const bool is_none = span_spells(list, "none");
    while (!is_none && level_text_next_word(&list, &word)) {
        const uint32_t tool = span_find_word(word, aid_names, AID_COUNT);
        if (!(AID_BIT(tool) & TOOL_AIDS))
            return level_text_fail(
                grid->level_text, word.start,
                "tools is none, or a list of whistle, banana and echo; not '%.*s'",
                SPAN_SHOWN(word));
        tools |= AID_BIT(tool);
    }
    if (!(tools & AID_BIT(AID_WHISTLE)))
        rules->player.whistle = 0;
    if (!(tools & AID_BIT(AID_BANANA)))
        rules->player.bananas = 0;
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        if (!(tools & AID_BIT(AID_ECHO)))
            rules->difficulties[difficulty].echoes = 0;
    return true;
}

static bool read_stakes(const struct level_grid *grid, struct span value)
{
    if (span_spells(value, "no"))
        rules_remove_stakes(&grid->level->cast->rules);
    else if (!span_spells(value, "yes"))
        return level_text_fail(grid->level_text, value.start, "stakes is yes or no, not '%.*s'",
                               SPAN_SHOWN(value));
    return true;
}

static bool read_monster(const struct level_grid *grid, struct span name, struct span points)
{
    const struct rules *rules = level_rules(grid->level);
    struct suggestion suggestion = suggest_for(name);
    for (uint32_t kind = 0; kind < rules->kind_count; kind++) {
        if (span_spells(name, rules->kinds[kind].name))
            return monster_line_read(grid, kind, points);
        suggest_consider(&suggestion, span_of(rules->kinds[kind].name));
    }
    for (enum entry_name other = 0; other < NAME_MONSTER; other++)
        suggest_consider(&suggestion, span_of(entry_names[other]));
    return level_text_fail(grid->level_text, name.start, "unknown name or kind of monster '%.*s'%s",
                           SPAN_SHOWN(name), suggestion.hint);
}

static bool read_tiles(const struct level_grid *grid, struct metadata *metadata, struct span value)
{
    struct phrase choices = {0};
    for (const struct asset *asset = assets; asset->path; asset++) {
        struct span path = span_of(asset->path);
        if (!span_skip(&path, "tiles/"))
            continue;
        const struct span name = span_cut(&path, '.');
        snprintf(metadata->tiles, sizeof metadata->tiles, "%.*s", SPAN_SHOWN(name));
        if (span_spells(value, metadata->tiles))
            return true;
        phrase_add_item(&choices, "%s", metadata->tiles);
    }
    return level_text_fail(grid->level_text, value.start, "unknown tiles '%.*s'; there are %s",
                           SPAN_SHOWN(value), choices.text);
}

static bool read_prize(const struct level_grid *grid, struct metadata *metadata, struct span value)
{
    const size_t prize = span_find_word(value, prize_names, PRIZE_COUNT);
    if (prize == PRIZE_COUNT)
        return level_text_fail(grid->level_text, value.start, "prize is key or idol, not '%.*s'",
                               SPAN_SHOWN(value));
    metadata->prize = (enum prize)prize;
    return true;
}

static bool read_content(const struct level_grid *grid, struct metadata *metadata,
                         const struct entry *entry)
{
    const enum entry_name name = level_text_find_name(entry->name);
    struct span rest = entry->name;
    struct span first;
    span_next_word(&rest, &first);
    if (name <= NAME_FOG) /* read_options has already read it. */
        return true;
    if (name == NAME_CHAPTER)
        return read_title(grid->level_text, entry->value, metadata->chapter);
    if (name == NAME_STORY)
        return metadata_add_story_line(metadata, entry->value, grid->level_text->error) ||
               level_text_locate(grid->level_text, entry->value.start);
    if (name == NAME_TILES)
        return read_tiles(grid, metadata, entry->value);
    if (name == NAME_PRIZE)
        return read_prize(grid, metadata, entry->value);
    if (name == NAME_NEEDS)
        return read_needs(grid, metadata, entry->value);
    if (name == NAME_TOOLS)
        return read_tools(grid, entry->value);
    if (name == NAME_STAKES)
        return read_stakes(grid, entry->value);
    if (name == NAME_ECHO_PAR)
        return read_echo_par(grid, metadata, entry->value);
    if (name == NAME_IDEAS)
        return read_ideas(grid, metadata, entry->value);
    if (span_spells(first, entry_names[NAME_HINT]))
        return read_hint(grid, metadata, rest, entry->value);
    if (name == NAME_SOLUTION)
        return read_solution(grid, metadata, entry);
    if (span_spells(first, entry_names[NAME_LESSON]))
        return read_lesson(grid, metadata, span_trim(rest), entry->value);
    if (span_spells(first, entry_names[NAME_MONSTER]) && rest.length > 0)
        return read_monster(grid, span_trim(rest), entry->value);
    return read_monster(grid, entry->name, entry->value);
}

/* Reads the monsters and the metadata, which refer to rooms of the level. */
static bool read_contents(const struct level_grid *grid, struct metadata *metadata)
{
    for (uint32_t i = 0; i < grid->level_text->entry_count; i++)
        if (!read_content(grid, metadata, &grid->level_text->entries[i]))
            return false;
    return true;
}

/* Refuses a heading for an unknown kind of monster. rules_read would create the kind, but only a
 * mod can give it a state machine. */
static bool check_heading(const struct level_text *level_text, const struct rules *rules,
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
    error_set(level_text->error, "unknown kind of monster '%.*s'; a new kind needs a mod",
              SPAN_SHOWN(name));
    return level_text_locate_at(level_text, ini_place_of(line, name.start));
}

static bool read_rules(const struct level_text *level_text, struct rules *rules,
                       struct diagnostics *diagnostics)
{
    struct span rest = span_of(level_text->rules);
    struct ini_line line = {0};
    while (ini_next_line(&rest, &line)) {
        if (line.kind == INI_HEADING && !check_heading(level_text, rules, &line)) {
            level_text_report(level_text, diagnostics);
            return false;
        }
    }
    return rules_read(rules, level_text->file, span_of(level_text->rules), diagnostics);
}

static struct cast *load_cast(const char *mod, struct diagnostics *diagnostics)
{
    return *mod ? mod_load(mod, diagnostics, false) : cast_load(NULL, 0, diagnostics, false);
}

struct mod_rules {
    char mod[RECIPE_TEXT_MAX];
    struct rules rules;
};

static struct cast *cast_without_machines(const char *mod, struct rules_cache *cache,
                                          struct diagnostics *diagnostics)
{
    size_t index = 0;
    while (index < cache->count && strcmp(cache->items[index].mod, mod) != 0)
        index++;
    if (index == cache->count) {
        struct cast *whole = load_cast(mod, diagnostics);
        if (!whole)
            return NULL;
        cache->items = mem_extend(cache->items, cache->count++, sizeof *cache->items);
        snprintf(cache->items[index].mod, sizeof cache->items[index].mod, "%s", mod);
        cache->items[index].rules = whole->rules;
        cast_free(whole);
    }
    struct cast *cast = mem_alloc(1, sizeof *cast);
    cast->rules = cache->items[index].rules;
    return cast;
}

static struct cast *read_cast(const struct level_text *level_text, const char *mod,
                              struct rules_cache *cache, struct diagnostics *diagnostics)
{
    struct cast *cast =
        cache ? cast_without_machines(mod, cache, diagnostics) : load_cast(mod, diagnostics);
    if (!cast || level_text->rules[0] == '\0' || read_rules(level_text, &cast->rules, diagnostics))
        return cast;
    cast_free(cast);
    return NULL;
}

static bool fill_level(const struct level_text *level_text, struct level_bundle bundle)
{
    struct level_grid grid;
    const bool is_read = level_grid_read_marks(&grid, level_text, bundle.level) &&
                         read_contents(&grid, bundle.metadata);
    level_grid_release(&grid);
    return is_read;
}

static struct level_bundle read_level(const struct level_text *level_text, struct recipe recipe,
                                      struct rules_cache *cache, struct diagnostics *diagnostics)
{
    struct maze *maze = read_options(level_text, &recipe) ? level_grid_read_maze(level_text) : NULL;
    if (!maze) {
        level_text_report(level_text, diagnostics);
        return NO_LEVEL_BUNDLE;
    }
    struct cast *cast = read_cast(level_text, recipe.mod, cache, diagnostics);
    if (!cast) {
        maze_free(maze);
        return NO_LEVEL_BUNDLE;
    }
    struct level_bundle bundle = level_bundle_new(recipe_make_level(&recipe, maze, cast), &recipe);
    if (fill_level(level_text, bundle))
        return bundle;
    level_text_report(level_text, diagnostics);
    level_bundle_free(bundle);
    return NO_LEVEL_BUNDLE;
}

/* Without a cache, the level gets a whole cast. */
static struct level_bundle read_file(const char *file, struct span text,
                                     const struct recipe *recipe, struct rules_cache *cache,
                                     struct diagnostics *diagnostics)
{
    struct error error;
    struct level_text level_text;
    struct level_bundle bundle = NO_LEVEL_BUNDLE;
    struct recipe named = *recipe;
    const bool is_read = level_text_read(&level_text, file, text, &error);
    named.identity = level_text_identity(&level_text);
    if (is_read)
        bundle = read_level(&level_text, named, cache, diagnostics);
    else
        level_text_report(&level_text, diagnostics);
    level_text_release(&level_text);
    return bundle;
}

struct level_bundle level_file_read(const char *file, struct span text, const struct recipe *recipe,
                                    struct diagnostics *diagnostics)
{
    return read_file(file, text, recipe, NULL, diagnostics);
}

struct level_bundle level_file_read_for_list(const char *file, struct span text,
                                             struct rules_cache *cache,
                                             struct diagnostics *diagnostics)
{
    const struct recipe recipe = recipe_default();
    return read_file(file, text, &recipe, cache, diagnostics);
}

struct maze *level_file_read_maze(const char *file, struct span text, struct error *error)
{
    struct level_text level_text;
    struct maze *maze =
        level_text_read(&level_text, file, text, error) ? level_grid_read_maze(&level_text) : NULL;
    level_text_release(&level_text);
    return maze;
}
