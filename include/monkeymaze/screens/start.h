/* Running the game in a terminal, from the first screen until the player leaves. */
#ifndef MONKEYMAZE_SCREENS_START_H
#define MONKEYMAZE_SCREENS_START_H

#include "monkeymaze/base/phrase.h"
#include "monkeymaze/game/game.h"
#include "monkeymaze/level/document.h"
#include "monkeymaze/ui/ui.h"

enum opening_kind {
    OPENING_TITLE,
    OPENING_LEVEL_LIST,
    OPENING_PLAY,
    OPENING_RESUME,
    OPENING_WATCH,
    OPENING_CARVING,
    OPENING_EDITOR
};

/* The first screen, and what it shows. */
struct opening {
    enum opening_kind kind;
    struct settings settings;
    struct game game;                  /* to play, resume or watch */
    struct recipe recipe;              /* of the pack to list, or of the maze that is carved */
    struct carve_animation *animation; /* for OPENING_CARVING */
    struct document document;          /* for OPENING_EDITOR */
    struct error notice;               /* for the first screen to show, or "" */
};

/* Opens the terminal and runs the screens, which free what the opening holds. Afterwards
 * it prints how to play the level again and what there is to share. If a signal ended the game, the
 * process then dies of that signal.
 * Returns false if the terminal is unsuitable, a machine broke, or the game could not be saved. */
bool screens_run(struct opening *opening, struct error *error);

/* Gives the recipe the difficulty from the settings, unless it has one or is the daily level. The
 * difficulty then counts as given, so the printed command includes it. */
void screens_apply_settings(const struct settings *settings, struct recipe *recipe);

/* The largest maze, as "WxH", that a window of that size shows without scrolling. */
struct phrase screens_fitting_size(int columns, int rows);

#endif
