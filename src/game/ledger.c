#include "ledger.h"

#include <stdlib.h>
#include <unistd.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/store.h"

enum { LEDGER_LIMIT = 16 * MEGABYTE };

enum condition {
    SOUND,
    DAMAGED,
    OUT_OF_REACH, /* it cannot be read, or is a later version's, and so must be left alone */
};

/* Tries each of the remaining lines as the start of an entry. */
static void salvage_entries(const struct ledger *ledger, const char *file, struct span rest)
{
    struct error ignored;
    struct span line;
    while (span_next_line(&rest, &line)) {
        struct span first_word;
        if (!span_next_word(&line, &first_word) || !span_is(first_word, ledger->keyword))
            continue;
        struct lines entry = {.file = file, .line = line, .rest = rest, .error = &ignored};
        ledger->read_entry(&entry, ledger->content);
    }
}

static enum condition parse(const struct ledger *ledger, const char *file, struct span text,
                            struct error *error)
{
    struct lines lines = {.file = file, .rest = text, .error = error};
    if (!lines_open(&lines, ledger->name, ledger->format)) {
        if (lines.is_newer)
            return OUT_OF_REACH;
        salvage_entries(ledger, file, text);
        return DAMAGED;
    }
    while (lines_next_is(&lines, ledger->keyword)) {
        const struct span unread = lines.rest; /* a broken entry may read on into the next */
        if (!ledger->read_entry(&lines, ledger->content)) {
            salvage_entries(ledger, file, unread);
            return DAMAGED;
        }
    }
    const struct span unread = lines.rest;
    if (lines_close(&lines))
        return SOUND;
    salvage_entries(ledger, file, unread);
    return DAMAGED;
}

bool ledger_read(struct ledger ledger, const char *file, struct span text, struct error *error)
{
    return parse(&ledger, file, text, error) == SOUND;
}

/* The caller must release `file`, whatever the result. */
static enum condition load(const struct ledger *ledger, const char *path, struct file *file,
                           struct error *error)
{
    *file = (struct file){0};
    if (!path)
        return OUT_OF_REACH;
    if (file_is_missing(path))
        return SOUND;
    if (!file_read(path, LEDGER_LIMIT, file, error))
        return OUT_OF_REACH;
    return parse(ledger, path, file->text, error);
}

bool ledger_load(struct ledger ledger, struct error *error)
{
    char *path = store_path("", ledger.name, error);
    struct file file;
    const enum condition condition = load(&ledger, path, &file, error);
    file_release(&file);
    free(path);
    return condition == SOUND;
}

static bool save(const struct ledger *ledger, const char *path, struct error *error)
{
    struct mem_stream text;
    lines_write_title(mem_stream_open(&text), ledger->name, ledger->format);
    ledger->write_entries(text.file, ledger->content);
    lines_write_end(text.file);
    const struct span bytes = span_of(mem_stream_close(&text));
    bool is_saved = false;
    if (bytes.length > LEDGER_LIMIT)
        error_at(error, path, 0, "it has reached the limit of %d MB", LEDGER_LIMIT / MEGABYTE);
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

/* The damaged text is copied, not moved, so that the ledger is never without its file.
 * `note` comes with the damage, and leaves with what was done about it or why that failed. */
static bool save_over_damaged(const struct ledger *ledger, const char *path, struct span damaged,
                              struct error *note)
{
    const struct error damage = *note;
    char copy[FILE_PATH_MAX];
    name_damaged_copy(path, copy);
    if (!file_write(copy, damaged, note))
        return false;
    if (!save(ledger, path, note)) {
        unlink(copy);
        return false;
    }
    error_set(note, "all readable entries were kept, and the damaged file set aside as %s (%s)",
              file_name(copy), damage.message);
    return true;
}

bool ledger_update(struct ledger ledger, ledger_change *change, void *context,
                   struct error *trouble)
{
    struct error note = {""};
    char *path = store_path("", ledger.name, &note);
    struct file file;
    const enum condition condition = load(&ledger, path, &file, &note);
    bool is_written = condition != OUT_OF_REACH && change(context, &note);
    if (is_written && condition == DAMAGED)
        is_written = save_over_damaged(&ledger, path, file.text, &note);
    else if (is_written)
        is_written = save(&ledger, path, &note);
    file_release(&file);
    free(path);
    if (!is_written)
        return store_report(trouble, ledger.name, &note);
    error_add(trouble, &note);
    return true;
}
