#include "support/invariants.h"

#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/light.h"

static bool is_in_the_open(const struct maze *maze, const struct mover *mover)
{
    return mover->room < maze_room_count(maze) && mover->facing < NO_DIRECTION &&
           mover->step < mover->pace &&
           (mover->step == 0 || maze_is_open(maze, mover->room, mover->facing));
}

static bool is_one_move(const struct maze *maze, const struct mover *from, const struct mover *to)
{
    const uint32_t was = mover_room(maze, from);
    const uint32_t is = mover_room(maze, to);
    for (enum direction way = NORTH; way < NO_DIRECTION; way++)
        if (maze_is_open(maze, was, way) && maze_step(maze, was, way) == is)
            return true;
    return was == is;
}

static const char *check_creature(const struct level *level, const struct world *before,
                                  const struct world *world, uint32_t who)
{
    const struct creature *creature = &world->creatures[who];
    if (!is_in_the_open(level->maze, &creature->at))
        return "a creature is in a wall";
    if (!is_one_move(level->maze, &before->creatures[who].at, &creature->at))
        return "a creature jumped";
    if (creature->place.state >= fsm_state_count(level_script(level, who)->machine) ||
        creature->place.depth > STACK_MAX || creature->job.activity >= ACTIVITY_COUNT)
        return "a creature is in no state";
    if (creature->light_angle >= ANGLE_TURN || creature->quarry >= world_body_count(world))
        return "a creature's light or quarry is out of range";
    if (who == world->culprit && world->status == WORLD_CAUGHT && world_hold_left(world, who) > 0)
        return "a monster that holds an echo caught the player";
    return NULL;
}

static bool loses_loot(const struct level *level, const struct world *world)
{
    return (world->cues & CUE_RESPAWN) && !level_rules(level)->player.keep_loot;
}

static bool touches_echo(const struct level *level, const struct world *world,
                         const struct mover *at)
{
    for (uint32_t i = 0; i < world->echo_count; i++)
        if (mover_touches(level->maze, &world->echoes[i].body.at, at))
            return true;
    return false;
}

/* Whether the player may have forced a gate in this tick. */
static bool may_be_alarm(const struct level *level, const struct world *world)
{
    return level_rules(level)->level.gate_alarm > 0 && (world->cues & CUE_WHISTLE) &&
           (world->cues & CUE_GATE_OPENED);
}

static const char *check_key(const struct level *level, const struct world *before,
                             const struct world *world)
{
    const bool had_key = before->player.has_key && !loses_loot(level, world);
    const bool was_taken = world->player.has_key && !had_key;
    if (world->cues & CUE_KEY_STOLEN) /* it may have changed hands more than once */
        return NULL;
    if (was_taken != ((world->cues & CUE_KEY) != 0))
        return "the key and its cue disagree";
    const struct mover *holder = &before->creatures[world->key_holder].at;
    const bool is_by_echo =
        level_rules(level)->player.echo_key && touches_echo(level, world, holder);
    if (was_taken && !is_by_echo && !mover_touches(level->maze, &world->player.body.at, holder))
        return "a key came from nowhere";
    if (had_key && !world->player.has_key)
        return "the key vanished";
    return world->status == WORLD_WON && !world->player.has_key ? "a win without the key" : NULL;
}

static uint32_t gate_around(const struct level *level, const struct mover *mover)
{
    return mover->step > 0 ? level_gate_at(level, mover->room, mover->facing) : NO_GATE;
}

static const char *check_body(const struct level *level, const struct world *before,
                              const struct body *was, const struct body *body)
{
    if (!is_in_the_open(level->maze, &body->at))
        return "a body is in a wall";
    if (!is_one_move(level->maze, &was->at, &body->at))
        return "a body jumped";
    const uint32_t gate = gate_around(level, &body->at);
    return gate != NO_GATE && before->gates_open[gate] == 0 ? "a body went into a shut gate" : NULL;
}

static const char *check_player(const struct level *level, const struct world *before,
                                const struct world *world)
{
    const struct player *player = &world->player;
    const struct body was = world->cues & CUE_RESPAWN ? body_at_start(level) : before->player.body;
    if (player->bananas + world->banana_count > before->player.bananas + before->banana_count)
        return "a banana came from nowhere";
    if (world->status == WORLD_CAUGHT &&
        (player->body.sheltered ||
         !mover_touches(level->maze, &player->body.at, &world->creatures[world->culprit].at)))
        return "a catch that the picture does not explain";
    return check_body(level, before, &was, &player->body);
}

static const char *check_mail(const struct world *world)
{
    for (uint32_t i = 1; i < world->mail_count; i++)
        if (world->mail[i].due < world->mail[i - 1].due)
            return "the mail is out of order";
    return NULL;
}

static const char *check_hold(const struct level *level, const struct echo *was,
                              const struct echo *echo)
{
    if (!echo->is_gone && echo->hold_left + 1 != was->hold_left)
        return "a hold does not count down";
    const struct position from = mover_position(level->maze, &was->body.at);
    const struct position to = mover_position(level->maze, &echo->body.at);
    return from.x != to.x || from.y != to.y || echo->body.moved ? "a held echo moved" : NULL;
}

