#include "monkeymaze/pilot/fair.h"

#include <stdlib.h>

#include "monkeymaze/pilot/pilot.h"
#include "monkeymaze/world/mod.h"
#include "monkeymaze/world/placing.h"

enum {
    ATTEMPTS_MAX = 400,
    PICKY_ATTEMPTS = 24, /* these must also defeat a rush, while a quarter of the budget lasts */
};

static uint32_t par_for(const struct level *level, uint32_t ticks)
{
    const uint32_t allowed = ticks * level_rules(level)->level.par_percent / 100;
    return (allowed + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND * TICKS_PER_SECOND;
}

static enum verdict judge(struct level *level, struct budget *budget, bool is_picky)
{
    if (is_picky && pilot_rush_wins(level, budget))
        return PILOT_FAILED;
    struct flight flight;
    const enum verdict verdict = pilot_fly(level, budget, &flight);
    if (verdict == PILOT_WON)
        level->par = par_for(level, flight.length);
    free(flight.commands);
    return verdict;
}

static void choose_placement(struct level *level, struct placer *placer, struct progress *progress)
{
    struct budget budget = {.nodes = PILOT_NODES, .progress = progress};
    for (uint32_t attempt = 0; attempt < ATTEMPTS_MAX && budget_spend(&budget, 0); attempt++) {
        const bool is_picky = attempt < PICKY_ATTEMPTS && budget.spent < budget.nodes / 4;
        if (placer_try(placer, attempt) &&
            judge(level, &budget, is_picky && level->monster_count > 0) != PILOT_FAILED)
            return;
    }
    placer_try(placer, 0);
}

static struct maze *make_maze(const struct recipe *recipe, FILE *complaints, struct error *error)
{
    const bool is_carved = recipe->maze_file[0] == '\0';
    if (is_carved && !level_accepts_size(recipe->carving.width, recipe->carving.height, error))
        return NULL;
    struct maze *maze = recipe_make_maze(recipe, complaints, error);
    if (!maze || is_carved || level_accepts_maze(maze, error))
        return maze;
    error_locate(error, recipe->maze_file, 0);
    maze_free(maze);
    return NULL;
}

static struct level *make_empty_level(const struct recipe *recipe, FILE *complaints,
                                      enum refusal *refusal)
{
    struct error error;
    struct maze *maze = make_maze(recipe, complaints, &error);
    *refusal = maze || recipe->maze_file[0] ? REFUSED_FILE : REFUSED_OPTION;
    if (!maze) {
        error_print(complaints, &error);
        return NULL;
    }
    struct cast *cast = recipe->mod[0] ? mod_load(recipe->mod, complaints, false)
                                       : cast_load(NULL, 0, complaints, false);
    if (cast)
        return level_new(recipe, maze, cast);
    maze_free(maze);
    return NULL;
}

struct level *fair_level(const struct recipe *recipe, struct progress *progress, FILE *complaints,
                         enum refusal *refusal)
{
    struct level *level = make_empty_level(recipe, complaints, refusal);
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
