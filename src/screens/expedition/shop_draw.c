/* Drawing the shop: as cards in a large window, and as rows in a small one. */
#include <inttypes.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/modes/expedition/floor_text.h"
#include "monkeymaze/store/score.h"
#include "shop.h"

enum { STAGE_WIDTH = 80, STAGE_HEIGHT = 24, ROOMY_WIDTH = 72, ROOMY_HEIGHT = 23 };
enum { TRAIL_TOP = 2, PURSE_TOP = 5, CARDS_TOP = 6, CARD_ROWS = 7, LABEL_WIDTH = 10 };

static struct canvas below(const struct canvas *canvas, int y)
{
    return canvas_part(canvas, (struct rect){0, y, canvas->width, canvas->height - y});
}

static void draw_at_right(const struct canvas *canvas, int y, enum style style, const char *text)
{
    canvas_text(canvas, canvas->width - canvas_text_width(canvas, text), y, style, text);
}

static struct phrase describe_gems(uint32_t count)
{
    return phrase_format("%" PRIu32 " %s", count, count == 1 ? "gem" : "gems");
}

static int draw_gems(const struct canvas *canvas, struct point at, enum style style, uint32_t count)
{
    enum { COUNTABLE = 12 };
    for (uint32_t i = 0; i < smaller(count, COUNTABLE); i++)
        at.x = canvas_glyph(canvas, at.x, at.y, style, GLYPH_GEM);
    return canvas_print(canvas, at.x, at.y, style, "%s%s", count > 0 ? " " : "",
                        describe_gems(count).text);
}

/* Draws the number of each floor, with the stars that it gave below it. */
static void draw_trail(const struct expedition *expedition, const struct canvas *canvas)
{
    const int stride = canvas->width / FLOOR_COUNT;
    for (uint32_t i = 0; i < FLOOR_COUNT; i++) {
        const bool is_cleared = i < expedition->floor_count;
        const enum style style = i == expedition->floor_count ? STYLE_TITLE : STYLE_DIM;
        const int left =
            (canvas->width - stride * FLOOR_COUNT + stride - STARS_PER_LEVEL) / 2 + (int)i * stride;
        canvas_print(canvas, left, 0, is_cleared ? STYLE_TEXT : style, "%2" PRIu32, i + 1);
        if (i == expedition->floor_count)
            canvas_text(canvas, left, 1, style, "next");
        for (int star = 0; star < STARS_PER_LEVEL && i != expedition->floor_count; star++) {
            const bool is_earned = is_cleared && (expedition->floors[i].score.stars & (1u << star));
            if (is_cleared)
                canvas_text(canvas, left + star, 1, is_earned ? STYLE_TREASURE : STYLE_DIM,
                            glyph_star(is_earned, canvas->capability).text);
            else
                canvas_glyph(canvas, left + star, 1, STYLE_DIM, GLYPH_DOT);
        }
    }
}

static enum style style_of_offer(const struct shop *shop, int choice)
{
    struct error ignored;
    if (shop_has_sold(shop, choice))
        return STYLE_GOOD;
    return !shop->is_watched && shop_would_sell(shop, choice, &ignored) ? STYLE_TEXT : STYLE_DIM;
}

/* Returns the style that was used. */
static enum style draw_choice(struct shop *shop, const struct canvas *place, int choice)
{
    const enum style style = choice == SHOP_DOOR ? STYLE_TEXT : style_of_offer(shop, choice);
    return menu_draw_row(shop->ui, &shop->menu, choice, place, style);
}

static void draw_card(struct shop *shop, const struct canvas *place, int choice)
{
    const struct offer *offer = &shop->offers[choice];
    const enum style style = style_of_offer(shop, choice);
    const struct rect frame = {0, 0, place->width, CARD_ROWS};
    const struct canvas card = canvas_box(place, frame, style == STYLE_GOOD ? style : STYLE_FRAME);
    const struct canvas text =
        canvas_part(&card, (struct rect){3, 1, card.width - 4, card.height - 2});
    const struct point price = {3, card.height - 1};
    draw_choice(shop, &card, choice);
    paragraph_draw(&text, style == STYLE_DIM ? STYLE_DIM : STYLE_TEXT, offer->text);
    if (shop_has_sold(shop, choice))
        canvas_print(&card, price.x, price.y, STYLE_GOOD, "bought for %s",
                     describe_gems(offer->price).text);
    else
        draw_gems(&card, price, style == STYLE_DIM ? STYLE_DIM : STYLE_GEM, offer->price);
}

