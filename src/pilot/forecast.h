/* The forecast says which rooms will be dangerous at which times. Creatures do not depend on the
 * player until they notice the player, so one simulation without a player is valid for every
 * unnoticed route.
 *
 * Time is counted in strides. A stride is the number of ticks that the player takes to cross one
 * room. */
#ifndef MONKEYMAZE_PILOT_FORECAST_H
#define MONKEYMAZE_PILOT_FORECAST_H

#include "monkeymaze/pilot/pilot.h"
#include "monkeymaze/world/light.h"

/* These bits describe one room at one stride, including the pilot's margin before and after it. The
 * lowest four are the wall bits of the sides through which a body cannot leave. */
enum outlook {
    OUTLOOK_DANGER = 16, /* A player there would be seen or touched. */
    OUTLOOK_LOUD = 32,   /* A step there would be heard. */
    OUTLOOK_MONSTER = 64,
    /* This value multiplied by a side's wall bit means that light falls between the middle of the
     * room and that side. */
    OUTLOOK_LIT_WAY = 256,
};

typedef uint16_t outlook_bits;

/* An opening that a body cannot always pass. */
struct barrier {
    uint32_t room;
    enum direction way;
};

/* The light and the earshot of one monster that were last marked in `latest`. */
struct marked {
    uint64_t light; /* its light_key, or 0 */
    uint32_t earshot_room;
};

struct forecast {
    const struct level *level;
    uint32_t without; /* as in struct solve_request */
    struct world *world;
    struct flood *flood;
    struct budget *budget;
    uint32_t first_tick;
    uint32_t margin;       /* in strides */
    uint32_t strides;      /* the number of rows that are final */
    uint32_t row_count;    /* the final rows and the next few */
    outlook_bits *rows;    /* for each room at each stride */
    outlook_bits *latest;  /* the stride that is being simulated, without the margin */
    struct marked *marked; /* for each creature */
    uint32_t monkey_since; /* the last tick at which it was not resting */
    uint32_t *key_rooms;   /* for each final stride, the room where the monkey rests, or NO_ROOM */
    struct barrier *barriers;
    uint32_t barrier_count;
};

/* Stride 0 is the current tick of `world`, which is copied. The budget must have a light cache. */
struct forecast forecast_start(const struct level *level, const struct world *world,
                               uint32_t without, struct budget *budget);
void forecast_release(struct forecast *forecast);

/* Makes one more row final. This invalidates pointers to rows. */
void forecast_extend(struct forecast *forecast);

static inline outlook_bits *forecast_row(const struct forecast *forecast, uint32_t stride)
{
    return forecast->rows + (size_t)stride * maze_room_count(forecast->level->maze);
}

#endif
