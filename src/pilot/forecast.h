/* Where it will be dangerous, and when. Until they notice the player, creatures and echoes do not
 * depend on where the player goes, so one world without a player shows the future of every safe
 * route.
 *
 * Time is counted in strides: a stride is the ticks that the player takes for one room. */
#ifndef MONKEYMAZE_PILOT_FORECAST_H
#define MONKEYMAZE_PILOT_FORECAST_H

#include "monkeymaze/pilot/pilot.h"
#include "monkeymaze/world/sight.h"

/* Bits for what is known of one room at one stride, with the pilot's margin on either side. The
 * lowest four are the wall bits of its sides that a shut gate or light bars. */
enum outlook {
    OUTLOOK_DANGER = 16, /* a player there would be seen or touched */
    OUTLOOK_LOUD = 32,   /* a step there would be heard */
    OUTLOOK_KEY = 64,    /* the monkey rests there */
    OUTLOOK_MONSTER = 128,
};

struct forecast {
    const struct level *level;
    uint32_t without; /* as in an errand */
    struct world *world;
    struct flood *flood;
    struct budget *budget;
    uint32_t first_tick;
    uint32_t margin;       /* in strides */
    uint32_t strides;      /* whose rows are final */
    uint32_t row_count;    /* those and the next few */
    uint8_t *rows;         /* a byte for each room at each stride */
    uint8_t *latest;       /* the stride that is being simulated, without the margin */
    struct light *marked;  /* for each creature, the light that is in `latest` already */
    uint32_t monkey_since; /* the last tick at which it was not resting */
};

/* Stride 0 is the present of `world`, which is copied. */
struct forecast forecast_start(const struct level *level, const struct world *world,
                               uint32_t without, struct budget *budget);
void forecast_release(struct forecast *forecast);

/* Makes one more row final, which may move them all. */
void forecast_extend(struct forecast *forecast);

static inline uint8_t *forecast_row(const struct forecast *forecast, uint32_t stride)
{
    return forecast->rows + (size_t)stride * maze_room_count(forecast->level->maze);
}

#endif
