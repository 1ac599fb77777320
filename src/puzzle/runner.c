/* Creatures do not depend on a player whom they have not noticed. So the worlds are played
 * ahead with the player hidden, to see what is unsafe in each stride. A search over rooms and
 * strides then finds the earliest arrival, and among those the run with the fewest stops. */
#include "runner.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/puzzle/puzzle.h"
#include "monkeymaze/world/senses.h"

enum {
    ROOMS_MAX = PUZZLE_WIDTH_MAX * PUZZLE_HEIGHT_MAX,
    SPARE_STRIDES = 24, /* for waiting and dodging, beyond the length of the way */
    SAMPLE_TICKS = 3,
    STOP_STRIDES = 2, /* It takes this long to overshoot and come back. */
    STRIDES_KNOWN_MAX = STRIDES_MAX + STOP_STRIDES + MARGIN_MAX,
    MIDDLE = ALL_WALLS + 1,  /* a bit beside the wall bits */
    STANDING = NO_DIRECTION, /* a heading */
    HEADINGS = DIRECTION_COUNT + 1,
    MOVE_COST = 2,
    TURN_COST = 1,
    STOP_COST = 5,
};

struct node {
    uint16_t cost; /* 0 if it has not been reached */
    uint8_t heading_before, strides_taken;
};

/* Most monsters stand still for most of the time, so each is looked at only when it has changed. */
struct watch {
    struct creature last;
    uint8_t unsafe[ROOMS_MAX];
};

struct future {
    struct world *world;
    struct watch *watches; /* for each creature */
};

struct runner {
    const struct level *level;
    struct flood *flood;
    struct future futures[TIMELINES];
    uint32_t ticks_known, horizon, margin;
    uint32_t distances[ROOMS_MAX]; /* to the goal */
    /* A bit for the middle of a room and for the way to each side, if it is unsafe in that stride.
     */
    uint8_t unsafe[STRIDES_KNOWN_MAX][ROOMS_MAX];
    /* A bit for each gate that is shut, or open, at any time in that stride. */
    uint32_t shut[STRIDES_KNOWN_MAX], open[STRIDES_KNOWN_MAX];
    struct node nodes[STRIDES_MAX + STOP_STRIDES][ROOMS_MAX][HEADINGS];
};

static void note_monster(const struct level *level, const struct world *world, uint32_t who,
                         struct flood *flood, uint8_t unsafe[ROOMS_MAX])
{
    const struct creature *monster = &world->creatures[who];
    const struct light light = senses_light(level, world, who);
    struct lit_room lit[LIT_ROOMS_MAX];
    const uint32_t count = light_find_rooms(level->maze, &light, lit);
    for (uint32_t i = 0; i < count; i++)
        unsafe[lit[i].room] |= (uint8_t)(lit[i].lit_ways | (lit[i].has_lit_middle ? MIDDLE : 0));
    if (!creature_traits(monster)->harmless) {
        unsafe[monster->at.room] |= MIDDLE;
        unsafe[mover_next_room(level->maze, &monster->at)] |= MIDDLE;
    }
    if (senses_earshot(level, world, who, flood))
        for (uint32_t i = 0; i < flood->count; i++)
            unsafe[flood->reached[i]] |= ALL_WALLS;
}

static bool is_unchanged(const struct creature *a, const struct creature *b)
{
    return a->at.room == b->at.room && a->at.step == b->at.step && a->at.facing == b->at.facing &&
           a->light_angle == b->light_angle && a->job.activity == b->job.activity;
}

static void sample(struct runner *runner, const struct world *world, struct watch *watches,
                   struct flood *flood, uint32_t tick)
{
    const uint32_t stride = tick / level_rules(runner->level)->player.pace;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        struct watch *watch = &watches[who];
        if (tick == 0 || !is_unchanged(&watch->last, &world->creatures[who])) {
            *watch = (struct watch){.last = world->creatures[who]};
            note_monster(runner->level, world, who, flood, watch->unsafe);
        }
        for (uint32_t room = 0; room < ROOMS_MAX; room++)
            runner->unsafe[stride][room] |= watch->unsafe[room];
    }
    for (uint32_t gate = 0; gate < runner->level->gate_count; gate++)
        if (world->gates_open[gate] == 0)
            runner->shut[stride] |= 1u << gate;
        else
            runner->open[stride] |= 1u << gate;
}

