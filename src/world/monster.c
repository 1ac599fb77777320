/* What monsters do. Which follows which is up to their machines. */
#include "activities.h"

/* NO_DIRECTION if there is no way that keeps out of the `barred` rooms. */
static enum direction way_to(const struct actor *actor, uint32_t room, const uint8_t *barred)
{
    flood_until_avoiding(actor->flood, room, actor->self->at.room, barred);
    return flood_way_back(actor->flood, actor->self->at.room);
}

static void set_out(const struct actor *actor, enum direction way, uint32_t pace)
{
    actor->self->at.facing = way;
    mover_advance(actor->level->maze, &actor->self->at, pace);
}

/* A chase may have ended in a bush or near the start. Otherwise it keeps out of both. */
static void return_to_route(const struct actor *actor, uint32_t pace)
{
    const struct creature *self = actor->self;
    const uint8_t *ground = actor->level->ground;
    enum direction way = NO_DIRECTION;
    if (!ground[self->at.room])
        way = way_to(actor, self->home, ground);
    if (way == NO_DIRECTION)
        way = way_to(actor, self->home, NULL);
    set_out(actor, way, pace);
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
    set_out(actor, leg.way, kind->patrol_pace);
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

/* Goes to where it last knew the player to be, and looks the way that they went.
 * False once there is no more to do. */
static bool approach_goal(const struct actor *actor, uint32_t pace)
{
    struct creature *self = actor->self;
    if (actor_finish_step(actor, pace))
        return true;
    if (self->goal != NO_ROOM && self->goal != self->at.room) {
        set_out(actor, way_to(actor, self->goal, NULL), pace);
        return true;
    }
    if (self->goal_heading == NO_DIRECTION)
        return false;
    self->at.facing = self->goal_heading;
    self->goal_heading = NO_DIRECTION;
    return true;
}

enum event monster_chase(const struct actor *actor)
{
    const struct kind *kind = level_kind(actor->level, actor->who);
    const uint32_t pace = kind->chase_pace + level_difficulty(actor->level)->chase_lag;
    if (actor->self->job.age <= kind->warning)
        return NO_EVENT;
    return approach_goal(actor, pace) ? NO_EVENT : EVENT_LOSE;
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
