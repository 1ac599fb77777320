/* From options to a recipe, a maze or a game, for the commands that need one.
 * Whatever returns a status other than STATUS_OK has said why on standard error. */
#ifndef MONKEYMAZE_CLI_LEVELS_H
#define MONKEYMAZE_CLI_LEVELS_H

#include "command.h"
#include "monkeymaze/game/game.h"

/* Of one level. The second takes a whole expedition as well. */
enum status levels_recipe(const struct arguments *arguments, struct recipe *recipe);
enum status levels_any_recipe(const struct arguments *arguments, struct recipe *recipe);

/* The recording at `path`, or with --floor that floor of it. The first takes a whole expedition as
 * well. On success the caller must game_release. */
enum status levels_load_any(const struct arguments *arguments, const char *path, struct game *game);
enum status levels_load(const struct arguments *arguments, const char *path, struct game *game);

/* Fills the recipe too, and prints the seed if it is a random one. The caller frees. */
enum status levels_maze(const struct arguments *arguments, struct recipe *recipe,
                        struct maze **maze);

/* A game of that level, or of a whole expedition. On success the caller must game_release. */
enum status levels_start(const struct recipe *recipe, struct game *game);

#endif
