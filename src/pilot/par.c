/* Computes a level's par, which is the time that a win must beat to earn the third star. */
#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/pilot/fair.h"

/* A player can easily be this much slower than the pilot. */
enum { TIGHT_REST = 2 * TICKS_PER_SECOND };

/* Plays the win until the player has the key. Returns false if the moves rewind before that. */
static bool play_to_key(const struct level *level, struct world *world, const struct moves *win)
{
    struct flood *flood = flood_new(level->maze);
    for (uint32_t i = 0; i < win->count && !win->items[i].is_rewind; i++) {
        const struct move move = win->items[i];
        for (uint32_t tick = 0; tick < move.ticks && !world->player.has_key; tick++)
            world_tick(level, world, tick == 0 ? move.command : COMMAND_NONE, flood);
    }
    flood_free(flood);
    return world->player.has_key;
}

/* Returns the wait for the monkey's next rest if the win reaches it near the end of this one, and
 * otherwise 0. */
static uint32_t time_for_missed_rest(const struct level *level, const struct moves *win)
{
    const struct rules *rules = level_rules(level);
    struct world *world = world_new(level);
    const bool has_key = play_to_key(level, world, win);
    const uint32_t rested = smaller(world->creatures[MONKEY].job.age, rules->monkey.rest);
    const uint32_t rest_left = rules->monkey.rest - rested;
    free(world);
    return has_key && rest_left < TIGHT_REST ? rest_left + rules->monkey.stamina : 0;
}

static uint32_t time_for_finding_the_way(const struct level *level)
{
    const struct rules *rules = level_rules(level);
    if (!level->conditions.fog)
        return 0;
    return maze_room_count(level->maze) * rules->player.pace * rules->fog.search_percent / 100;
}

uint32_t fair_par(const struct level *level, const struct moves *win)
{
    const uint32_t ticks = moves_length(win);
    const uint32_t usual = ticks * level_rules(level)->level.par_percent / 100;
    const uint32_t if_late = ticks + time_for_missed_rest(level, win) + TICKS_PER_SECOND;
    const uint32_t allowed = larger(usual, if_late) + time_for_finding_the_way(level);
    return (allowed + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND * TICKS_PER_SECOND;
}
