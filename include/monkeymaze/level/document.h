/* A document is a draft together with its file and its history of changes. Edit `draft` with the
 * functions in draft.h, and then call document_record to make the change one that can be undone. */
#ifndef MONKEYMAZE_LEVEL_DOCUMENT_H
#define MONKEYMAZE_LEVEL_DOCUMENT_H

#include "monkeymaze/level/draft.h"

#define NO_FILE_HASH 0 /* This stands for a file that does not exist. */

struct document {
    char *path; /* It is NULL until a new document is saved. */
    struct draft *draft;
    uint64_t file_hash; /* This is the hash of the file when it was last read or written. */

    /* Only document.c uses the rest. */
    char *recorded; /* This is the text at the last document_record, undo or redo. */
    char *saved;    /* This is the text that was last opened or saved. */
    struct change *changes;
    size_t change_count;
    size_t done_count; /* The changes after these have been undone. */
};

/* Opens a level file, or starts a small new level if there is no such file or `path` is NULL.
 * After success, the caller must call document_release. */
bool document_open(struct document *document, const char *path, struct error *error);

/* Starts a document without a file from the text of a level. */
bool document_start(struct document *document, struct span text, struct error *error);

void document_release(struct document *document);

/* Returns false if the draft has not changed. With `joins_last`, one undo takes back this change
 * and the one before it. */
bool document_record(struct document *document, bool joins_last);

/* Both return false if there is nothing to undo or redo. */
bool document_undo(struct document *document);
bool document_redo(struct document *document);

/* Both replace the whole text, as a change that can be undone. The second reads it from the file.
 */
bool document_replace(struct document *document, struct span text, struct error *error);
bool document_reload(struct document *document, struct error *error);

/* Returns whether the text differs from what was last opened or saved. */
bool document_is_modified(const struct document *document);

/* Returns whether saving as `path` would replace anything other than the version of its own file
 * that the document last read or wrote. */
bool document_would_overwrite(const struct document *document, const char *path);

/* Writes the file atomically. From then on, `path` is the document's file. */
bool document_save(struct document *document, const char *path, struct error *error);

#endif
