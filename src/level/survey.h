/* What a maze offers, whoever ends up where: it is worked out once for all placements. */
#ifndef MONKEYMAZE_LEVEL_SURVEY_H
#define MONKEYMAZE_LEVEL_SURVEY_H

#include "monkeymaze/level/recipe.h"
#include "roster.h"

enum { POSTS_PER_MONSTER = 4 }; /* any denser and there would be no maze between them */

struct room_list {
    uint32_t *rooms;
    uint32_t count;
};

void room_list_add(struct room_list *list, uint32_t room);

struct survey {
    struct flood *from_start, *from_exit;
    uint8_t *barred;        /* for each room, whether patrols keep out of it */
    struct room_list homes; /* for the monkey: far from both ends */
    struct room_list posts; /* for monsters */
    struct room_list bare;  /* for gems: no bush, no exit, and not near the start */
    bool has_junction;
    uint32_t vault;    /* the room of its gem, or NO_ROOM */
    uint32_t capacity; /* monsters */
};

/* Grows the level's bushes too. The roster says which kinds' senses to allow for. */
void survey_make(struct survey *survey, struct level *level, const struct roster *roster);
void survey_release(struct survey *survey);

#endif
