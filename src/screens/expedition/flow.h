/* The order of an expedition's screens: floor, shop, floor, and finally the results.
 * The functions that take a game own it from then on. */
#ifndef MONKEYMAZE_SCREENS_EXPEDITION_FLOW_H
#define MONKEYMAZE_SCREENS_EXPEDITION_FLOW_H

#include "app.h"

enum result expedition_play(struct app *app, struct game game);

/* Starts a new one with a random seed, at the difficulty from the settings. */
enum result expedition_play_new(struct app *app);

/* Shows each floor and each shop. Returns RESULT_BACK when the player leaves. */
enum result expedition_watch(struct app *app, struct game game);

#endif
