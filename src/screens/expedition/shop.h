/* The shop between two floors. shop.c handles its keys, and shop_draw.c draws it. */
#ifndef MONKEYMAZE_SCREENS_EXPEDITION_SHOP_H
#define MONKEYMAZE_SCREENS_EXPEDITION_SHOP_H

#include "app.h"
#include "monkeymaze/modes/expedition/game.h"

/* Runs the shop after the latest floor, saving each purchase. RESULT_DONE leads to the next floor.
 */
enum result shop_run(struct app *app, struct game *game);

/* Shows the shop after `*floor` as the player left it. The viewer can turn to another shop, which
 * changes `*floor`. RESULT_DONE leads to the floor after that. */
enum result shop_watch(struct app *app, struct game *game, uint32_t *floor);

/* The rest is shared by the two files. */

enum { SHOP_DOOR = OFFERS_SHOWN, SHOP_CHOICES }; /* The menu has the offers, and then the door. */

struct shop {
    struct ui *ui;
    struct game *game;
    struct screen screen;
    struct expedition *expedition; /* as it stands in this shop */
    struct offer offers[OFFERS_SHOWN];
    struct menu menu;
    bool has_cards;  /* The offers stand side by side. */
    bool is_watched; /* Nothing can be bought. */
    bool is_warned;  /* The player has been told that leaving would lose the game. */
};

bool shop_has_sold(const struct shop *shop, int choice);
bool shop_would_sell(const struct shop *shop, int choice, struct error *refusal);
void shop_draw(void *context, const struct canvas *window);

#endif
