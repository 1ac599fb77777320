/* In this file, "the path" is the shortest route from the start to the monkey and then to the exit.
 * Patrolling monsters are placed to cross the path, and standing monsters to look at it. When the
 * path has enough monsters, the rest are placed elsewhere. */
#include "monkeymaze/level/placing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "generator.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/world/sight.h"

enum {
    PATH_POSTS_MIN = 6,  /* The path gets at least this many monsters. */
    PATH_PER_POST = 16,  /* A long path gets one for this many rooms. */
    OVERLOOK_MAX = 3,    /* the greatest distance from a standing monster to the path */
    OFF_PATH_MAX = 40,   /* the farthest that a patrol walks to leave the path */
    SPREAD_ATTEMPTS = 8, /* After these, every second attempt lets monsters cluster. */
    DISTANCE_JITTER = 8, /* random rooms added to each distance when choosing a monster to move */
    MONSTERS_PER_EXTRA_MOVE = 24,
};

enum mark { MARK_POST = 1, MARK_PATH = 2, MARK_TAKEN = 4 }; /* bits */

struct placer {
    struct level *level;
    const struct recipe *recipe;
    struct monster_counts counts;
    struct maze_analysis analysis;
    uint32_t gem_count;
    struct flood *flood;
    struct rng rng;
    bool is_spread; /* Each monster has its own part of the path. */
    uint8_t *marks;
    /* The path's possible posts, each half ordered from the monkey outward. */
    struct room_list path;
    struct room_list overlooks; /* nearby rooms that can see the path, in the same order */
};

static void mark_path(struct placer *placer, const struct flood *flood)
{
    uint32_t room = placer->level->monkey_home;
    for (;;) {
        if (placer->marks[room] == MARK_POST)
            room_list_add(&placer->path, room);
        placer->marks[room] |= MARK_PATH;
        const enum direction way = flood_way_back(flood, room);
        if (way == NO_DIRECTION)
            return;
        room = maze_step(placer->level->maze, room, way);
    }
}

static void list_overlooks(struct placer *placer, uint32_t room)
{
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        const struct gaze gaze = {.room = room, .facing = way, .reach = OVERLOOK_MAX};
        uint32_t viewpoints[SIGHT_ROOMS_MAX];
        const uint32_t count = sight_cast(placer->level->maze, gaze, viewpoints);
        for (uint32_t i = 1; i < count && placer->marks[viewpoints[i]] == MARK_POST; i++)
            room_list_add(&placer->overlooks, viewpoints[i]);
    }
}

static void lay_path(struct placer *placer)
{
    const struct maze_analysis *analysis = &placer->analysis;
    memset(placer->marks, 0, maze_room_count(placer->level->maze));
    for (uint32_t i = 0; i < analysis->posts.count; i++)
        placer->marks[analysis->posts.rooms[i]] = MARK_POST;
    placer->path.count = 0;
    placer->overlooks.count = 0;
    mark_path(placer, analysis->from_start);
    mark_path(placer, analysis->from_exit);
    /* This stops a monster from covering the monkey at the start. */
    placer->marks[placer->level->monkey_home] |= MARK_TAKEN;
    for (uint32_t i = 0; i < placer->path.count; i++)
        list_overlooks(placer, placer->path.rooms[i]);
}

/* Divides the list into `parts`, and takes the first free room from a random position in part
 * `part` onward. Returns NO_ROOM if the whole list has none. */
static uint32_t take_room(struct placer *placer, const struct room_list *list, uint32_t part,
                          uint32_t parts, uint8_t unwanted)
{
    if (list->count == 0)
        return NO_ROOM;
    const uint32_t first = (part * list->count + rng_below(&placer->rng, list->count)) / parts;
    for (uint32_t i = 0; i < list->count; i++) {
        const uint32_t room = list->rooms[(first + i) % list->count];
        if (!(placer->marks[room] & (unwanted | MARK_TAKEN))) {
            placer->marks[room] |= MARK_TAKEN;
            return room;
        }
    }
    return NO_ROOM;
}

/* Standing monsters are kept off the path, so that their bodies can never block it. */
static uint32_t choose_post(struct placer *placer, bool stands, uint32_t number)
{
    const uint32_t parts =
        smaller(larger(placer->path.count / PATH_PER_POST, PATH_POSTS_MIN), placer->counts.total);
    const uint8_t unwanted = stands ? MARK_PATH : 0;
    const struct room_list *near = stands ? &placer->overlooks : &placer->path;
    uint32_t room = NO_ROOM;
    if (number < parts && placer->is_spread)
        room = take_room(placer, near, number, parts, unwanted);
    else if (number < parts)
        room = take_room(placer, near, 0, 1, unwanted);
    if (room == NO_ROOM)
        room = take_room(placer, &placer->analysis.posts, 0, 1, unwanted);
    return room;
}

