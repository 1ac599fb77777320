/* The parts of the generator that placing.c uses: the analysis of a maze, and the placing of gems
 * and of a vault. Each part is in the .c file of that name. */
#ifndef MONKEYMAZE_LEVEL_GENERATOR_H
#define MONKEYMAZE_LEVEL_GENERATOR_H

#include "monkeymaze/level/recipe.h"
#include "monster_counts.h"

enum { POSTS_PER_MONSTER = 4 }; /* More monsters than this would leave no space between them. */

struct room_list {
    uint32_t *rooms;
    uint32_t count;
};

void room_list_add(struct room_list *list, uint32_t room);

/* The rooms in which things may be placed. These are found once and serve every placement. */
struct maze_analysis {
    struct flood *from_start, *from_exit;
    uint8_t *barred;        /* for each room, whether patrols keep out of it */
    struct room_list homes; /* for the monkey, far from the start and the exit */
    struct room_list posts; /* for monsters */
    struct room_list bare;  /* for gems: no bush, no exit, and not near the start */
    bool has_junction;
    uint32_t vault;    /* the room of the vault's gem, or NO_ROOM */
    uint32_t capacity; /* the most monsters that fit */
};

/* This also grows the level's bushes, and builds a vault if the recipe asks for one. `counts` says
 * which kinds of monster must be unable to see or hear the start. */
void maze_analysis_make(struct maze_analysis *analysis, struct level *level,
                        const struct recipe *recipe, const struct monster_counts *counts);
void maze_analysis_release(struct maze_analysis *analysis);

/* Decides how many gems the level has. `asked` may be GEMS_USUAL. Returns false if it asks for
 * more than fit. */
bool gems_count(const struct level *level, const struct maze_analysis *analysis, uint32_t asked,
                uint32_t *count, struct error *error);

/* Places `count` gems, which must fit, in a level whose creatures are already placed. Where
 * possible, each is within `farthest` rooms of the path. */
void gems_scatter(struct level *level, const struct maze_analysis *analysis, uint32_t count,
                  uint32_t farthest, struct rng rng);

/* A vault is a dead end behind a gate, and it holds a gem. One plate is inside it, so that nobody
 * is ever shut in. The other is too far away for the player to press it and then pass the gate. The
 * level must contain only bushes. This reads the floods of `analysis` and sets its `vault`. A maze
 * without a suitable dead end gets no vault. */
void vault_build(struct level *level, struct maze_analysis *analysis);

#endif
