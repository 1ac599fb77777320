/* The monsters' activities. Their state machines decide which one runs. */
#include "activities.h"
#include "mechanics.h"
#include "monkeymaze/world/light.h"
#include "tracking.h"

/* Returns the first direction of a shortest path that avoids ground with the `avoided` bits, or
 * NO_DIRECTION if there is no such path. */
static enum direction way_to(const struct actor *actor, uint32_t room, uint8_t avoided)
{
    flood_until_avoiding_bits(actor->flood, room, actor->self->at.room, actor->level->ground,
                              avoided);
    return flood_way_back(actor->flood, actor->self->at.room);
}

static void start_step(const struct actor *actor, enum direction way, uint32_t pace)
{
    actor->self->at.facing = way;
    mover_advance(actor->level->maze, &actor->self->at, pace);
}

/* Returns false if the monster is already in the room or cannot reach it. */
static bool start_step_toward(const struct actor *actor, uint32_t room, uint32_t pace)
{
    const enum direction way = way_to(actor, room, 0);
    if (way != NO_DIRECTION)
        start_step(actor, way, pace);
    return way != NO_DIRECTION;
}

/* The monster avoids bushes and the safe rooms, unless a chase left it in one or there is no other
 * path. */
static void return_to_route(const struct actor *actor, uint32_t pace)
{
    const struct creature *self = actor->self;
    const uint8_t avoided = ground_without_patrols();
    enum direction way = NO_DIRECTION;
    if (!(actor->level->ground[self->at.room] & avoided))
        way = way_to(actor, self->home, avoided);
    if (way == NO_DIRECTION)
        way = way_to(actor, self->home, 0);
    start_step(actor, way, pace);
}

static void follow_route(const struct actor *actor, const struct post *post,
                         const struct kind *kind)
{
    struct creature *self = actor->self;
    const struct leg leg = post->route[self->leg];
    if (leg.waypoint && self->job.lingered < kind->linger) {
        self->job.lingered++;
        return;
    }
    self->job.lingered = 0;
    self->leg = (self->leg + 1) % post->length;
    self->home = maze_step(actor->level->maze, self->home, leg.way);
    start_step(actor, leg.way, kind->patrol_pace);
}

enum event monster_patrol(const struct actor *actor)
{
    const struct kind *kind = level_kind(actor->level, actor->who);
    const struct post *post = level_post(actor->level, actor->who);
    if (actor_finish_step(actor, kind->patrol_pace))
        return NO_EVENT;
    if (actor->self->at.room != actor->self->home) {
        return_to_route(actor, kind->patrol_pace);
    } else if (post->length > 0) {
        follow_route(actor, post, kind);
    } else {
        actor->self->at.facing = post->facing;
        return EVENT_ARRIVE;
    }
    return NO_EVENT;
}

/* Moves toward the player's last known room, and then faces the way that the player went. Returns
 * false when both are done. */
static bool approach_goal(const struct actor *actor, uint32_t pace)
{
    struct creature *self = actor->self;
    if (actor_finish_step(actor, pace))
        return true;
    if (self->goal != NO_ROOM && start_step_toward(actor, self->goal, pace))
        return true;
    if (self->goal_heading == NO_DIRECTION)
        return false;
    self->at.facing = self->goal_heading;
    self->goal_heading = NO_DIRECTION;
    return true;
}

/* At its goal, the monster knows which way the player went. After that it can only follow a
 * corridor, and it stops at a junction. */
static enum direction way_to_follow(const struct actor *actor)
{
    const struct maze *maze = actor->level->maze;
    const struct creature *self = actor->self;
    const bool is_first_room = self->follow_left == level_kind(actor->level, actor->who)->follow;
    const bool is_corridor = maze_room(maze, self->at.room)->exit_count == 2;
    if (self->follow_left == 0 || (!is_first_room && !is_corridor))
        return NO_DIRECTION;
    const enum direction way = mover_way_on(maze, self->at.room, self->at.facing);
    if (way == NO_DIRECTION ||
        level_has_trait(actor->level, maze_step(maze, self->at.room, way), TRAIT_IS_AVOIDED))
        return NO_DIRECTION;
    return way;
}

