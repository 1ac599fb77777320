/* The careful bot and its variants, which play from what a person could see. See bots.h. */
#include <stdlib.h>
#include <string.h>

#include "bots.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/decoy.h"
#include "monkeymaze/world/senses.h"

enum {
    SOON = 2, /* It does not enter a room that a monster will light within this many steps. */
    /* It does not wait in a room that will be lit within this many steps, which is as far ahead as
     * a pause shows. */
    LATER = 6,
    GLANCE_TICKS = 5,
    PUZZLED = 2 * TICKS_PER_SECOND,
    RESTLESS = 12 * TICKS_PER_SECOND, /* After this long without progress, it tries its tools. */
    GREED = 60 * TICKS_PER_SECOND,    /* After this long, it ignores the gems. */
    DECOY_RUN = 2 * TICKS_PER_SECOND,
    GEM_RANGE = 30,
    DETOUR_MAX = 12,
    BUSH_WORTH = 30,
};

enum { PLATE_PATIENCE = 20 * TICKS_PER_SECOND }; /* It then forces the gate instead. */

struct careful {
    struct game *game;
    const struct level *level;
    const struct world *world;
    struct world *seen; /* the world of REACTION_TICKS ago */
    struct flood *flood;
    uint8_t *bodies, *soon, *later, *loud; /* for each room */
    /* After this long without progress, it runs through the light. */
    uint32_t patience;
    uint32_t nearest;     /* its least distance to the goal so far */
    uint32_t blocked_for; /* ticks since `nearest` improved */
    /* Ticks to wait after a rewind, so that it does not repeat its mistake. */
    uint32_t hesitation;
    bool uses_echoes;
    uint32_t seen_at;     /* the tick at which the latest hunt began */
    uint32_t decoy_until; /* It waits until this tick for its decoy to be held. */
    struct rng rng;
    const struct plate *plate; /* on which it means to leave an echo, or NULL */
};

static void mark_light(const struct careful *bot, struct gaze gaze, uint32_t ahead)
{
    uint32_t rooms[LIT_ROOMS_MAX];
    const struct light light = senses_light_of_gaze(bot->level, gaze);
    const uint32_t count = light_find_middles(bot->level->maze, &light, rooms);
    for (uint32_t i = 0; i < count; i++) {
        if (i > 0 && senses_room_is_cover(bot->level, bot->world, rooms[i]))
            continue;
        bot->later[rooms[i]] = true;
        if (ahead <= SOON)
            bot->soon[rooms[i]] = true;
    }
}

/* Returns the direction in which the monster will leave `room`, `ahead` steps from now, as far as a
 * player could tell. */
static enum direction way_of(const struct careful *bot, uint32_t who, uint32_t room, uint32_t ahead)
{
    const struct creature *monster = &bot->seen->creatures[who];
    const struct post *post = level_post(bot->level, who);
    const bool patrols = monster->job.activity == ACTIVITY_PATROL;
    if (patrols && post->length > 0 &&
        mover_next_room(bot->level->maze, &monster->at) == monster->home)
        return post->route[(monster->leg + ahead) % post->length].way;
    if (!patrols && (monster->job.activity != ACTIVITY_INVESTIGATE || monster->goal == NO_ROOM))
        return NO_DIRECTION;
    flood_until(bot->flood, patrols ? monster->home : monster->goal, room);
    return flood_way_back(bot->flood, room);
}

static void mark_earshot(const struct careful *bot, uint32_t who, uint32_t room, uint32_t ahead)
{
    const uint32_t hearing = level_kind(bot->level, who)->hearing;
    if (hearing == 0)
        return;
    flood_within(bot->flood, room, hearing);
    for (uint32_t i = 0; i < bot->flood->count; i++) {
        const uint32_t near = bot->flood->reached[i];
        bot->later[near] = true;
        if (ahead <= SOON)
            bot->loud[near] = true;
    }
}

