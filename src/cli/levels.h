/* Turns the command-line options into a recipe, a maze or a game. A function that returns a status
 * other than STATUS_OK has already printed the error. */
#ifndef MONKEYMAZE_CLI_LEVELS_H
#define MONKEYMAZE_CLI_LEVELS_H

#include "command.h"
#include "monkeymaze/game/game.h"

/* Both build a recipe from the level options. The first requires a single level, and the second
 * also accepts a whole expedition. */
enum status levels_recipe(const struct arguments *arguments, struct recipe *recipe);
enum status levels_any_recipe(const struct arguments *arguments, struct recipe *recipe);

/* Both load the recording at `path` or, with --floor, one floor of it. The first also accepts a
 * whole expedition. On success the caller must call game_release. */
enum status levels_load_any(const struct arguments *arguments, const char *path, struct game *game);
enum status levels_load(const struct arguments *arguments, const char *path, struct game *game);

/* Builds the recipe and its maze, and prints the seed if it was chosen at random. The caller must
 * call maze_free. */
enum status levels_maze(const struct arguments *arguments, struct recipe *recipe,
                        struct maze **maze);

/* Starts a game of the recipe's level or expedition. On success the caller must call
 * game_release. */
enum status levels_start(const struct recipe *recipe, struct game *game);

#endif
