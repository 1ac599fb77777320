/* Writes the replies that a bot receives. Each function writes one line of JSON, with the keys that
 * monkeymaze(7) lists. */
#ifndef MONKEYMAZE_GAME_BOT_JSON_H
#define MONKEYMAZE_GAME_BOT_JSON_H

#include "monkeymaze/game/game.h"

void bot_write_level(FILE *out, const struct recording *run);

/* `flood` is scratch space, and must have been made for the level's maze. */
void bot_write_state(FILE *out, const struct game *game, struct flood *flood);

void bot_write_error(FILE *out, const struct error *error);

#endif
