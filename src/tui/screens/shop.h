/* The shop between two floors. shop.c takes its keys, and shop_draw.c shows it. */
#ifndef MONKEYMAZE_TUI_SHOP_H
#define MONKEYMAZE_TUI_SHOP_H

#include "loop.h"

enum { SHOP_DOOR = OFFERS_SHOWN, SHOP_CHOICES }; /* the offers come first */

struct shop {
    struct app *app;
    struct screen screen;
    struct expedition *expedition; /* as it stands here */
    struct offer offers[OFFERS_SHOWN];
    uint32_t chosen;
    bool has_cards;  /* the offers stand side by side */
    bool is_watched; /* nothing can be bought */
    bool is_warned;  /* that leaving loses the game */
};

bool shop_has_sold(const struct shop *shop, uint32_t choice);
bool shop_would_sell(const struct shop *shop, uint32_t choice, struct error *refusal);

void shop_draw(void *context, const struct canvas *window);

#endif
