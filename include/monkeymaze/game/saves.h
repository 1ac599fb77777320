/* Saving an unfinished game: in the store, and in a copy if the player has named one.
 * Two games can be continued from one file, so each checks that the other has not played on from
 * it. */
#ifndef MONKEYMAZE_GAME_SAVES_H
#define MONKEYMAZE_GAME_SAVES_H

#include "monkeymaze/game/game.h"

#define AUTOSAVE_PERIOD (30 * SECOND)

/* A hash of the play that a saved game's text holds. It ignores the speed and the level's options,
 * so a game that is opened and saved again without being played keeps its hash. */
uint64_t saves_hash(struct span text);

bool saves_file_holds(const char *path, uint64_t hash);

/* Sets the file that receives a copy of every save, or none for NULL. */
void game_copy_to(struct game *game, const char *path);

/* Refuses a file that a copy must not replace because it is neither empty nor a recording. */
bool game_check_copy_path(const char *path, struct error *error);

/* Writes the save and the copy, or says which of them failed. Play can go on either way.
 * If another game has played on from the save, that file is left alone. This game then gets a new
 * save, or none if it has no unsaved play. */
bool game_save(struct game *game, struct error *error);

/* Does the same during play. It skips a copy that is a stream, which would receive every save. */
bool game_autosave(struct game *game, struct error *error);

/* Writes only the copy. A run that was never begun does not replace an existing file. */
bool game_save_copy(struct game *game, struct error *error);

/* Writes only the save in the store. */
bool game_save_in_store(struct game *game, struct error *error);

/* Lets go of the save without deleting it. The next save makes a new file. */
void game_forget_save(struct game *game);

/* Abandons the run and deletes its save. Returns false if the copy could not be written. */
bool game_drop(struct game *game, struct error *error);

#endif
