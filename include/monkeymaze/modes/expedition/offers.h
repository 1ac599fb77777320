/* The offers that gems can buy between the floors of an expedition. They are read from
 * assets/expedition.ini. */
#ifndef MONKEYMAZE_MODES_EXPEDITION_OFFERS_H
#define MONKEYMAZE_MODES_EXPEDITION_OFFERS_H

#include "monkeymaze/world/rules.h"

#define EXPEDITION_FILE "expedition.ini"

enum { OFFERS_MAX = 32, OFFERS_SHOWN = 3, OFFER_NAME_MAX = 24, CHANGES_MAX = 4 };

struct change {
    char heading[KIND_NAME_MAX + 1];
    char rule[24];
    int32_t amount;
};

struct offer {
    char name[OFFER_NAME_MAX + 1];
    char title[32];
    char text[80];
    uint32_t price;
    uint32_t from;     /* the first floor after which it can be offered */
    bool is_withdrawn; /* No shop sells it, but it still works in a save that bought it. */
    uint32_t change_count;
    struct change changes[CHANGES_MAX];
};

/* How the player's supplies are refilled between floors. */
struct refill {
    uint32_t bananas, rewind, floors_per_echo, floors_per_life;
};

struct offers {
    struct refill refill;
    uint32_t count;
    struct offer items[OFFERS_MAX];
};

struct offers offers_load(void);
const struct offer *offers_find(const struct offers *offers, const char *name); /* or NULL */

/* Picks the offers for the shop after `floor`. They depend only on the floor and the seed. Saves
 * are checked against this choice, so if you change how it is made, also change expedition.ini so
 * that expedition_rules_hash changes. */
void offers_draw(const struct offers *offers, uint64_t seed, uint32_t floor,
                 struct offer shown[OFFERS_SHOWN]);

/* Applies an offer to the rules. Returns false if it changes nothing, such as extra rewind time
 * when rewind is unlimited. */
bool offer_apply(const struct offer *offer, struct rules *rules, enum difficulty difficulty);

#endif
