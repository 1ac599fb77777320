#include "monkeymaze/game/store.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "monkeymaze/base/memory.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

#define SUFFIX ".rec"

char *store_path(const char *shelf, const char *name, struct error *error)
{
    char *home = file_user_folder("XDG_DATA_HOME", ".local/share");
    if (!home) {
        error_set(error, "there is nowhere to keep files: neither XDG_DATA_HOME nor HOME is set");
        return NULL;
    }
    char *folder = file_join(home, shelf);
    char *path = file_join(folder, name);
    free(folder);
    free(home);
    return path;
}

/* The process and the count keep apart the names made in one second, on whichever shelf. */
char *store_new_path(const char *shelf, struct error *error)
{
    static unsigned count;
    const time_t now = time(NULL);
    struct tm parts;
    char name[80];
    const size_t length = strftime(name, sizeof name, "%Y%m%d-%H%M%S", gmtime_r(&now, &parts));
    snprintf(name + length, sizeof name - length, "-%ld-%03u" SUFFIX, (long)getpid(), ++count);
    return store_path(shelf, name, error);
}

bool store_prepare(const char *path, struct error *error)
{
    char *folder = file_folder(path);
    const bool is_made = file_make_private_folder(folder, error); /* as XDG specifies */
    free(folder);
    return is_made;
}

bool store_explain(bool is_saved, const char *what, struct error *error)
{
    if (is_saved)
        return true;
    const struct error cause = *error;
    return error_set(error, "could not save the %s: %s", what, cause.message);
}

struct dated {
    char *path;
    int64_t written;
};

static int compare_latest_first(const void *a, const void *b)
{
    const struct dated *first = a;
    const struct dated *second = b;
    if (first->written != second->written)
        return first->written > second->written ? -1 : 1;
    return strcmp(second->path, first->path);
}

static struct dated date_file(const char *folder, const char *name)
{
    struct dated file = {.path = file_join(folder, name)};
    struct stat about;
    if (stat(file.path, &about) == 0)
        file.written = (int64_t)about.st_mtim.tv_sec * 1000000 + about.st_mtim.tv_nsec / 1000;
    return file;
}

struct file_list store_list(const char *shelf)
{
    struct error error;
    struct file_list list = {0};
    char *folder = store_path(shelf, "", &error);
    if (folder && file_list(folder, SUFFIX, &list, &error)) {
        struct dated *files = mem_alloc(list.count, sizeof *files);
        for (size_t i = 0; i < list.count; i++)
            files[i] = date_file(folder, list.names[i]);
        qsort(files, list.count, sizeof *files, compare_latest_first);
        for (size_t i = 0; i < list.count; i++) {
            free(list.names[i]);
            list.names[i] = files[i].path;
        }
        free(files);
    }
    free(folder);
    return list;
}

bool store_move(const char *name, const char *from_shelf, const char *to_shelf, struct error *error)
{
    char *from = store_path(from_shelf, name, error);
    char *to = store_path(to_shelf, name, error);
    const bool is_moved = from && to && store_prepare(to, error) && file_move(from, to, error);
    free(from);
    free(to);
    return is_moved;
}

void store_prune(void)
{
    struct file_list list = store_list(SHELF_RECENT);
    for (size_t i = RECENT_MAX; i < list.count; i++)
        unlink(list.names[i]);
    file_list_release(&list);
}
