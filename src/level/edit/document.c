#include "monkeymaze/level/document.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"

#define UNNAMED "new level"

/* Only the part of the text that differs is stored, so that the history can have any length. */
struct change {
    size_t offset;
    char *removed, *added;
    bool joins_last;
};

static const char new_level[] = "title = My level\n"
                                "\n"
                                "+---+---+---+---+---+---+---+---+---+\n"
                                "| S         |           |           |\n"
                                "+   +---+   +   +---+   +   +---+   +\n"
                                "|   |               |       |       |\n"
                                "+   +   +---+---+   +---+---+   +---+\n"
                                "|       | m     |           |       |\n"
                                "+---+   +---+   +---+---+   +---+   +\n"
                                "|               |               | G |\n"
                                "+---+---+---+---+---+---+---+---+---+\n";

/* The byte-order mark is a part of the document. */
static struct span all_bytes(const struct file *file)
{
    return (struct span){file->bytes, (size_t)(file->text.start - file->bytes) + file->text.length};
}

static void copy_text(char **copy, const struct draft *draft)
{
    free(*copy);
    *copy = mem_string(draft_text(draft).start);
}

static bool start(struct document *document, const char *path, struct span text,
                  struct error *error)
{
    *document = (struct document){.draft = draft_new(path ? path : UNNAMED, text, error)};
    if (!document->draft)
        return false;
    document->path = path ? mem_string(path) : NULL;
    copy_text(&document->recorded, document->draft);
    copy_text(&document->saved, document->draft);
    return true;
}

bool document_start(struct document *document, struct span text, struct error *error)
{
    return start(document, NULL, text, error);
}

bool document_open(struct document *document, const char *path, struct error *error)
{
    if (!path || file_is_missing(path))
        return start(document, path, span_of(new_level), error);
    if (file_is_stream(path))
        return error_at(error, path, 0, "the editor needs an ordinary file");
    struct file file;
    if (!file_read(path, DRAFT_FILE_LIMIT, &file, error))
        return false;
    const bool is_empty = file.text.length == 0;
    const bool is_open =
        start(document, path, is_empty ? span_of(new_level) : all_bytes(&file), error);
    document->file_hash = hash_text(HASH_START, all_bytes(&file));
    file_release(&file);
    return is_open;
}

static void forget_changes_after(struct document *document, size_t count)
{
    while (document->change_count > count) {
        const struct change *change = &document->changes[--document->change_count];
        free(change->removed);
        free(change->added);
    }
}

void document_release(struct document *document)
{
    forget_changes_after(document, 0);
    free(document->changes);
    free(document->recorded);
    free(document->saved);
    free(document->path);
    draft_free(document->draft);
}

bool document_record(struct document *document, bool joins_last)
{
    struct span before = span_of(document->recorded);
    struct span after = draft_text(document->draft);
    if (span_equal(before, after))
        return false;
    while (before.length > 0 && after.length > 0 && before.start[0] == after.start[0]) {
        span_take(&before, 1);
        span_take(&after, 1);
    }
    while (before.length > 0 && after.length > 0 &&
           before.start[before.length - 1] == after.start[after.length - 1]) {
        before.length--;
        after.length--;
    }
    forget_changes_after(document, document->done_count);
    document->changes =
        mem_extend(document->changes, document->change_count, sizeof *document->changes);
    document->changes[document->change_count++] =
        (struct change){.offset = (size_t)(before.start - document->recorded),
                        .removed = mem_copy(before.start, before.length),
                        .added = mem_copy(after.start, after.length),
                        .joins_last = joins_last && document->done_count > 0};
    document->done_count = document->change_count;
    copy_text(&document->recorded, document->draft);
    return true;
}

static bool set_draft(struct document *document, struct span text, struct error *error)
{
    struct draft *draft = draft_new(document->path ? document->path : UNNAMED, text, error);
    if (!draft)
        return false;
    draft_free(document->draft);
    document->draft = draft;
    return true;
}

static void exchange(struct document *document, size_t offset, const char *old, const char *with)
{
    struct mem_stream text;
    fwrite(document->recorded, 1, offset, mem_stream_open(&text));
    fputs(with, text.file);
    fputs(document->recorded + offset + strlen(old), text.file);
    free(document->recorded);
    document->recorded = mem_stream_close(&text);
}

/* Every recorded text has been a draft before, so this cannot fail. */
static bool show_recorded(struct document *document)
{
    struct error ignored;
    return set_draft(document, span_of(document->recorded), &ignored);
}

bool document_undo(struct document *document)
{
    if (document->done_count == 0)
        return false;
    const struct change *change = NULL;
    do {
        change = &document->changes[--document->done_count];
        exchange(document, change->offset, change->added, change->removed);
    } while (change->joins_last);
    return show_recorded(document);
}

bool document_redo(struct document *document)
{
    if (document->done_count == document->change_count)
        return false;
    do {
        const struct change *change = &document->changes[document->done_count++];
        exchange(document, change->offset, change->removed, change->added);
    } while (document->done_count < document->change_count &&
             document->changes[document->done_count].joins_last);
    return show_recorded(document);
}

bool document_replace(struct document *document, struct span text, struct error *error)
{
    if (!set_draft(document, text, error))
        return false;
    document_record(document, false);
    return true;
}

static void note_file_matches(struct document *document)
{
    copy_text(&document->saved, document->draft);
    document->file_hash = hash_text(HASH_START, draft_text(document->draft));
}

bool document_reload(struct document *document, struct error *error)
{
    struct file file;
    if (!file_read(document->path, DRAFT_FILE_LIMIT, &file, error))
        return false;
    const bool is_read = document_replace(document, all_bytes(&file), error);
    file_release(&file);
    if (is_read)
        note_file_matches(document);
    return is_read;
}

bool document_is_modified(const struct document *document)
{
    return !span_is(draft_text(document->draft), document->saved);
}

bool document_would_overwrite(const struct document *document, const char *path)
{
    if (!file_write_would_replace(path))
        return false;
    struct file file;
    struct error ignored;
    if (!document->path || !file_is_same(path, document->path) ||
        !file_read(path, DRAFT_FILE_LIMIT, &file, &ignored))
        return true;
    const uint64_t hash = hash_text(HASH_START, all_bytes(&file));
    file_release(&file);
    return hash != document->file_hash;
}

bool document_save(struct document *document, const char *path, struct error *error)
{
    if (draft_text(document->draft).length > DRAFT_FILE_LIMIT)
        return error_at(error, path, 0, "the editor takes files of at most 1 MB");
    if (!file_write(path, draft_text(document->draft), error))
        return false;
    char *copy = mem_string(path);
    free(document->path);
    document->path = copy;
    note_file_matches(document);
    return set_draft(document, span_of(document->saved), error); /* It takes the new path. */
}
