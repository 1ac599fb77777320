#include "level_text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/file.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/level/metadata.h"

#define FENCE "```"

const char *const entry_names[] = {"title",  "mod",      "seed",     "difficulty", "rain",
                                   "fog",    "chapter",  "tiles",    "needs",      "tools",
                                   "stakes", "echo-par", "ideas",    "prize",      "lesson",
                                   "hint",   "story",    "solution", "monster"};

enum entry_name level_text_find_name(struct span name)
{
    return (enum entry_name)span_find_word(name, entry_names, NAME_COUNT);
}

static struct ini_place place_of(const struct level_text *level_text, const char *at)
{
    struct span rest = {level_text->text, (size_t)(at - level_text->text) + 1};
    struct ini_line line = {0};
    while (span_next_line(&rest, &line.text))
        line.number++;
    span_skip(&line.text, BYTE_ORDER_MARK);
    return ini_place_of(&line, at);
}

uint32_t level_text_line(const struct level_text *level_text, const char *at)
{
    return place_of(level_text, at).line;
}

bool level_text_locate_at(const struct level_text *level_text, struct ini_place place)
{
    *level_text->error_parts = (struct error_parts){place, *level_text->error};
    return ini_locate(level_text->error, level_text->file, place);
}

bool level_text_locate(const struct level_text *level_text, const char *at)
{
    return level_text_locate_at(level_text, place_of(level_text, at));
}

void level_text_report(const struct level_text *level_text, struct diagnostics *diagnostics)
{
    const struct error_parts *parts = level_text->error_parts;
    if (parts->place.line > 0)
        diagnostics_add_error_at(diagnostics, level_text->file, parts->place.line,
                                 parts->place.column, &parts->cause);
    else
        diagnostics_add_error(diagnostics, level_text->error);
}

bool level_text_fail(const struct level_text *level_text, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(level_text->error->message, sizeof level_text->error->message, format, arguments);
    va_end(arguments);
    return level_text_locate(level_text, at);
}

static bool is_separator(char byte)
{
    return byte == ',' || ascii_is_blank(byte);
}

bool level_text_next_word(struct span *rest, struct span *word)
{
    while (rest->length > 0 && is_separator(rest->start[0]))
        span_take(rest, 1);
    const bool is_bracketed = rest->length > 0 && rest->start[0] == '(';
    size_t length = 0;
    while (length < rest->length && (is_bracketed || !is_separator(rest->start[length]))) {
        length++;
        if (rest->start[length - 1] == ')')
            break;
    }
    *word = span_take(rest, length);
    return length > 0;
}

enum entry_name level_text_first_name(struct span words)
{
    struct span word;
    span_next_word(&words, &word);
    return level_text_find_name(word);
}

/* In a title, a chapter or a lesson, a # is part of the text, as in "Heist #2". Level files
 * from 2.0 may have a comment there, so if the text is too long, a # with a blank on each side
 * starts one. */
static struct span text_before_comment(const struct ini_line *line, size_t limit)
{
    const struct span value = ini_text(line, ";");
    if (value.length <= limit)
        return value;
    const struct span shorter = ini_text(line, INI_COMMENT_MARKS);
    struct span dropped = value;
    struct span word;
    span_take(&dropped, shorter.length);
    return span_next_word(&dropped, &word) && span_is(word, "#") ? shorter : value;
}

/* A hint or a line of a story has no comment, so that none of its punctuation can cut it short. */
static struct span value_of(const struct ini_line *line)
{
    const enum entry_name name = level_text_first_name(line->name);
    if (name == NAME_HINT || name == NAME_STORY)
        return ini_text(line, "");
    if (name == NAME_TITLE || name == NAME_CHAPTER)
        return text_before_comment(line, TITLE_MAX);
    if (name == NAME_LESSON)
        return text_before_comment(line, LESSON_MAX);
    return ini_text(line, INI_COMMENT_MARKS);
}

static bool add_entry(struct level_text *level_text, const struct ini_line *line)
{
    if (line->kind != INI_ENTRY)
        return level_text_fail(
            level_text, line->content.start,
            "expected 'name = value', or a line of the drawing, which begins with + "
            "or |; found '%.*s'",
            SPAN_SHOWN(line->content));
    const struct entry entry = {line->name, value_of(line), *line};
    if (entry.value.length == 0)
        return level_text_fail(level_text, line->name.start, "'%.*s' has no value",
                               SPAN_SHOWN(line->name));
    level_text->entries =
        mem_extend(level_text->entries, level_text->entry_count, sizeof *level_text->entries);
    level_text->entries[level_text->entry_count++] = entry;
    return true;
}

