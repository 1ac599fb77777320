/* What the message line says while nothing has just happened: what to do next. */
#ifndef MONKEYMAZE_SCREENS_PLAY_ADVICE_H
#define MONKEYMAZE_SCREENS_PLAY_ADVICE_H

#include "caption.h"
#include "monkeymaze/game/game.h"
#include "monkeymaze/ui/settings.h"

/* For a player who is not caught. `lesson` is the level's, or "". */
struct caption advice_for(const struct game *game, const char *lesson,
                          const struct bindings *bindings);

/* After a rewind: `news`, and then how to send an echo if one can be sent. */
struct caption advice_after_rewind(const struct game *game, const char *news,
                                   const struct bindings *bindings);

/* For whoever asks for an echo when none can be sent: why not, or how to make one. */
struct caption advice_on_echoes(const struct game *game, const struct bindings *bindings);

#endif
