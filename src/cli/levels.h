/* From options to a recipe, a maze or a level, for the commands that need one.
 * Whatever returns a status other than STATUS_OK has said why on standard error. */
#ifndef MONKEYMAZE_CLI_LEVELS_H
#define MONKEYMAZE_CLI_LEVELS_H

#include "command.h"
#include "monkeymaze/level/recipe.h"

enum status levels_recipe(const struct arguments *arguments, struct recipe *recipe);

/* Fills the recipe too, and prints the seed if it is a random one. The caller frees. */
enum status levels_maze(const struct arguments *arguments, struct recipe *recipe,
                        struct maze **maze);

/* The caller must level_free. */
enum status levels_make(const struct recipe *recipe, struct level **level);

#endif
