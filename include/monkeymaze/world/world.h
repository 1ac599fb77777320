/* All that changes while a level is played. A world is a value: integers only, with no pointer,
 * clock or I/O, so a copy is a snapshot and the same commands always give the same world.
 * In play, only a tick changes one. */
#ifndef MONKEYMAZE_WORLD_WORLD_H
#define MONKEYMAZE_WORLD_WORLD_H

#include "monkeymaze/world/body.h"
#include "monkeymaze/world/creature.h"
#include "monkeymaze/world/level.h"

enum {
    WORLD_TICKS_MAX = 10 * 60 * 60 * TICKS_PER_SECOND, /* then the level is lost */
    NOISES_MAX = 2 * (1 + ECHOES_MAX),                 /* a step and a whistle from each body */
    ECHO_TICKS_MAX = 40 * TICKS_PER_SECOND,            /* an echo of a longer path stops there */
    MAIL_MAX = 256,
    WORK_MAX = 100000, /* events, actions and questions in one tick, of all machines together */
};

enum world_status { WORLD_PLAYING, WORLD_CAUGHT, WORLD_WON, WORLD_LOST, WORLD_BROKEN };

/* What happened in the latest tick, for whoever shows it. These are bits. */
enum cue {
    CUE_SEEN = 1, /* these two only at the start of a hunt */
    CUE_HEARD = 2,
    CUE_KEY = 4,
    CUE_MONKEY_SLIPPED_PAST = 8,
    CUE_EXIT_LOCKED = 16,
    CUE_MONSTER_FELL = 32,
    CUE_SHOUT = 64,
    CUE_NO_BANANA = 128,
    CUE_RESPAWN = 256,
    CUES_OF_VERSION_1 = 511, /* all of the above, which are in its hashes */
    CUE_WHISTLE = 1 << 9,
    CUE_GEM = 1 << 10,
    CUE_EXIT_BARRED = 1 << 11, /* these two while the player is there, and hunted */
    CUE_KEY_HIDDEN = 1 << 12,
    CUE_HUNT_OVER = 1 << 13,
    CUE_BANANA_DODGED = 1 << 14,
    CUE_KEY_STOLEN = 1 << 15,
    CUE_ECHO_RELEASED = 1 << 16,
    CUE_ECHO_NOTICED = 1 << 17, /* a monster has just gone after one */
    CUE_ECHO_GONE = 1 << 18,
    CUE_GATE_OPENED = 1 << 19,
    CUE_ECHO_HELD = 1 << 20,
};

struct player {
    struct body body;
    bool has_key;
    uint32_t lives, bananas;
    uint32_t gems; /* a bit for each of the level's that is taken */
    uint32_t whistles;
    uint32_t waited; /* ticks spent standing */
};

/* The commands that an echo is to be given, one a tick. */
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

/* What it does next. At the end of its path it stops. */
static inline enum command echo_command(const struct echo *echo)
{
    return echo->age < echo->path.length ? (enum command)echo->path.commands[echo->age]
                                         : COMMAND_STOP;
}

/* Bodies are numbered: the player, and then the echoes in the order of their release. */
enum { PLAYER_BODY, FIRST_ECHO };

struct banana {
    uint32_t room;
    bool eaten;      /* a peel */
    uint32_t number; /* below BANANAS_MAX, and its own */
};

/* A sound of the latest tick. */
struct noise {
    uint32_t room;
    uint32_t body;
    uint32_t carry; /* in rooms; 0 for a step, which only a monster's own hearing picks up */
};

struct message {
    uint32_t due;
    uint32_t sender;
    uint32_t action;    /* in the sender's machine: it says what is sent, and how far */
    uint32_t origin;    /* the room it was sent from */
    uint32_t about;     /* the room it tells of */
    uint32_t recipient; /* NOBODY for those in range */
};

struct world {
    enum version version; /* its level's, which says what its fields are */
    uint32_t tick;
    enum world_status status;
    uint32_t cues;
    uint32_t culprit; /* the creature that made the catch or broke; else NOBODY */
    enum fault fault;
    uint32_t work; /* done in the latest tick; see WORK_MAX */
    struct player player;
    uint32_t sightings;   /* hunts: each lasts until the player has been left alone for a while */
    uint32_t hunt;        /* ticks until this one is over; 0 if there is none */
    uint32_t key_holder;  /* the creature that has the key while the player does not */
    bool is_key_in_reach; /* a thief gives it back only once the two have been apart */
    uint32_t gates_open[GATES_MAX]; /* ticks until each shuts; 0 if it is shut */
    uint32_t echo_count;            /* of those released, gone or not */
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

/* Tick 0 of a furnished level. The caller frees this, and a clone. */
struct world *world_new(const struct level *level);
struct world *world_clone(const struct world *world);
void world_copy(struct world *to, const struct world *from); /* both of one level */
size_t world_size(const struct world *world);

/* Whether this command would make a tick pass: none does once the level is over. */
bool world_accepts(const struct world *world, enum command command);

/* 20 ms of the game, if the command is accepted. The flood, of the level's maze, is the caller's
 * own; the tick measures distances with it, and leaves nothing in it that matters. */
void world_tick(const struct level *level, struct world *world, enum command command,
                struct flood *flood);

/* The same for COMMAND_ECHO: an echo sets out on `path` from where the player is, who stops. */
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

/* NULL for an echo that is gone. */
static inline const struct body *world_body(const struct world *world, uint32_t number)
{
    if (number == PLAYER_BODY)
        return &world->player.body;
    const struct echo *echo = &world->echoes[number - FIRST_ECHO];
    return echo->is_gone ? NULL : &echo->body;
}

/* As world_body, but it is also NULL for an echo that is being held. Monsters take no notice of
 * one. */
static inline const struct body *world_free_body(const struct world *world, uint32_t number)
{
    const bool is_held = number != PLAYER_BODY && world->echoes[number - FIRST_ECHO].hold_left > 0;
    return is_held ? NULL : world_body(world, number);
}

bool world_is_over(const struct world *world);
const char *world_result(const struct world *world); /* "won", "lost" or "unfinished" */

/* For WORLD_BROKEN: which machine did what, in which state. Returns false. */
bool world_explain_fault(const struct level *level, const struct world *world, struct error *error);

#endif