static const char *check_echo(const struct level *level, const struct world *before,
                              const struct world *world, uint32_t number)
{
    const struct echo *echo = &world->echoes[number];
    const bool is_new = number == before->echo_count;
    const struct body *was = is_new ? &before->player.body : &before->echoes[number].body;
    if (!is_new && before->echoes[number].is_gone)
        return echo->is_gone ? NULL : "an echo came back";
    if (!is_new && before->echoes[number].hold_left > 0)
        return world_is_over(world) ? NULL : check_hold(level, &before->echoes[number], echo);
    if (echo->hold_left > 0 && !(world->cues & CUE_ECHO_HELD))
        return "a hold began without its cue";
    const char *wrong = check_body(level, before, was, &echo->body);
    if (wrong || (!echo->is_gone && echo->hold_left == 0))
        return wrong;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        if (mover_touches(level->maze, &echo->body.at, &before->creatures[who].at) ||
            mover_touches(level->maze, &echo->body.at, &world->creatures[who].at))
            return NULL;
    return "an echo vanished or was held untouched";
}

static const char *check_echoes(const struct level *level, const struct world *before,
                                const struct world *world)
{
    const uint32_t released = world->cues & CUE_ECHO_RELEASED ? 1 : 0;
    if (world->echo_count != before->echo_count + released ||
        world->echo_count > level_difficulty(level)->echoes)
        return "an echo came from nowhere";
    const char *wrong = NULL;
    for (uint32_t i = 0; !wrong && i < world->echo_count; i++)
        wrong = check_echo(level, before, world, i);
    return wrong;
}

static bool holds(const struct level *level, const struct mover *mover, uint32_t gate)
{
    for (uint32_t i = 0; i < level->plate_count; i++)
        if (level->plates[i].letter == level->gates[gate].letter &&
            level->plates[i].room == mover_room(level->maze, mover))
            return true;
    return gate_around(level, mover) == gate;
}

static bool is_held(const struct level *level, const struct world *world, uint32_t gate)
{
    for (uint32_t body = 0; body < world_body_count(world); body++)
        if (world_body(world, body) && holds(level, &world_body(world, body)->at, gate))
            return true;
    for (uint32_t who = 0; who < world->creature_count; who++)
        if (who != UMBRELLA && holds(level, &world->creatures[who].at, gate))
            return true;
    return false;
}

static const char *check_gates(const struct level *level, const struct world *before,
                               const struct world *world)
{
    for (uint32_t gate = 0; gate < level->gate_count && !world_is_over(world); gate++) {
        const uint32_t open = world->gates_open[gate];
        if (is_held(level, world, gate) && open == 0)
            return "a gate is shut on someone, or while its plate is pressed";
        if (!is_held(level, world, gate) && open > 0 && open >= before->gates_open[gate] &&
            !may_be_alarm(level, world))
            return "a gate stays open for nobody";
    }
    return NULL;
}

static const char *check_gems(const struct level *level, const struct world *before,
                              const struct world *world)
{
    const uint32_t takers = level_rules(level)->player.echo_gems ? world_body_count(world) : 1;
    uint32_t due = loses_loot(level, world) ? 0 : before->player.gems;
    for (uint32_t number = 0; number < takers && before->status == WORLD_PLAYING; number++) {
        const struct body *body = world_body(world, number);
        for (uint32_t gem = 0; body && gem < level->gem_count; gem++)
            if (level->gems[gem] == mover_room(level->maze, &body->at))
                due |= 1u << gem;
    }
    return world->player.gems == due ? NULL : "the gems are not those that the player came to";
}

static const char *check_hunt(const struct level *level, const struct world *before,
                              const struct world *world)
{
    const struct body *body = &world->player.body;
    if (((world->cues & CUE_SEEN) && !body->watched) ||
        ((world->cues & CUE_HEARD) && !body->moved && !may_be_alarm(level, world)))
        return "a hunt began although nobody noticed the player";
    if ((world->sightings > before->sightings) != ((world->cues & (CUE_SEEN | CUE_HEARD)) != 0))
        return "the sightings and their cues disagree";
    if (world_bars_exit(level, before) && world->status == WORLD_WON)
        return "a win through the barred exit";
    if ((world->cues & CUE_EXIT_BARRED) && !world_bars_exit(level, before))
        return "the exit is barred although no rule bars it";
    if (!world_hides_key(level, before))
        return NULL;
    const bool is_from_monkey = world_holds_key(before, MONKEY) && world->key_holder == MONKEY;
    return is_from_monkey && (world->cues & CUE_KEY) && !(world->cues & CUE_RESPAWN)
               ? "the hidden key was taken"
               : NULL;
}

static const char *check_creatures(const struct level *level, const struct world *before,
                                   const struct world *world)
{
    const char *wrong = NULL;
    for (uint32_t who = 0; !wrong && who < world->creature_count; who++)
        wrong = check_creature(level, before, world, who);
    return wrong ? wrong : check_mail(world);
}

const char *invariants_check(const struct level *level, const struct world *before,
                             const struct world *world)
{
    typedef const char *check(const struct level *, const struct world *, const struct world *);
    static check *const checks[] = {check_player, check_key,  check_creatures, check_echoes,
                                    check_gates,  check_gems, check_hunt};
    const char *wrong = NULL;
    for (size_t i = 0; !wrong && i < COUNT_OF(checks); i++)
        wrong = checks[i](level, before, world);
    return wrong;
}
