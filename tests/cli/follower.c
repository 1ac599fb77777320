#include "follower.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "screens/play/steering.h"

enum { SHORTEST_WAIT = TICKS_PER_SECOND / 3, GATE_PATIENCE = TICKS_PER_SECOND };

/* One tick of the win as it was played, or a rewind. */
struct beat {
    uint32_t tick, room; /* before it */
    uint32_t rewind;     /* in ticks; 0 for any other beat */
    enum direction way;  /* NO_DIRECTION at a stand */
    enum command trick;  /* a banana, a whistle, an echo or none */
    bool is_key, is_wait;
    bool is_skipped; /* for the sake of an early key */
};

struct plan {
    struct beat *beats;
    uint32_t count;
};

struct slip {
    uint32_t beat;
    bool is_late;
};

static const struct world *world_of(const struct game *game)
{
    return recording_world(game->run);
}

static const struct body *body_of(const struct game *game)
{
    return &world_of(game)->player.body;
}

/* The way that the player goes if nothing is pressed, or NO_DIRECTION. */
static enum direction coasting_way(const struct game *game)
{
    const struct level *level = game->run->level;
    const struct body *body = body_of(game);
    if (body->at.step > 0)
        return body->at.facing;
    struct steering idle = {0};
    if (!body->running || steering_next(&idle, level, world_of(game)) == COMMAND_STOP)
        return NO_DIRECTION;
    return body_way_on(level, world_of(game), body->at.room, body->at.facing);
}

static enum command command_for(const struct game *game, enum direction way)
{
    if (way == NO_DIRECTION)
        return body_of(game)->running ? COMMAND_STOP : COMMAND_NONE;
    return way == coasting_way(game) ? COMMAND_NONE : command_toward(way);
}

static bool is_idle(const struct beat *beat)
{
    return beat->rewind == 0 && beat->way == NO_DIRECTION && beat->trick == COMMAND_NONE;
}

static struct beat *add_beat(struct plan *plan, const struct game *game)
{
    plan->beats = mem_extend(plan->beats, plan->count, sizeof *plan->beats);
    struct beat *beat = &plan->beats[plan->count++];
    *beat = (struct beat){
        .tick = world_of(game)->tick, .room = body_of(game)->at.room, .way = NO_DIRECTION};
    return beat;
}

static void note_tick(struct plan *plan, struct game *game, enum command command)
{
    struct beat *beat = add_beat(plan, game);
    const enum direction coasting = coasting_way(game);
    game_play(game, command);
    if (body_of(game)->moved)
        beat->way = body_of(game)->at.facing;
    if (command == COMMAND_BANANA || command == COMMAND_WHISTLE || command == COMMAND_ECHO)
        beat->trick = command;
    beat->is_key =
        command != COMMAND_ECHO && (beat->way != coasting || beat->trick != COMMAND_NONE);
}

static void mark_waits(struct plan *plan)
{
    uint32_t idle = 0;
    for (uint32_t i = 0; i < plan->count; i++) {
        idle = is_idle(&plan->beats[i]) ? idle + 1 : 0;
        for (uint32_t back = 0; idle >= SHORTEST_WAIT && back < SHORTEST_WAIT; back++)
            plan->beats[i - back].is_wait = true;
    }
}

static struct plan plan_of(struct game *game)
{
    struct moves moves = history_moves(game->run->history, 0, world_of(game)->tick);
    struct plan plan = {0};
    game_restart_for_program(game);
    for (uint32_t i = 0; i < moves.count; i++) {
        const struct move move = moves.items[i];
        if (move.is_rewind) {
            add_beat(&plan, game)->rewind = move.ticks;
            game_step_back(game, move.ticks);
            continue;
        }
        for (uint32_t tick = 0; tick < move.ticks; tick++)
            note_tick(&plan, game, tick == 0 ? move.command : COMMAND_NONE);
    }
    moves_release(&moves);
    mark_waits(&plan);
    return plan;
}

static void go(struct game *game, enum direction way, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++)
        game_play(game, command_for(game, way));
}

static bool is_trick_on_the_run(const struct beat *beat)
{
    return beat->trick != COMMAND_NONE && beat->way != NO_DIRECTION;
}

/* What happens while the beat's key has not yet come. */
static void dawdle(struct game *game, const struct beat *beat)
{
    const struct mover at = body_of(game)->at;
    const enum direction onward = coasting_way(game);
    const bool is_stop = beat->way == NO_DIRECTION;
    if (onward != NO_DIRECTION && (is_stop || beat->way == direction_opposite(at.facing))) {
        const uint32_t to_next_room = at.pace - at.step;
        const uint32_t ticks = is_stop || to_next_room < SLIP_TICKS ? to_next_room : SLIP_TICKS;
        go(game, onward, ticks);
        go(game, direction_opposite(onward), ticks);
    } else if (at.step == 0) {
        go(game, NO_DIRECTION, SLIP_TICKS);
    }
}