static void add_legs(const struct placer *placer, struct post *post, uint32_t from, uint32_t to)
{
    flood_until_avoiding(placer->flood, to, from, placer->analysis.barred);
    for (uint32_t room = from; room != to;) {
        const enum direction way = flood_way_back(placer->flood, room);
        post_add_leg(post, way, room == from);
        room = maze_step(placer->level->maze, room, way);
    }
}

/* Returns the nearest room that is off the path, or `fallback` if there is none. */
static uint32_t nearest_off_path(const struct placer *placer, uint32_t room, uint32_t fallback)
{
    struct flood *flood = placer->flood;
    flood_within_avoiding(flood, room, OFF_PATH_MAX, placer->analysis.barred);
    for (uint32_t i = 1; i < flood->count; i++)
        if (!(placer->marks[flood->reached[i]] & MARK_PATH))
            return flood->reached[i];
    return fallback;
}

/* The other waypoints are chosen from the farther half of the rooms within the kind's `beat`. One
 * is off the path if possible, because otherwise the player could never get past in a long
 * corridor. */
static void plan_route(struct placer *placer, struct post *post, const struct kind *kind)
{
    struct flood *flood = placer->flood;
    uint32_t waypoints[WAYPOINTS_MAX] = {post->room};
    bool leaves_path = false;
    flood_within_avoiding(flood, post->room, kind->beat, placer->analysis.barred);
    for (uint32_t i = 1; i < kind->waypoints; i++) {
        const uint32_t from_farthest = rng_below(&placer->rng, flood->count / 2);
        waypoints[i] = flood->reached[flood->count - 1 - from_farthest];
        leaves_path |= !(placer->marks[waypoints[i]] & MARK_PATH);
    }
    if (!leaves_path)
        waypoints[1] = nearest_off_path(placer, post->room, waypoints[1]);
    for (uint32_t i = 0; i < kind->waypoints; i++)
        add_legs(placer, post, waypoints[i], waypoints[(i + 1) % kind->waypoints]);
    post->facing = post->route[0].way;
}

/* Faces the path if it is in view, and otherwise any opening. */
static enum direction choose_facing(struct placer *placer, uint32_t room)
{
    const struct maze *maze = placer->level->maze;
    const enum direction first = (enum direction)rng_below(&placer->rng, DIRECTION_COUNT);
    enum direction open = first;
    for (unsigned turns = 0; turns < DIRECTION_COUNT; turns++) {
        const struct gaze gaze = {
            .room = room, .facing = direction_turned(first, turns), .reach = OVERLOOK_MAX};
        uint32_t rooms[SIGHT_ROOMS_MAX];
        const uint32_t count = sight_cast(maze, gaze, rooms);
        for (uint32_t i = 1; i < count; i++) {
            if (placer->marks[rooms[i]] & MARK_PATH)
                return gaze.facing;
            open = gaze.facing;
        }
    }
    return open;
}

static bool place_monster(struct placer *placer, uint32_t number)
{
    struct post *post = &placer->level->posts[number];
    const struct kind *kind = &level_rules(placer->level)->kinds[post->kind];
    const bool stands = kind->waypoints == 1;
    post->length = 0;
    post->room = choose_post(placer, stands, number);
    if (post->room == NO_ROOM)
        return false;
    if (stands)
        post->facing = choose_facing(placer, post->room);
    else
        plan_route(placer, post, kind);
    return true;
}

static void begin_attempt(struct placer *placer, uint32_t attempt)
{
    placer->rng = rng_seeded(placer->level->conditions.seed, RNG_PLACING, attempt);
    /* Some paths have a part in which any monster at all would block the way. */
    placer->is_spread = attempt < SPREAD_ATTEMPTS || attempt % 2 == 0;
}

void placer_move_gems(struct placer *placer, uint32_t attempt)
{
    static const uint32_t farthest[GEM_ATTEMPTS] = {FLOOD_FAR, FLOOD_FAR, FLOOD_FAR, 8, 6, 4, 2, 0};
    const struct rng rng = rng_seeded(placer->level->conditions.seed, RNG_GEMS, attempt);
    gems_scatter(placer->level, &placer->analysis, placer->gem_count, farthest[attempt], rng);
}

bool placer_try(struct placer *placer, uint32_t attempt)
{
    struct level *level = placer->level;
    const struct room_list *homes = &placer->analysis.homes;
    begin_attempt(placer, attempt);
    level_clear_posts(level);
    level->monkey_home = homes->rooms[rng_below(&placer->rng, homes->count)];
    lay_path(placer);
    struct monster_counts left = placer->counts;
    while (left.total > 0) { /* The order is random, so any kind may be on the path. */
        level_add_post(level, monster_counts_draw(&left, &placer->rng), NO_ROOM);
        if (!place_monster(placer, level->monster_count - 1))
            return false;
    }
    return true;
}

/* Returns the least distance from the monster's route to the origin of the flood. */
static uint32_t nearest_approach(const struct flood *flood, const struct post *post)
{
    uint32_t room = post->room;
    uint32_t least = flood_distance(flood, room);
    for (uint32_t i = 0; i < post->length; i++) {
        room = maze_step(flood->maze, room, post->route[i].way);
        least = smaller(least, flood_distance(flood, room));
    }
    return least;
}

