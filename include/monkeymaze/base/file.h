/* Whole-file reads and atomic writes. */
#ifndef MONKEYMAZE_BASE_FILE_H
#define MONKEYMAZE_BASE_FILE_H

#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"

enum { FILE_PATH_MAX = 4096, MEGABYTE = 1024 * 1024 };

struct file {
    char *bytes;      /* owned, and followed by a NUL */
    struct span text; /* the same bytes, without any UTF-8 byte-order mark */
};

/* Reads all of `path`, or standard input for "-". A file over `limit` bytes (whole megabytes) is
 * refused without being read to its end. On success the caller must file_release. */
bool file_read(const char *path, size_t limit, struct file *file, struct error *error);
void file_release(struct file *file);

/* Refuses text with a NUL byte, naming its line and the likely cause: UTF-16, or a binary file. */
bool file_require_text(const char *name, struct span text, struct error *error);

/* Replaces `path` atomically: even after a crash, it holds either the old bytes or the new ones.
 * The file keeps its permissions, and a symbolic link is followed. A device, a pipe, or a file that
 * the shell has redirected output to (as in `/dev/stdout >> log`) is written to directly. If a
 * writer is killed, the next write to the same folder removes its hidden temporary file. */
bool file_write(const char *path, struct span bytes, struct error *error);

/* Copies a text file as file_write would write it. */
bool file_copy(const char *from, const char *to, struct error *error);

/* Moves a text file, also to another disk, and waits until the new name is on the disk. */
bool file_move(const char *from, const char *to, struct error *error);

/* Returns whether file_write would append to `path`, as it does to a pipe, instead of replacing it.
 */
bool file_is_stream(const char *path);

/* Returns whether `path` is a file with contents that file_write would overwrite. */
bool file_write_would_replace(const char *path);

bool file_exists(const char *path);
/* Returns true only if the file certainly does not exist. It returns false if, for example, its
 * folder cannot be searched. */
bool file_is_missing(const char *path);
bool file_is_folder(const char *path);
/* Returns whether both paths name the same existing file. */
bool file_is_same(const char *path, const char *other);

/* Returns "$VARIABLE/monkeymaze" for an XDG variable, or "$HOME/USUAL/monkeymaze" if that variable
 * is not an absolute path. Returns NULL if there is no home folder either. The caller frees the
 * result. */
char *file_user_folder(const char *variable, const char *usual);

/* The first writes a path in the home folder as "~/...", and the second undoes that. Any other path
 * is copied. The caller frees the result. */
char *file_hide_home(const char *path);
char *file_expand_home(const char *path);

/* Both work like `mkdir -p`. The second creates folders that only their owner can access. */
bool file_make_folder(const char *path, struct error *error);
bool file_make_private_folder(const char *path, struct error *error);

/* Returns "FOLDER/NAME". The caller frees the result. */
char *file_join(const char *folder, const char *name);

/* Returns the part of `path` after its last slash. */
const char *file_name(const char *path);

/* Returns `path` up to and including its last slash, or "" if it has none. The caller frees the
 * result. */
char *file_folder(const char *path);

struct file_list {
    char **names;
    size_t count;
};

/* Lists the names in `folder` that end in `suffix` and are not hidden, in byte order. On success
 * the caller must call file_list_release. */
bool file_list(const char *folder, const char *suffix, struct file_list *list, struct error *error);
void file_list_release(struct file_list *list);

#endif
