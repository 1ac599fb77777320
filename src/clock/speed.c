#include <string.h>

#include "monkeymaze/clock/clock.h"

static const struct {
    const char *name;
    int64_t scale;
} speeds[SPEED_COUNT] = {
    [SPEED_EIGHTH] = {"0.125x", SCALE_ONE / 8},
    [SPEED_QUARTER] = {"0.25x", SCALE_ONE / 4},
    [SPEED_HALF] = {"0.5x", SCALE_ONE / 2},
    [SPEED_NORMAL] = {"1x", SCALE_ONE},
    [SPEED_DOUBLE] = {"2x", INT64_C(2) * SCALE_ONE},
    [SPEED_QUADRUPLE] = {"4x", INT64_C(4) * SCALE_ONE},
};

const char *speed_name(enum speed speed)
{
    return speeds[speed].name;
}

int64_t speed_scale(enum speed speed)
{
    return speeds[speed].scale;
}

/* Moves `*text` to the significant digits and returns their length. For example, "0.50x" gives
 * ".5". It does not use strtod, whose decimal point depends on the locale. */
static size_t significant_part(const char **text)
{
    *text += strspn(*text, "0");
    size_t length = strlen(*text);
    if (length > 0 && strchr("xX", (*text)[length - 1]))
        length--;
    const char *point = memchr(*text, '.', length);
    if (!point)
        return length;
    while ((*text)[length - 1] == '0')
        length--;
    if (*text + length - 1 == point)
        length--;
    return length;
}

bool speed_parse(const char *text, enum speed *speed)
{
    const size_t length = significant_part(&text);
    for (enum speed candidate = 0; candidate < SPEED_COUNT; candidate++) {
        const char *name = speeds[candidate].name;
        const size_t name_length = significant_part(&name);
        if (name_length == length && memcmp(name, text, length) == 0) {
            *speed = candidate;
            return true;
        }
    }
    return false;
}

enum speed clock_speed(const struct clock *clock)
{
    enum speed speed = SPEED_EIGHTH;
    while (speed < SPEED_QUADRUPLE && speeds[speed].scale < clock->scale)
        speed++;
    return speed;
}

void clock_shift_speed(struct clock *clock, int steps)
{
    int speed = (int)clock_speed(clock) + steps;
    if (speed < SPEED_EIGHTH)
        speed = SPEED_EIGHTH;
    if (speed > SPEED_QUADRUPLE)
        speed = SPEED_QUADRUPLE;
    clock_set_scale(clock, speeds[speed].scale);
}
