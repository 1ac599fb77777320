/* Predicts what an echo would do, and chooses how far one press of the rewind key goes. Both play
 * the echo through the engine on a copy of the world, with a player who stands and waits. */
#ifndef MONKEYMAZE_GAME_DECOY_H
#define MONKEYMAZE_GAME_DECOY_H

#include "monkeymaze/game/game.h"

/* These are in order from the worst to the best. */
enum echo_effect {
    ECHO_UNAVAILABLE,   /* No echo can be sent. */
    ECHO_EXPOSES,       /* The player is hunted, or would be noticed while waiting. */
    ECHO_IDLE,          /* Nothing would come of it. */
    ECHO_NOTICED,       /* A monster would notice it or its whistle, but not hold it. */
    ECHO_PRESSES_PLATE, /* It would press a plate that the player is not on. */
    ECHO_HELD,          /* A monster would hold it. */
    ECHO_CLEARS_WAY,    /* The player could then also run up to that monster unnoticed. */
};

/* These bits are the things that an echo would do before it is held. It may do several. */
enum echo_deed {
    DEED_PRESSES_PLATE = 1,
    DEED_WHISTLES = 2,
    DEED_RAISES_ALARM = 4,
    DEED_DRAWS_MONSTER = 8,
};

struct echo_forecast {
    enum echo_effect effect;
    uint32_t held_at; /* the tick in which the hold would begin, or 0 */
    uint32_t deeds;   /* a bit for each enum echo_deed */
};

/* Returns whether the echo would do anything, and so is worth offering. */
static inline bool echo_helps(struct echo_forecast forecast)
{
    return forecast.effect >= ECHO_NOTICED || forecast.deeds != 0;
}

/* Forecasts the echo that is on offer now. */
struct echo_forecast decoy_forecast(const struct game *game);

struct rewind_plan {
    uint32_t ticks; /* It is within the allowance, and 0 if there is no rewind. */
    struct echo_forecast
        forecast; /* If the player is in trouble, this is for an echo from there. */
};

/* If the player is in trouble (see game_danger_start), this finds the latest place before it from
 * which a decoy works, or else one where it is safe to stand. Otherwise it goes back by
 * decoy_walk_to_plate, and by at least a second. */
struct rewind_plan decoy_plan_rewind(const struct game *game);

/* Returns the ticks since the player began the walk to the plate that they are on. A walk begins
 * after a stop of a second, a gem, the key or an echo. It returns 0 unless the player is out of
 * trouble, has unlimited rewind and an echo left, and has not just rewound. */
uint32_t decoy_walk_to_plate(const struct game *game);

#endif
