/* What the screens say of an expedition's floors. */
#ifndef MONKEYMAZE_TUI_FLOOR_WORDS_H
#define MONKEYMAZE_TUI_FLOOR_WORDS_H

#include "level_words.h"
#include "monkeymaze/game/expedition.h"

/* What the next floor holds: "15x8, 1 guard, 1 hound, perhaps a gate, fog". */
struct words floor_forecast(const struct expedition *expedition);

/* On arrival: what no earlier floor had. It names keys as a lesson does. */
struct words floor_news(const struct level *level);

/* The title of what was bought after that floor; or "". */
struct words floor_purchase(const struct floor_result *floor);

#endif
