/* How monsters notice bodies, and the hunt that starts when one notices the player. */
#include "mechanics.h"

#include "mind.h"
#include "monkeymaze/world/senses.h"

struct notice {
    uint32_t body;
    bool sees, hears;
};

static bool is_noticed(struct notice notice)
{
    return notice.sees || notice.hears;
}

static struct notice notice_of(const struct actor *monster, uint32_t body)
{
    struct world *world = monster->world;
    const struct notice notice = {
        .body = body,
        .sees = senses_sees(monster->level, world, monster->who, body),
        .hears = senses_hears(monster->level, world, monster->who, body, monster->flood),
    };
    if (notice.sees && body == PLAYER_BODY)
        world->player.body.watched = true;
    else if (notice.sees)
        world->echoes[body - FIRST_ECHO].body.watched = true;
    return notice;
}

static uint32_t room_of(const struct actor *monster, struct notice notice)
{
    return mover_room(monster->level->maze, &world_body(monster->world, notice.body)->at);
}

static uint32_t distance_to(const struct actor *monster, struct notice notice)
{
    return flood_until(monster->flood, actor_room(monster), room_of(monster, notice));
}

/* The two floods are separate statements because their order affects the pilot's budget, and C does
 * not define the order within one expression. */
static bool is_no_farther(const struct actor *monster, struct notice notice, struct notice other)
{
    const uint32_t distance = distance_to(monster, notice);
    return distance <= distance_to(monster, other);
}

/* Returns the nearest body that the monster notices. An echo wins a tie. */
static struct notice choose_target(const struct actor *monster, struct notice of_player)
{
    struct notice chosen = of_player;
    for (uint32_t body = FIRST_ECHO; body < world_body_count(monster->world); body++) {
        const struct notice notice = notice_of(monster, body);
        if (!is_noticed(notice))
            continue;
        if (!is_noticed(chosen) || is_no_farther(monster, notice, chosen))
            chosen = notice;
    }
    return chosen;
}

static void pursue(const struct actor *monster, struct notice quarry)
{
    struct creature *self = monster->self;
    const bool is_echo = quarry.body != PLAYER_BODY;
    if (is_echo && (!self->is_after_echo || creature_traits(self)->mood != MOOD_ALERT))
        monster->world->cues |= CUE_ECHO_NOTICED;
    self->is_after_echo = is_echo;
    self->quarry = quarry.body;
    self->goal = room_of(monster, quarry);
    self->goal_heading = world_body(monster->world, quarry.body)->at.facing;
    self->follow_left = level_kind(monster->level, monster->who)->follow;
    if (quarry.sees)
        mind_raise(monster, EVENT_SPOT);
    if (quarry.hears)
        mind_raise(monster, EVENT_HEAR);
}

static bool counts_as_sighting(const struct actor *monster)
{
    return level_kind(monster->level, monster->who)->sighting == SIGHTING_AT_ONCE ||
           creature_traits(monster->self)->mood == MOOD_ALERT;
}

static void hunt_player(const struct level *level, struct world *world, enum cue cue)
{
    if (world->hunt == 0) {
        world->sightings++;
        world->cues |= cue;
    }
    world->hunt = level_rules(level)->level.calm;
}

void hunt_raise_alarm(const struct tick *tick, uint32_t room)
{
    hunt_player(tick->level, tick->world, CUE_HEARD);
    for (uint32_t who = FIRST_MONSTER; who < tick->world->creature_count; who++) {
        const struct actor monster = actor_of(tick, who);
        if (!mind_awaits(&monster, EVENT_ALARM) || creature_traits(monster.self)->hunts)
            continue;
        monster.self->is_after_echo = false;
        mind_point_out(&monster, EVENT_ALARM, room);
    }
}

void hunt_look_and_listen(const struct actor *monster)
{
    const struct world *world = monster->world;
    if (world->player.body.sheltered && world->echo_count == 0 && world->noise_count == 0)
        return; /* There is nobody to notice, as in most ticks of the pilot's forecast. */
    struct creature *self = monster->self;
    const struct notice of_player = notice_of(monster, PLAYER_BODY);
    const struct notice quarry = choose_target(monster, of_player);
    if (!is_noticed(quarry))
        return;
    /* `noticed_at` is set before the machine runs, so that a shout reports the player's room. */
    const uint32_t noticed_before = self->noticed_at;
    if (is_noticed(of_player) && noticed_before == 0)
        self->noticed_at = monster->world->tick;
    pursue(monster, quarry);
    if (is_noticed(of_player) && counts_as_sighting(monster))
        hunt_player(monster->level, monster->world, of_player.sees ? CUE_SEEN : CUE_HEARD);
    else
        self->noticed_at = noticed_before;
}

void hunt_end(struct world *world)
{
    world->hunt = 0;
    world->player.body.exposed = false;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        world->creatures[who].noticed_at = 0;
}

void hunt_calm_down(struct world *world)
{
    if (world->hunt == 0)
        return;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        const struct creature *monster = &world->creatures[who];
        if (creature_traits(monster)->hunts && !monster->is_after_echo)
            return;
    }
    world->hunt--;
    if (world->hunt == 0) {
        hunt_end(world);
        world->cues |= CUE_HUNT_OVER;
    }
}