/* Plays the futures on until the stride before `end` is known. */
static void look_ahead(struct runner *runner, uint32_t end)
{
    const uint32_t ticks = end * level_rules(runner->level)->player.pace;
    for (; runner->ticks_known < ticks; runner->ticks_known++) {
        for (uint32_t i = 0; i < TIMELINES; i++) {
            struct future *future = &runner->futures[i];
            if (runner->ticks_known % SAMPLE_TICKS == 0)
                sample(runner, future->world, future->watches, runner->flood, runner->ticks_known);
            world_tick(runner->level, future->world, COMMAND_NONE, runner->flood);
        }
    }
}

/* The strides before and after count too, which gives the margin. */
static bool is_safe(const struct runner *runner, uint32_t stride, uint32_t room, uint32_t parts)
{
    for (uint32_t i = stride - smaller(stride, runner->margin); i <= stride + runner->margin; i++)
        if (runner->unsafe[i][room] & parts)
            return false;
    return true;
}

static bool is_way_safe(const struct runner *runner, uint32_t stride, uint32_t room,
                        enum direction way)
{
    return is_safe(runner, stride, room, MIDDLE | wall_bit(way)) &&
           is_safe(runner, stride, maze_step(runner->level->maze, room, way),
                   MIDDLE | wall_bit(direction_opposite(way)));
}

static bool is_passable(const struct runner *runner, uint32_t stride, uint32_t room,
                        enum direction way)
{
    const struct level *level = runner->level;
    const uint32_t gate = level_gate_at(level, room, way);
    if (gate == NO_GATE || level_has_plate(level, room, level->gates[gate].letter))
        return true;
    for (uint32_t i = stride; i <= stride + runner->margin; i++)
        if (runner->shut[i] & (1u << gate))
            return false;
    return true;
}

/* Returns whether a player who overshoots that way could get through a gate and find it shut behind
 * them.
 */
static bool may_be_shut_out(const struct runner *runner, uint32_t stride, uint32_t room,
                            enum direction way)
{
    const struct level *level = runner->level;
    const uint32_t gate = level_gate_at(level, room, way);
    if (gate == NO_GATE ||
        !((runner->shut[stride + 1] | runner->shut[stride + STOP_STRIDES]) & (1u << gate)))
        return false;
    return level_has_plate(level, room, level->gates[gate].letter) ||
           ((runner->open[stride > 0 ? stride - 1 : 0] | runner->open[stride]) & (1u << gate));
}

static bool may_stop(const struct runner *runner, uint32_t stride, uint32_t room,
                     enum direction heading)
{
    const enum direction onward = mover_way_on(runner->level->maze, room, heading);
    if (onward != NO_DIRECTION && may_be_shut_out(runner, stride, room, onward))
        return false;
    for (uint32_t i = stride; i < stride + STOP_STRIDES; i++)
        if (onward == NO_DIRECTION ? !is_safe(runner, i, room, MIDDLE)
                                   : !is_way_safe(runner, i, room, onward))
            return false;
    return true;
}

static void reach(struct node *node, uint32_t cost, enum direction heading_before, uint8_t strides)
{
    if (node->cost == 0 || cost < node->cost)
        *node = (struct node){(uint16_t)cost, (uint8_t)heading_before, strides};
}

