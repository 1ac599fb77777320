/* Turns presses of the rewind and step keys, which may be held, into ticks. A rewind is spread over
 * frames, so that the maze is seen to run backwards. */
#ifndef MONKEYMAZE_SCREENS_PLAY_REWINDER_H
#define MONKEYMAZE_SCREENS_PLAY_REWINDER_H

#include "monkeymaze/game/game.h"

enum { FORWARD_TICKS = TICKS_PER_SECOND / 2 }; /* for one press of the forward key */

/* Starts zeroed. Its times are hardware times. */
struct rewinder {
    uint32_t owed; /* ticks still to go back */
    uint32_t pace; /* ticks a frame */
    int64_t next_frame_at;
    int64_t pressed_at; /* the latest press, even if it was ignored */
    int64_t began_at;   /* the latest press that counted */
    int64_t moved_at;
};

/* Returns false if the run is at its start, or if the player has no rewind time left. */
bool rewinder_press(struct rewinder *rewinder, const struct game *game, int64_t now);

/* Goes back by one frame's worth if that is due, and returns whether it did. */
bool rewinder_advance(struct rewinder *rewinder, struct game *game, int64_t now);
void rewinder_finish(struct rewinder *rewinder, struct game *game, int64_t now);

/* Directions are ignored during a rewind and just after it, because the player is often still
 * pressing the one that got them caught. */
bool rewinder_ignores_directions(const struct rewinder *rewinder, int64_t now);

/* Starts zeroed. */
struct stepper {
    int64_t pressed_at; /* in hardware time */
    uint32_t repeats;   /* how many presses in a row have come at the rate of a held key */
};

/* Returns the ticks for one press of the step key. A tap is one tick, and a held key goes at least
 * at normal speed, however slowly the keyboard repeats. */
uint32_t stepper_press(struct stepper *stepper, int64_t now);

#endif
