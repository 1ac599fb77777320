/* An expedition is ten floors from one seed. Supplies carry over from floor to floor, and there is
 * a shop between floors. Each floor is an ordinary level. It is generated and proved under the
 * built-in rules, so it is the same for every player. The player's purchases and remaining supplies
 * are applied afterwards, and the par is raised if a purchase makes the pilot slower. The struct
 * owns no memory and holds no recording. */
#ifndef MONKEYMAZE_MODES_EXPEDITION_EXPEDITION_H
#define MONKEYMAZE_MODES_EXPEDITION_EXPEDITION_H

#include "monkeymaze/modes/expedition/offers.h"
#include "monkeymaze/replay/recording.h"
#include "monkeymaze/store/score.h"

struct supplies {
    uint32_t lives, bananas, echoes;
    uint32_t rewind; /* seconds, or REWIND_UNLIMITED */
};

/* The result of a finished floor. */
struct floor_result {
    struct score score; /* without stars or gems unless it was won */
    struct supplies left;
    char bought[OFFER_NAME_MAX + 1]; /* the offer bought in the shop after this floor, or "" */
    uint32_t paid;
};

struct expedition {
    struct recipe recipe; /* --expedition, the seed and the difficulty; no floor */
    uint32_t floor_count; /* the number of finished floors */
    struct floor_result floors[FLOOR_COUNT];
    bool is_given_up;
};

/* Returns the recipe of a whole expedition. `seed` must be a valid value for --seed. */
struct recipe expedition_options(const char *seed, enum difficulty difficulty);

/* Returns an expedition before its first floor, with the seed and the difficulty of a completed
 * recipe. */
struct expedition expedition_start(const struct recipe *recipe);

/* Returns a hash of the built-in rules, the offers and the refill, which together decide a floor's
 * rules and supplies. */
uint64_t expedition_rules_hash(void);

/* Returns the recipe of the next floor. */
struct recipe expedition_recipe(const struct expedition *expedition);

/* Returns NO_LEVEL_BUNDLE if it was interrupted. The caller must call level_bundle_free. */
struct level_bundle expedition_make_floor(const struct expedition *expedition,
                                          struct progress *progress);

/* The first applies the purchases and the remaining supplies to the rules of the next floor, as
 * expedition_make_floor does. The second checks that a level has exactly those rules. */
void expedition_equip(const struct expedition *expedition, struct rules *rules);
bool expedition_has_equipped(const struct expedition *expedition, const struct level *level);

/* Records the result of the current floor, after its run has been won, lost or given up. */
void expedition_end_floor(struct expedition *expedition, const struct recording *run);

uint32_t expedition_cleared(const struct expedition *expedition);
bool expedition_is_over(const struct expedition *expedition);
bool expedition_has_shop_after(const struct expedition *expedition, uint32_t floor);
uint32_t expedition_purse(const struct expedition *expedition); /* gems not yet spent */

/* A cleared floor scores 100 points, each star after its first scores 50, and each gem scores 10.
 * After the last floor is cleared, each remaining life scores 100. */
struct points {
    uint32_t floors, stars, gems, lives;
};

struct points expedition_points(const struct expedition *expedition);
uint32_t expedition_score(const struct expedition *expedition); /* their sum */

/* The remaining functions are for the shop between two floors. */

void expedition_offers(const struct expedition *expedition, struct offer shown[OFFERS_SHOWN]);
bool expedition_has_on_offer(const struct expedition *expedition, const struct offer *offer);

/* Buys an offer. Only one offer can be bought in each shop, so it replaces any earlier purchase
 * there. It fails if the player has too few gems or if the offer would change nothing. */
bool expedition_buy(struct expedition *expedition, const struct offer *offer, struct error *error);

/* Records a purchase without the checks of expedition_buy. A NULL offer refunds the purchase. */
void expedition_pay(struct expedition *expedition, const struct offer *offer);

/* Returns the supplies that the next floor would start with, and sets `*most` to the most that the
 * player can carry. They include the echoes and the rewind that the floor needs. */
struct supplies expedition_supplies(const struct expedition *expedition, struct supplies *most);

#endif
