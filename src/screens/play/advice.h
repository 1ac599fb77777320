/* Advice on what to do next. The message line shows it when there is no caption. */
#ifndef MONKEYMAZE_SCREENS_PLAY_ADVICE_H
#define MONKEYMAZE_SCREENS_PLAY_ADVICE_H

#include "caption.h"
#include "monkeymaze/game/decoy.h"
#include "monkeymaze/ui/settings.h"

/* Call this only if the player is not caught, and nothing is taken back. `lesson` is the level's
 * current lesson, or "". `has_letters` says that creatures are drawn as letters. */
struct caption advice_for(const struct game *game, const char *lesson, bool has_letters,
                          const struct bindings *bindings);

/* Returns `news`, followed by what the echo on offer would do. */
struct caption advice_after_rewind(struct echo_forecast forecast, const char *news,
                                   const struct bindings *bindings);

/* Says who caught the player, and what `plan` would do about it. With `offers_hint`, it points
 * to the hint key instead of advising a plan. */
struct caption advice_when_caught(const struct game *game, struct rewind_plan plan,
                                  bool offers_hint, const struct bindings *bindings);

/* Leads the player through a decoy: wait, and then run. `held_at` is the tick in which a hold is
 * expected, or 0. The text is "" if there is nothing to say. */
struct caption advice_on_decoy(const struct game *game, uint32_t held_at,
                               const struct bindings *bindings);

/* Says that a sighting has spoiled a level that must be won unseen. Otherwise the text is "". */
struct caption advice_on_being_seen(const struct game *game, const struct bindings *bindings);

/* Explains why no echo can be sent now, or how to make one. */
struct caption advice_on_echoes(const struct game *game, const struct bindings *bindings);

#endif
