/* The "key: value" lines that autoplay and replay --verify print about a run. */
#ifndef MONKEYMAZE_CLI_REPORT_H
#define MONKEYMAZE_CLI_REPORT_H

#include "command.h"
#include "monkeymaze/game/game.h"

/* For an expedition they are totals. If a machine broke, it explains that instead, and fails. */
enum status report_game(const struct game *game);

#endif
