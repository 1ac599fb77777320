/* The form for a custom game, beside a preview of the maze that it would carve. */
#ifndef MONKEYMAZE_SCREENS_MENUS_CUSTOM_GAME_H
#define MONKEYMAZE_SCREENS_MENUS_CUSTOM_GAME_H

#include "app.h"

/* What the form holds. It starts zeroed, and the caller keeps it for the next visit. */
struct custom_game {
    bool is_filled_in;
    char seed[SEED_TEXT_MAX + 1];
    size_t choices[LEVEL_OPTION_COUNT]; /* for each option, an index into its form values */
};

enum result custom_game_run(struct app *app, struct custom_game *custom);

#endif
