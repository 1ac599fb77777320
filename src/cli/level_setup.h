/* Turns the command-line options into a recipe, a maze or a game. A function that returns a status
 * other than STATUS_OK has already printed the error. */
#ifndef MONKEYMAZE_CLI_LEVEL_SETUP_H
#define MONKEYMAZE_CLI_LEVEL_SETUP_H

#include "command.h"
#include "monkeymaze/game/game.h"

/* Both build a recipe from the level options. The first requires a single level, and the second
 * also accepts a whole expedition. */
enum status level_recipe_from_arguments(const struct arguments *arguments, struct recipe *recipe);
enum status recipe_from_arguments(const struct arguments *arguments, struct recipe *recipe);

/* Both load the recording at `path` or, with --floor, one floor of it. The first also accepts a
 * whole expedition. On success the caller must call game_release. */
enum status load_recording(const struct arguments *arguments, const char *path, struct game *game);
enum status load_level_recording(const struct arguments *arguments, const char *path,
                                 struct game *game);

/* Builds the recipe and its maze, and prints the seed if it was chosen at random. The caller must
 * call maze_free. */
enum status maze_from_arguments(const struct arguments *arguments, struct recipe *recipe,
                                struct maze **maze);

/* Starts a game of the recipe's level or expedition. On success the caller must call
 * game_release. */
enum status start_game(const struct recipe *recipe, struct game *game);

#endif