static void add_row(struct level_text *level_text, struct span row)
{
    level_text->rows =
        mem_extend(level_text->rows, level_text->row_count, sizeof *level_text->rows);
    level_text->rows[level_text->row_count++] = row;
}

static bool is_row(const struct ini_line *line)
{
    return line->content.start[0] == '+' || line->content.start[0] == '|';
}

/* Overwrites a part of the text with blanks, so that everything else keeps its position. */
static void erase(struct level_text *level_text, struct span part)
{
    memset(level_text->text + (part.start - level_text->text), ' ', part.length);
}

static bool is_prose(const struct ini_line *line)
{
    const bool is_entry =
        line->kind == INI_ENTRY &&
        (line->rest.start[-1] == '=' || level_text_first_name(line->name) < NAME_COUNT);
    return !is_entry && !is_row(line) && line->content.start[0] != '[';
}

/* Erases the fence that the line begins with, and a language's name after it. */
static bool erase_leading_fence(struct level_text *level_text, struct span content)
{
    struct span rest = content;
    if (!span_skip(&rest, FENCE))
        return false;
    while (rest.length > 0 && rest.start[0] == '`')
        span_take(&rest, 1);
    size_t letters = 0;
    while (letters < rest.length && ascii_is_letter(rest.start[letters]))
        letters++;
    erase(level_text, (struct span){content.start,
                                    content.length - (letters == rest.length ? 0 : rest.length)});
    return true;
}

static bool erase_trailing_fence(struct level_text *level_text, struct span text)
{
    text = span_trim(text);
    if (text.length < strlen(FENCE))
        return false;
    span_take(&text, text.length - strlen(FENCE));
    if (!span_is(text, FENCE))
        return false;
    erase(level_text, text);
    return true;
}

/* A level that was pasted from a chat has a code fence round it, and perhaps a message outside
 * that. Entries outside the fence still count, because a solution may have been appended. */
static void erase_chat(struct level_text *level_text)
{
    if (!strstr(level_text->text, FENCE))
        return;
    struct span rest = span_of(level_text->text);
    struct ini_line line = {0};
    bool has_fence = false;
    while (!has_fence && ini_next_line(&rest, &line))
        has_fence = span_skip(&line.content, FENCE);
    rest = span_of(level_text->text);
    for (bool is_inside = false; has_fence && ini_next_line(&rest, &line);) {
        if (erase_leading_fence(level_text, line.content) ||
            (is_inside && erase_trailing_fence(level_text, line.text)))
            is_inside = !is_inside;
        else if (!is_inside && is_prose(&line))
            erase(level_text, line.text);
    }
}

/* The lines from the first heading on are rules, except for the level's own entries. No rule is
 * named like one of those, so they may be appended to a file that has rules. */
static bool sort_lines(struct level_text *level_text, FILE *rules)
{
    struct span rest = span_of(level_text->text);
    struct ini_line line = {0};
    uint32_t rules_line = 1;
    bool has_heading = false;
    while (ini_next_line(&rest, &line)) {
        has_heading = has_heading || line.content.start[0] == '[';
        const bool is_own_entry =
            line.kind == INI_ENTRY && level_text_first_name(line.name) < NAME_COUNT;
        if (has_heading && level_text->row_count == 0)
            return level_text_fail(level_text, line.content.start,
                                   "the drawing must come before any [heading]");
        if (has_heading && !is_own_entry) {
            for (; rules_line < line.number; rules_line++)
                fputc('\n', rules);
            fwrite(line.text.start, 1, line.text.length, rules);
        } else if (is_row(&line)) {
            add_row(level_text, span_trim(line.text));
        } else if (!add_entry(level_text, &line)) {
            return false;
        }
    }
    return level_text->row_count > 0 ||
           level_text_fail(
               level_text, level_text->text,
               "there is no drawing; 'monkeymaze level init' prints a level to start from");
}

bool level_text_read(struct level_text *level_text, const char *file, struct span text,
                     struct error *error)
{
    *level_text = (struct level_text){
        .file = file, .error = error, .error_parts = mem_alloc(1, sizeof(struct error_parts))};
    if (!file_require_text(file, text, error))
        return false;
    level_text->text = span_copy_with_plain_spaces(text);
    erase_chat(level_text);
    struct mem_stream rules;
    const bool is_sorted = sort_lines(level_text, mem_stream_open(&rules));
    mem_stream_close(&rules);
    level_text->rules = rules.text;
    return is_sorted;
}

void level_text_release(struct level_text *level_text)
{
    free(level_text->error_parts);
    free(level_text->text);
    free(level_text->rules);
    free(level_text->rows);
    free(level_text->entries);
}