static void mark_monster(const struct careful *bot, uint32_t who)
{
    const struct maze *maze = bot->level->maze;
    const struct creature *monster = &bot->seen->creatures[who];
    struct gaze gaze = senses_gaze(bot->level, bot->seen, who);
    mark_light(bot, gaze, 0);
    if (monster->job.activity == ACTIVITY_SCAN)
        mark_light(
            bot, (struct gaze){gaze.room, direction_turned(gaze.facing, 1), gaze.reach, gaze.width},
            0);
    bot->bodies[monster->at.room] = true;
    gaze.room = mover_next_room(maze, &monster->at);
    bot->bodies[gaze.room] = true;
    for (uint32_t ahead = 0; ahead < LATER; ahead++) {
        mark_light(bot, gaze, ahead);
        mark_earshot(bot, who, gaze.room, ahead);
        gaze.facing = way_of(bot, who, gaze.room, ahead);
        if (gaze.facing == NO_DIRECTION)
            return;
        mark_light(bot, gaze, ahead + 1);
        gaze.room = maze_step(maze, gaze.room, gaze.facing);
    }
}

/* A plate beside a gate is the one inside a vault. */
static bool is_inner_plate(const struct level *level, uint32_t room)
{
    for (enum direction way = NORTH; way < NO_DIRECTION; way++)
        if (level_gate_at(level, room, way) != NO_GATE)
            return true;
    return false;
}

static void mark_vault(const struct careful *bot)
{
    const struct level *level = bot->level;
    const uint32_t here = bot->world->player.body.at.room;
    for (uint32_t i = 0; i < level->plate_count; i++) {
        const uint32_t room = level->plates[i].room;
        const bool is_inside = maze_room(level->maze, here)->exit_count == 1;
        if (is_inner_plate(level, room) && bot->world->gates_open[0] == 0 && !is_inside)
            bot->soon[room] = true;
    }
}

/* Returns the next command for leaving an echo on the vault's outer plate, or COMMAND_NONE. */
static enum command open_vault(const struct careful *bot)
{
    const struct level *level = bot->level;
    if (!bot->uses_echoes || bot->world->echo_count > 0 ||
        world_echoes_left(level, bot->world) == 0 || game_rewind_left(bot->game) == 0)
        return COMMAND_NONE;
    for (uint32_t i = 0; i < level->plate_count; i++) {
        const uint32_t room = level->plates[i].room;
        const uint32_t distance = flood_until(bot->flood, room, bot->world->player.body.at.room);
        if (is_inner_plate(level, room) || bot->later[room] || distance > GEM_RANGE)
            continue;
        if (distance == 0 && !bot->world->player.body.running)
            return COMMAND_ECHO;
        return bot_head_for(bot->game, room, bot->soon, bot->flood);
    }
    return COMMAND_NONE;
}

static void look(const struct careful *bot)
{
    const uint32_t rooms = maze_room_count(bot->level->maze);
    memset(bot->bodies, 0, rooms);
    memset(bot->soon, 0, rooms);
    memset(bot->later, 0, rooms);
    memset(bot->loud, 0, rooms);
    for (uint32_t who = FIRST_MONSTER; who < bot->seen->creature_count; who++)
        if (!creature_traits(&bot->seen->creatures[who])->harmless)
            mark_monster(bot, who);
    mark_vault(bot);
}

static bool is_off_the_routes(const struct careful *bot, uint32_t here)
{
    for (uint32_t i = 0; i < bot->level->monster_count; i++) {
        const struct post *post = &bot->level->posts[i];
        uint32_t room = post->room;
        for (uint32_t leg = 0; leg < post->length; leg++) {
            room = maze_step(bot->level->maze, room, post->route[leg].way);
            if (room == here)
                return false;
        }
    }
    return true;
}

