/* Turns key presses, which can come at any time, into one command for each tick. Terminals do not
 * report the release of a key, so a held key is recognised by how quickly it repeats. */
#ifndef MONKEYMAZE_SCREENS_PLAY_STEERING_H
#define MONKEYMAZE_SCREENS_PLAY_STEERING_H

#include "monkeymaze/clock/clock.h"
#include "monkeymaze/world/world.h"

enum {
    TURNS_MAX = 2,  /* the most turns that can be queued */
    TURN_ROOMS = 3, /* how many rooms a queued turn waits for an opening */
};

struct turn {
    enum direction way;
    uint32_t rooms_left;
    bool at_once; /* A start, a reversal or a late turn does not wait for an opening. */
};

/* Starts zeroed. */
struct steering {
    struct turn turns[TURNS_MAX];
    uint32_t count;
    bool wants_stop, wants_banana, wants_whistle;
    bool knows_arrival;     /* This is false after a rewind or a load, until the next room. */
    bool follows_other_key; /* The latest press came soon after a different direction. */
    enum direction arrived; /* the way that the player ran into the latest room, or NO_DIRECTION */
    enum direction last_way;
    int64_t pressed_at;    /* in hardware time */
    int64_t repeats_until; /* Until this time, another press of `last_way` counts as a repeat. */
};

void steering_press(struct steering *steering, const struct level *level, const struct world *world,
                    enum direction way, int64_t now);
void steering_stop(struct steering *steering);

/* Call this once before each tick. */
enum command steering_next(struct steering *steering, const struct level *level,
                           const struct world *world);

#endif
