/* What a bot is told. Each of these writes one line of JSON. */
#ifndef MONKEYMAZE_GAME_BOT_JSON_H
#define MONKEYMAZE_GAME_BOT_JSON_H

#include "monkeymaze/game/game.h"

void bot_write_level(FILE *out, const struct level *level, const struct recipe *recipe);

/* The flood is scratch space, of the level's maze. */
void bot_write_state(FILE *out, const struct game *game, struct flood *flood);

void bot_write_error(FILE *out, const struct error *error);

#endif
