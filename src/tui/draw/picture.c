#include "picture.h"

bool picture_shows_room(const struct picture *picture, uint32_t room)
{
    return !picture->seen || picture->seen[room];
}

void picture_find_visible(const struct picture *picture, bool *visible, struct flood *flood)
{
    const struct level *level = picture->level;
    const struct world *world = picture->world;
    if (picture->seen)
        flood_within(flood, mover_room(level->maze, &world->player.body.at),
                     level_rules(level)->fog.monsters);
    for (uint32_t who = 0; who < world->creature_count; who++) {
        const struct creature *creature = &world->creatures[who];
        const uint32_t room = mover_room(level->maze, &creature->at);
        /* One that is after the player is always shown: a catch must never come from nowhere. */
        visible[who] =
            who != UMBRELLA && (!picture->seen || flood_distance(flood, room) != FLOOD_FAR ||
                                creature->noticed_at > 0 || (who == MONKEY && picture->seen[room]));
    }
}
