#include "banana.h"

struct banana *banana_in(struct world *world, uint32_t room)
{
    for (uint32_t i = 0; i < world->banana_count; i++)
        if (world->bananas[i].room == room)
            return &world->bananas[i];
    return NULL;
}

/* There is always space: the player starts with at most BANANAS_MAX and never gets more. */
void banana_drop(struct world *world, uint32_t room)
{
    struct banana *there = banana_in(world, room);
    if (world->player.bananas == 0) {
        world->cues |= CUE_NO_BANANA;
        return;
    }
    if (there && !there->eaten)
        return;
    if (!there)
        there = &world->bananas[world->banana_count++];
    *there = (struct banana){.room = room};
    world->player.bananas--;
}

void banana_remove(struct world *world, struct banana *banana)
{
    world->banana_count--;
    *banana = world->bananas[world->banana_count];
}

uint32_t banana_nearest(struct flood *flood, const struct world *world, uint32_t room,
                        uint32_t range)
{
    if (world->banana_count == 0)
        return NO_ROOM;
    flood_within(flood, room, range);
    uint32_t nearest = NO_ROOM;
    uint32_t least = FLOOD_FAR;
    for (uint32_t i = 0; i < world->banana_count; i++) {
        const uint32_t distance = flood_distance(flood, world->bananas[i].room);
        if (!world->bananas[i].eaten && distance < least) {
            nearest = world->bananas[i].room;
            least = distance;
        }
    }
    return nearest;
}
