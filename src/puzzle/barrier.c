/* Places an obstacle in a level whose maze has loops.
 *
 * A puzzle's obstacle stands in an opening that has no way round it, and a maze with loops has few
 * of those. A barrier is a set of openings that together have no way round them. The smallest such
 * set is a minimum cut, which this file finds by the method of Ford and Fulkerson: it adds routes
 * that share no opening until no more fit, and the openings that stop the last search are the cut.
 */
#include "monkeymaze/puzzle/floor.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/senses.h"

enum {
    BARRIER_LETTER = 1, /* The gate of a vault has the first letter. */
    GATES_MOST = 4,
    WATCHMEN_MOST = 3,
    START_CLEARANCE = 5, /* the least distance from the start to a barrier */
    GOAL_CLEARANCE = 1,
    PLATE_NEAREST = 4, /* rooms from a plate to the nearest gate */
    PLATE_FARTHEST = 8,
    PLACING_TRIES = 24,
};

/* These bits say what is known about a room. */
enum mark {
    MARK_TAKEN = 1,  /* Something stands or lies there. */
    MARK_WALKED = 2, /* A creature walks there, and would open a gate or press a plate. */
    MARK_SOURCE = 4, /* It must be before the barrier. */
    MARK_SINK = 8,   /* It must be behind the barrier. */
    MARK_NEAR = 16,  /* The latest search reached it. */
};

/* It leads from `room`, which is before the barrier, to `beyond`. */
struct opening {
    uint32_t room, beyond;
    enum direction way;
};

struct barrier {
    struct level *level;
    enum floor_obstacle obstacle;
    struct flood *flood;
    uint8_t *marks;
    int8_t (
        *routes)[DIRECTION_COUNT]; /* how many leave each side of a room, less those that enter */
    enum direction *way_back;      /* for each room that the latest search reached */
    uint32_t *queue;
    uint32_t count;
    struct opening openings[GATES_MOST];
};

static bool has_gates(enum floor_obstacle obstacle)
{
    return obstacle != OBSTACLE_WATCHMEN;
}

static bool has_watchmen(enum floor_obstacle obstacle)
{
    return obstacle != OBSTACLE_GATES;
}

static void mark_around(struct barrier *barrier, uint32_t room, uint32_t radius, enum mark mark)
{
    flood_within(barrier->flood, room, radius);
    for (uint32_t i = 0; i < barrier->flood->count; i++)
        barrier->marks[barrier->flood->reached[i]] |= (uint8_t)mark;
}

static void clear_marks(struct barrier *barrier, uint32_t marks)
{
    for (uint32_t room = 0; room < maze_room_count(barrier->level->maze); room++)
        barrier->marks[room] &= (uint8_t)~marks;
}

static void mark_contents(struct barrier *barrier)
{
    const struct level *level = barrier->level;
    uint8_t *marks = barrier->marks;
    for (uint32_t room = 0; room < maze_room_count(level->maze); room++)
        if (level->ground[room] || room == level->exit || room == level->monkey_home)
            marks[room] = MARK_TAKEN;
    for (uint32_t i = 0; i < level->gem_count; i++)
        marks[level->gems[i]] |= MARK_TAKEN;
    for (uint32_t i = 0; i < level->plate_count; i++)
        marks[level->plates[i].room] |= MARK_TAKEN;
    for (uint32_t i = 0; i < level->monster_count; i++) {
        const struct post *post = &level->posts[i];
        uint32_t room = post->room;
        marks[room] |= MARK_TAKEN;
        for (uint32_t leg = 0; leg < post->length; leg++) {
            room = maze_step(level->maze, room, post->route[leg].way);
            marks[room] |= MARK_WALKED;
        }
    }
    mark_around(barrier, level->monkey_home, level_rules(level)->monkey.range, MARK_WALKED);
}

static bool can_be_blocked(const struct barrier *barrier, uint32_t room, enum direction way)
{
    const uint8_t before = barrier->marks[room];
    const uint8_t beyond = barrier->marks[maze_step(barrier->level->maze, room, way)];
    if (level_gate_at(barrier->level, room, way) != NO_GATE ||
        (has_gates(barrier->obstacle) && (before & beyond & MARK_WALKED)))
        return false;
    return !has_watchmen(barrier->obstacle) || !(beyond & MARK_TAKEN);
}

/* Searches from the source for a room of the sink, and returns it or NO_ROOM. An opening that can
 * be blocked has space for one route, and any other has space for all of them. */
