/* Reads and writes level files, which have a drawing and "name = value" lines. monkeymaze(7)
 * describes the format. */
#ifndef MONKEYMAZE_LEVEL_FILE_H
#define MONKEYMAZE_LEVEL_FILE_H

#include "monkeymaze/level/bundle.h"

enum { LEVEL_FILE_LIMIT = 4 * MEGABYTE };

/* Reads the level in `text`, without a par. Options that were given in `recipe` override those in
 * the file. A mod's path is relative to the folder of `file`. Returns NO_LEVEL_BUNDLE after an
 * error. The caller must call level_bundle_free. */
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

/* Reads only the maze, and returns NULL after an error. The caller must call maze_free. */
struct maze *level_file_read_maze(const char *file, struct span text, struct error *error);

/* Writes a generated level as a file that plays identically. */
void level_file_write(FILE *out, struct level_bundle bundle);

#endif