static uint32_t running_pace(const struct actor *actor)
{
    return level_kind(actor->level, actor->who)->chase_pace +
           level_difficulty(actor->level)->chase_lag;
}

enum event monster_chase(const struct actor *actor)
{
    struct creature *self = actor->self;
    if (self->job.age <= level_kind(actor->level, actor->who)->warning)
        return NO_EVENT;
    if (approach_goal(actor, running_pace(actor)))
        return NO_EVENT;
    const enum direction way = way_to_follow(actor);
    /* It gives up only after its light has turned to the direction that it faces. */
    if (way == NO_DIRECTION)
        return self->light_angle == direction_angle(self->at.facing) ? EVENT_LOSE : NO_EVENT;
    self->follow_left--;
    self->goal = maze_step(actor->level->maze, self->at.room, way);
    start_step(actor, way, running_pace(actor));
    return NO_EVENT;
}

enum event monster_investigate(const struct actor *actor)
{
    const uint32_t pace = level_kind(actor->level, actor->who)->patrol_pace;
    return approach_goal(actor, pace) ? NO_EVENT : EVENT_ARRIVE;
}

enum event monster_scan(const struct actor *actor)
{
    const struct kind *kind = level_kind(actor->level, actor->who);
    struct creature *self = actor->self;
    if (!actor_finish_step(actor, kind->patrol_pace) && self->job.age % kind->turn == 0)
        self->at.facing = direction_turned(self->at.facing, 1);
    return NO_EVENT;
}

/* Returns a direction that leads away from the nearest body, and prefers the room with the most
 * exits. */
static enum direction way_to_flee(const struct actor *actor)
{
    const struct maze *maze = actor->level->maze;
    const uint32_t here = actor->self->at.room;
    const struct track threat = tracking_nearest(actor);
    if (threat.distance == DISTANCE_MAX)
        return NO_DIRECTION;
    flood_within(actor->flood, mover_room(maze, &threat.body->at), threat.distance);
    const struct room *sides = maze_room(maze, here);
    enum direction best = NO_DIRECTION;
    uint32_t most_exits = 0;
    for (uint8_t i = 0; i < sides->exit_count; i++) {
        const uint32_t next = maze_step(maze, here, sides->exits[i]);
        const bool is_farther =
            flood_distance(actor->flood, next) > flood_distance(actor->flood, here);
        if (is_farther && maze_room(maze, next)->exit_count > most_exits) {
            best = sides->exits[i];
            most_exits = maze_room(maze, next)->exit_count;
        }
    }
    return best;
}

enum event monster_flee(const struct actor *actor)
{
    if (actor_finish_step(actor, running_pace(actor)))
        return NO_EVENT;
    const enum direction way = way_to_flee(actor);
    if (way == NO_DIRECTION)
        return EVENT_ARRIVE;
    start_step(actor, way, running_pace(actor));
    return NO_EVENT;
}

enum event monster_steal(const struct actor *actor)
{
    if (world_holds_key(actor->world, actor->who))
        return monster_flee(actor);
    if (key_steal(actor))
        return EVENT_STOLE;
    if (actor_finish_step(actor, running_pace(actor)))
        return NO_EVENT;
    const uint32_t room = mover_room(actor->level->maze, key_place(actor->world));
    start_step_toward(actor, room, running_pace(actor));
    return NO_EVENT;
}

/* The timer is in the echo, so every monster that holds it lets go at the same tick. */
enum event monster_hold(const struct actor *actor)
{
    return world_hold_left(actor->world, actor->who) > 0 ? NO_EVENT : EVENT_LOSE;
}
