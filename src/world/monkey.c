/* The monkey's activities. If it has a goal, that is the room of a banana. */
#include "activities.h"
#include "mechanics.h"

/* Sets the goal to the nearest banana that the monkey can smell, and returns whether there is one.
 * Its home moves with it on the way, so that it stays near the banana afterwards. */
static bool seek_banana(const struct actor *actor)
{
    struct creature *self = actor->self;
    const uint32_t was = self->goal;
    self->goal =
        banana_nearest(actor, self->at.room, level_rules(actor->level)->monkey.smell, false);
    if (was != NO_ROOM || self->goal != NO_ROOM)
        self->home = self->at.room;
    return self->goal != NO_ROOM;
}

/* Returns a wall bit for each direction in which the monkey may leave its room. Without a goal, it
 * may enter only rooms that are within range of its home. */
static uint32_t allowed_ways(const struct actor *actor)
{
    const struct maze *maze = actor->level->maze;
    const struct creature *self = actor->self;
    struct flood *flood = actor->flood;
    if (self->goal != NO_ROOM) {
        flood_until(flood, self->goal, self->at.room);
        return wall_bit(flood_way_back(flood, self->at.room)) & ALL_WALLS;
    }
    flood_within(flood, self->home, level_rules(actor->level)->monkey.range);
    uint32_t ways = 0;
    for (enum direction way = NORTH; way < NO_DIRECTION; way++)
        if (maze_is_open(maze, self->at.room, way) &&
            flood_distance(flood, maze_step(maze, self->at.room, way)) != FLOOD_FAR)
            ways |= wall_bit(way);
    return ways;
}

enum event monkey_stop(const struct actor *actor)
{
    const struct rules *rules = level_rules(actor->level);
    struct creature *self = actor->self;
    const bool is_rested = self->job.age >= rules->monkey.rest;
    /* Only a rest restores stamina. If each walk did, every turn in the maze would reset it and the
     * monkey would never tire. */
    self->stamina = rules->monkey.stamina;
    if (seek_banana(actor)) {
        if (self->goal != self->at.room)
            return EVENT_WALK;
        if (self->job.age >= rules->monkey.meal || is_rested)
            banana_in(actor->world, self->goal)->eaten = true;
    }
    return is_rested ? EVENT_WALK : NO_EVENT;
}

enum event monkey_walk(const struct actor *actor)
{
    const uint32_t pace = level_rules(actor->level)->monkey.pace;
    struct creature *self = actor->self;
    if (self->stamina > 0)
        self->stamina--;
    if (actor_finish_step(actor, pace))
        return NO_EVENT;
    const bool smells_banana = seek_banana(actor);
    const bool is_tired = !smells_banana && self->stamina == 0;
    if (is_tired || self->goal == self->at.room)
        return EVENT_STOP;
    if (!(allowed_ways(actor) & wall_bit(self->at.facing)))
        return EVENT_TURN;
    mover_advance(actor->level->maze, &self->at, pace);
    return NO_EVENT;
}

enum event monkey_turn(const struct actor *actor)
{
    struct creature *self = actor->self;
    if (actor_finish_step(actor, level_rules(actor->level)->monkey.pace))
        return NO_EVENT;
    const uint32_t ways = allowed_ways(actor);
    const uint32_t onward = ways & ~(uint32_t)wall_bit(direction_opposite(self->at.facing));
    const uint32_t open = onward != 0 ? onward : ways; /* It turns back only if it must. */
    /* The flyweight room with exactly these sides open provides them as a list. */
    const struct room *choice = &flyweight_rooms[ALL_WALLS & ~open];
    if (choice->exit_count > 0)
        self->at.facing = choice->exits[rng_below(&self->rng, choice->exit_count)];
    return EVENT_WALK;
}
