/* Keeps a copy of a document's unsaved work in the store, so that it survives a hang-up or a crash.
 *
 * A copy is named by a hash of its file's full path, and a number. A running editor holds a lock on
 * the name that it uses, which the system releases however the editor ends. So a copy without a
 * lock is lost work, and two editors of one file never share a copy. */
#ifndef MONKEYMAZE_SCREENS_EDITOR_RECOVERY_H
#define MONKEYMAZE_SCREENS_EDITOR_RECOVERY_H

#include "monkeymaze/level/document.h"

/* It starts zeroed. The owner must call recovery_release, which leaves the copy on disk. */
struct recovery {
    char *path; /* This is the copy that has been claimed, or NULL. */
    int lock;
};

void recovery_release(struct recovery *recovery);

/* Claims a copy that an earlier editor of this document left behind, if there is one. */
bool recovery_claim_lost(struct recovery *recovery, const struct document *document);

/* Puts the claimed copy into the document, as a change that can be undone. If the file has changed
 * since that work began, document_would_overwrite says so afterwards. */
bool recovery_restore(const struct recovery *recovery, struct document *document,
                      struct error *error);

/* Writes the copy, after claiming an unused name if necessary. */
bool recovery_write(struct recovery *recovery, const struct document *document,
                    struct error *error);

/* Deletes the claimed copy, if there is one, and releases it. */
void recovery_discard(struct recovery *recovery);

#endif
