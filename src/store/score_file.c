#include "monkeymaze/store/score_file.h"

#include <stdlib.h>
#include <unistd.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/store/store.h"

enum { SCORE_FILE_LIMIT = 16 * MEGABYTE };

enum condition {
    SOUND,
    DAMAGED,
    UNUSABLE, /* It cannot be read, or a newer version wrote it, so it must not be replaced. */
};

/* Tries each of the remaining lines as the start of an entry. */
static void salvage_entries(const struct score_file *kind, const char *file, struct span rest)
{
    struct error ignored;
    struct span line;
    while (span_next_line(&rest, &line)) {
        struct span first_word;
        if (!span_next_word(&line, &first_word) || !span_is(first_word, kind->keyword))
            continue;
        struct lines entry = {.file = file, .line = line, .rest = rest, .error = &ignored};
        kind->read_entry(&entry, kind->content);
    }
}

static enum condition parse(const struct score_file *kind, const char *file, struct span text,
                            struct error *error)
{
    struct lines lines = {.file = file, .rest = text, .error = error};
    if (!lines_open(&lines, kind->name, kind->format)) {
        if (lines.is_newer)
            return UNUSABLE;
        salvage_entries(kind, file, text);
        return DAMAGED;
    }
    while (lines_next_is(&lines, kind->keyword)) {
        const struct span unread = lines.rest; /* A broken entry may consume the next one. */
        if (!kind->read_entry(&lines, kind->content)) {
            salvage_entries(kind, file, unread);
            return DAMAGED;
        }
    }
    const struct span unread = lines.rest;
    if (lines_close(&lines))
        return SOUND;
    salvage_entries(kind, file, unread);
    return DAMAGED;
}

bool score_file_read(struct score_file kind, const char *file, struct span text,
                     struct error *error)
{
    return parse(&kind, file, text, error) == SOUND;
}

/* The caller must release `file`, whatever the result. */
static enum condition load(const struct score_file *kind, const char *path, struct file *file,
                           struct error *error)
{
    *file = (struct file){0};
    if (!path)
        return UNUSABLE;
    if (file_is_missing(path))
        return SOUND;
    if (!file_read(path, SCORE_FILE_LIMIT, file, error))
        return UNUSABLE;
    return parse(kind, path, file->text, error);
}

bool score_file_load(struct score_file kind, struct error *error)
{
    char *path = store_path("", kind.name, error);
    struct file file;
    const enum condition condition = load(&kind, path, &file, error);
    file_release(&file);
    free(path);
    return condition == SOUND;
}

static bool save(const struct score_file *kind, const char *path, struct error *error)
{
    struct mem_stream text;
    lines_write_title(mem_stream_open(&text), kind->name, kind->format);
    kind->write_entries(text.file, kind->content);
    lines_write_end(text.file);
    const struct span bytes = span_of(mem_stream_close(&text));
    bool is_saved = false;
    if (bytes.length > SCORE_FILE_LIMIT)
        error_at(error, path, 0, "it has reached the limit of %d MB", SCORE_FILE_LIMIT / MEGABYTE);
    else
        is_saved = store_prepare(path, error) && file_write(path, bytes, error);
    free(text.text);
    return is_saved;
}

static void name_damaged_copy(const char *path, char copy[FILE_PATH_MAX])
{
    for (unsigned number = 1;; number++) {
        snprintf(copy, FILE_PATH_MAX, "%s.damaged-%u", path, number);
        if (!file_exists(copy))
            return;
    }
}

/* The damaged file is copied and not moved, so that a crash cannot leave the store without one.
 * On entry `note` describes the damage. On return it says what was done, or why that failed. */
static bool save_over_damaged(const struct score_file *kind, const char *path, struct span damaged,
                              struct error *note)
{
    const struct error damage = *note;
    char copy[FILE_PATH_MAX];
    name_damaged_copy(path, copy);
    if (!file_write(copy, damaged, note))
        return false;
    if (!save(kind, path, note)) {
        unlink(copy);
        return false;
    }
    error_set(note, "all readable entries were kept, and the damaged file set aside as %s (%s)",
              file_name(copy), damage.message);
    return true;
}

bool score_file_update(struct score_file kind, score_file_change *change, void *context,
                       struct error *errors)
{
    struct error note = {""};
    char *path = store_path("", kind.name, &note);
    struct file file;
    const enum condition condition = load(&kind, path, &file, &note);
    bool is_written = condition != UNUSABLE && change(context, &note);
    if (is_written && condition == DAMAGED)
        is_written = save_over_damaged(&kind, path, file.text, &note);
    else if (is_written)
        is_written = save(&kind, path, &note);
    file_release(&file);
    free(path);
    if (!is_written)
        return store_report(errors, kind.name, &note);
    error_add(errors, &note);
    return true;
}
