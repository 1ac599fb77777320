/* An expedition: ten floors from one seed, with supplies that carry over and a shop between.
 *
 * Each floor is an ordinary level. It is placed and proved under the built-in rules, so it is the
 * same for everyone, and only then given the rules that the player has bought and the supplies
 * that they have left. Its par is raised if a purchase makes the pilot slower. An expedition is a
 * plain value, which holds no recording. */
#ifndef MONKEYMAZE_MODES_EXPEDITION_EXPEDITION_H
#define MONKEYMAZE_MODES_EXPEDITION_EXPEDITION_H

#include "monkeymaze/modes/expedition/offers.h"
#include "monkeymaze/replay/recording.h"
#include "monkeymaze/store/score.h"

struct supplies {
    uint32_t lives, bananas, echoes;
    uint32_t rewind; /* seconds, or REWIND_UNLIMITED */
};

/* What happened on a floor that is over. */
struct floor_result {
    struct score score; /* without stars or gems unless it was won */
    struct supplies left;
    char bought[OFFER_NAME_MAX + 1]; /* in the shop after it; or "" */
    uint32_t paid;
};

struct expedition {
    struct recipe recipe; /* --expedition, the seed and the difficulty; no floor */
    uint32_t floor_count; /* that are over */
    struct floor_result floors[FLOOR_COUNT];
    bool is_given_up;
};

/* The recipe of a whole expedition. The seed is one that --seed takes. */
struct recipe expedition_options(const char *seed, enum difficulty difficulty);

/* Before the first floor. Of a completed recipe it takes the seed and the difficulty. */
struct expedition expedition_start(const struct recipe *recipe);

/* A hash of what decides how a floor is equipped: the rules, the offers and the refill. */
uint64_t expedition_rules_hash(void);

/* The next floor's. */
struct recipe expedition_recipe(const struct expedition *expedition);

/* Returns NO_LEVEL_BUNDLE if it was interrupted. The caller must call level_bundle_free. */
struct level_bundle expedition_make_floor(const struct expedition *expedition,
                                          struct progress *progress);

/* Gives a floor what has been bought and what is left, as expedition_make_floor does. */
void expedition_equip(const struct expedition *expedition, struct rules *rules);
bool expedition_has_equipped(const struct expedition *expedition, const struct level *level);

/* For the run of the next floor, once that is won, lost or given up. */
void expedition_end_floor(struct expedition *expedition, const struct recording *run);

uint32_t expedition_cleared(const struct expedition *expedition);
bool expedition_is_over(const struct expedition *expedition);
bool expedition_has_shop_after(const struct expedition *expedition, uint32_t floor);
uint32_t expedition_purse(const struct expedition *expedition); /* gems not yet spent */

/* 100 for a floor, 50 for each further star and 10 for a gem; and at the top, 100 for each life. */
struct points {
    uint32_t floors, stars, gems, lives;
};

struct points expedition_points(const struct expedition *expedition);
uint32_t expedition_score(const struct expedition *expedition); /* their sum */

/* The rest are for the shop, between two floors. */

void expedition_offers(const struct expedition *expedition, struct offer shown[OFFERS_SHOWN]);
bool expedition_has_on_offer(const struct expedition *expedition, const struct offer *offer);

/* A shop sells one thing, so this takes the place of what was bought there before. The error says
 * why not: too few gems, or that it would be of no use. */
bool expedition_buy(struct expedition *expedition, const struct offer *offer, struct error *error);

/* The same with no questions asked. NULL gives the purchase back. */
void expedition_pay(struct expedition *expedition, const struct offer *offer);

/* What the next floor would start with, and the most that can be carried. */
struct supplies expedition_supplies(const struct expedition *expedition, struct supplies *most);

#endif
