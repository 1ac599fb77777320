/* Handles --record, and makes sure that it never overwrites a file that the player still needs. */
#ifndef MONKEYMAZE_CLI_RECORD_OPTION_H
#define MONKEYMAZE_CLI_RECORD_OPTION_H

#include "command.h"
#include "monkeymaze/game/game.h"

/* Rejects an unusable path before the game starts, so that no run is lost. */
enum status record_option_check(const struct arguments *arguments);

/* Makes the game write to that file, unless it holds another game that this one must not replace.
 * `is_program` says that the pilot or a bot will play. It does nothing without --record. */
enum status record_option_apply(const struct arguments *arguments, struct game *game,
                                bool is_program);

#endif
