#include "monkeymaze/store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/clock/clock.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

#define SUFFIX ".rec"
#define LOCK_RETRY_TIME (2 * MILLISECOND)

enum { CLOCK_SKEW_SECONDS = 60 }; /* A file server's clock may be this far ahead of ours. */

char *store_path(const char *folder, const char *name, struct error *error)
{
    char *top = file_user_folder("XDG_DATA_HOME", ".local/share");
    if (!top) {
        error_set(error, "there is nowhere to keep files: neither XDG_DATA_HOME nor HOME is set");
        return NULL;
    }
    char *inside = file_join(folder, name);
    char *path = file_join(top, inside);
    free(inside);
    free(top);
    return path;
}

/* The process ID and a counter keep apart the names that are made within one second. */
char *store_new_path(const char *folder, struct error *error)
{
    static unsigned count;
    const time_t now = time(NULL);
    struct tm parts;
    char name[80];
    const size_t length = strftime(name, sizeof name, "%Y%m%d-%H%M%S", gmtime_r(&now, &parts));
    count++;
    snprintf(name + length, sizeof name - length, "-%ld-%03u" SUFFIX, (long)getpid(), count);
    return store_path(folder, name, error);
}

bool store_prepare(const char *path, struct error *error)
{
    char *folder = file_folder(path);
    const bool is_made = file_make_private_folder(folder, error); /* as XDG specifies */
    free(folder);
    return is_made;
}

bool store_has(const char *folder, const char *name)
{
    struct error ignored;
    char *path = store_path(folder, name, &ignored);
    const bool exists = path && file_exists(path);
    free(path);
    return exists;
}

bool store_write(const char *folder, const char *name, struct span text, struct error *error)
{
    char *path = store_path(folder, name, error);
    const bool is_written = path && store_prepare(path, error) && file_write(path, text, error);
    free(path);
    return is_written;
}

bool store_report(struct error *errors, const char *what, const struct error *cause)
{
    struct error failure;
    error_set(&failure, "could not save the %s: %s", what, cause->message);
    error_add(errors, &failure);
    return false;
}

static bool wait_for_lock(int lock, int64_t patience, struct progress *progress,
                          struct error *error)
{
    const int64_t began = clock_hardware_now();
    while (lockf(lock, F_TLOCK, 0) != 0) {
        if (errno == ENOLCK || errno == ENOTSUP || errno == ENOSYS || errno == EINVAL)
            return true; /* This file system has no locks, as with some NFS mounts. */
        if (errno != EACCES && errno != EAGAIN)
            return error_set(error, "%s", strerror(errno));
        const int64_t waited = clock_hardware_now() - began;
        if (waited >= patience || !progress_tell(progress, (uint64_t)waited, (uint64_t)patience))
            return error_set(error, "another game holds this lock");
        nanosleep(&(struct timespec){.tv_nsec = LOCK_RETRY_TIME}, NULL);
    }
    return true;
}

static int lock_file(const char *path, int64_t patience, struct progress *progress,
                     struct error *error)
{
    const int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0) {
        error_at(error, path, 0, "%s", strerror(errno));
        return NO_LOCK;
    }
    if (wait_for_lock(lock, patience, progress, error))
        return lock;
    error_locate(error, path, 0);
    close(lock);
    return NO_LOCK;
}

/* The lock has a file of its own, because each of the others is replaced when it is written. */
int store_lock(int64_t patience, struct progress *progress, struct error *error)
{
    char *path = store_path("", "lock", error);
    int lock = NO_LOCK;
    if (path && store_prepare(path, error))
        lock = lock_file(path, patience, progress, error);
    free(path);
    return lock;
}

void store_unlock(int lock)
{
    if (lock != NO_LOCK)
        close(lock);
}

struct dated_file {
    char *path;
    int64_t written; /* in microseconds */
    bool is_in_future;
};

/* A file with a date in the future sorts last. Otherwise it would stay the latest until that date.
 */
static int compare_latest_first(const void *a, const void *b)
{
    const struct dated_file *first = a;
    const struct dated_file *second = b;
    if (first->is_in_future != second->is_in_future)
        return first->is_in_future ? 1 : -1;
    if (first->written != second->written)
        return first->written > second->written ? -1 : 1;
    return strcmp(second->path, first->path);
}

static struct dated_file date_file(const char *folder, const char *name)
{
    struct dated_file file = {.path = file_join(folder, name)};
    struct stat about;
    if (stat(file.path, &about) == 0) {
        file.written = (int64_t)about.st_mtim.tv_sec * 1000000 + about.st_mtim.tv_nsec / 1000;
        file.is_in_future = about.st_mtim.tv_sec > time(NULL) + CLOCK_SKEW_SECONDS;
    }
    return file;
}

static bool list_paths_by_date(const char *folder, struct file_list *list, struct error *error)
{
    if (!file_list(folder, SUFFIX, list, error))
        return false;
    struct dated_file *files = mem_alloc(list->count, sizeof *files);
    for (size_t i = 0; i < list->count; i++)
        files[i] = date_file(folder, list->names[i]);
    qsort(files, list->count, sizeof *files, compare_latest_first);
    for (size_t i = 0; i < list->count; i++) {
        free(list->names[i]);
        list->names[i] = files[i].path;
    }
    free(files);
    return true;
}

bool store_list(const char *folder, struct file_list *list, struct error *error)
{
    *list = (struct file_list){0};
    char *path = store_path("", folder, error);
    if (!path)
        return false;
    const bool is_listed = file_is_missing(path) || list_paths_by_date(path, list, error);
    free(path);
    return is_listed;
}

bool store_set_aside(const char *folder, const char *name)
{
    struct error ignored;
    char *from = store_path(folder, name, &ignored);
    char *to = store_path(FOLDER_RECENT, name, &ignored);
    const bool is_moved =
        from && to && store_prepare(to, &ignored) && file_move(from, to, &ignored);
    free(from);
    free(to);
    return is_moved;
}

void store_prune(void)
{
    struct file_list list;
    struct error ignored;
    store_list(FOLDER_RECENT, &list, &ignored);
    for (size_t i = RECENT_MAX; i < list.count; i++)
        unlink(list.names[i]);
    file_list_release(&list);
}
