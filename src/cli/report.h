/* Prints the "key: value" lines that describe a run, for autoplay and replay --verify. */
#ifndef MONKEYMAZE_CLI_REPORT_H
#define MONKEYMAZE_CLI_REPORT_H

#include "command.h"
#include "monkeymaze/game/game.h"

/* For an expedition, the values are totals over its floors. If a state machine faulted, this prints
 * the fault instead and returns STATUS_FAILED. */
enum status report_game(const struct game *game);

#endif
