/* The built-in levels that are carved from a seed: the classic pack, the styles of the daily level
 * and the floors of the expedition. Each is a heading in an INI file in assets/. */
#ifndef MONKEYMAZE_MODES_PRESETS_H
#define MONKEYMAZE_MODES_PRESETS_H

#include "monkeymaze/level/metadata.h"

#define CLASSIC_FILE "campaign.ini"

struct preset_text {
    char title[TITLE_MAX + 1];
    char lesson[LESSON_MAX + 1];
};

/* Applies the lines under "[HEADING NUMBER]" to the options that the player has not given. */
struct preset_text presets_apply(const char *file, const char *heading, uint32_t number,
                                 struct recipe *recipe);

#endif
