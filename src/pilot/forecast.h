/* Where it will be dangerous, and when. Until they notice the player, creatures do not depend on
 * what the player does, so one world in which nobody moves shows the future of every safe route.
 *
 * Time is counted in strides: a stride is the ticks that the player takes for one room. */
#ifndef MONKEYMAZE_PILOT_FORECAST_H
#define MONKEYMAZE_PILOT_FORECAST_H

#include "monkeymaze/pilot/pilot.h"

/* What is known of one room at one stride, with the pilot's margin on either side. These are bits.
 */
enum outlook {
    OUTLOOK_DANGER = 1, /* a player there would be seen or touched */
    OUTLOOK_LOUD = 2,   /* a step there would be heard */
    OUTLOOK_KEY = 4,    /* the monkey rests there */
    OUTLOOK_FREE = 8,   /* the first bit that the forecast leaves to its reader */
};

struct forecast {
    const struct level *level;
    struct world *world;
    struct flood *flood;
    uint32_t margin;       /* in strides */
    uint32_t strides;      /* whose rows are final */
    uint32_t row_count;    /* those and the next few */
    uint8_t *rows;         /* a byte for each room at each stride */
    uint8_t *latest;       /* the stride that is being simulated, without the margin */
    uint32_t monkey_since; /* the last tick at which it was not resting, or 0 */
};

struct forecast forecast_start(const struct level *level);
void forecast_release(struct forecast *forecast);

/* Makes one more row final, which may move them all. Returns the nodes that it took. */
uint64_t forecast_extend(struct forecast *forecast);

static inline uint8_t *forecast_row(const struct forecast *forecast, uint32_t stride)
{
    return forecast->rows + (size_t)stride * maze_room_count(forecast->level->maze);
}

#endif
