/* The game in a terminal, from the first screen until the player leaves. */
#ifndef MONKEYMAZE_TUI_TUI_H
#define MONKEYMAZE_TUI_TUI_H

#include "monkeymaze/game/game.h"
#include "monkeymaze/maze/making.h"
#include "monkeymaze/tui/settings.h"

enum opening_scene {
    OPENING_TITLE,
    OPENING_LEVELS,
    OPENING_PLAY,
    OPENING_RESUME,
    OPENING_WATCH,
    OPENING_MAKING
};

struct opening {
    enum opening_scene scene;
    struct settings settings;
    struct game game;      /* to play or to watch */
    struct making *making; /* for OPENING_MAKING, with the recipe of its maze */
    struct recipe *recipe;
    char pack[RECIPE_TEXT_MAX]; /* for OPENING_LEVELS */
    struct error notice;        /* to show on the first screen; or "" */
};

/* Releases the game and the making. Once the terminal is restored, it prints what there is to share
 * and how to play the level again, and dies of any signal that ended it. False without a fit
 * terminal, or if a machine broke or the game could not be saved on leaving. */
bool tui_run(struct opening *opening, struct error *error);

/* Gives the recipe the settings' difficulty, unless it has one or is the daily level. It then
 * counts as given, so the printed command shows it. */
void tui_apply_settings(const struct settings *settings, struct recipe *recipe);

/* The largest "WxH" that the window shows whole. */
struct words tui_fitting_size(void);

#endif
