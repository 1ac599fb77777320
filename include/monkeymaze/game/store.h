/* The store is where a player's files are kept: $XDG_DATA_HOME/monkeymaze. */
#ifndef MONKEYMAZE_GAME_STORE_H
#define MONKEYMAZE_GAME_STORE_H

#include "monkeymaze/base/file.h"
#include "monkeymaze/base/progress.h"

/* Its three folders of recordings. */
#define FOLDER_SAVES "saves"   /* unfinished */
#define FOLDER_BEST "best"     /* those that hold a record */
#define FOLDER_RECENT "recent" /* the rest, and only the latest RECENT_MAX */

enum { RECENT_MAX = 50, NO_LOCK = -1 };

/* The caller frees each path. These two return NULL if there is no home to keep files in. */
char *store_path(const char *folder, const char *name, struct error *error); /* "" for the top */
char *store_new_path(const char *folder, struct error *error); /* for a recording, and unused */

/* Makes the folder that `path` is to be in. */
bool store_prepare(const char *path, struct error *error);

/* Adds "could not save the WHAT: CAUSE" to `trouble`, and returns false. */
bool store_report(struct error *trouble, const char *what, const struct error *cause);

/* Keeps other games from changing the store. It waits for one that has the lock, until `patience`
 * nanoseconds have passed or `progress` is interrupted. Returns the lock, or NO_LOCK. */
int store_lock(int64_t patience, struct progress *progress, struct error *error);
void store_unlock(int lock); /* takes NO_LOCK */

/* The paths of a folder's recordings, latest first; a folder that is missing has none.
 * The caller must file_list_release, whatever the result. */
bool store_list(const char *folder, struct file_list *list, struct error *error);

bool store_move(const char *name, const char *from_folder, const char *to_folder,
                struct error *error);

/* Moves a recording, if it is there, to the recent ones, which are pruned in their time. */
void store_set_aside(const char *folder, const char *name);

/* Deletes all but the latest RECENT_MAX of FOLDER_RECENT. */
void store_prune(void);

#endif
