/* From keys, pressed whenever the player likes, to the one command that each tick takes.
 * Terminals report no key release, so a held key is known only by how soon it comes again. */
#ifndef MONKEYMAZE_SCREENS_PLAY_STEERING_H
#define MONKEYMAZE_SCREENS_PLAY_STEERING_H

#include "monkeymaze/clock/clock.h"
#include "monkeymaze/world/world.h"

enum {
    TURNS_MAX = 2,  /* that can be queued */
    TURN_ROOMS = 3, /* for which one waits for its opening */
};

struct turn {
    enum direction way;
    uint32_t rooms_left;
    bool at_once; /* a start, a reversal or a late turn: it waits for no opening */
};

/* Starts zeroed. */
struct steering {
    struct turn turns[TURNS_MAX];
    uint32_t count;
    bool wants_stop, wants_banana, wants_whistle;
    enum direction arrived; /* the way that the player ran into the latest room, or NO_DIRECTION */
    enum direction last_way;
    int64_t pressed_at;    /* in hardware time */
    int64_t repeats_until; /* `last_way` again before this is a held key */
};

void steering_press(struct steering *steering, const struct level *level, const struct world *world,
                    enum direction way, int64_t now);
void steering_stop(struct steering *steering);

/* Ask once before each tick. */
enum command steering_next(struct steering *steering, const struct level *level,
                           const struct world *world);

#endif
