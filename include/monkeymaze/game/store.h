/* The folder of a player's files: $XDG_DATA_HOME/monkeymaze. Recordings lie on three shelves. */
#ifndef MONKEYMAZE_GAME_STORE_H
#define MONKEYMAZE_GAME_STORE_H

#include "monkeymaze/base/file.h"

#define SHELF_SAVES "saves"   /* unfinished */
#define SHELF_BEST "best"     /* those that hold a record */
#define SHELF_RECENT "recent" /* the rest, and only the latest RECENT_MAX */

enum { RECENT_MAX = 50 };

/* The caller frees each path. These two return NULL if there is no home to keep files in. */
char *store_path(const char *shelf, const char *name, struct error *error); /* "" for no shelf */
char *store_new_path(const char *shelf, struct error *error); /* for a recording, and unused */

/* Makes the folder that `path` is to be in. */
bool store_prepare(const char *path, struct error *error);

/* Returns `is_saved`. If that is false, puts "could not save the WHAT: " before the cause. */
bool store_explain(bool is_saved, const char *what, struct error *error);

/* The paths of a shelf's recordings, latest first. The caller must file_list_release. */
struct file_list store_list(const char *shelf);

bool store_move(const char *name, const char *from_shelf, const char *to_shelf,
                struct error *error);

/* Deletes all but the latest RECENT_MAX of SHELF_RECENT. */
void store_prune(void);

#endif
