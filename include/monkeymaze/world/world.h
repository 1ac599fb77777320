/* All that changes while a level is played. A world is a value: integers only, with no pointer,
 * clock or I/O, so a copy is a snapshot and the same commands always give the same world.
 * world_tick is the only thing that changes one. */
#ifndef MONKEYMAZE_WORLD_WORLD_H
#define MONKEYMAZE_WORLD_WORLD_H

#include "monkeymaze/world/body.h"
#include "monkeymaze/world/creature.h"
#include "monkeymaze/world/level.h"

enum {
    WORLD_TICKS_MAX = 10 * 60 * 60 * TICKS_PER_SECOND, /* then the level is lost */
    NOISES_MAX = 1,
    MAIL_MAX = 256,
    WORK_MAX = 100000, /* events, actions and questions in one tick, of all machines together */
};

enum world_status { WORLD_PLAYING, WORLD_CAUGHT, WORLD_WON, WORLD_LOST, WORLD_BROKEN };

/* What happened in the latest tick, for whoever shows it. These are bits. */
enum cue {
    CUE_SEEN = 1, /* at the start of a hunt; so is the next */
    CUE_HEARD = 2,
    CUE_KEY = 4,
    CUE_MONKEY_SLIPPED_PAST = 8,
    CUE_EXIT_LOCKED = 16,
    CUE_MONSTER_FELL = 32,
    CUE_SHOUT = 64,
    CUE_NO_BANANA = 128,
    CUE_RESPAWN = 256,
};

struct player {
    struct body body;
    bool has_key;
    uint32_t lives, bananas;
};

struct banana {
    uint32_t room;
    bool eaten; /* a peel */
};

/* A sound of the latest tick. */
struct noise {
    uint32_t room;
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
    uint32_t work; /* done so far in this tick; it means nothing between ticks */
    struct player player;
    uint32_t sightings; /* hunts: each lasts until the player has been left alone for a while */
    uint32_t hunt;      /* ticks until this one is over; 0 if there is none */
    bool watched;       /* a monster saw the player in the latest tick */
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

bool world_is_over(const struct world *world);
const char *world_result(const struct world *world); /* "won", "lost" or "unfinished" */

/* For WORLD_BROKEN: which machine did what, in which state. Returns false. */
bool world_explain_fault(const struct level *level, const struct world *world, struct error *error);

#endif
