/* One tick, in order: the player, the weather, the monkey, each monster, then the mail. */
#include "activities.h"
#include "banana.h"
#include "mail.h"
#include "mind.h"
#include "monkeymaze/world/senses.h"
#include "monkeymaze/world/weather.h"

static void end_hunt(struct world *world)
{
    world->hunt = 0;
    world->player.body.exposed = false;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        world->creatures[who].noticed_at = 0;
}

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
    world->player.has_key = false;
    end_hunt(world);
    mind_raise(&catcher, EVENT_CATCH);
}

static void update_player(const struct level *level, struct world *world, enum command command)
{
    struct body *body = &world->player.body;
    if (command == COMMAND_BANANA)
        banana_drop(world, mover_room(level->maze, &body->at));
    body_update(level, world, body, command, world->watched);
    if (body->moved && !body->sheltered)
        world->noises[world->noise_count++] = (struct noise){mover_room(level->maze, &body->at)};
}

static void try_exit(const struct level *level, struct world *world)
{
    const struct player *player = &world->player;
    if (player->body.at.step > 0 || !maze_is_exit(level->maze, player->body.at.room))
        return;
    if (player->has_key)
        world->status = WORLD_WON;
    else if (player->body.moved)
        world->cues |= CUE_EXIT_LOCKED;
}

static void announce_weather(const struct tick *tick)
{
    struct world *world = tick->world;
    const bool raining = weather_is_raining(tick->level, world->tick);
    if (raining == weather_is_raining(tick->level, world->tick - 1))
        return;
    for (uint32_t who = 0; who < world->creature_count; who++) {
        const struct actor actor = actor_of(tick, who);
        mind_raise(&actor, raining ? EVENT_RAIN : EVENT_DRY);
    }
}

static void update_monkey(const struct actor *monkey)
{
    struct world *world = monkey->world;
    if (!world->player.has_key && actor_touches_player(monkey)) {
        world->player.has_key = creature_traits(monkey->self)->gives_key;
        world->cues |= world->player.has_key ? CUE_KEY : CUE_MONKEY_SLIPPED_PAST;
        if (world->player.has_key)
            mind_raise(monkey, EVENT_ROBBED);
    }
    mind_update(monkey);
}

static bool is_harmless(const struct actor *monster)
{
    return creature_traits(monster->self)->harmless;
}

static bool try_catch(const struct actor *monster)
{
    struct world *world = monster->world;
    if (!actor_touches_player(monster) || is_harmless(monster) || world->player.body.sheltered ||
        world->status != WORLD_PLAYING)
        return false;
    world->status = WORLD_CAUGHT;
    world->culprit = monster->who;
    return true;
}

static void try_slip(const struct actor *monster)
{
    struct banana *banana = banana_in(monster->world, actor_room(monster));
    if (!banana || is_harmless(monster))
        return;
    banana_remove(monster->world, banana);
    mind_raise(monster, EVENT_SLIP);
    if (is_harmless(monster))
        monster->world->cues |= CUE_MONSTER_FELL;
}

static void look_and_listen(const struct actor *monster)
{
    struct world *world = monster->world;
    struct creature *self = monster->self;
    const bool sees = senses_sees_player(monster->level, world, monster->who);
    const bool hears = senses_hears_player(monster->level, world, monster->who, monster->flood);
    if (!sees && !hears)
        return;
    if (world->hunt == 0) {
        world->sightings++;
        world->cues |= sees ? CUE_SEEN : CUE_HEARD;
    }
    world->hunt = level_rules(monster->level)->level.calm;
    world->watched |= sees;
    self->goal = mover_room(monster->level->maze, &world->player.body.at);
    self->goal_heading = world->player.body.at.facing;
    if (self->noticed_at == 0)
        self->noticed_at = world->tick;
    if (sees)
        mind_raise(monster, EVENT_SPOT);
    if (hears)
        mind_raise(monster, EVENT_HEAR);
}

/* One that the player runs into neither steps away nor slips: the catch is shown as it was. */
static void update_monster(const struct actor *monster)
{
    if (!try_catch(monster)) {
        mind_update(monster);
        try_slip(monster);
        try_catch(monster);
    }
    look_and_listen(monster);
}

/* The hunt is over when nobody has noticed or chased the player for a while. */
static void calm_down(struct world *world)
{
    if (world->hunt == 0)
        return;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        if (creature_traits(&world->creatures[who])->hunts)
            return;
    world->hunt--;
    if (world->hunt == 0)
        end_hunt(world);
}

static void update_creatures(const struct tick *tick)
{
    struct world *world = tick->world;
    const struct actor monkey = actor_of(tick, MONKEY);
    const struct actor umbrella = actor_of(tick, UMBRELLA);
    announce_weather(tick);
    update_monkey(&monkey);
    mind_update(&umbrella);
    calm_down(world);
    world->watched = false;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        const struct actor monster = actor_of(tick, who);
        update_monster(&monster);
    }
    mail_deliver(tick);
}

void world_tick(const struct level *level, struct world *world, enum command command,
                struct flood *flood)
{
    const struct tick tick = {level, world, flood};
    if (!world_accepts(world, command))
        return;
    world->tick++;
    world->cues = 0;
    world->work = 0;
    world->noise_count = 0;
    if (command == COMMAND_RESPAWN) {
        respawn(&tick);
    } else {
        update_player(level, world, command);
        try_exit(level, world);
    }
    if (world->status == WORLD_PLAYING)
        update_creatures(&tick);
    if (world->tick == WORLD_TICKS_MAX && !world_is_over(world))
        world->status = WORLD_LOST;
}
