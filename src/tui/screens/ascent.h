/* The pages of an expedition besides its floors. ascent.c leads from one to the next. */
#ifndef MONKEYMAZE_TUI_ASCENT_H
#define MONKEYMAZE_TUI_ASCENT_H

#include "app.h"

/* Gives the app a new expedition, at the settings' difficulty and from a random seed; or that of
 * `again`. */
enum page open_expedition(struct app *app, const struct recipe *again);

/* The shop after the latest floor. It saves each purchase. PAGE_PLAY is for the next floor. */
enum page show_shop(struct app *app);

/* The shop after `*floor` as the player left it, for someone who watches. They may leaf to another.
 * PAGE_TOUR is for the floor after that. */
enum page show_shop_as_left(struct app *app, uint32_t *floor);

/* Watches the app's expedition from that floor on, with its shops. */
enum page tour(struct app *app, uint32_t floor);

#endif
