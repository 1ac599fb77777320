#include "monkeymaze/pilot/fair.h"

#include <stdlib.h>

#include "monkeymaze/level/placing.h"
#include "monkeymaze/pilot/pilot.h"

enum {
    ATTEMPTS_MAX = 400,
    MOVES_PER_MONSTER = 3, /* then the placement is given up */
    /* At first a placement must also defeat a rush, and never keep the player waiting for long. */
    PICKY_ATTEMPTS = 32,
    PICKY_NODES = PILOT_NODES / 16,
    TEDIOUS_DELAY = 12 * TICKS_PER_SECOND,
};

/* Whether the placement stands. If not, `stuck_in` is where to change it, or NO_ROOM for all over.
 */
static bool judge(struct level *level, struct budget *budget, bool is_picky, uint32_t *stuck_in)
{
    *stuck_in = NO_ROOM;
    if (is_picky && pilot_rush_wins(level, budget))
        return false;
    struct flight flight;
    const enum verdict verdict = pilot_fly(level, (struct errand){0}, budget, &flight);
    const uint32_t par = fair_par(level, &flight.moves);
    moves_release(&flight.moves);
    if (verdict == PILOT_FAILED)
        *stuck_in = flight.stuck_in;
    if (verdict != PILOT_WON || (is_picky && flight.longest_delay > TEDIOUS_DELAY))
        return verdict == PILOT_SAW_FAULT; /* no placement mends a broken machine */
    level->par = par;
    return true;
}

/* In a large maze some monster is nearly always in the way, so starting afresh each time would
 * never end. Instead the one that stopped the pilot is moved. */
static void choose_placement(struct level *level, struct placer *placer, struct progress *progress)
{
    struct budget budget = {.nodes = PILOT_NODES, .progress = progress};
    uint32_t stuck_in = NO_ROOM;
    for (uint32_t attempt = 0; attempt < ATTEMPTS_MAX && budget_spend(&budget, 0); attempt++) {
        const bool is_picky =
            attempt < PICKY_ATTEMPTS && budget.spent < PICKY_NODES && level->monster_count > 0;
        const bool starts_afresh =
            stuck_in == NO_ROOM || attempt % (MOVES_PER_MONSTER * level->monster_count + 1) == 0;
        const bool is_placed =
            starts_afresh ? placer_try(placer, attempt) : placer_move(placer, attempt, stuck_in);
        if (!is_placed)
            stuck_in = NO_ROOM;
        else if (judge(level, &budget, is_picky, &stuck_in))
            return;
    }
    placer_try(placer, 0);
}

struct level *fair_level(const struct recipe *recipe, struct progress *progress, FILE *complaints,
                         enum refusal *refusal)
{
    struct level *level = level_make_empty(recipe, complaints, refusal);
    if (!level)
        return NULL;
    struct error error;
    struct placer *placer = placer_new(level, &error);
    *refusal = placer ? REFUSED_INTERRUPTED : REFUSED_OPTION;
    if (!placer)
        error_print(complaints, &error);
    else if (maze_room_count(level->maze) <= FAIR_ROOMS_MAX)
        choose_placement(level, placer, progress);
    const bool is_made = placer && !progress->interrupted;
    placer_free(placer);
    if (is_made)
        return level;
    level_free(level);
    return NULL;
}
