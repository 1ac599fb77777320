#include "slips.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "runner.h"

enum {
    SLIP_TICKS = TICKS_PER_SECOND / 10,
    WAIT_ERROR = 3 * TICKS_PER_SECOND / 10,
    GENTLE_WAIT_ERROR = TICKS_PER_SECOND / 2,
    GATE_PATIENCE = TICKS_PER_SECOND,
};

/* One tick of the solution. The tick that sends an echo includes the rewind before it. */
struct beat {
    uint32_t tick;      /* before it */
    enum direction way; /* NO_DIRECTION while the player stands */
    bool sends_echo;
    bool is_rewound; /* It is part of the walk that becomes the next echo. */
};

struct replay {
    const struct level *level;
    struct flood *flood;
    struct beat *beats;
    uint32_t count;
    struct world *world;
    struct world *before_walk; /* the world that the next rewind returns to */
    bool is_walking;
    struct echo_path path; /* of the walk so far */
};

uint32_t slips_wait_error(const struct level *level)
{
    return level->monster_count + level->plate_count == 1 ? GENTLE_WAIT_ERROR : WAIT_ERROR;
}

static void list_beats(struct replay *replay, const struct moves *moves)
{
    struct beat beat = {.way = NO_DIRECTION};
    for (uint32_t i = 0; i < moves->count; i++) {
        const struct move move = moves->items[i];
        if (move.is_rewind) {
            for (uint32_t back = 1; back <= smaller(move.ticks, replay->count); back++)
                replay->beats[replay->count - back].is_rewound = true;
            beat.tick -= move.ticks;
            continue;
        }
        if (move.command != COMMAND_NONE)
            beat.way = command_way(move.command);
        beat.sends_echo = move.command == COMMAND_ECHO;
        for (uint32_t tick = 0; tick < move.ticks; tick++, beat.tick++) {
            replay->beats = mem_extend(replay->beats, replay->count, sizeof beat);
            replay->beats[replay->count++] = beat;
        }
    }
}

static void go(struct replay *replay, enum direction way, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks && replay->world->status == WORLD_PLAYING; i++) {
        const enum command command = runner_command(&replay->world->player.body, way);
        if (replay->is_walking && replay->path.length < ECHO_TICKS_MAX)
            replay->path.commands[replay->path.length++] = (uint8_t)command;
        world_tick(replay->level, replay->world, command, replay->flood);
    }
}

/* A late reversal runs on and comes back. Any other late key leaves the player standing. */
static void be_late(struct replay *replay, enum direction way, uint32_t ticks)
{
    const struct body *body = &replay->world->player.body;
    const enum direction onward =
        body_way_on(replay->level, replay->world, body->at.room, body->at.facing);
    if (body->running && onward != NO_DIRECTION && way == direction_opposite(body->at.facing)) {
        go(replay, onward, ticks);
        go(replay, direction_opposite(onward), ticks);
    } else {
        go(replay, NO_DIRECTION, ticks);
    }
}

static void run_on(struct replay *replay, enum direction way)
{
    const struct mover *at = &replay->world->player.body.at;
    for (uint32_t i = 0; i < GATE_PATIENCE && at->step == 0 &&
                         !body_may_pass(replay->level, replay->world, at->room, way);
         i++)
        go(replay, NO_DIRECTION, 1);
    go(replay, way, 1);
}

/* A wait ends when it did in the solution, which makes up for a slip before it. */
static bool wins_with_slip(struct replay *replay, const struct world *start, uint32_t key,
                           uint32_t ticks, bool is_late)
{
    struct world *world = replay->world;
    world_copy(world, start);
    replay->is_walking = false;
    for (uint32_t i = 0; i < replay->count; i++) {
        const struct beat *beat = &replay->beats[i];
        if (beat->is_rewound && !replay->is_walking) {
            world_copy(replay->before_walk, world);
            replay->path.length = 0;
        }
        replay->is_walking = beat->is_rewound;
        if (i == key && is_late)
            be_late(replay, beat->way, ticks);
        const bool is_skipped = !is_late && i < key && i + ticks >= key;
        if (beat->sends_echo) {
            world_copy(world, replay->before_walk);
            world_tick_with_echo(replay->level, world, &replay->path, replay->flood);
        } else if (beat->way != NO_DIRECTION) {
            run_on(replay, beat->way);
        } else if (!is_skipped && world->tick <= beat->tick) {
            go(replay, NO_DIRECTION, beat->tick + 1 - world->tick);
        }
    }
    return world->status == WORLD_WON && world->sightings == 0;
}

static bool may_slip_by(struct replay *replay, const struct world *start, uint32_t key,
                        uint32_t ticks)
{
    const bool was_standing = key == 0 || replay->beats[key - 1].way == NO_DIRECTION;
    return wins_with_slip(replay, start, key, ticks, true) &&
           (!was_standing || wins_with_slip(replay, start, key, ticks, false));
}

static bool key_may_slip(struct replay *replay, const struct world *start, uint32_t key)
{
    const struct beat *beat = &replay->beats[key];
    const enum direction before = key > 0 ? beat[-1].way : NO_DIRECTION;
    if (beat->way == NO_DIRECTION || beat->way == before)
        return true;
    /* Outside a walk, a late turn shifts the echoes just as the start before it does. */
    if (!beat->is_rewound && before != NO_DIRECTION && before != direction_opposite(beat->way))
        return true;
    const bool ends_wait = key > 0 && before == NO_DIRECTION && !beat->is_rewound;
    return may_slip_by(replay, start, key, SLIP_TICKS) &&
           (!ends_wait || may_slip_by(replay, start, key, slips_wait_error(replay->level)));
}

bool slips_are_harmless(const struct level *level, const struct moves *moves, struct flood *flood)
{
    struct world *start = world_new(level);
    struct replay replay = {.level = level,
                            .flood = flood,
                            .world = world_clone(start),
                            .before_walk = world_clone(start)};
    list_beats(&replay, moves);
    bool is_harmless = true;
    for (uint32_t key = 0; key < replay.count && is_harmless; key++)
        is_harmless = key_may_slip(&replay, start, key);
    free(replay.beats);
    free(replay.world);
    free(replay.before_walk);
    free(start);
    return is_harmless;
}
