/* Whole-file reads and atomic writes. */
#ifndef MONKEYMAZE_BASE_FILE_H
#define MONKEYMAZE_BASE_FILE_H

#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"

enum { FILE_PATH_MAX = 4096, MEGABYTE = 1024 * 1024 };

struct file {
    char *bytes;      /* owned, and followed by a NUL */
    struct span text; /* the bytes, less a UTF-8 byte-order mark */
};

/* Reads all of `path`, or standard input for "-". A file over `limit` bytes (whole megabytes) is
 * refused without being read to its end. On success the caller must file_release. */
bool file_read(const char *path, size_t limit, struct file *file, struct error *error);
void file_release(struct file *file);

/* Refuses text with a NUL byte, naming its line and the likely cause: UTF-16, or a binary file. */
bool file_require_text(const char *name, struct span text, struct error *error);

/* Replaces `path` so that, whatever happens meanwhile, it holds either the old bytes or the new.
 * It keeps its permissions, and a link is followed. A device or a pipe is simply written to, and so
 * is a file that the shell has opened for us, as in `/dev/stdout >> log`.
 * The hidden draft that a killed writer leaves is removed by the next write to that folder. */
bool file_write(const char *path, struct span bytes, struct error *error);

/* Copies a text file as file_write would write it. */
bool file_copy(const char *from, const char *to, struct error *error);

/* Moves a text file, also to another disk, and waits until the new name is on the disk. */
bool file_move(const char *from, const char *to, struct error *error);

/* Whether file_write would add to `path`, as to a pipe, instead of replacing it. */
bool file_is_stream(const char *path);

/* Whether file_write would replace anything that `path` holds. */
bool file_write_would_replace(const char *path);

bool file_exists(const char *path);
bool file_is_missing(const char *path); /* for certain, and not just out of reach */
bool file_is_folder(const char *path);
bool file_is_same(const char *path, const char *other); /* two names for one file */

/* Our folder under an XDG variable, or else under `usual` in the home folder; NULL without either.
 * The caller frees. */
char *file_user_folder(const char *variable, const char *usual);

/* The first writes a path in the home folder as "~/...", and the second undoes that. Any other path
 * is copied. The caller frees the result. */
char *file_hide_home(const char *path);
char *file_expand_home(const char *path);

/* Like `mkdir -p`. The folders that the second makes are for their owner alone. */
bool file_make_folder(const char *path, struct error *error);
bool file_make_private_folder(const char *path, struct error *error);

/* "FOLDER/NAME". The caller frees. */
char *file_join(const char *folder, const char *name);

/* The part of `path` after its last slash. */
const char *file_name(const char *path);

/* The part before that, which is "" or ends in the slash. The caller frees. */
char *file_folder(const char *path);

struct file_list {
    char **names;
    size_t count;
};

/* The names in `folder` that end in `suffix` and are not hidden, in byte order.
 * On success the caller must file_list_release. */
bool file_list(const char *folder, const char *suffix, struct file_list *list, struct error *error);
void file_list_release(struct file_list *list);

#endif