static enum command head_for_gem(const struct careful *bot)
{
    flood_within_avoiding(bot->flood, bot->world->player.body.at.room, GEM_RANGE, bot->soon);
    uint32_t nearest = NO_ROOM;
    uint32_t least = FLOOD_FAR;
    for (uint32_t gem = 0; gem < bot->level->gem_count; gem++) {
        const uint32_t room = bot->level->gems[gem];
        const uint32_t distance = flood_distance(bot->flood, room);
        if (!(bot->world->player.gems & (1u << gem)) && !bot->later[room] && distance < least) {
            nearest = room;
            least = distance;
        }
    }
    return nearest == NO_ROOM ? open_vault(bot)
                              : bot_head_for(bot->game, nearest, bot->soon, bot->flood);
}

/* Heads for the room nearest to the goal in which the bot can safely wait. It flees if there is
 * none. */
static enum command find_lookout(const struct careful *bot, uint32_t goal)
{
    const uint32_t here = bot->world->player.body.at.room;
    const uint8_t *barred = bot->soon[here] ? bot->bodies : bot->soon;
    const bool is_luring = goal != here && goal != bot_goal(bot->level, bot->world);
    const uint32_t keenness = is_luring ? 8 : 2;
    const uint32_t haste = bot->later[here] ? 4 * keenness : 1;
    const bool wants_bush = bot->blocked_for > RESTLESS && !is_luring;
    struct flood *to_goal = flood_new(bot->level->maze);
    flood_within(to_goal, goal, FLOOD_FAR);
    flood_within_avoiding(bot->flood, here, FLOOD_FAR, barred);
    uint32_t lookout = NO_ROOM;
    uint32_t least = FLOOD_FAR;
    for (uint32_t i = 0; i < bot->flood->count; i++) {
        const uint32_t room = bot->flood->reached[i];
        const bool is_bush = level_has_trait(bot->level, room, TRAIT_HIDES);
        const uint32_t openness = is_bush || !wants_bush ? 0 : BUSH_WORTH;
        const uint32_t cost = openness + keenness * flood_distance(to_goal, room) +
                              haste * flood_distance(bot->flood, room);
        if (!bot->later[room] && cost < least) {
            lookout = room;
            least = cost;
        }
    }
    flood_free(to_goal);
    if (lookout == NO_ROOM)
        return bot_flee(bot->game, bot->seen, bot->flood);
    return bot_head_for(bot->game, lookout, barred, bot->flood);
}

static void note_progress(struct careful *bot, uint32_t goal)
{
    const uint32_t distance = flood_until(bot->flood, goal, bot->world->player.body.at.room);
    if (distance < bot->nearest || distance <= 2) {
        bot->nearest = distance;
        bot->blocked_for = 0;
    }
}

/* After being blocked for a while, the bot stops trying long detours. */
static enum command head_for_goal(const struct careful *bot, uint32_t goal)
{
    const uint32_t here = bot->world->player.body.at.room;
    const uint32_t shortest = flood_until(bot->flood, goal, here);
    const enum command command = bot_head_for(bot->game, goal, bot->soon, bot->flood);
    const bool is_long = goal != here && flood_distance(bot->flood, here) > shortest + LATER;
    return is_long && bot->blocked_for > RESTLESS ? COMMAND_NONE : command;
}

/* Returns the room of a standing monster near the shortest path, or NO_ROOM. */
static uint32_t post_in_the_way(const struct careful *bot, uint32_t goal)
{
    const uint32_t here = bot->world->player.body.at.room;
    const uint32_t direct = flood_until(bot->flood, here, goal);
    for (uint32_t who = FIRST_MONSTER; who < bot->seen->creature_count; who++) {
        const struct post *post = level_post(bot->level, who);
        const struct creature *monster = &bot->seen->creatures[who];
        if (post->length > 0 || monster->job.activity != ACTIVITY_PATROL ||
            monster->at.room != post->room || monster->at.step > 0)
            continue;
        flood_within(bot->flood, post->room, FLOOD_FAR);
        const uint32_t away = flood_distance(bot->flood, here);
        if (away <= DETOUR_MAX && away + flood_distance(bot->flood, goal) <= direct + DETOUR_MAX)
            return post->room;
    }
    return NO_ROOM;
}