static void expand(struct runner *runner, uint32_t stride, uint32_t room, enum direction heading)
{
    const struct maze *maze = runner->level->maze;
    const struct room *sides = maze_room(maze, room);
    const uint32_t cost = runner->nodes[stride][room][heading].cost;
    if (heading == NO_DIRECTION && is_safe(runner, stride, room, MIDDLE))
        reach(&runner->nodes[stride + 1][room][STANDING], cost, heading, 1);
    if (heading != NO_DIRECTION && may_stop(runner, stride, room, heading))
        reach(&runner->nodes[stride + STOP_STRIDES][room][STANDING], cost + STOP_COST, heading,
              STOP_STRIDES);
    for (uint8_t i = 0; i < sides->exit_count; i++) {
        const enum direction way = sides->exits[i];
        /* A late reversal overshoots just as a late stop does. */
        const bool reverses = heading != NO_DIRECTION && way == direction_opposite(heading);
        if (is_way_safe(runner, stride, room, way) && is_passable(runner, stride, room, way) &&
            (!reverses || may_stop(runner, stride, room, heading)))
            reach(&runner->nodes[stride + 1][maze_step(maze, room, way)][way],
                  cost + MOVE_COST + (way != heading ? TURN_COST : 0), heading, 1);
    }
}

static void trace_back(const struct runner *runner, uint32_t stride, uint32_t room,
                       enum direction heading, struct strides *found)
{
    found->count = stride;
    while (stride > 0) {
        const struct node *node = &runner->nodes[stride][room][heading];
        for (uint8_t i = 0; i < node->strides_taken; i++)
            found->ways[--stride] = heading;
        if (heading != NO_DIRECTION)
            room = maze_step(runner->level->maze, room, direction_opposite(heading));
        heading = (enum direction)node->heading_before;
    }
}

/* Returns whether there was any node from which the goal can still be reached in time. */
static bool expand_stride(struct runner *runner, uint32_t stride)
{
    bool has_node = false;
    for (uint32_t room = 0; room < maze_room_count(runner->level->maze); room++) {
        if (stride + runner->distances[room] >= runner->horizon)
            continue;
        for (enum direction heading = NORTH; heading <= NO_DIRECTION; heading++) {
            if (runner->nodes[stride][room][heading].cost > 0) {
                expand(runner, stride, room, heading);
                has_node = true;
            }
        }
    }
    return has_node;
}

static bool search(struct runner *runner, uint32_t goal, struct strides *found)
{
    uint32_t last_useful = 0;
    for (uint32_t stride = 0; stride <= last_useful + STOP_STRIDES && stride < runner->horizon;
         stride++) {
        for (enum direction heading = NORTH; heading <= NO_DIRECTION; heading++) {
            if (runner->nodes[stride][goal][heading].cost > 0) {
                trace_back(runner, stride, goal, heading, found);
                return true;
            }
        }
        look_ahead(runner, stride + STOP_STRIDES + runner->margin);
        if (expand_stride(runner, stride))
            last_useful = stride;
    }
    return false;
}

bool runner_find(const struct level *level, struct world *const worlds[TIMELINES], uint32_t goal,
                 uint32_t margin, struct flood *flood, struct strides *found)
{
    const struct body *player = &worlds[0]->player.body;
    found->count = 0;
    if (player->at.room == goal)
        return true;
    struct runner *runner = mem_alloc(1, sizeof *runner);
    runner->level = level;
    runner->margin = margin;
    flood_within(flood, goal, FLOOD_FAR);
    for (uint32_t room = 0; room < maze_room_count(level->maze); room++)
        runner->distances[room] = flood_distance(flood, room);
    runner->horizon = smaller(runner->distances[player->at.room] + SPARE_STRIDES, STRIDES_MAX);
    runner->flood = flood;
    for (uint32_t i = 0; i < TIMELINES; i++) {
        runner->futures[i] = (struct future){
            world_clone(worlds[i]), mem_alloc(worlds[i]->creature_count, sizeof(struct watch))};
        runner->futures[i].world->player.body = body_at_start(level);
    }
    runner->nodes[0][player->at.room][player->running ? player->at.facing : NO_DIRECTION].cost = 1;
    const bool is_found = search(runner, goal, found);
    for (uint32_t i = 0; i < TIMELINES; i++) {
        free(runner->futures[i].world);
        free(runner->futures[i].watches);
    }
    free(runner);
    return is_found;
}