static uint32_t search_for_sink(struct barrier *barrier)
{
    const struct maze *maze = barrier->level->maze;
    uint32_t count = 0;
    clear_marks(barrier, MARK_NEAR);
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        if (barrier->marks[room] & MARK_SOURCE) {
            barrier->marks[room] |= MARK_NEAR;
            barrier->queue[count++] = room;
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t room = barrier->queue[i];
        if (barrier->marks[room] & MARK_SINK)
            return room;
        const struct room *sides = maze_room(maze, room);
        for (uint8_t side = 0; side < sides->exit_count; side++) {
            const enum direction way = sides->exits[side];
            const uint32_t next = maze_step(maze, room, way);
            const bool is_full =
                barrier->routes[room][way] > 0 && can_be_blocked(barrier, room, way);
            if (is_full || (barrier->marks[next] & MARK_NEAR))
                continue;
            barrier->marks[next] |= MARK_NEAR;
            barrier->way_back[next] = direction_opposite(way);
            barrier->queue[count++] = next;
        }
    }
    return NO_ROOM;
}

static void add_route(struct barrier *barrier, uint32_t room)
{
    while (!(barrier->marks[room] & MARK_SOURCE)) {
        const enum direction back = barrier->way_back[room];
        barrier->routes[room][back]--;
        room = maze_step(barrier->level->maze, room, back);
        barrier->routes[room][direction_opposite(back)]++;
    }
}

static void list_openings(struct barrier *barrier)
{
    const struct maze *maze = barrier->level->maze;
    barrier->count = 0;
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        const struct room *sides = maze_room(maze, room);
        for (uint8_t side = 0; side < sides->exit_count; side++) {
            const uint32_t beyond = maze_step(maze, room, sides->exits[side]);
            if ((barrier->marks[room] & MARK_NEAR) && !(barrier->marks[beyond] & MARK_NEAR))
                barrier->openings[barrier->count++] =
                    (struct opening){room, beyond, sides->exits[side]};
        }
    }
}

/* Finds the fewest openings that separate the start from `goal`, within a random stretch of the
 * way. Returns false if they are too many. The rooms before them are left with MARK_NEAR. */
static bool find_cut(struct barrier *barrier, uint32_t goal, struct rng *rng)
{
    const struct maze *maze = barrier->level->maze;
    const uint32_t distance = flood_until(barrier->flood, maze->start, goal);
    if (distance <= START_CLEARANCE + GOAL_CLEARANCE)
        return false;
    const uint32_t stretch = distance - START_CLEARANCE - GOAL_CLEARANCE;
    const uint32_t after_start = rng_below(rng, stretch);
    const uint32_t before_goal = rng_below(rng, stretch - after_start);
    clear_marks(barrier, MARK_SOURCE | MARK_SINK);
    mark_around(barrier, maze->start, START_CLEARANCE + after_start, MARK_SOURCE);
    mark_around(barrier, goal, GOAL_CLEARANCE + before_goal, MARK_SINK);
    memset(barrier->routes, 0, maze_room_count(maze) * sizeof *barrier->routes);
    const uint32_t most = has_watchmen(barrier->obstacle) ? WATCHMEN_MOST : GATES_MOST;
    for (uint32_t routes = 0; routes <= most; routes++) {
        const uint32_t end = search_for_sink(barrier);
        if (end == NO_ROOM) {
            list_openings(barrier);
            return true;
        }
        add_route(barrier, end);
    }
    return false;
}

/* The plate is near enough to a gate to be found, and too far to be pressed on the way through.
 * Returns NO_ROOM if no room is suitable. */
static uint32_t choose_plate(struct barrier *barrier, struct rng *rng)
{
    const uint32_t rooms = maze_room_count(barrier->level->maze);
    uint8_t *barred = mem_alloc(rooms, 1);
    for (uint32_t room = 0; room < rooms; room++)
        barred[room] = !(barrier->marks[room] & MARK_NEAR);
    const struct opening *gate = &barrier->openings[rng_below(rng, barrier->count)];
    clear_marks(barrier, MARK_SINK);
    for (uint32_t i = 0; i < barrier->count; i++)
        mark_around(barrier, barrier->openings[i].room, PLATE_NEAREST - 1, MARK_SINK);
    flood_within_avoiding(barrier->flood, gate->room, PLATE_FARTHEST, barred);
    free(barred);
    uint32_t chosen = NO_ROOM;
    uint32_t count = 0;
    for (uint32_t i = 0; i < barrier->flood->count; i++) {
        const uint32_t room = barrier->flood->reached[i];
        if (barrier->marks[room] & (MARK_TAKEN | MARK_WALKED | MARK_SINK))
            continue;
        count++;
        if (rng_below(rng, count) == 0) /* This gives each room the same chance. */
            chosen = room;
    }
    return chosen;
}

/* Gates and plates are kept in reading order, as a level file has them. */
static void add_plate(struct level *level, uint32_t room)
{
    uint32_t slot = level->plate_count++;
    for (; slot > 0 && level->plates[slot - 1].room > room; slot--)
        level->plates[slot] = level->plates[slot - 1];
    level->plates[slot] = (struct plate){room, BARRIER_LETTER};
}

