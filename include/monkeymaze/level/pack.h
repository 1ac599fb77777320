/* Finding the text of a level file: by its path, or in a pack. A pack here is a folder of level
 * files or the built-in Heist. The classic pack has no files. */
#ifndef MONKEYMAZE_LEVEL_PACK_H
#define MONKEYMAZE_LEVEL_PACK_H

#include "monkeymaze/level/recipe.h"

#define LEVEL_SUFFIX ".level"

/* Lists the paths of a pack's levels, sorted by name with 9 before 10. A pack has at least one.
 * On success the caller must call file_list_release. */
bool pack_list(const char *pack, struct file_list *paths, struct error *error);

/* Reads a file that pack_list has listed. On success the caller must call file_release. */
bool pack_read_file(const char *pack, const char *path, struct file *file, struct error *error);

/* Reads every level of a pack. The caller must free `levels->items`, even after a failure. */
bool pack_identify(const char *pack, struct identities *levels, struct error *error);

/* Files may have been added to a pack, or renamed, since a level of it was read. This gives the
 * recipe the number that its level has now. Returns false if the level has left the pack. It does
 * nothing to a recipe of any other kind. */
bool pack_follow_level(struct recipe *recipe);

/* The text of a level file, and the path at which it was found. */
struct level_file {
    char path[FILE_PATH_MAX];
    struct file file;
};

/* Reads the level file of a drawn recipe. On success the caller must call file_release. */
bool level_file_load(const struct recipe *recipe, struct level_file *loaded, struct error *error);

/* A hash of the recipe's level file or maze file, and of its mod, which changes when they are
 * edited. It is 0 if there are no such files, or if they cannot be read again. */
uint64_t source_fingerprint(const struct recipe *recipe);

/* Returns true if the files that the recipe names are on this machine and give these walls. */
bool source_is_here(const struct recipe *original, const struct maze *walls);

#endif
