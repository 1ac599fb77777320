/* What a list says of a pack's level, without proving it. */
#ifndef MONKEYMAZE_GAME_BILLING_H
#define MONKEYMAZE_GAME_BILLING_H

#include "monkeymaze/game/campaign.h"

struct billing {
    struct level_text text;
    char chapter[TITLE_MAX + 1]; /* or "" */
    uint32_t on_offer;           /* see stars.h */
};

/* If its file has a mistake, that is its lesson. */
struct billing billing_of(const char *pack, uint32_t level);

/* A level may name the chapter that it begins, or the one that it is in. */
bool billing_opens_chapter(const struct billing *billing, const char *chapter_so_far);

#endif