/* It goes within earshot of the post, leaves a banana if it has one, and whistles. */
static enum command lure(const struct careful *bot, uint32_t post)
{
    const struct player *player = &bot->world->player;
    const uint32_t here = player->body.at.room;
    if (bot->later[here] ||
        flood_until(bot->flood, here, post) > level_rules(bot->level)->player.whistle) {
        const enum command command = find_lookout(bot, post);
        return command == COMMAND_NONE ? COMMAND_STOP : command;
    }
    if (player->body.running)
        return COMMAND_STOP;
    for (uint32_t i = 0; i < bot->world->banana_count; i++)
        if (bot->world->bananas[i].room == here)
            return COMMAND_WHISTLE;
    return player->bananas > 0 ? COMMAND_BANANA : COMMAND_WHISTLE;
}

/* Runs to the goal regardless of light, and avoids the monsters' bodies if it can. */
static enum command dash(const struct careful *bot, uint32_t goal)
{
    const enum command command = bot_head_for(bot->game, goal, bot->bodies, bot->flood);
    return command != COMMAND_NONE ? command : bot_head_for(bot->game, goal, NULL, bot->flood);
}

static bool has_decoy(const struct careful *bot)
{
    return bot->uses_echoes && world_echoes_left(bot->level, bot->world) > 0;
}

static const struct plate *find_plate(const struct level *level, uint32_t letter)
{
    for (uint32_t i = 0; i < level->plate_count; i++)
        if (level->plates[i].letter == letter)
            return &level->plates[i];
    return NULL;
}

/* At a shut gate on the way it heads for the plate to leave an echo there, and without an echo or a
 * plate it forces the gate. Returns COMMAND_NONE if no gate is in its way. */
static enum command pass_gate(struct careful *bot)
{
    const struct body *body = &bot->world->player.body;
    const uint32_t gate = bot_gate_ahead(bot->game, bot->flood);
    const bool can_send = has_decoy(bot) && game_rewind_left(bot->game) > 0;
    if (!can_send || bot->blocked_for > PLATE_PATIENCE)
        bot->plate = NULL;
    else if (gate != NO_GATE)
        bot->plate = find_plate(bot->level, bot->level->gates[gate].letter);
    if (bot->plate && bot->plate->room == body->at.room && !body->running) {
        bot->plate = NULL;
        bot->nearest = FLOOD_FAR;
        return COMMAND_ECHO;
    }
    if (bot->plate)
        return bot_head_for(bot->game, bot->plate->room, bot->soon, bot->flood);
    if (gate == NO_GATE)
        return COMMAND_NONE;
    return body->running ? COMMAND_STOP : COMMAND_WHISTLE;
}

static enum command sneak(struct careful *bot)
{
    const uint32_t goal = bot_goal(bot->level, bot->world);
    note_progress(bot, goal);
    look(bot);
    const enum command at_gate = pass_gate(bot);
    if (at_gate != COMMAND_NONE)
        return at_gate;
    if (bot->patience == 0 && bot->hesitation == 0)
        return dash(bot, goal);
    const uint32_t here = bot->world->player.body.at.room;
    if (bot->loud[here] && !bot->soon[here] && is_off_the_routes(bot, here))
        return COMMAND_STOP;
    for (uint32_t room = 0; room < maze_room_count(bot->level->maze); room++)
        bot->soon[room] |= bot->loud[room];
    enum command command = bot->world->tick < GREED ? head_for_gem(bot) : COMMAND_NONE;
    if (command == COMMAND_NONE)
        command = head_for_goal(bot, goal);
    if (command != COMMAND_NONE && bot->hesitation == 0)
        return command;
    if (bot->blocked_for > bot->patience)
        return bot_head_for(bot->game, goal, NULL, bot->flood);
    const uint32_t post = bot->blocked_for > PUZZLED ? post_in_the_way(bot, goal) : NO_ROOM;
    if (post != NO_ROOM)
        return lure(bot, post);
    command = find_lookout(bot, bot->hesitation > 0 ? here : goal);
    return command == COMMAND_NONE ? COMMAND_STOP : command;
}