static void wait_for_gate(struct game *game, enum direction way)
{
    const struct mover *at = &body_of(game)->at;
    for (uint32_t i = 0; i < GATE_PATIENCE && at->step == 0; i++) {
        if (body_may_pass(game->run->level, world_of(game), at->room, way))
            return;
        go(game, NO_DIRECTION, 1);
    }
}

/* A tick takes one command, so a trick on the run is kept in `pending` until none steers. */
static void play_beat(struct game *game, const struct beat *beat, enum command *pending)
{
    if (beat->trick == COMMAND_ECHO) {
        game_play(game, COMMAND_ECHO);
        return;
    }
    if (beat->trick != COMMAND_NONE)
        *pending = beat->trick;
    if (beat->way != NO_DIRECTION)
        wait_for_gate(game, beat->way);
    else if (*pending != COMMAND_NONE && body_of(game)->running)
        go(game, NO_DIRECTION, 1);
    const enum command steer = command_for(game, beat->way);
    game_play(game, steer == COMMAND_NONE ? *pending : steer);
    if (steer == COMMAND_NONE)
        *pending = COMMAND_NONE;
}

/* Makes a key early, or moves a trick on the run. Returns whether there is still to be a delay. */
static bool shift_key(struct plan *plan, struct slip slip)
{
    struct beat *key = &plan->beats[slip.beat];
    if (is_trick_on_the_run(key)) {
        const uint32_t other = slip.is_late ? slip.beat + SLIP_TICKS : slip.beat - SLIP_TICKS;
        if (other < plan->count && plan->beats[other].trick == COMMAND_NONE) {
            plan->beats[other].trick = key->trick;
            plan->beats[other].is_wait = false;
            key->trick = COMMAND_NONE;
        }
        return false;
    }
    for (uint32_t back = 1; !slip.is_late && back <= SLIP_TICKS && back <= slip.beat; back++) {
        struct beat *before = &plan->beats[slip.beat - back];
        if (!is_idle(before))
            break;
        before->is_skipped = true;
    }
    return slip.is_late;
}

static void follow(struct game *game, const struct plan *win, struct slip slip)
{
    struct plan plan = {mem_alloc(win->count, sizeof *plan.beats), win->count};
    memcpy(plan.beats, win->beats, win->count * sizeof *plan.beats);
    const bool is_delayed = shift_key(&plan, slip);
    uint32_t *own_ticks = mem_alloc(plan.count + 1, sizeof *own_ticks); /* for each of the win's */
    enum command pending = COMMAND_NONE;
    game_restart_for_program(game);
    const struct world *world = world_of(game);
    for (uint32_t i = 0; i < plan.count; i++) {
        const struct beat *beat = &plan.beats[i];
        own_ticks[beat->tick] = world->tick;
        if (i == slip.beat && is_delayed)
            dawdle(game, beat);
        if (beat->rewind > 0)
            game_step_back(game, world->tick - own_ticks[beat->tick - beat->rewind]);
        else if (beat->is_skipped)
            continue;
        else if (!beat->is_wait || pending != COMMAND_NONE)
            play_beat(game, beat, &pending);
        else if (world->tick <= beat->tick)
            go(game, NO_DIRECTION, beat->tick + 1 - world->tick);
    }
    free(own_ticks);
    free(plan.beats);
}

static const char *key_name(const struct beat *beat)
{
    if (beat->trick != COMMAND_NONE)
        return command_names[beat->trick];
    return command_names[beat->way == NO_DIRECTION ? COMMAND_STOP : command_toward(beat->way)];
}

static bool survives(struct game *game, const struct plan *plan, struct slip slip,
                     struct error *error)
{
    follow(game, plan, slip);
    const struct level *level = game->run->level;
    const struct world *world = world_of(game);
    if (world->status == WORLD_WON && world->sightings == 0 &&
        world_gems_taken(world) == level->gem_count)
        return true;
    uint32_t count = 0;
    const struct moment *moments = history_moments(game->run->history, &count);
    const struct beat *key = &plan->beats[slip.beat];
    return error_set(error,
                     "with %s %s at tick %" PRIu32 " in (%" PRIu32 ",%" PRIu32
                     "), the follower %s at tick %" PRIu32,
                     key_name(key), slip.is_late ? "late" : "early", key->tick,
                     maze_x(level->maze, key->room), maze_y(level->maze, key->room),
                     count > 0 ? "is noticed" : "has not won with every gem",
                     count > 0 ? moments[0].tick : world->tick);
}

bool follower_wins(struct game *game, struct error *error)
{
    struct plan plan = plan_of(game);
    bool wins = true;
    for (uint32_t i = 0; i < plan.count && wins; i++)
        if (plan.beats[i].is_key)
            wins = survives(game, &plan, (struct slip){.beat = i, .is_late = true}, error) &&
                   survives(game, &plan, (struct slip){.beat = i, .is_late = false}, error);
    free(plan.beats);
    return wins;
}
