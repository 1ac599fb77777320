/* Spreads a rewind over frames, so that the maze is seen to run backwards. */
#ifndef MONKEYMAZE_SCREENS_PLAY_REWINDER_H
#define MONKEYMAZE_SCREENS_PLAY_REWINDER_H

#include "monkeymaze/game/game.h"

/* Starts zeroed. Its times are hardware times. */
struct rewinder {
    uint32_t owed; /* ticks still to go back */
    uint32_t pace; /* ticks a frame */
    int64_t next_frame_at;
    int64_t pressed_at; /* the key, even if that was ignored */
    int64_t began_at;   /* the latest press that counted */
    int64_t moved_at;
};

/* False if there is nothing to rewind, or nothing to pay with. */
bool rewinder_press(struct rewinder *rewinder, const struct game *game, int64_t now);

/* Goes back by one frame's worth if that is due, and returns whether it did. */
bool rewinder_advance(struct rewinder *rewinder, struct game *game, int64_t now);
void rewinder_finish(struct rewinder *rewinder, struct game *game, int64_t now);

/* Players are still pressing the direction that got them caught. */
bool rewinder_ignores_directions(const struct rewinder *rewinder, int64_t now);

#endif