static void draw_row(struct shop *shop, const struct canvas *line, int choice)
{
    const struct offer *offer = &shop->offers[choice];
    const enum style style = draw_choice(shop, line, choice);
    draw_at_right(line, 0, style,
                  shop_has_sold(shop, choice) ? "bought" : describe_gems(offer->price).text);
}

static struct phrase describe_supplies(const struct expedition *expedition)
{
    struct supplies most;
    const struct supplies now = expedition_supplies(expedition, &most);
    struct phrase rewind = {"free"};
    if (most.rewind != REWIND_UNLIMITED)
        rewind = phrase_format("%" PRIu32 "/%" PRIu32 "s", now.rewind, most.rewind);
    return phrase_format("lives %" PRIu32 "/%" PRIu32 ", bananas %" PRIu32 "/%" PRIu32
                         ", echoes %" PRIu32 "/%" PRIu32 ", rewind %s",
                         now.lives, most.lives, now.bananas, most.bananas, now.echoes, most.echoes,
                         rewind.text);
}

static void add_gain(struct phrase *phrase, uint32_t left, uint32_t now, const char *one,
                     const char *many)
{
    if (now > left)
        phrase_add_item(phrase, "%" PRIu32 " %s", now - left, now - left == 1 ? one : many);
}

static struct phrase describe_refill(struct expedition expedition)
{
    const struct supplies left = expedition.floors[expedition.floor_count - 1].left;
    struct supplies most;
    expedition_pay(&expedition, NULL);
    const struct supplies now = expedition_supplies(&expedition, &most);
    struct phrase phrase = {""};
    add_gain(&phrase, left.lives, now.lives, "life", "lives");
    add_gain(&phrase, left.bananas, now.bananas, "banana", "bananas");
    add_gain(&phrase, left.echoes, now.echoes, "echo", "echoes");
    add_gain(&phrase, left.rewind, now.rewind, "second of rewind", "seconds of rewind");
    return phrase;
}

static struct phrase describe_purchases(const struct expedition *expedition)
{
    struct phrase phrase = {""};
    for (uint32_t i = 0; i < expedition->floor_count; i++)
        if (expedition->floors[i].bought[0])
            phrase_append(&phrase, "%s%s", phrase.text[0] ? "; " : "",
                          floor_purchase(&expedition->floors[i]).text);
    return phrase;
}

/* A fact without text is left out. Returns the rest of the area. */
static struct canvas draw_fact(const struct shop *shop, struct canvas area, const char *label,
                               enum style style, struct phrase text)
{
    if (!text.text[0])
        return area;
    const int indent = shop->has_cards ? LABEL_WIDTH : 0;
    const struct canvas rest =
        canvas_part(&area, (struct rect){indent, 0, area.width - indent, area.height});
    if (shop->has_cards)
        canvas_text(&area, 0, 0, STYLE_DIM, label);
    else
        text = phrase_format("%s: %s", label, text.text);
    return below(&area, paragraph_draw(&rest, style, text.text));
}

static void draw_facts(const struct shop *shop, struct canvas area)
{
    const struct expedition *expedition = shop->expedition;
    area = draw_fact(shop, area, "Ahead", STYLE_WARNING, floor_forecast(expedition));
    area = draw_fact(shop, area, "You have", STYLE_TEXT, describe_supplies(expedition));
    if (shop->has_cards)
        area = draw_fact(shop, area, "Refilled", STYLE_GOOD, describe_refill(*expedition));
    draw_fact(shop, area, "Bought", STYLE_TEXT, describe_purchases(expedition));
}

