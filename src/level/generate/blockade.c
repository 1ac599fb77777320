/* Finds a post from which a monster blocks the way to the exit. */
#include "generator.h"

#include <stdlib.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/senses.h"

enum { FROM_EXIT_MAX = 14 };

/* Leaves the flood over the dark side: all that can be reached from the start without light. */
static bool cuts_off_exit(const struct level *level, struct gaze gaze, struct flood *flood)
{
    uint32_t lit[LIT_ROOMS_MAX];
    const struct light light = senses_light_of_gaze(level, gaze);
    uint8_t *barred = mem_alloc(maze_room_count(level->maze), 1);
    const uint32_t count = light_find_middles(level->maze, &light, lit);
    for (uint32_t i = 0; i < count; i++)
        barred[lit[i]] = !level_has_trait(level, lit[i], TRAIT_HIDES);
    flood_within_avoiding(flood, level->maze->start, FLOOD_FAR, barred);
    free(barred);
    return count > 2 && flood_distance(flood, level->exit) == FLOOD_FAR &&
           flood_distance(flood, level->monkey_home) != FLOOD_FAR;
}

/* Whether a whistle could reach it from the dark side, from a fork or a bush. */
static bool can_be_called(const struct level *level, uint32_t room, const struct flood *dark,
                          struct flood *flood)
{
    flood_within(flood, room, level_rules(level)->player.whistle);
    for (uint32_t i = 0; i < flood->count; i++) {
        const uint32_t near = flood->reached[i];
        const bool has_way_out = maze_room(level->maze, near)->exit_count > 2 ||
                                 level_has_trait(level, near, TRAIT_HIDES);
        if (has_way_out && flood_distance(dark, near) != FLOOD_FAR)
            return true;
    }
    return false;
}

bool blockade_place(const struct level *level, const struct maze_analysis *analysis,
                    struct post *post, struct rng *rng)
{
    const struct kind *kind = &level_rules(level)->kinds[post->kind];
    const uint32_t reach = kind->sight + level_difficulty(level)->extra_sight;
    const uint32_t choices = analysis->posts.count * DIRECTION_COUNT;
    struct flood *dark = flood_new(level->maze);
    struct flood *flood = flood_new(level->maze);
    uint32_t found = 0;
    for (uint32_t choice = 0; choice < choices; choice++) {
        const struct gaze gaze = {analysis->posts.rooms[choice / DIRECTION_COUNT],
                                  (enum direction)(choice % DIRECTION_COUNT), reach, kind->width};
        if (flood_distance(analysis->from_exit, gaze.room) > FROM_EXIT_MAX ||
            !cuts_off_exit(level, gaze, dark) || !can_be_called(level, gaze.room, dark, flood))
            continue;
        found++;
        if (rng_below(rng, found) == 0) { /* so each that is found has the same chance */
            post->room = gaze.room;
            post->facing = gaze.facing;
        }
    }
    flood_free(dark);
    flood_free(flood);
    return found > 0;
}
