/* A world holds everything that changes during play. It contains only integers, with no pointers,
 * clock or I/O. A copy is therefore a snapshot, and the same commands always give the same world.
 * During play, only a tick changes it. */
#ifndef MONKEYMAZE_WORLD_WORLD_H
#define MONKEYMAZE_WORLD_WORLD_H

#include "monkeymaze/world/body.h"
#include "monkeymaze/world/creature.h"
#include "monkeymaze/world/level.h"

enum {
    WORLD_TICKS_MAX = 10 * 60 * 60 * TICKS_PER_SECOND, /* The level is lost at this tick. */
    NOISES_MAX = 2 * (1 + ECHOES_MAX),                 /* a step and a whistle from each body */
    ECHO_TICKS_MAX = 40 * TICKS_PER_SECOND,            /* A longer path is cut to this length. */
    MAIL_MAX = 256,
    WORK_MAX = 100000, /* the events, actions and guards that all machines may run in one tick */
};

enum world_status { WORLD_PLAYING, WORLD_CAUGHT, WORLD_WON, WORLD_LOST, WORLD_BROKEN };

/* These bits tell the renderer and the screens what happened in the latest tick. */
enum cue {
    CUE_SEEN = 1, /* This and CUE_HEARD are set only at the start of a hunt. */
    CUE_HEARD = 2,
    CUE_KEY = 4,
    CUE_MONKEY_SLIPPED_PAST = 8,
    CUE_EXIT_LOCKED = 16,
    CUE_MONSTER_FELL = 32,
    CUE_SHOUT = 64,
    CUE_NO_BANANA = 128,
    CUE_RESPAWN = 256,
    CUES_OF_VERSION_1 = 511, /* All of the cues above are in the hashes of version 1. */
    CUE_WHISTLE = 1 << 9,
    CUE_GEM = 1 << 10,
    /* This and the next are set while a hunted player is at the exit or the monkey. */
    CUE_EXIT_BARRED = 1 << 11,
    CUE_KEY_HIDDEN = 1 << 12,
    CUE_HUNT_OVER = 1 << 13,
    CUE_BANANA_DODGED = 1 << 14,
    CUE_KEY_STOLEN = 1 << 15,
    CUE_ECHO_RELEASED = 1 << 16,
    CUE_ECHO_NOTICED = 1 << 17, /* A monster has just started to follow an echo. */
    CUE_ECHO_GONE = 1 << 18,
    CUE_GATE_OPENED = 1 << 19,
    CUE_ECHO_HELD = 1 << 20,
};

struct player {
    struct body body;
    bool has_key;
    uint32_t lives, bananas;
    uint32_t gems; /* a bit for each gem that has been taken */
    uint32_t whistles;
    uint32_t waited; /* ticks spent standing */
};

/* The commands that an echo follows, one for each tick. */
struct echo_path {
    uint32_t length;
    uint8_t commands[ECHO_TICKS_MAX]; /* each an enum command */
};

struct echo {
    struct body body;
    bool is_gone;
    uint32_t hold_left; /* While a monster holds it, the ticks until it fades. Otherwise 0. */
    uint32_t age;       /* in ticks */
    struct echo_path path;
};

/* Returns the echo's next command, which is COMMAND_STOP after the end of its path. */
static inline enum command echo_command(const struct echo *echo)
{
    return echo->age < echo->path.length ? (enum command)echo->path.commands[echo->age]
                                         : COMMAND_STOP;
}

/* Bodies are numbered: the player, and then the echoes in the order of their release. */
enum { PLAYER_BODY, FIRST_ECHO };

struct banana {
    uint32_t room;
    bool eaten;      /* Only the peel is left. */
    uint32_t number; /* a unique number below BANANAS_MAX */
};

/* A sound that was made in the latest tick. */
struct noise {
    uint32_t room;
    uint32_t body;
    uint32_t carry; /* its range in rooms, or 0 for a step, whose range is the monster's hearing */
};

struct message {
    uint32_t due;
    uint32_t sender;
    /* The action in the sender's machine, which gives the event and the range. */
    uint32_t action;
    uint32_t origin;    /* the room it was sent from */
    uint32_t about;     /* the room that it reports */
    uint32_t recipient; /* or NOBODY if it goes to creatures in range */
};

