/* The mode for a pack: levels that are played in order, with stars that are kept. A pack is named
 * "classic", "heist" or by the full path of its folder. Its levels count from 1. */
#ifndef MONKEYMAZE_MODES_PACK_H
#define MONKEYMAZE_MODES_PACK_H

#include "monkeymaze/level/metadata.h"
#include "monkeymaze/store/pack_stars.h"

enum { SKIPS_MAX = 2 }; /* how many unwon levels a player may leave behind */

struct recipe pack_recipe(const char *pack, uint32_t level);

/* Returns the recipe of the following level, with the same options from the player. */
struct recipe pack_next_recipe(const struct recipe *recipe);

/* Returns false if the pack cannot be listed. It does not read the levels. */
bool pack_check(const char *pack, struct error *error);

bool pack_is_last(const struct recipe *recipe);

/* The player's progress through one pack. */
struct pack_progress {
    uint32_t length;  /* 0 if the pack cannot be listed */
    bool is_all_open; /* true for the classic pack */
    struct earned levels[PACK_LEVELS_MAX + 1];
};

/* If the stored progress is damaged, this returns false and uses what can be read. */
bool pack_progress_load(struct pack_progress *progress, const char *pack, struct error *error);

bool pack_progress_is_open(const struct pack_progress *progress, uint32_t level);

/* The level to play next: the one after the farthest win if that is open, and otherwise the first
 * that has not been won. Returns 0 if all have been won. */
uint32_t pack_progress_next(const struct pack_progress *progress);

/* What a list shows about a level. Getting it does not prove the level. */
struct level_summary {
    char title[TITLE_MAX + 1];
    char lesson[LESSON_MAX + 1]; /* If the file has an error, this holds the error message. */
    char chapter[TITLE_MAX + 1]; /* or "" */
    uint32_t on_offer;           /* the stars that it can give */
    struct story story;
    enum prize prize;
};

struct level_summary level_summary_of(const char *pack, uint32_t level);

/* Works as pack_progress_load does, and also makes an array of summaries that is indexed by level.
 * It reads each file and each mod only once. The caller frees the array, even after a failure. */
bool pack_summarise(struct pack_progress *progress, struct level_summary **summaries,
                    const char *pack, struct error *error);

/* A level may name the chapter that it begins, or repeat the name of the one that it is in. */
bool level_summary_opens_chapter(const struct level_summary *summary, const char *chapter_so_far);

#endif
