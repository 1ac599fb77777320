#include "monkeymaze/level/pack.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/level/file.h"

/* As strcmp, but where two names first differ in a number, the smaller comes first. */
static int compare_names(const void *a, const void *b)
{
    const char *first = *(char *const *)a;
    const char *second = *(char *const *)b;
    size_t same = 0;
    while (first[same] && first[same] == second[same])
        same++;
    while (same > 0 && isdigit((unsigned char)first[same - 1]))
        same--;
    const bool are_numbers =
        isdigit((unsigned char)first[same]) && isdigit((unsigned char)second[same]);
    const uintmax_t first_number = strtoumax(first + same, NULL, 10);
    const uintmax_t second_number = strtoumax(second + same, NULL, 10);
    if (are_numbers && first_number != second_number)
        return first_number < second_number ? -1 : 1;
    return strcmp(first, second);
}

static bool is_built_in(const char *pack)
{
    return strcmp(pack, PACK_HEIST) == 0;
}

static void list_built_in(struct file_list *paths)
{
    for (const struct asset *asset = assets; asset->path; asset++) {
        struct span path = span_of(asset->path);
        if (span_skip(&path, PACK_HEIST "/")) {
            paths->names = mem_extend(paths->names, paths->count, sizeof *paths->names);
            paths->names[paths->count++] = mem_string(asset->path);
        }
    }
}

static bool list_folder(const char *folder, struct file_list *paths, struct error *error)
{
    if (!file_is_folder(folder))
        return error_set(error, "--pack is classic, heist or a folder of level files, not '%s'",
                         folder);
    if (!file_list(folder, LEVEL_SUFFIX, paths, error))
        return false;
    const size_t count = paths->count;
    if (count == 0 || count > PACK_LEVELS_MAX) {
        file_list_release(paths);
        return error_at(error, folder, 0,
                        "a pack has from 1 to %d files named *" LEVEL_SUFFIX ", and this has %zu",
                        PACK_LEVELS_MAX, count);
    }
    for (size_t i = 0; i < count; i++) {
        char *name = paths->names[i];
        paths->names[i] = file_join(folder, name);
        free(name);
    }
    return true;
}

bool pack_list(const char *pack, struct file_list *paths, struct error *error)
{
    *paths = (struct file_list){0};
    if (is_built_in(pack))
        list_built_in(paths);
    else if (!list_folder(pack, paths, error))
        return false;
    if (paths->count > 1)
        qsort(paths->names, paths->count, sizeof *paths->names, compare_names);
    return true;
}

static bool find_path(const struct recipe *recipe, char path[FILE_PATH_MAX], struct error *error)
{
    if (!recipe->pack[0]) {
        snprintf(path, FILE_PATH_MAX, "%s", recipe->level_file);
        return true;
    }
    struct file_list paths;
    if (!pack_list(recipe->pack, &paths, error))
        return false;
    const bool is_there = recipe->level >= 1 && recipe->level <= paths.count;
    if (is_there)
        snprintf(path, FILE_PATH_MAX, "%s", paths.names[recipe->level - 1]);
    else
        error_set(error, "--level is a number from 1 to %zu in this pack, not %" PRIu32,
                  paths.count, recipe->level);
    file_list_release(&paths);
    return is_there;
}

bool source_read(const struct recipe *recipe, struct source *source, struct error *error)
{
    if (!find_path(recipe, source->path, error))
        return false;
    if (!is_built_in(recipe->pack))
        return file_read(source->path, LEVEL_FILE_LIMIT, &source->file, error);
    source->file = (struct file){.text = asset_find(source->path)->text};
    return true;
}

/* A pipe can be read only once. */
static uint64_t add_file(uint64_t hash, const char *path)
{
    struct file file;
    struct error ignored;
    if (strcmp(path, "-") == 0 || file_is_stream(path) ||
        !file_read(path, LEVEL_FILE_LIMIT, &file, &ignored))
        return hash;
    hash = hash_text(hash_text(hash + 1, span_of(path)), file.text);
    file_release(&file);
    return hash;
}

static uint64_t add_files(uint64_t hash, const char *folder, const char *suffix)
{
    struct file_list list;
    struct error ignored;
    if (!file_list(folder, suffix, &list, &ignored))
        return hash;
    for (size_t i = 0; i < list.count; i++) {
        char *path = file_join(folder, list.names[i]);
        hash = add_file(hash, path);
        free(path);
    }
    file_list_release(&list);
    return hash;
}

uint64_t source_fingerprint(const struct recipe *recipe)
{
    char path[FILE_PATH_MAX];
    struct error ignored;
    uint64_t hash = 0;
    if (recipe->maze_file[0])
        hash = add_file(hash, recipe->maze_file);
    if (recipe_is_drawn(recipe) && !is_built_in(recipe->pack) && find_path(recipe, path, &ignored))
        hash = add_file(hash, path);
    const bool has_lost_its_walls =
        hash == 0 && !recipe_is_carved(recipe) && !is_built_in(recipe->pack);
    if (!recipe->mod[0] || has_lost_its_walls)
        return hash;
    hash = add_files(hash, recipe->mod, ".ini");
    return add_files(hash, recipe->mod, ".sm");
}