struct world {
    enum version version; /* the version of its level, which decides the fields that are stored */
    uint32_t tick;
    enum world_status status;
    uint32_t cues;
    uint32_t culprit; /* the creature that caught the player or had a fault, or NOBODY */
    enum fault fault;
    uint32_t work; /* done in the latest tick; see WORK_MAX */
    struct player player;
    uint32_t sightings;  /* the number of hunts that have started */
    uint32_t hunt;       /* ticks until the current hunt ends, or 0 if there is none */
    uint32_t key_holder; /* the creature that has the key while the player does not */
    /* The player can take the key back from a thief only after the two have been apart. */
    bool is_key_in_reach;
    uint32_t gates_open[GATES_MAX]; /* ticks until each shuts; 0 if it is shut */
    uint32_t echo_count;            /* the number released, including those that are gone */
    struct echo echoes[ECHOES_MAX];
    uint32_t noise_count;
    struct noise noises[NOISES_MAX];
    uint32_t banana_count;
    struct banana bananas[BANANAS_MAX];
    uint32_t mail_count;
    struct message mail[MAIL_MAX]; /* in the order of arrival */
    uint32_t creature_count;
    struct creature creatures[]; /* MONKEY, UMBRELLA, then the monsters */
};

/* Returns the world at tick 0. The caller must call free on the result of either function. */
struct world *world_new(const struct level *level);
struct world *world_clone(const struct world *world);
void world_copy(struct world *to, const struct world *from); /* Both must be of the same level. */
size_t world_size(const struct world *world);

/* Returns whether this command would advance the world. None does after the level has ended. */
bool world_accepts(const struct world *world, enum command command);

/* Advances the world by one tick of 20 ms, if it accepts the command. `flood` is scratch space for
 * measuring distances, and must have been made for the level's maze. */
void world_tick(const struct level *level, struct world *world, enum command command,
                struct flood *flood);

/* Works like world_tick for COMMAND_ECHO. The player stops, and an echo starts to follow `path`
 * from the player's position. */
void world_tick_with_echo(const struct level *level, struct world *world,
                          const struct echo_path *path, struct flood *flood);

uint32_t world_echoes_left(const struct level *level, const struct world *world);
uint32_t world_gems_taken(const struct world *world);

static inline bool world_bars_exit(const struct level *level, const struct world *world)
{
    const struct rules *rules = level_rules(level);
    return (world->hunt > 0 && rules->level.lockdown) ||
           (world->sightings > 0 && rules->level.must_be_unseen);
}

static inline bool world_hides_key(const struct level *level, const struct world *world)
{
    const struct rules *rules = level_rules(level);
    return world->hunt > 0 && (rules->level.hide_key || rules->level.lockdown);
}

/* The ticks until that monster lets go of the echo that it holds, or 0 if it holds none. */
static inline uint32_t world_hold_left(const struct world *world, uint32_t who)
{
    const struct creature *monster = &world->creatures[who];
    if (monster->job.activity != ACTIVITY_HOLD || monster->quarry == PLAYER_BODY)
        return 0;
    return world->echoes[monster->quarry - FIRST_ECHO].hold_left;
}

static inline bool world_holds_key(const struct world *world, uint32_t who)
{
    return !world->player.has_key && world->key_holder == who;
}

static inline uint32_t world_body_count(const struct world *world)
{
    return FIRST_ECHO + world->echo_count;
}

/* Returns NULL for an echo that is gone. */
static inline const struct body *world_body(const struct world *world, uint32_t number)
{
    if (number == PLAYER_BODY)
        return &world->player.body;
    const struct echo *echo = &world->echoes[number - FIRST_ECHO];
    return echo->is_gone ? NULL : &echo->body;
}

/* Works like world_body, but also returns NULL for an echo that is being held, because monsters
 * ignore a held echo. */
static inline const struct body *world_free_body(const struct world *world, uint32_t number)
{
    const bool is_held = number != PLAYER_BODY && world->echoes[number - FIRST_ECHO].hold_left > 0;
    return is_held ? NULL : world_body(world, number);
}

bool world_is_over(const struct world *world);
const char *world_result(const struct world *world); /* "won", "lost" or "unfinished" */

/* For a world whose status is WORLD_BROKEN, sets an error that names the machine, its state and the
 * fault. It always returns false. */
bool world_explain_fault(const struct level *level, const struct world *world, struct error *error);

#endif