static void draw_roomy(struct shop *shop, const struct canvas *body)
{
    const struct canvas trail = below(body, TRAIL_TOP);
    const int width = body->width / OFFERS_SHOWN;
    const int door_top = CARDS_TOP + CARD_ROWS;
    draw_at_right(body, 0, STYLE_TREASURE,
                  phrase_format("%" PRIu32 " points", expedition_score(shop->expedition)).text);
    draw_trail(shop->expedition, &trail);
    const int x = canvas_text(body, 1, PURSE_TOP, STYLE_TEXT, "In your purse: ");
    draw_gems(body, (struct point){x, PURSE_TOP}, STYLE_GEM, expedition_purse(shop->expedition));
    for (int i = 0; i < OFFERS_SHOWN; i++) {
        const struct canvas place =
            canvas_part(body, (struct rect){i * width, CARDS_TOP, width, CARD_ROWS});
        draw_card(shop, &place, i);
    }
    const struct canvas door = canvas_part(body, (struct rect){1, door_top, width - 2, 1});
    draw_choice(shop, &door, SHOP_DOOR);
    draw_facts(shop,
               canvas_part(body, (struct rect){1, door_top + 2, body->width - 2, body->height}));
}

static void draw_tight(struct shop *shop, const struct canvas *body)
{
    draw_at_right(
        body, 0, STYLE_GEM,
        phrase_format("purse: %s", describe_gems(expedition_purse(shop->expedition)).text).text);
    for (int i = 0; i < OFFERS_SHOWN; i++) {
        const struct canvas line = canvas_part(body, (struct rect){0, 1 + i, body->width, 1});
        draw_row(shop, &line, i);
    }
    const struct canvas door = canvas_part(body, (struct rect){0, 1 + SHOP_DOOR, body->width, 1});
    draw_choice(shop, &door, SHOP_DOOR);
    draw_facts(shop, below(body, 1 + SHOP_CHOICES));
}

static struct phrase message_for(const struct shop *shop)
{
    const struct floor_result *last = &shop->expedition->floors[shop->expedition->floor_count - 1];
    struct error refusal;
    if (shop->is_watched)
        return phrase_format("Bought here: %s.",
                             last->bought[0] ? floor_purchase(last).text : "nothing");
    if (shop->menu.selected == SHOP_DOOR && last->bought[0])
        return phrase_format("You can swap it until you go on.");
    if (shop->menu.selected == SHOP_DOOR)
        return phrase_format("Gems keep for a later shop.");
    if (!shop->has_cards)
        return phrase_format("%s", shop->offers[shop->menu.selected].text);
    if (!shop_would_sell(shop, shop->menu.selected, &refusal))
        return phrase_format("%s", refusal.message);
    if (last->bought[0] && !shop_has_sold(shop, shop->menu.selected))
        return phrase_format("This would take the place of what you have just bought.");
    return phrase_format("Buy one. It lasts to the end, and spent gems still score.");
}

static void draw_footer(const struct shop *shop, const struct canvas *canvas)
{
    static const struct key_hint watching[] = {
        {ACTION_CONFIRM, "watch on"}, {KEYS_LEFT_RIGHT, "other shops"}, {ACTION_MENU, "back"}, {0}};
    const char *deed = shop_has_sold(shop, shop->menu.selected) ? "give back" : "buy";
    const struct key_hint shopping[] = {
        {ACTION_CONFIRM, shop->menu.selected == SHOP_DOOR ? "go on" : deed},
        {KEYS_MOVE, "select"},
        {ACTION_MENU, "title"},
        {0}};
    footer_draw_notice_or(shop->ui, canvas, message_for(shop).text, true);
    footer_draw_keys(shop->ui, canvas, shop->is_watched ? watching : shopping);
}

void shop_draw(void *context, const struct canvas *window)
{
    struct shop *shop = context;
    const int width = at_most(window->width, STAGE_WIDTH);
    const int height = at_most(window->height, STAGE_HEIGHT);
    const struct canvas stage = canvas_part(window, canvas_middle(window, width, height));
    const struct canvas body =
        canvas_part(&stage, (struct rect){1, 0, width - 2, height - FOOTER_ROWS});
    shop->screen.stage = stage;
    shop->has_cards = width >= ROOMY_WIDTH && height >= ROOMY_HEIGHT;
    canvas_print(&body, 0, 0, STYLE_TITLE, "Floor %" PRIu32 " %s", shop->expedition->floor_count,
                 expedition_log_is_practice(game_expedition(shop->game)) ? "(practice)"
                                                                         : "cleared");
    if (shop->has_cards)
        draw_roomy(shop, &body);
    else
        draw_tight(shop, &body);
    draw_footer(shop, &stage);
}
