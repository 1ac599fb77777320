/* A level holds everything that stays constant during play. Many worlds can share one level. */
#ifndef MONKEYMAZE_WORLD_LEVEL_H
#define MONKEYMAZE_WORLD_LEVEL_H

#include "monkeymaze/maze/flood.h"
#include "monkeymaze/world/cast.h"
#include "monkeymaze/world/mover.h"
#include "monkeymaze/world/things.h"

enum { LEVEL_ROOMS_MAX = 65536, LEVEL_ROOMS_MIN = 3, MONSTERS_MAX = 1000, ROUTE_MAX = 1024 };

struct leg {
    uint8_t way;   /* an enum direction */
    bool waypoint; /* The leg starts at a waypoint, where the monster may pause. */
};

/* A post is a monster's starting room and patrol route. The route is a loop of legs, and each leg
 * is a step of one room. */
struct post {
    uint32_t kind;
    uint32_t room;
    enum direction facing;
    uint32_t length; /* 0 for a monster that does not patrol */
    struct leg *route;
};

enum { GATE_LETTERS = 4, GATES_MAX = 32, PLATES_MAX = 32 };

extern const char *const gate_letters[GATE_LETTERS];

/* A gate stands in an opening of the maze. It stops bodies, but not creatures. */
struct gate {
    uint32_t room;
    enum direction side; /* east or south */
    uint32_t letter;     /* from 0 for A */
};

static inline struct position gate_position(const struct maze *maze, const struct gate *gate)
{
    const struct mover halfway = {.room = gate->room, .facing = gate->side, .step = 1, .pace = 2};
    return mover_position(maze, &halfway);
}

struct plate {
    uint32_t room;
    uint32_t letter;
};

/* These are the level options that still matter after the level has been made. */
struct conditions {
    uint64_t seed; /* for the creatures' random numbers */
    enum difficulty difficulty;
    bool rain, fog;
};

struct observer;

struct level {
    struct conditions conditions;
    const struct observer *observer; /* NULL, unless a run is being traced */
    struct maze *maze;
    struct cast *cast;
    uint8_t *ground; /* for each room, as things.h describes */
    uint32_t exit;   /* the exit that is nearest to the start */
    uint32_t monkey_home;
    uint32_t monster_count;
    struct post *posts;
    uint32_t gem_count, gate_count, plate_count;
    uint32_t gems[GEMS_MAX]; /* the room of each gem */
    struct gate gates[GATES_MAX];
    struct plate plates[PLATES_MAX];
    uint32_t par; /* in ticks; 0 for a level that is not proved winnable */
};

/* These check that a maze is within a level's limits and that its exit can be reached. */
bool level_accepts_size(uint32_t width, uint32_t height, struct error *error);
bool level_accepts_maze(const struct maze *maze, struct error *error);

/* Returns an empty level, which takes ownership of the maze and the cast. The caller must call
 * level_free. */
struct level *level_new(struct conditions conditions, struct maze *maze, struct cast *cast);
void level_free(struct level *level); /* accepts NULL */

/* Adds a monster without a route. The pointer is valid until the next monster is added. */
struct post *level_add_post(struct level *level, uint32_t kind, uint32_t room);
void level_clear_posts(struct level *level);
void post_add_leg(struct post *post, enum direction way, bool waypoint);

#define NO_GATE UINT32_MAX

/* Returns the number of the gate on that side of the room, or NO_GATE. A gate can be found from
 * both of the rooms that it separates. */
uint32_t level_gate_at(const struct level *level, uint32_t room, enum direction side);

bool level_has_plate(const struct level *level, uint32_t room, uint32_t letter);

/* Returns the kind of ground in a room, or NO_THING if its floor is bare. */
static inline enum thing level_ground_at(const struct level *level, uint32_t room)
{
    for (enum thing thing = 0; thing < GROUND_THING_COUNT; thing++)
        if (level->ground[room] & GROUND_BIT(thing))
            return thing;
    return NO_THING;
}

/* Replaces the room's kind of ground. NO_THING leaves its floor bare. */
void level_set_ground(struct level *level, uint32_t room, enum thing thing);

static inline bool level_has_trait(const struct level *level, uint32_t room, enum thing_trait trait)
{
    return level->ground[room] & ground_with_trait(trait);
}

/* Returns the ground bits that keep patrols out of a room. */
static inline uint8_t ground_without_patrols(void)
{
    return GROUND_SAFE | ground_with_trait(TRAIT_IS_AVOIDED);
}

static inline const struct rules *level_rules(const struct level *level)
{
    return &level->cast->rules;
}

static inline enum version level_version(const struct level *level)
{
    return level->cast->rules.version;
}

static inline const struct difficulty_rules *level_difficulty(const struct level *level)
{
    return &level_rules(level)->difficulties[level->conditions.difficulty];
}

/* `who` is an index into a world's creatures. Only monsters have a post and a kind. */
static inline const struct post *level_post(const struct level *level, uint32_t who)
{
    return &level->posts[who - FIRST_MONSTER];
}

static inline const struct kind *level_kind(const struct level *level, uint32_t who)
{
    return &level_rules(level)->kinds[level_post(level, who)->kind];
}

static inline const struct script *level_script(const struct level *level, uint32_t who)
{
    const uint32_t index = who < FIRST_MONSTER ? who : FIRST_MONSTER + level_post(level, who)->kind;
    return &level->cast->scripts[index];
}

#endif
