/* Where a drawn level's text is: in a file, or in a pack, which is a folder of level files or the
 * built-in heist. The classic pack has no files, and is not meant here. */
#ifndef MONKEYMAZE_LEVEL_PACK_H
#define MONKEYMAZE_LEVEL_PACK_H

#include "monkeymaze/level/recipe.h"

#define LEVEL_SUFFIX ".level"

/* The paths of its levels in the order of their names, in which 9 comes before 10. There is at
 * least one. On success the caller must file_list_release. */
bool pack_list(const char *pack, struct file_list *paths, struct error *error);

struct source {
    char path[FILE_PATH_MAX];
    struct file file;
};

/* The file of a recipe that is drawn. On success the caller must file_release. */
bool source_read(const struct recipe *recipe, struct source *source, struct error *error);

/* Changes with what the recipe's files hold: its level file or maze, and its mod.
 * 0 if it has none that can be read again. */
uint64_t source_fingerprint(const struct recipe *recipe);

#endif
