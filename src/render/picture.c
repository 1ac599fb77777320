#include "monkeymaze/render/picture.h"

bool picture_shows_room(const struct picture *picture, uint32_t room)
{
    return !picture->seen || picture->seen[room];
}

enum exit_state picture_exit_state(const struct picture *picture)
{
    if (world_bars_exit(picture->level, picture->world))
        return EXIT_BARRED;
    return picture->world->player.has_key ? EXIT_OPEN : EXIT_LOCKED;
}

bool picture_shows_gem(const struct picture *picture, uint32_t gem)
{
    const bool is_taken = picture->world->player.gems & (1u << gem);
    return !is_taken && picture_shows_room(picture, picture->level->gems[gem]);
}

/* A turn back happens in the next tick, so while time runs its arrow would only flicker. */
enum direction picture_queued_turn(const struct picture *picture)
{
    const bool turns_back =
        picture->queued == direction_opposite(picture->world->player.body.at.facing);
    return turns_back && !picture->shows_routes ? NO_DIRECTION : picture->queued;
}

static bool is_visible(const struct picture *picture, uint32_t who, const struct flood *near)
{
    if (who == UMBRELLA)
        return false;
    const struct creature *creature = &picture->world->creatures[who];
    /* A monster that has noticed the player is always shown, so that no catch comes without
     * warning. */
    if (!picture->seen || creature->noticed_at > 0)
        return true;
    const uint32_t room = mover_room(picture->level->maze, &creature->at);
    if (who == MONKEY && picture->seen[room])
        return true;
    return flood_distance(near, room) != FLOOD_FAR;
}

void picture_find_visible(const struct picture *picture, bool *visible, struct flood *flood)
{
    const struct level *level = picture->level;
    const struct world *world = picture->world;
    if (picture->seen)
        flood_within(flood, mover_room(level->maze, &world->player.body.at),
                     level_rules(level)->fog.monsters);
    for (uint32_t who = 0; who < world->creature_count; who++)
        visible[who] = is_visible(picture, who, flood);
}