/* When the bot has to avoid a patrol after being blocked for a while, it drops a banana on the
 * route. */
static bool is_time_for_banana(const struct careful *bot)
{
    const uint32_t here = bot->world->player.body.at.room;
    return bot->blocked_for > RESTLESS && bot->world->banana_count == 0 && bot->later[here] &&
           !is_off_the_routes(bot, here);
}

static bool is_chased(const struct world *world)
{
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++)
        if (creature_traits(&world->creatures[who])->hunts && !world->creatures[who].is_after_echo)
            return true;
    return false;
}

static enum command choose(struct careful *bot)
{
    const struct body *body = &bot->world->player.body;
    const bool is_hunted = is_chased(bot->seen);
    if (bot->world->cues & (CUE_ECHO_HELD | CUE_ECHO_GONE | CUE_SEEN | CUE_HEARD))
        bot->decoy_until = 0;
    if (bot->world->tick < bot->decoy_until)
        return COMMAND_NONE;
    if (body->at.step == 1 && !is_hunted && is_time_for_banana(bot))
        return COMMAND_BANANA;
    if (body->at.step > 0)
        return is_hunted && !bot->seen->player.body.watched
                   ? bot_trip_chaser(bot->game, bot->seen, bot->flood)
                   : COMMAND_NONE;
    if (!body->running && bot->world->tick % GLANCE_TICKS != 0)
        return COMMAND_NONE;
    if (!is_hunted)
        return sneak(bot);
    bot->nearest = FLOOD_FAR;
    return bot_flee(bot->game, bot->seen, bot->flood);
}

/* Takes back a run that ended in a catch, and sends it as an echo. */
static void send_decoy(struct careful *bot, uint32_t ticks)
{
    game_step_back(bot->game, ticks);
    game_play(bot->game, COMMAND_ECHO);
    bot->decoy_until = bot->world->tick + ticks + DECOY_WAIT;
    bot->blocked_for = 0;
}

/* Returns whether the bot has waited long enough, in a safe place near a monster, to make a
 * decoy. */
static bool wants_decoy(const struct careful *bot)
{
    const struct body *body = &bot->world->player.body;
    if (!has_decoy(bot) || bot->blocked_for <= RESTLESS || bot->world->hunt > 0 ||
        body->at.step > 0 || bot->later[body->at.room] || game_rewind_left(bot->game) < DECOY_RUN)
        return false;
    flood_until(bot->flood, bot_goal(bot->level, bot->world), body->at.room);
    uint32_t room = body->at.room;
    for (uint32_t i = 0; i < LATER && flood_distance(bot->flood, room) > 0; i++) {
        room = maze_step(bot->level->maze, room, flood_way_back(bot->flood, room));
        if (bot->bodies[room])
            return true;
    }
    return false;
}

/* Runs toward the goal for a short time. If it is noticed or caught, it rewinds and sends that run
 * as an echo. */
static void make_decoy(struct careful *bot)
{
    const uint32_t from = bot->world->tick;
    while (bot->world->status == WORLD_PLAYING && bot->world->tick - from < DECOY_RUN) {
        const uint32_t goal = bot_goal(bot->level, bot->world);
        const bool is_in_middle = bot->world->player.body.at.step == 0;
        game_play(bot->game,
                  is_in_middle ? bot_head_for(bot->game, goal, NULL, bot->flood) : COMMAND_NONE);
    }
    bot->blocked_for = 0;
    if (!world_is_over(bot->world) && (bot->world->hunt > 0 || bot->world->status == WORLD_CAUGHT))
        send_decoy(bot, bot->world->tick - from);
}

