#include "recovery.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/store/store.h"

#define FOLDER_UNSAVED "unsaved"

/* A copy begins with this comment and the document's `file_hash`, so it is still a level file. */
#define HEADER "; This is unsaved work from the editor. Its file had the hash "

enum { COPIES_MAX = 100 }; /* for one file */

/* The file need not exist yet. All documents without a file have the same hash. */
static uint64_t hash_of_path(const char *path)
{
    char full[FILE_PATH_MAX];
    if (!path)
        return 0;
    if (realpath(path, full))
        return hash_text(HASH_START, span_of(full));
    char *folder = file_folder(path);
    const char *known = realpath(folder[0] ? folder : ".", full) ? full : folder;
    char *joined = file_join(known, file_name(path));
    const uint64_t hash = hash_text(HASH_START, span_of(joined));
    free(joined);
    free(folder);
    return hash;
}

/* Each copy has one byte of a shared lock file. On a file system without locks, this succeeds. */
static bool lock_copy(struct recovery *recovery, uint64_t hash, uint32_t number)
{
    struct error ignored;
    char *path = store_path(FOLDER_UNSAVED, "lock", &ignored);
    recovery->lock = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    free(path);
    struct flock byte = {.l_type = F_WRLCK,
                         .l_whence = SEEK_SET,
                         .l_start = (off_t)(hash_number(hash, number) % INT32_MAX),
                         .l_len = 1};
    if (recovery->lock < 0 || fcntl(recovery->lock, F_SETLK, &byte) == 0 ||
        (errno != EACCES && errno != EAGAIN))
        return true;
    close(recovery->lock);
    return false;
}

static bool claim(struct recovery *recovery, const struct document *document, bool must_exist,
                  struct error *error)
{
    const uint64_t hash = hash_of_path(document->path);
    for (uint32_t number = 1; number <= COPIES_MAX; number++) {
        const struct phrase name = phrase_format("%016" PRIx64 "-%" PRIu32 ".level", hash, number);
        char *path = store_path(FOLDER_UNSAVED, name.text, error);
        if (!path || (!must_exist && !store_prepare(path, error))) {
            free(path);
            return false;
        }
        if (file_exists(path) == must_exist && lock_copy(recovery, hash, number)) {
            recovery->path = path;
            return true;
        }
        free(path);
    }
    return error_set(error, "there are already %d copies of unsaved work on this file", COPIES_MAX);
}

void recovery_release(struct recovery *recovery)
{
    if (recovery->path && recovery->lock >= 0)
        close(recovery->lock);
    free(recovery->path);
    recovery->path = NULL;
}

bool recovery_claim_lost(struct recovery *recovery, const struct document *document)
{
    struct error ignored;
    return claim(recovery, document, true, &ignored);
}

bool recovery_restore(const struct recovery *recovery, struct document *document,
                      struct error *error)
{
    struct file file;
    if (!file_read(recovery->path, (size_t)2 * DRAFT_FILE_LIMIT, &file, error))
        return false;
    struct span text = file.text;
    uint64_t file_hash = NO_FILE_HASH;
    if (span_skip(&text, HEADER))
        file_hash = strtoull(span_cut(&text, '\n').start, NULL, 16);
    const bool is_restored = document_replace(document, text, error);
    if (is_restored)
        document->file_hash = file_hash;
    file_release(&file);
    return is_restored;
}

bool recovery_write(struct recovery *recovery, const struct document *document, struct error *error)
{
    if (!recovery->path && !claim(recovery, document, false, error))
        return false;
    struct mem_stream copy;
    fprintf(mem_stream_open(&copy), HEADER "%016" PRIx64 "\n%s", document->file_hash,
            draft_text(document->draft).start);
    const bool is_written = file_write(recovery->path, span_of(mem_stream_close(&copy)), error);
    free(copy.text);
    return is_written;
}

void recovery_discard(struct recovery *recovery)
{
    if (recovery->path)
        unlink(recovery->path);
    recovery_release(recovery);
}
