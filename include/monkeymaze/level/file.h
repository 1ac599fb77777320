/* Level files: a drawing, and lines that say the rest. monkeymaze(7) describes them. */
#ifndef MONKEYMAZE_LEVEL_FILE_H
#define MONKEYMAZE_LEVEL_FILE_H

#include "monkeymaze/level/bundle.h"

enum { LEVEL_FILE_LIMIT = 4 * MEGABYTE };

/* The level in `text`, without a par. Its lines are presets, so the options that `recipe` was given
 * win over them. A mod is looked for beside `file`. It returns NO_LEVEL_BUNDLE after an error.
 * The caller must call level_bundle_free. */
struct level_bundle level_file_read(const char *file, struct span text, const struct recipe *recipe,
                                    struct diagnostics *diagnostics);

/* The rules of each mod that has been loaded. It starts zeroed, and its owner frees `items`. */
struct rules_cache {
    struct mod_rules *items;
    size_t count;
};

/* Finds the same errors as level_file_read, but the level has no machines and cannot be played.
 * Loading a cast takes far longer than reading a level, so a list loads each mod only once. */
struct level_bundle level_file_read_for_list(const char *file, struct span text,
                                             struct rules_cache *cache,
                                             struct diagnostics *diagnostics);

/* Only its maze, or NULL. The caller must maze_free. */
struct maze *level_file_read_maze(const char *file, struct span text, struct error *error);

/* A generated level, as a file that plays exactly as it does. */
void level_file_write(FILE *out, struct level_bundle bundle);

#endif
