#include "monkeymaze/base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "monkeymaze/base/memory.h"

#define DRAFT_PREFIX ".monkeymaze-draft-"

enum { SHELL_DESCRIPTOR_MAX = 9 }; /* the highest file descriptor that every shell can redirect */

/* Returns 0 or an errno value, which is EFBIG if the input exceeds the limit. */
static int copy_stream(FILE *in, FILE *out, size_t limit)
{
    struct stat about;
    if (fstat(fileno(in), &about) == 0 && S_ISREG(about.st_mode) && (uint64_t)about.st_size > limit)
        return EFBIG;
    char block[BUFSIZ];
    size_t total = 0;
    size_t got = 0;
    while ((got = fread(block, 1, sizeof block, in)) > 0) {
        total += got;
        if (total > limit)
            return EFBIG;
        fwrite(block, 1, got, out);
    }
    return ferror(in) ? errno : 0;
}

bool file_read(const char *path, size_t limit, struct file *file, struct error *error)
{
    *file = (struct file){0};
    FILE *in = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!in)
        return error_at(error, path, 0, "%s", strerror(errno));
    struct mem_stream copy;
    const int failure = copy_stream(in, mem_stream_open(&copy), limit);
    if (in != stdin)
        fclose(in);
    file->bytes = mem_stream_close(&copy);
    file->text = (struct span){copy.text, copy.length};
    span_skip(&file->text, BYTE_ORDER_MARK);
    if (failure == 0)
        return true;
    file_release(file);
    if (failure == EFBIG && limit < MEGABYTE)
        return error_at(error, path, 0, "larger than the limit of %zu bytes", limit);
    if (failure == EFBIG)
        return error_at(error, path, 0, "larger than the limit of %zu MB", limit / MEGABYTE);
    return error_at(error, path, 0, "%s", strerror(failure));
}

void file_release(struct file *file)
{
    free(file->bytes);
    *file = (struct file){0};
}

bool file_require_text(const char *name, struct span text, struct error *error)
{
    const char *nul = text.length > 0 ? memchr(text.start, '\0', text.length) : NULL;
    if (!nul)
        return true;
    struct span before = {text.start, (size_t)(nul - text.start) + 1};
    uint32_t number = 0;
    for (struct span line; span_next_line(&before, &line);)
        number++;
    return error_at(error, name, number, "a NUL byte: this is UTF-16 or binary; save it as UTF-8");
}

/* Some file systems cannot sync. The bytes are written all the same, so that is not a failure. */
static bool sync_file(FILE *file)
{
    return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP || errno == ENOSYS;
}