static uint32_t reading_order(const struct maze *maze, struct gate gate)
{
    return gate.room + (gate.room / maze->width + (gate.side == SOUTH)) * maze->width;
}

static void add_gate(struct level *level, struct opening at)
{
    const struct gate gate =
        at.way == EAST || at.way == SOUTH
            ? (struct gate){at.room, at.way, BARRIER_LETTER}
            : (struct gate){at.beyond, direction_opposite(at.way), BARRIER_LETTER};
    const uint32_t order = reading_order(level->maze, gate);
    uint32_t slot = level->gate_count++;
    for (; slot > 0 && reading_order(level->maze, level->gates[slot - 1]) > order; slot--)
        level->gates[slot] = level->gates[slot - 1];
    level->gates[slot] = gate;
}

static uint32_t watchman_kind(const struct level *level)
{
    return rules_find_kind(level_rules(level), span_of("watchman"));
}

static bool lights_start(const struct level *level, struct opening at)
{
    const struct kind *kind = &level_rules(level)->kinds[watchman_kind(level)];
    const struct gaze gaze = {at.beyond, direction_opposite(at.way),
                              kind->sight + level_difficulty(level)->extra_sight, kind->width};
    const struct light light = senses_light_of_gaze(level, gaze);
    uint32_t rooms[LIT_ROOMS_MAX];
    for (uint32_t i = light_find_middles(level->maze, &light, rooms); i > 0; i--)
        if (level->ground[rooms[i - 1]] & GROUND_SAFE)
            return true;
    return false;
}

/* Each watchman needs a room of his own, from which he does not watch the rooms near the start. */
static bool has_posts(const struct barrier *barrier)
{
    for (uint32_t i = 0; i < barrier->count; i++) {
        if (lights_start(barrier->level, barrier->openings[i]))
            return false;
        for (uint32_t earlier = 0; earlier < i; earlier++)
            if (barrier->openings[i].beyond == barrier->openings[earlier].beyond)
                return false;
    }
    return true;
}

/* A decoy gets the player through once, so watchmen must stand before the exit. A plate holds gates
 * open for the way back too, so they may stand before the key instead. */
static bool try_barrier(struct barrier *barrier, struct rng *rng)
{
    struct level *level = barrier->level;
    const bool is_watched = has_watchmen(barrier->obstacle);
    const bool guards_key = !is_watched && rng_below(rng, 2) == 0;
    if (!find_cut(barrier, guards_key ? level->monkey_home : level->exit, rng) ||
        (is_watched && !has_posts(barrier)))
        return false;
    if (!is_watched) {
        const uint32_t plate = choose_plate(barrier, rng);
        if (plate == NO_ROOM)
            return false;
        add_plate(level, plate);
    }
    for (uint32_t i = 0; i < barrier->count; i++) {
        const struct opening at = barrier->openings[i];
        if (has_gates(barrier->obstacle))
            add_gate(level, at);
        if (is_watched)
            level_add_post(level, watchman_kind(level), at.beyond)->facing =
                direction_opposite(at.way);
    }
    return true;
}

bool puzzle_place_obstacle(struct level *level, enum floor_obstacle obstacle, struct rng *rng)
{
    const uint32_t rooms = maze_room_count(level->maze);
    struct barrier barrier = {
        .level = level,
        .obstacle = obstacle,
        .flood = flood_new(level->maze),
        .marks = mem_alloc(rooms, sizeof *barrier.marks),
        .routes = mem_alloc(rooms, sizeof *barrier.routes),
        .way_back = mem_alloc(rooms, sizeof *barrier.way_back),
        .queue = mem_alloc(rooms, sizeof *barrier.queue),
    };
    mark_contents(&barrier);
    bool is_placed = false;
    for (uint32_t i = 0; i < PLACING_TRIES && !is_placed; i++)
        is_placed = try_barrier(&barrier, rng);
    flood_free(barrier.flood);
    free(barrier.marks);
    free(barrier.routes);
    free(barrier.way_back);
    free(barrier.queue);
    return is_placed;
}

enum floor_obstacle puzzle_find_obstacle(const struct level *level)
{
    if (level_version(level) < VERSION_3)
        return NO_OBSTACLE;
    bool is_gated = false;
    bool is_watched = false;
    for (uint32_t i = 0; i < level->gate_count; i++)
        is_gated |= level->gates[i].letter == BARRIER_LETTER;
    for (uint32_t i = 0; i < level->monster_count; i++)
        is_watched |= level->posts[i].kind == watchman_kind(level);
    if (is_watched)
        return is_gated ? OBSTACLE_DOORMEN : OBSTACLE_WATCHMEN;
    return is_gated ? OBSTACLE_GATES : NO_OBSTACLE;
}