static bool move_nearest(struct placer *placer, uint32_t room)
{
    struct level *level = placer->level;
    flood_within(placer->flood, room, FLOOD_FAR);
    uint32_t chosen = 0;
    uint32_t least = FLOOD_FAR;
    for (uint32_t i = 0; i < level->monster_count; i++) {
        /* The choice is partly random, because the nearest monster is not always the obstacle. */
        const uint32_t jitter = rng_below(&placer->rng, DISTANCE_JITTER);
        const uint32_t distance = nearest_approach(placer->flood, &level->posts[i]) + jitter;
        if (distance < least) {
            chosen = i;
            least = distance;
        }
    }
    if (least == FLOOD_FAR)
        return false;
    placer->marks[level->posts[chosen].room] &= (uint8_t)~MARK_TAKEN;
    return place_monster(placer, chosen);
}

/* The budget allows only a few searches of a large level, so more monsters are moved between
 * them. */
bool placer_move(struct placer *placer, uint32_t attempt, uint32_t room)
{
    const uint32_t moves = 1 + placer->level->monster_count / MONSTERS_PER_EXTRA_MOVE;
    begin_attempt(placer, attempt);
    for (uint32_t i = 0; i < moves; i++)
        if (!move_nearest(placer, room))
            return false;
    return true;
}

/* Makes placement 0 with as many monsters as fit, and returns their number. */
static uint32_t place_what_fits(struct placer *placer)
{
    if (placer->counts.total > placer->analysis.capacity)
        return placer->analysis.capacity;
    if (placer_try(placer, 0))
        return placer->level->monster_count;
    return placer->level->monster_count - 1; /* The last one added did not fit. */
}

/* The counts have already been reduced to what fits. */
static bool refuse_monsters(const struct placer *placer, struct error *error)
{
    const struct maze_analysis *analysis = &placer->analysis;
    struct error cause;
    if (!analysis->has_junction)
        error_set(&cause, "without a junction there is no getting past a monster");
    else if (placer->counts.total == analysis->capacity)
        error_set(&cause,
                  "each needs %d of the %" PRIu32
                  " rooms that are no bush or exit, and out of sight and earshot of the start",
                  POSTS_PER_MONSTER, analysis->posts.count);
    else
        error_set(&cause, "one that stands needs a room off the shortest way");
    return error_set(error, "--monsters %s does not fit: %s, so this maze has room for %" PRIu32,
                     placer->recipe->monsters, cause.message, placer->counts.total);
}

/* Decides the numbers of monsters and gems, and leaves the level with placement 0. */
static bool fit_monsters(struct placer *placer, struct error *error)
{
    const struct level *level = placer->level;
    const struct rules *rules = level_rules(level);
    const char *asked = placer->recipe->monsters;
    placer->counts = monster_counts_shared(rules, MONSTERS_MAX);
    if (*asked && !monster_counts_parse(rules, asked, &placer->counts, error))
        return false;
    maze_analysis_make(&placer->analysis, placer->level, placer->recipe, &placer->counts);
    if (!*asked)
        placer->counts = monster_counts_shared(rules, placer->analysis.from_start->count /
                                                          rules->level.rooms_per_monster);
    if (!gems_count(level, &placer->analysis, placer->recipe->gems, &placer->gem_count, error))
        return false;
    const uint32_t asked_total = placer->counts.total;
    const bool names_kinds = strchr(asked, '=');
    uint32_t fit = place_what_fits(placer);
    while (fit < placer->counts.total) {
        placer->counts = names_kinds ? monster_counts_cut_down(placer->counts, fit)
                                     : monster_counts_shared(rules, fit);
        fit = place_what_fits(placer);
    }
    if (*asked && placer->counts.total < asked_total)
        return refuse_monsters(placer, error);
    return true;
}

struct placer *placer_new(struct level *level, const struct recipe *recipe, struct error *error)
{
    struct placer *placer = mem_alloc(1, sizeof *placer);
    placer->level = level;
    placer->recipe = recipe;
    placer->flood = flood_new(level->maze);
    placer->marks = mem_alloc(maze_room_count(level->maze), sizeof *placer->marks);
    if (fit_monsters(placer, error)) {
        placer_move_gems(placer, 0);
        return placer;
    }
    placer_free(placer);
    return NULL;
}

void placer_drop_vault(struct placer *placer)
{
    placer->analysis.vault = NO_ROOM;
    placer->level->gate_count = 0;
    placer->level->plate_count = 0;
}

void placer_free(struct placer *placer)
{
    if (!placer)
        return;
    maze_analysis_release(&placer->analysis);
    flood_free(placer->flood);
    free(placer->marks);
    free(placer->path.rooms);
    free(placer->overlooks.rooms);
    free(placer);
}
