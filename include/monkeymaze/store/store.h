/* The store is the folder that holds a player's files: $XDG_DATA_HOME/monkeymaze. This file has its
 * paths, its lock and its folders of recordings. */
#ifndef MONKEYMAZE_STORE_STORE_H
#define MONKEYMAZE_STORE_STORE_H

#include "monkeymaze/base/file.h"
#include "monkeymaze/base/progress.h"

#define FOLDER_SAVES "saves"     /* unfinished games */
#define FOLDER_PENDING "pending" /* finished games that are not yet in the score files */
#define FOLDER_BEST "best"       /* the recordings that hold a record */
#define FOLDER_RECENT "recent"   /* the latest RECENT_MAX of all other recordings */
#define FOLDER_GIFS "gifs"       /* the GIFs that the player has saved after wins */

enum { RECENT_MAX = 50, NO_LOCK = -1 };

/* Both return NULL if there is no home folder. The caller frees the path. Use the folder "" for a
 * file at the top of the store. */
char *store_path(const char *folder, const char *name, struct error *error);
char *store_new_path(const char *folder, struct error *error); /* an unused name for a recording */

bool store_has(const char *folder, const char *name);

/* Makes the folder that `path` will be in. */
bool store_prepare(const char *path, struct error *error);

/* Writes a file in the store, making its folder if necessary. */
bool store_write(const char *folder, const char *name, struct span text, struct error *error);

/* Adds "could not save the WHAT: CAUSE" to `errors`, and returns false. */
bool store_report(struct error *errors, const char *what, const struct error *cause);

/* How long to wait for the lock while the player is in the middle of a game. */
#define LOCK_PATIENCE_IN_PLAY (250 * MILLISECOND)

/* Stops other games from changing the store. If another game has the lock, this waits until
 * `patience` nanoseconds have passed or `progress` is interrupted. Returns NO_LOCK on failure.
 * On a file system without locks it succeeds, and excludes nobody. */
int store_lock(int64_t patience, struct progress *progress, struct error *error);
void store_unlock(int lock); /* accepts NO_LOCK */

/* Lists the paths of a folder's recordings, latest first. A missing folder has none.
 * The caller must call file_list_release, even after a failure. */
bool store_list(const char *folder, struct file_list *list, struct error *error);

/* Moves a recording to FOLDER_RECENT. Returns false if it is missing or cannot be moved. */
bool store_set_aside(const char *folder, const char *name);

/* Deletes all but the latest RECENT_MAX recordings in FOLDER_RECENT. */
void store_prune(void);

#endif
