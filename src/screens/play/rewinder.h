/* Spreads a rewind over frames, so that the maze is seen to run backwards. */
#ifndef MONKEYMAZE_SCREENS_PLAY_REWINDER_H
#define MONKEYMAZE_SCREENS_PLAY_REWINDER_H

#include "monkeymaze/game/game.h"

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

#endif
