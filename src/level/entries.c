#include "entries.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/suggest.h"
#include "monkeymaze/level/aids.h"
#include "patrol.h"
#include "monkeymaze/level/options.h"

static bool read_title(const struct sheet *sheet, struct span value, char title[TITLE_MAX + 1])
{
    if (value.length > TITLE_MAX)
        return sheet_fail(sheet, value.start, "a title has at most %d bytes", TITLE_MAX);
    snprintf(title, TITLE_MAX + 1, "%.*s", (int)value.length, value.start);
    return true;
}

/* The value as the command line would give it. The caller frees. */
static char *option_value(const struct sheet *sheet, enum level_option option, struct span value)
{
    char *text = mem_copy(value.start, value.length);
    if (option == OPTION_MOD && text[0] != '/') {
        char *folder = file_folder(sheet->file);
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

static bool read_option(const struct sheet *sheet, enum entry_name name, struct span value,
                        struct recipe *recipe)
{
    const enum level_option option = level_option_find(span_of(entry_names[name]));
    char *text = option_value(sheet, option, value);
    struct error cause;
    const bool is_set = recipe_preset(recipe, option, text, &cause);
    free(text);
    if (!is_set) /* a file has no dashes before the name */
        return sheet_fail(sheet, value.start, "%s", cause.message + strspn(cause.message, "-"));
    if (option == OPTION_MOD && !recipe_has(recipe, option) && !file_is_folder(recipe->mod))
        return sheet_fail(sheet, value.start, "there is no folder %s", recipe->mod);
    return true;
}

bool entries_read_options(const struct sheet *sheet, struct recipe *recipe)
{
    uint32_t set_on_line[NAME_LESSON] = {0};
    for (uint32_t i = 0; i < sheet->entry_count; i++) {
        const struct entry *entry = &sheet->entries[i];
        const enum entry_name name = sheet_find_name(entry->name);
        if (name >= NAME_LESSON)
            continue;
        if (set_on_line[name] > 0)
            return sheet_fail(sheet, entry->name.start, "%s is already set on line %" PRIu32,
                              entry_names[name], set_on_line[name]);
        set_on_line[name] = entry->line.number;
        if (name == NAME_TITLE && !read_title(sheet, entry->value, recipe->identity.title))
            return false;
        if (name >= NAME_MOD && name <= NAME_FOG && !read_option(sheet, name, entry->value, recipe))
            return false;
    }
    return true;
}

static bool add_lesson(const struct sketch *sketch, struct span when, struct span text)
{
    const struct sheet *sheet = sketch->sheet;
    const enum occasion occasion = (enum occasion)span_find_word(when, occasion_names, IN_ROOM);
    uint32_t room = NO_ROOM;
    if (occasion == IN_ROOM && ascii_is_letter(when.start[0]))
        return sheet_fail(sheet, when.start,
                          "a lesson is for a point, or for start, seen, caught, rewind, echo, "
                          "whistle, hidden, slip, gate, gem or key; not '%.*s'",
                          SPAN_SHOWN(when));
    if (occasion == IN_ROOM && !sketch_find_point(sketch, when, &room))
        return false;
    if (!metadata_add_lesson(sketch->level->metadata, occasion, room, text, sheet->error))
        return sheet_locate(sheet, text.start);
    return true;
}

static bool read_lesson(const struct sketch *sketch, struct span occasions, struct span text)
{
    if (occasions.length == 0)
        occasions = span_of(occasion_names[AT_START]);
    struct span when;
    while (sheet_next_word(&occasions, &when))
        if (!add_lesson(sketch, when, text))
            return false;
    return true;
}

static bool read_solution(const struct sketch *sketch, const struct entry *entry)
{
    const struct sheet *sheet = sketch->sheet;
    const uint32_t first_column = ini_place_of(&entry->line, entry->value.start).column;
    struct span rest = entry->value;
    while (rest.length > 0) {
        const struct span text = span_trim(span_cut(&rest, ','));
        struct placed_move step = {.line = entry->line.number,
                                   .column =
                                       first_column + (uint32_t)(text.start - entry->value.start)};
        if (!move_parse(text, &step.move, sheet->error) ||
            !metadata_add_step(sketch->level->metadata, step, sheet->error))
            return sheet_locate(sheet, text.start);
    }
    return true;
}

static bool read_needs(const struct sketch *sketch, struct span list)
{
    struct span word;
    while (sheet_next_word(&list, &word)) {
        uint32_t aid = 0;
        if (!aids_parse(word, &aid, sketch->sheet->error))
            return sheet_locate(sketch->sheet, word.start);
        sketch->level->metadata->needs |= aid;
    }
    return true;
}

static bool read_monster(const struct sketch *sketch, struct span name, struct span points)
{
    const struct rules *rules = level_rules(sketch->level);
    struct suggestion suggestion = suggest_for(name);
    for (uint32_t kind = 0; kind < rules->kind_count; kind++) {
        if (span_spells(name, rules->kinds[kind].name))
            return patrol_read(sketch, kind, points);
        suggest_consider(&suggestion, span_of(rules->kinds[kind].name));
    }
    for (enum entry_name other = 0; other < NAME_MONSTER; other++)
        suggest_consider(&suggestion, span_of(entry_names[other]));
    return sheet_fail(sketch->sheet, name.start, "unknown name or kind of monster '%.*s'%s",
                      SPAN_SHOWN(name), suggestion.hint);
}

static bool read_content(const struct sketch *sketch, const struct entry *entry)
{
    const enum entry_name name = sheet_find_name(entry->name);
    struct span rest = entry->name;
    struct span first;
    span_next_word(&rest, &first);
    if (name <= NAME_FOG) /* entries_read_options has had it */
        return true;
    if (name == NAME_CHAPTER)
        return read_title(sketch->sheet, entry->value, sketch->level->metadata->chapter);
    if (name == NAME_NEEDS)
        return read_needs(sketch, entry->value);
    if (name == NAME_SOLUTION)
        return read_solution(sketch, entry);
    if (span_spells(first, entry_names[NAME_LESSON]))
        return read_lesson(sketch, span_trim(rest), entry->value);
    if (span_spells(first, entry_names[NAME_MONSTER]) && rest.length > 0)
        return read_monster(sketch, span_trim(rest), entry->value);
    return read_monster(sketch, entry->name, entry->value);
}

bool entries_read_contents(const struct sketch *sketch)
{
    for (uint32_t i = 0; i < sketch->sheet->entry_count; i++)
        if (!read_content(sketch, &sketch->sheet->entries[i]))
            return false;
    return true;
}
