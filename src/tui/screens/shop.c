#include "shop.h"

#include <string.h>

#include "ascent.h"

#define WATCHING_TIME (4 * SECOND)

bool shop_has_sold(const struct shop *shop, uint32_t choice)
{
    const struct floor_result *last = &shop->expedition->floors[shop->expedition->floor_count - 1];
    return choice != SHOP_DOOR && strcmp(last->bought, shop->offers[choice].name) == 0;
}

bool shop_would_sell(const struct shop *shop, uint32_t choice, struct error *refusal)
{
    struct expedition trial = *shop->expedition;
    return expedition_buy(&trial, &shop->offers[choice], refusal);
}

/* The first offer that can be had, unless one has been. */
static uint32_t first_choice(const struct shop *shop)
{
    struct error ignored;
    for (uint32_t choice = 0; choice < OFFERS_SHOWN; choice++)
        if (shop_has_sold(shop, choice))
            return SHOP_DOOR;
    for (uint32_t choice = 0; choice < OFFERS_SHOWN; choice++)
        if (shop_would_sell(shop, choice, &ignored))
            return choice;
    return SHOP_DOOR;
}

static uint32_t choice_after(const struct shop *shop, enum action action)
{
    if (shop->has_cards && (action == ACTION_UP || action == ACTION_DOWN))
        return shop->chosen == SHOP_DOOR ? 0 : SHOP_DOOR;
    if (action == ACTION_DOWN || action == ACTION_RIGHT || action == ACTION_NEXT)
        return (shop->chosen + 1) % SHOP_CHOICES;
    if (action == ACTION_UP || action == ACTION_LEFT)
        return (shop->chosen + SHOP_CHOICES - 1) % SHOP_CHOICES;
    return shop->chosen;
}

/* Nothing is final until the player goes on, so a slip of the finger costs nothing. */
static void trade(struct shop *shop)
{
    struct app *app = shop->app;
    if (shop_has_sold(shop, shop->chosen))
        expedition_pay(shop->expedition, NULL);
    else if (expedition_buy(shop->expedition, &shop->offers[shop->chosen], &app->notice))
        shop->chosen = SHOP_DOOR;
    else
        return;
    app->game.has_unsaved_play = true;
    shop->is_warned = false;
    game_autosave(&app->game, &app->notice);
}

/* If leaving would lose the game, the player is told so and may stay. */
static bool may_leave(void *context)
{
    struct shop *shop = context;
    struct error cause;
    if (shop->is_warned || !shop->app->game.has_unsaved_play ||
        game_autosave(&shop->app->game, &cause))
        return true;
    shop->is_warned = true;
    return error_set(&shop->app->notice, "Do that again to leave anyway; %s", cause.message);
}

static void press(void *context, enum action action, uint32_t key)
{
    (void)key;
    struct shop *shop = context;
    const bool chooses = action == ACTION_CONFIRM || action == ACTION_STOP;
    shop->chosen = choice_after(shop, action);
    if (chooses && shop->chosen == SHOP_DOOR)
        shop->screen.next = PAGE_PLAY;
    else if (chooses)
        trade(shop);
    else if (action == ACTION_MENU && may_leave(shop))
        shop->screen.next = PAGE_TITLE;
}

enum page show_shop(struct app *app)
{
    static const struct hint keys[] = {{KEYS_MOVE, "choose an offer, or the way on"},
                                       {ACTION_CONFIRM, "buy it, or give it back"},
                                       {ACTION_MENU, "save and go to the title"},
                                       {0}};
    struct shop shop = {.app = app, .expedition = &app->game.logbook->expedition};
    expedition_offers(shop.expedition, shop.offers);
    shop.chosen = first_choice(&shop);
    shop.screen = (struct screen){.context = &shop,
                                  .press = press,
                                  .draw = shop_draw,
                                  .may_quit = may_leave,
                                  .own_keys = keys};
    const enum page next = loop_run(app, &shop.screen);
    if (next == PAGE_QUIT)
        app->is_saved = game_save(&app->game, &app->failure);
    return next;
}

static void turn_to(struct shop *shop, uint32_t floor)
{
    if (!expedition_has_shop_after(&shop->app->game.logbook->expedition, floor))
        return;
    shop->expedition->floor_count = floor;
    expedition_offers(shop->expedition, shop->offers);
}

/* Whoever touches a key wants to read, and is no longer hurried on. */
static void linger(void *context)
{
    struct shop *shop = context;
    shop->screen.wake_at = 0;
}

static void press_when_watching(void *context, enum action action, uint32_t key)
{
    (void)key;
    struct shop *shop = context;
    linger(shop);
    if (action == ACTION_LEFT)
        turn_to(shop, shop->expedition->floor_count - 1);
    else if (action == ACTION_RIGHT)
        turn_to(shop, shop->expedition->floor_count + 1);
    else if (action == ACTION_CONFIRM)
        shop->screen.next = PAGE_TOUR;
    else if (action == ACTION_MENU)
        shop->screen.next = shop->app->after_watching;
}

static void hurry_on(void *context)
{
    struct shop *shop = context;
    if (shop->screen.wake_at > 0 && clock_hardware_now() >= shop->screen.wake_at)
        shop->screen.next = PAGE_TOUR;
}

enum page show_shop_as_left(struct app *app, uint32_t *floor)
{
    static const struct hint keys[] = {{ACTION_CONFIRM, "watch the next floor"},
                                       {KEYS_LEFT_RIGHT, "an earlier shop, or a later"},
                                       {ACTION_MENU, "back"},
                                       {0}};
    const struct logbook *logbook = app->game.logbook;
    struct expedition then = logbook->expedition;
    struct shop shop = {.app = app, .expedition = &then, .chosen = SHOP_DOOR, .is_watched = true};
    turn_to(&shop, *floor);
    shop.screen = (struct screen){.context = &shop,
                                  .press = press_when_watching,
                                  .draw = shop_draw,
                                  .pause = linger,
                                  .own_keys = keys};
    if (*floor < logbook->run_count)
        shop.screen.wake_at = clock_hardware_now() + WATCHING_TIME;
    scheduler_add(&shop.screen.scheduler, (struct task){TASK_FRAME, 0, hurry_on, &shop});
    const enum page next = loop_run(app, &shop.screen);
    *floor = then.floor_count;
    return next;
}
