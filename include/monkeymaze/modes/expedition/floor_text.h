/* Sentences that describe an expedition's floors. */
#ifndef MONKEYMAZE_MODES_EXPEDITION_FLOOR_TEXT_H
#define MONKEYMAZE_MODES_EXPEDITION_FLOOR_TEXT_H

#include "monkeymaze/modes/expedition/expedition.h"

/* What the next floor holds, such as "15x8, 1 guard, 1 hound, fog". */
struct phrase floor_forecast(const struct expedition *expedition);

/* Explains what this floor has that no earlier floor had. It names keys as a lesson does. */
struct phrase floor_news(const struct recording *run);

/* The title of the offer that was bought after that floor, or "". */
struct phrase floor_purchase(const struct floor_result *floor);

#endif
