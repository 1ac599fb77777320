/* Runs one tick. It updates these in order: the player, the echoes, the weather, the monkey, the
 * whistles, each monster, the smell of bananas, the messages and the gates. */
#include "mechanics.h"
#include "mind.h"
#include "monkeymaze/world/senses.h"
#include "monkeymaze/world/weather.h"

static void respawn(const struct tick *tick)
{
    struct world *world = tick->world;
    world->player.lives--;
    if (world->player.lives == 0) {
        world->status = WORLD_LOST;
        return;
    }
    const struct actor catcher = actor_of(tick, world->culprit);
    world->status = WORLD_PLAYING;
    world->culprit = NOBODY;
    world->cues |= CUE_RESPAWN;
    world->player.body = body_at_start(tick->level);
    const bool keeps_loot = level_rules(tick->level)->player.keep_loot;
    if (!keeps_loot)
        world->player.gems = 0;
    if (!keeps_loot || !world->player.has_key)
        key_return(tick);
    hunt_end(world);
    mind_raise(&catcher, EVENT_CATCH);
}

static void take_gems(const struct level *level, struct world *world, const struct body *body)
{
    for (uint32_t gem = 0; gem < level->gem_count; gem++) {
        const bool is_here = level->gems[gem] == mover_room(level->maze, &body->at);
        if (is_here && !(world->player.gems & (1u << gem))) {
            world->player.gems |= 1u << gem;
            world->cues |= CUE_GEM;
        }
    }
}

static void let_echoes_take_gems(const struct level *level, struct world *world)
{
    if (!level_rules(level)->player.echo_gems)
        return;
    for (uint32_t body = FIRST_ECHO; body < world_body_count(world); body++)
        if (world_free_body(world, body))
            take_gems(level, world, world_free_body(world, body));
}

static void try_exit(const struct level *level, struct world *world)
{
    const struct body *body = &world->player.body;
    if (body->at.step > 0 || !maze_is_exit(level->maze, body->at.room))
        return;
    if (!world->player.has_key) {
        if (body->moved)
            world->cues |= CUE_EXIT_LOCKED;
    } else if (world_bars_exit(level, world)) {
        world->cues |= CUE_EXIT_BARRED;
    } else {
        world->status = WORLD_WON;
    }
}

static void update_player(const struct tick *tick, enum command command)
{
    struct body *body = &tick->world->player.body;
    if (command == COMMAND_BANANA)
        banana_drop(tick);
    body_update(tick->level, tick->world, body, command);
    if (!body->moved)
        tick->world->player.waited++;
    const uint32_t whistles = tick->world->player.whistles;
    noise_make(tick, body, PLAYER_BODY, command);
    if (tick->world->player.whistles > whistles)
        gates_force(tick);
    take_gems(tick->level, tick->world, body);
    try_exit(tick->level, tick->world);
}

static void announce_weather(const struct tick *tick)
{
    const struct world *world = tick->world;
    const bool raining = weather_is_raining(tick->level, world->tick);
    if (raining == weather_is_raining(tick->level, world->tick - 1))
        return;
    for (uint32_t who = 0; who < world->creature_count; who++) {
        const struct actor actor = actor_of(tick, who);
        mind_raise(&actor, raining ? EVENT_RAIN : EVENT_DRY);
    }
}

static bool try_catch(const struct actor *monster)
{
    struct world *world = monster->world;
    if (world->player.body.sheltered || world->status != WORLD_PLAYING ||
        !actor_touches_player(monster))
        return false;
    if (creature_traits(monster->self)->harmless || world_holds_key(world, monster->who))
        return false;
    if (banana_fend_off(monster))
        return false;
    world->status = WORLD_CAUGHT;
    world->culprit = monster->who;
    return true;
}

static void swing_light(const struct actor *monster)
{
    struct creature *self = monster->self;
    const uint32_t goal = direction_angle(self->at.facing);
    const struct rules *rules = level_rules(monster->level);
    if (self->light_angle != goal)
        self->light_angle = angle_swing(self->light_angle, goal,
                                        rules->level.straight_light ? rules->level.swing : 0);
}

/* If the player has run into the monster, it does not move or slip, so the catch is drawn where it
 * happened. */
static void update_monster(const struct actor *monster)
{
    key_offer(monster);
    if (!try_catch(monster)) {
        echoes_catch(monster);
        mind_update(monster);
        swing_light(monster);
        banana_trip(monster);
        echoes_catch(monster);
        try_catch(monster);
    }
    hunt_look_and_listen(monster);
}

/* Tells each monster that sees it about a monster that is lying on the floor. */
static void show_fallen(const struct tick *tick, const struct mover *fallen)
{
    for (uint32_t who = FIRST_MONSTER; who < tick->world->creature_count; who++) {
        const struct actor monster = actor_of(tick, who);
        if (!mind_awaits(&monster, EVENT_FALLEN))
            continue;
        const struct light light = senses_light(tick->level, tick->world, who);
        if (light_covers_mover(tick->level->maze, &light, fallen))
            mind_point_out(&monster, EVENT_FALLEN, mover_room(tick->level->maze, fallen));
    }
}

static void update_monsters(const struct tick *tick)
{
    for (uint32_t who = FIRST_MONSTER; who < tick->world->creature_count; who++) {
        const struct actor monster = actor_of(tick, who);
        update_monster(&monster);
        if (creature_has_fallen(monster.self))
            show_fallen(tick, &monster.self->at);
    }
}

static void update_creatures(const struct tick *tick)
{
    const struct actor monkey = actor_of(tick, MONKEY);
    const struct actor umbrella = actor_of(tick, UMBRELLA);
    announce_weather(tick);
    key_offer(&monkey);
    mind_update(&monkey);
    mind_update(&umbrella);
    hunt_calm_down(tick->world);
    tick->world->player.body.watched = false;
    noise_spread(tick);
    update_monsters(tick);
    bananas_lure(tick);
    mail_deliver(tick);
}

static void advance(const struct tick *tick, enum command command, const struct echo_path *path)
{
    struct world *world = tick->world;
    if (!world_accepts(world, command))
        return;
    world->tick++;
    world->cues = 0;
    world->work = 0;
    world->noise_count = 0;
    if (path && world_echoes_left(tick->level, world) > 0)
        echo_release(world, path);
    if (command == COMMAND_RESPAWN)
        respawn(tick);
    else
        update_player(tick, command);
    if (world->status == WORLD_PLAYING) {
        echoes_update(tick);
        let_echoes_take_gems(tick->level, world);
        update_creatures(tick);
        gates_update(tick);
    }
    if (world->tick == WORLD_TICKS_MAX && !world_is_over(world))
        world->status = WORLD_LOST;
}

void world_tick(const struct level *level, struct world *world, enum command command,
                struct flood *flood)
{
    advance(&(struct tick){level, world, flood}, command, NULL);
}

void world_tick_with_echo(const struct level *level, struct world *world,
                          const struct echo_path *path, struct flood *flood)
{
    advance(&(struct tick){level, world, flood}, COMMAND_STOP, path);
}
