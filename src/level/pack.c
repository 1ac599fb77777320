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

bool pack_read_file(const char *pack, const char *path, struct file *file, struct error *error)
{
    if (!is_built_in(pack))
        return file_read(path, LEVEL_FILE_LIMIT, file, error);
    *file = (struct file){.text = asset_find(path)->text};
    return true;
}

/* A file that cannot be read is known by its name alone. */
static struct level_identity identify(const char *pack, const char *path)
{
    struct file file;
    struct error ignored;
    const bool is_read = pack_read_file(pack, path, &file, &ignored);
    const struct level_identity identity = identity_of(path, is_read ? file.text : span_of(""));
    file_release(&file);
    return identity;
}

bool pack_identify(const char *pack, struct identities *levels, struct error *error)
{
    struct file_list paths;
    const bool is_listed = pack_list(pack, &paths, error);
    *levels = (struct identities){mem_alloc(paths.count, sizeof *levels->items), paths.count};
    for (size_t i = 0; i < paths.count; i++)
        levels->items[i] = identify(pack, paths.names[i]);
    file_list_release(&paths);
    return is_listed;
}

static bool is_unchanged_and_in_place(const struct recipe *recipe)
{
    struct level_file loaded;
    struct error ignored;
    if (!level_file_load(recipe, &loaded, &ignored))
        return false;
    const struct level_identity identity = identity_of(loaded.path, loaded.file.text);
    file_release(&loaded.file);
    return identity_is_same(&identity, &recipe->identity);
}

/* The other files are read only if the level has changed or moved. */
bool pack_follow_level(struct recipe *recipe)
{
    if (recipe->source.kind != SOURCE_PACK || !recipe->identity.name[0] ||
        is_unchanged_and_in_place(recipe))
        return true;
    struct identities levels;
    struct error ignored;
    pack_identify(recipe->source.path, &levels, &ignored);
    const size_t place = identities_find(&levels, &recipe->identity);
    free(levels.items);
    if (place != NO_MATCH)
        recipe->source.number = (uint32_t)place + 1;
    return place != NO_MATCH;
}

static bool find_path(const struct level_source *source, char path[FILE_PATH_MAX],
                      struct error *error)
{
    if (source->kind != SOURCE_PACK) {
        snprintf(path, FILE_PATH_MAX, "%s", source->path);
        return true;
    }
    struct file_list paths;
    if (!pack_list(source->path, &paths, error))
        return false;
    const bool is_there = source->number >= 1 && source->number <= paths.count;
    if (is_there)
        snprintf(path, FILE_PATH_MAX, "%s", paths.names[source->number - 1]);
    else
        error_set(error, "--level is a number from 1 to %zu in this pack, not %" PRIu32,
                  paths.count, source->number);
    file_list_release(&paths);
    return is_there;
}

bool level_file_load(const struct recipe *recipe, struct level_file *loaded, struct error *error)
{
    const char *pack = recipe->source.kind == SOURCE_PACK ? recipe->source.path : "";
    return find_path(&recipe->source, loaded->path, error) &&
           pack_read_file(pack, loaded->path, &loaded->file, error);
}

/* A pipe can be read only once. */
static uint64_t add_file(uint64_t hash, const char *path)
{
    struct file file;
    struct error ignored;
    if (strcmp(path, "-") == 0 || file_is_stream(path) ||
        !file_read(path, LEVEL_FILE_LIMIT, &file, &ignored))
        return hash;
    hash = hash_text(hash + 1, file.text);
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
        hash = add_file(hash_text(hash, span_of(list.names[i])), path);
        free(path);
    }
    file_list_release(&list);
    return hash;
}

uint64_t source_fingerprint(const struct recipe *recipe)
{
    const bool is_heist = recipe->source.kind == SOURCE_PACK && is_built_in(recipe->source.path);
    uint64_t hash = 0;
    if (!recipe_is_carved(recipe) && !recipe_is_puzzle(recipe) && !is_heist) {
        struct recipe followed = *recipe;
        char path[FILE_PATH_MAX];
        struct error ignored;
        if (pack_follow_level(&followed) && find_path(&followed.source, path, &ignored))
            hash = add_file(hash, path);
        if (hash == 0)
            return 0;
    }
    if (!recipe->mod[0])
        return hash;
    hash = add_files(add_files(hash, recipe->mod, ".ini"), recipe->mod, ".sm");
    return add_files(hash, recipe->mod, ".sprite");
}

bool source_is_here(const struct recipe *original, const struct maze *walls)
{
    struct recipe recipe = *original;
    if (recipe.mod[0] && !file_is_folder(recipe.mod))
        return false;
    if (recipe_is_carved(&recipe) || recipe_is_puzzle(&recipe))
        return true;
    if (!pack_follow_level(&recipe) || strcmp(recipe.source.path, "-") == 0 ||
        (recipe.source.kind != SOURCE_PACK && file_is_stream(recipe.source.path)))
        return false;
    struct error ignored;
    struct maze *maze = recipe_make_maze(&recipe, NULL, &ignored);
    const bool is_same = maze && maze_has_same_walls(maze, walls);
    maze_free(maze);
    return is_same;
}