/* Returns the ticks to rewind once it has had time to react to a sighting, or else 0. */
static uint32_t cost_of_sighting(const struct careful *bot)
{
    const uint32_t cost = smaller(bot->world->tick, REACTION_TICKS + TICKS_PER_SECOND);
    const bool is_due = bot->world->hunt > 0 && bot->world->tick == bot->seen_at + REACTION_TICKS;
    return is_due && cost <= game_rewind_left(bot->game) ? cost : 0;
}

static void recover(struct careful *bot, uint32_t cost)
{
    bot->nearest = FLOOD_FAR;
    if (cost > game_rewind_left(bot->game)) {
        game_play(bot->game, COMMAND_RESPAWN);
        return;
    }
    /* It rewinds as far as the rewind key does, and sends an echo only if the screen advises it. */
    const struct rewind_plan plan = decoy_plan_rewind(bot->game);
    if (has_decoy(bot) && plan.forecast.effect >= ECHO_HELD) {
        send_decoy(bot, plan.ticks);
        return;
    }
    game_step_back(bot->game, larger(cost, plan.ticks));
    bot->hesitation = TICKS_PER_SECOND + rng_below(&bot->rng, 2 * TICKS_PER_SECOND);
}

/* Rewinds a catch or a sighting, or makes a decoy. Returns false if none of those is due. */
static bool take_back(struct careful *bot)
{
    if (bot->world->status == WORLD_CAUGHT)
        recover(bot, game_escape_cost(bot->game));
    else if (cost_of_sighting(bot) > 0)
        recover(bot, cost_of_sighting(bot));
    else if (wants_decoy(bot))
        make_decoy(bot);
    else
        return false;
    return true;
}

static void play(struct game *game, uint32_t patience, bool uses_echoes)
{
    const struct level *level = game->run->level;
    const uint32_t rooms = maze_room_count(level->maze);
    struct careful bot = {
        .game = game,
        .level = level,
        .world = recording_world(game->run),
        .flood = flood_new(level->maze),
        .bodies = mem_alloc(rooms, 1),
        .soon = mem_alloc(rooms, 1),
        .later = mem_alloc(rooms, 1),
        .loud = mem_alloc(rooms, 1),
        .patience = patience,
        .uses_echoes = uses_echoes,
        .nearest = FLOOD_FAR,
        .rng = {level->conditions.seed},
    };
    struct world *past[REACTION_TICKS];
    for (uint32_t i = 0; i < REACTION_TICKS; i++)
        past[i] = world_clone(bot.world);
    for (uint32_t turn = 0; turn < BOT_PATIENCE && !world_is_over(bot.world); turn++) {
        if (take_back(&bot)) {
            /* The game is paused after a rewind, so the bot sees how things stand. */
            for (uint32_t i = 0; i < REACTION_TICKS; i++)
                world_copy(past[i], bot.world);
            continue;
        }
        bot.seen = past[turn % REACTION_TICKS];
        const enum command command = choose(&bot);
        world_copy(bot.seen, bot.world);
        if (command == COMMAND_ECHO)
            game_step_back(game, 1);
        game_play(game, command);
        bot.blocked_for++;
        if (bot.world->cues & (CUE_SEEN | CUE_HEARD))
            bot.seen_at = bot.world->tick;
        if (bot.world->cues & (CUE_KEY | CUE_GEM))
            bot.nearest = FLOOD_FAR;
        bot.hesitation -= smaller(bot.hesitation, 1);
    }
    for (uint32_t i = 0; i < REACTION_TICKS; i++)
        free(past[i]);
    flood_free(bot.flood);
    free(bot.bodies);
    free(bot.soon);
    free(bot.later);
    free(bot.loud);
}

void careful_play(struct game *game)
{
    play(game, 40 * TICKS_PER_SECOND, true);
}

void echoless_play(struct game *game)
{
    play(game, 40 * TICKS_PER_SECOND, false);
}

void desperate_play(struct game *game)
{
    play(game, 0, true);
}