/* Always closes `out`. On failure, errno holds the cause. */
static bool write_and_close(FILE *out, struct span bytes, bool durably)
{
    if (!out)
        return false;
    const bool written = fwrite(bytes.start, 1, bytes.length, out) == bytes.length &&
                         fflush(out) == 0 && (!durably || sync_file(out));
    const int cause = errno;
    const bool closed = fclose(out) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

/* A draft is the temporary file of an atomic write. Its name includes the writer's process ID, and
 * it is abandoned if that process no longer exists. */
static bool is_abandoned_draft(const char *name)
{
    struct span rest = span_of(name);
    uint64_t writer = 0;
    return span_skip(&rest, DRAFT_PREFIX) &&
           span_to_number(span_cut(&rest, '-'), 1, INT32_MAX, &writer) &&
           kill((pid_t)writer, 0) != 0 && errno == ESRCH;
}

static void sweep_drafts(const char *folder)
{
    DIR *listing = opendir(*folder ? folder : ".");
    if (!listing)
        return;
    for (const struct dirent *entry = NULL; (entry = readdir(listing));)
        if (is_abandoned_draft(entry->d_name))
            unlinkat(dirfd(listing), entry->d_name, 0);
    closedir(listing);
}

/* The name includes the time because two processes can have the same ID, for example in containers.
 * The caller frees the result. */
static char *name_draft(const char *folder)
{
    struct timespec now;
    struct mem_stream path;
    clock_gettime(CLOCK_REALTIME, &now);
    fprintf(mem_stream_open(&path), "%s" DRAFT_PREFIX "%ld-%ld", folder, (long)getpid(),
            (long)now.tv_nsec);
    return mem_stream_close(&path);
}

/* A rename survives a power cut only after its folder is synced. A failure is not reported, because
 * some file systems cannot sync a folder and the file is in place anyway. */
static void sync_folder_of(const char *path)
{
    char *folder = file_folder(path);
    const int descriptor = open(*folder ? folder : ".", O_RDONLY | O_CLOEXEC);
    free(folder);
    if (descriptor < 0)
        return;
    fsync(descriptor);
    close(descriptor);
}

bool file_copy(const char *from, const char *to, struct error *error)
{
    struct file file;
    if (!file_read(from, SIZE_MAX, &file, error))
        return false;
    const bool is_copied = file_write(to, file.text, error);
    file_release(&file);
    return is_copied;
}

bool file_move(const char *from, const char *to, struct error *error)
{
    if (rename(from, to) == 0) {
        sync_folder_of(to);
        return true;
    }
    if (errno != EXDEV)
        return error_at(error, to, 0, "%s", strerror(errno));
    if (!file_copy(from, to, error))
        return false;
    unlink(from);
    return true;
}

/* Returns the path that a chain of links leads to, even if no file is there yet. The chain must not
 * be a circle. The caller frees the result. */
static char *follow_links(const char *path)
{
    char *end = mem_string(path);
    char target[FILE_PATH_MAX];
    for (ssize_t length = 0; (length = readlink(end, target, sizeof target - 1)) > 0;) {
        target[length] = '\0';
        char *folder = file_folder(end);
        free(end);
        end = file_join(target[0] == '/' ? "" : folder, target);
        free(folder);
    }
    return end;
}

/* `old` describes the existing file, whose permissions are copied. It is NULL if there is no such
 * file. */
static bool replace_by_rename(const char *path, const struct stat *old, struct span bytes)
{
    char *target = follow_links(path);
    char *folder = file_folder(target);
    char *draft = name_draft(folder);
    sweep_drafts(folder);
    FILE *out = fopen(draft, "wbx");
    if (out && old)
        fchmod(fileno(out), old->st_mode & 0777);
    const bool is_replaced = write_and_close(out, bytes, true) && rename(draft, target) == 0;
    const int cause = errno;
    if (is_replaced)
        sync_folder_of(target);
    else
        unlink(draft);
    free(draft);
    free(folder);
    free(target);
    errno = cause;
    return is_replaced;
}

static bool is_same_file(const struct stat *first, const struct stat *second)
{
    return first->st_dev == second->st_dev && first->st_ino == second->st_ino;
}

/* Returns a file descriptor that is already open for writing to this file, or -1. */
static int find_redirection(const struct stat *file)
{
    for (int descriptor = STDOUT_FILENO; descriptor <= SHELL_DESCRIPTOR_MAX; descriptor++) {
        struct stat about;
        if (fstat(descriptor, &about) == 0 && is_same_file(&about, file) &&
            (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY)
            return descriptor;
    }
    return -1;
}

static bool write_to(const char *path, struct span bytes)
{
    struct stat about;
    if (stat(path, &about) != 0) /* A circle of links fails here, with ELOOP. */
        return errno == ENOENT && replace_by_rename(path, NULL, bytes);
    if (!S_ISREG(about.st_mode))
        return write_and_close(fopen(path, "wb"), bytes, false);
    const int redirection = find_redirection(&about);
    if (redirection >= 0)
        return write_and_close(fdopen(dup(redirection), "wb"), bytes, false);
    /* A rename checks only the folder's permissions, so without this test it would replace a
     * read-only file. */
    return access(path, W_OK) == 0 && replace_by_rename(path, &about, bytes);
}

bool file_write(const char *path, struct span bytes, struct error *error)
{
    if (!write_to(path, bytes))
        return error_at(error, path, 0, "%s", strerror(errno));
    return true;
}

bool file_is_stream(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && (!S_ISREG(about.st_mode) || find_redirection(&about) >= 0);
}

bool file_write_would_replace(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && about.st_size > 0 && !file_is_stream(path);
}

bool file_is_folder(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool file_exists(const char *path)
{
    struct stat about;
    return lstat(path, &about) == 0;
}

bool file_is_missing(const char *path)
{
    return !file_exists(path) && errno == ENOENT;
}

bool file_is_same(const char *path, const char *other)
{
    struct stat first;
    struct stat second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && is_same_file(&first, &second);
}

char *file_user_folder(const char *variable, const char *usual)
{
    const char *chosen = getenv(variable);
    if (chosen && chosen[0] == '/') /* XDG says to ignore a relative path */
        return file_join(chosen, "monkeymaze");
    const char *home = getenv("HOME");
    if (!home || !home[0])
        return NULL;
    struct mem_stream path;
    fprintf(mem_stream_open(&path), "%s/%s/monkeymaze", home, usual);
    return mem_stream_close(&path);
}

char *file_hide_home(const char *path)
{
    const char *home = getenv("HOME");
    char real_home[FILE_PATH_MAX];
    const char *const spellings[] = {home, home ? realpath(home, real_home) : NULL};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        size_t length = spellings[i] ? strlen(spellings[i]) : 0;
        while (length > 0 && spellings[i][length - 1] == '/')
            length--;
        if (length > 0 && strncmp(path, spellings[i], length) == 0 &&
            (path[length] == '/' || path[length] == '\0'))
            return file_join("~", path + length + (path[length] == '/'));
    }
    return file_join(strncmp(path, "~/", 2) == 0 ? "." : "", path);
}

char *file_expand_home(const char *path)
{
    const char *home = getenv("HOME");
    if (home && home[0] && strncmp(path, "~/", 2) == 0)
        return file_join(home, path + 2);
    return mem_string(path);
}

static bool make_folders(const char *path, mode_t mode, struct error *error)
{
    char *parents = file_join(path, "");
    bool made = true;
    for (char *slash = strchr(parents + 1, '/'); slash && made; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(parents, mode) != 0 && errno != EEXIST)
            made = error_at(error, parents, 0, "%s", strerror(errno));
        *slash = '/';
    }
    free(parents);
    return made;
}

bool file_make_folder(const char *path, struct error *error)
{
    return make_folders(path, 0777, error);
}

bool file_make_private_folder(const char *path, struct error *error)
{
    return make_folders(path, 0700, error);
}

char *file_join(const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    const bool has_slash = length == 0 || folder[length - 1] == '/';
    char *path = mem_alloc(length + strlen(name) + sizeof "/", 1);
    stpcpy(stpcpy(stpcpy(path, folder), has_slash ? "" : "/"), name);
    return path;
}

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *file_folder(const char *path)
{
    return mem_copy(path, (size_t)(file_name(path) - path));
}

static int compare_names(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool file_list(const char *folder, const char *suffix, struct file_list *list, struct error *error)
{
    *list = (struct file_list){0};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, compare_names);
    if (count < 0)
        return error_at(error, folder, 0, "%s", strerror(errno));
    list->names = mem_alloc((size_t)count, sizeof *list->names);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const size_t length = strlen(name);
        if (name[0] != '.' && length > strlen(suffix) &&
            strcmp(name + length - strlen(suffix), suffix) == 0)
            list->names[list->count++] = mem_copy(name, length);
        free(entries[i]);
    }
    free(entries);
    return true;
}

void file_list_release(struct file_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->names[i]);
    free(list->names);
    *list = (struct file_list){0};
}
