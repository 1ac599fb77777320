#include "shop.h"

#include <inttypes.h>
#include <string.h>

#include "monkeymaze/game/saves.h"

#define WATCHING_TIME (4 * SECOND)

bool shop_has_sold(const struct shop *shop, int choice)
{
    const struct floor_result *last = &shop->expedition->floors[shop->expedition->floor_count - 1];
    return choice != SHOP_DOOR && strcmp(last->bought, shop->offers[choice].name) == 0;
}

bool shop_would_sell(const struct shop *shop, int choice, struct error *refusal)
{
    struct expedition trial = *shop->expedition;
    return expedition_buy(&trial, &shop->offers[choice], refusal);
}

/* Returns the first offer that can be bought, or the door if there is none or one has been bought.
 */
static int first_choice(const struct shop *shop)
{
    struct error ignored;
    for (int choice = 0; choice < OFFERS_SHOWN; choice++)
        if (shop_has_sold(shop, choice))
            return SHOP_DOOR;
    for (int choice = 0; choice < OFFERS_SHOWN; choice++)
        if (shop_would_sell(shop, choice, &ignored))
            return choice;
    return SHOP_DOOR;
}

/* An earlier release had other offers. One that was bought there takes the first card, so that the
 * player can see it and give it back. */
static void stock_earlier_purchase(struct shop *shop)
{
    const struct floor_result *last = &shop->expedition->floors[shop->expedition->floor_count - 1];
    const struct offers offers = offers_load();
    const struct offer *bought = offers_find(&offers, last->bought);
    for (int choice = 0; choice < OFFERS_SHOWN; choice++)
        if (shop_has_sold(shop, choice))
            return;
    if (bought) {
        shop->offers[0] = *bought;
        shop->offers[0].price = last->paid;
    }
}

static void stock(struct shop *shop)
{
    expedition_offers(shop->expedition, shop->offers);
    stock_earlier_purchase(shop);
    menu_clear(&shop->menu);
    for (uint32_t i = 0; i < OFFERS_SHOWN; i++)
        menu_add(&shop->menu, i, shop->offers[i].title, "");
    menu_add(&shop->menu, SHOP_DOOR,
             phrase_format("On to floor %" PRIu32, shop->expedition->floor_count + 1).text, "");
}

/* A purchase can be given back until the player goes on, so a wrong key costs nothing. */
static void trade(struct shop *shop)
{
    if (shop_has_sold(shop, shop->menu.selected))
        expedition_pay(shop->expedition, NULL);
    else if (expedition_buy(shop->expedition, &shop->offers[shop->menu.selected],
                            &shop->ui->notice))
        shop->menu.selected = SHOP_DOOR;
    else
        return;
    shop->game->has_unsaved_play = true;
    shop->is_warned = false;
    game_autosave(shop->game, &shop->ui->notice);
}

/* If leaving would lose the game, the player is told so and may stay. */
static bool may_leave(void *context)
{
    struct shop *shop = context;
    struct error cause;
    if (shop->is_warned || !shop->game->has_unsaved_play || game_autosave(shop->game, &cause))
        return true;
    shop->is_warned = true;
    return error_set(&shop->ui->notice, "Do that again to leave anyway; %s", cause.message);
}

static void input(void *context, enum action action, const struct event *event)
{
    struct shop *shop = context;
    if (shop->has_cards && (action == ACTION_UP || action == ACTION_DOWN)) {
        shop->menu.selected = shop->menu.selected == SHOP_DOOR ? 0 : SHOP_DOOR;
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        menu_input(&shop->menu, action == ACTION_LEFT ? ACTION_UP : ACTION_DOWN, event);
    } else if (action == ACTION_MENU && may_leave(shop)) {
        shop->screen.result = RESULT_TITLE;
    } else if (menu_input(&shop->menu, action, event)) {
        if (shop->menu.selected == SHOP_DOOR)
            shop->screen.result = RESULT_DONE;
        else
            trade(shop);
    }
}

enum result shop_run(struct app *app, struct game *game)
{
    static const struct key_hint keys[] = {{KEYS_MOVE, "choose an offer, or the way on"},
                                           {ACTION_CONFIRM, "buy it, or give it back"},
                                           {ACTION_MENU, "save and go to the title"},
                                           {0}};
    struct shop shop = {
        .ui = &app->ui, .game = game, .expedition = &game_expedition(game)->expedition};
    stock(&shop);
    shop.menu.selected = first_choice(&shop);
    shop.screen = (struct screen){.context = &shop,
                                  .input = input,
                                  .draw = shop_draw,
                                  .may_quit = may_leave,
                                  .help.own_keys = keys};
    const enum result result = ui_run(&app->ui, &shop.screen);
    menu_clear(&shop.menu);
    return result;
}

static void turn_to(struct shop *shop, uint32_t floor)
{
    if (!expedition_has_shop_after(&game_expedition(shop->game)->expedition, floor))
        return;
    shop->expedition->floor_count = floor;
    stock(shop);
}

/* A viewer who presses a key wants to read, so the shop no longer closes by itself. */
static void linger(void *context)
{
    struct shop *shop = context;
    shop->screen.wake_at = 0;
}

static void input_when_watching(void *context, enum action action, const struct event *event)
{
    (void)event;
    struct shop *shop = context;
    linger(shop);
    if (action == ACTION_LEFT)
        turn_to(shop, shop->expedition->floor_count - 1);
    else if (action == ACTION_RIGHT)
        turn_to(shop, shop->expedition->floor_count + 1);
    else if (action == ACTION_CONFIRM)
        shop->screen.result = RESULT_DONE;
    else if (action == ACTION_MENU)
        shop->screen.result = RESULT_BACK;
}

static void hurry_on(void *context)
{
    struct shop *shop = context;
    if (shop->screen.wake_at > 0 && clock_hardware_now() >= shop->screen.wake_at)
        shop->screen.result = RESULT_DONE;
}

enum result shop_watch(struct app *app, struct game *game, uint32_t *floor)
{
    static const struct key_hint keys[] = {{ACTION_CONFIRM, "watch the next floor"},
                                           {KEYS_LEFT_RIGHT, "an earlier shop, or a later"},
                                           {ACTION_MENU, "back"},
                                           {0}};
    const struct expedition_log *log = game_expedition(game);
    struct expedition then = log->expedition;
    struct shop shop = {.ui = &app->ui,
                        .game = game,
                        .expedition = &then,
                        .menu.selected = SHOP_DOOR,
                        .is_watched = true};
    turn_to(&shop, *floor);
    shop.screen = (struct screen){.context = &shop,
                                  .input = input_when_watching,
                                  .draw = shop_draw,
                                  .pause = linger,
                                  .help.own_keys = keys};
    if (*floor < log->run_count)
        shop.screen.wake_at = clock_hardware_now() + WATCHING_TIME;
    scheduler_add(&shop.screen.scheduler, (struct task){TASK_FRAME, 0, hurry_on, &shop});
    const enum result result = ui_run(&app->ui, &shop.screen);
    menu_clear(&shop.menu);
    *floor = then.floor_count;
    return result;
}
