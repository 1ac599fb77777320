/* Advice on what to do next. The message line shows it when there is no caption. */
#ifndef MONKEYMAZE_SCREENS_PLAY_ADVICE_H
#define MONKEYMAZE_SCREENS_PLAY_ADVICE_H

#include "caption.h"
#include "monkeymaze/game/game.h"
#include "monkeymaze/ui/settings.h"

/* Call this only if the player is not caught. `lesson` is the level's current lesson, or "". */
struct caption advice_for(const struct game *game, const char *lesson,
                          const struct bindings *bindings);

/* Returns `news`, followed by how to send an echo if one can be sent. */
struct caption advice_after_rewind(const struct game *game, const char *news,
                                   const struct bindings *bindings);

/* Explains why no echo can be sent now, or how to make one. */
struct caption advice_on_echoes(const struct game *game, const struct bindings *bindings);

#endif
