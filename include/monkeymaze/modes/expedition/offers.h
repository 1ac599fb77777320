/* What gems buy between the floors of an expedition, from assets/expedition.ini. */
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
    char text[64];
    uint32_t price;
    uint32_t from; /* the first floor after which it can be offered */
    uint32_t change_count;
    struct change changes[CHANGES_MAX];
};

/* What comes back after each floor. */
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

/* Those shown after `floor`. They depend on nothing but that and the seed. Saves are checked
 * against this, so a change to the draw needs one to the file too, which changes the terms. */
void offers_draw(const struct offers *offers, uint64_t seed, uint32_t floor,
                 struct offer shown[OFFERS_SHOWN]);

/* False if it would change nothing, as more rewind where that is unlimited. */
bool offer_apply(const struct offer *offer, struct rules *rules, enum difficulty difficulty);

#endif
