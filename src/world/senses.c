#include "monkeymaze/world/senses.h"

#include "activities.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/world/weather.h"

uint32_t senses_dry_reach(const struct level *level, const struct world *world, uint32_t who)
{
    const uint32_t own = level_kind(level, who)->sight;
    if (own == 0 || creature_traits(&world->creatures[who])->blind)
        return 0;
    return own + level_difficulty(level)->extra_sight;
}

static uint32_t reach_of(const struct level *level, const struct world *world, uint32_t who)
{
    const uint32_t dry = senses_dry_reach(level, world, who);
    if (weather_is_raining(level, world->tick))
        return smaller(dry, level_rules(level)->rain.sight);
    return dry;
}

struct gaze senses_gaze(const struct level *level, const struct world *world, uint32_t who)
{
    const struct mover *at = &world->creatures[who].at;
    return (struct gaze){
        .room = mover_room(level->maze, at),
        .facing = at->facing,
        .reach = reach_of(level, world, who),
        .width = level_kind(level, who)->width,
    };
}

static uint32_t hearing_of(const struct level *level, const struct world *world, uint32_t who)
{
    if (creature_traits(&world->creatures[who])->deaf)
        return 0;
    return level_kind(level, who)->hearing;
}

struct light senses_light_of_gaze(const struct level *level, struct gaze gaze)
{
    return (struct light){gaze, level_rules(level)->level.straight_light,
                          room_position(level->maze, gaze.room), direction_angle(gaze.facing)};
}

struct light senses_light(const struct level *level, const struct world *world, uint32_t who)
{
    const struct creature *monster = &world->creatures[who];
    return (struct light){senses_gaze(level, world, who), level_rules(level)->level.straight_light,
                          mover_position(level->maze, &monster->at), monster->light_angle};
}

uint32_t senses_watched(const struct level *level, const struct world *world, uint32_t who,
                        uint32_t rooms[LIT_ROOMS_MAX])
{
    const struct light light = senses_light(level, world, who);
    return light_find_middles(level->maze, &light, rooms);
}

/* This simulates a copy of the monster without a world, which works for any activity that does not
 * track the player. It skips a chasing monster, whose turns depend on its target, and a monster
 * that is holding an echo, which stands still. */
bool senses_foresee_turn(const struct level *level, const struct world *world, uint32_t who,
                         uint32_t ticks, struct flood *flood, struct gaze *next)
{
    struct creature copy = world->creatures[who];
    const struct actor actor = {.level = level, .flood = flood, .who = who, .self = &copy};
    activity_update *update = activity_updates[copy.job.activity];
    if (!update || creature_traits(&copy)->tracks_player || creature_traits(&copy)->hunts ||
        copy.job.activity == ACTIVITY_HOLD)
        return false;
    *next = senses_gaze(level, world, who);
    const uint32_t undisturbed = copy.job.timer > 0 ? smaller(ticks, copy.job.timer - 1) : ticks;
    for (uint32_t tick = 0; tick < undisturbed; tick++) {
        copy.job.age++;
        const enum event event = update(&actor);
        if (copy.at.facing != next->facing) {
            next->room = mover_room(level->maze, &copy.at);
            next->facing = copy.at.facing;
            return true;
        }
        if (event != NO_EVENT)
            return false;
    }
    return false;
}

bool senses_earshot(const struct level *level, const struct world *world, uint32_t who,
                    struct flood *flood)
{
    const uint32_t hearing = hearing_of(level, world, who);
    if (hearing == 0)
        return false;
    flood_within(flood, mover_room(level->maze, &world->creatures[who].at), hearing);
    return true;
}

bool senses_room_is_cover(const struct level *level, const struct world *world, uint32_t room)
{
    const struct body *body = &world->player.body;
    if (body->sheltered && (level->ground[room] & GROUND_SAFE))
        return true;
    if (room == mover_room(level->maze, &body->at))
        return body_is_hidden(level, body);
    return level_has_trait(level, room, TRAIT_HIDES);
}

bool senses_sees(const struct level *level, const struct world *world, uint32_t who, uint32_t body)
{
    const struct body *seen = world_free_body(world, body);
    if (!seen || seen->sheltered || body_is_hidden(level, seen))
        return false;
    const struct light light = senses_light(level, world, who);
    return light_covers_mover(level->maze, &light, &seen->at);
}

bool senses_hears(const struct level *level, const struct world *world, uint32_t who, uint32_t body,
                  struct flood *flood)
{
    const uint32_t hearing = hearing_of(level, world, who);
    if (hearing == 0 ||
        !world_free_body(world, body)) /* An echo may have been caught since its step. */
        return false;
    const uint32_t own = mover_room(level->maze, &world->creatures[who].at);
    for (uint32_t i = 0; i < world->noise_count; i++) {
        const uint32_t room = world->noises[i].room;
        const bool is_its_step = world->noises[i].body == body && world->noises[i].carry == 0;
        if (!is_its_step || sight_distance(level->maze, own, room) > hearing)
            continue;
        flood_within(flood, own, hearing);
        if (flood_distance(flood, room) != FLOOD_FAR)
            return true;
    }
    return false;
}
