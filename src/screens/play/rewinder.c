#include "rewinder.h"

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/clock/scheduler.h"
#include "monkeymaze/game/decoy.h"

enum { PACE_MIN = 3, FRAMES_MAX = 50, SINGLE_STEPS = 5 };

#define IGNORING_TIME (400 * MILLISECOND)
/* How long it takes to show a second going back. */
#define ONE_PRESS_TIME (TICKS_PER_SECOND / PACE_MIN * FRAME_BUDGET)

/* A longer gap means separate presses, and a shorter one means keys that were typed ahead and
 * arrived together. */
static bool is_held(int64_t gap)
{
    return gap > 5 * MILLISECOND && gap < 100 * MILLISECOND;
}

bool rewinder_press(struct rewinder *rewinder, const struct game *game, int64_t now)
{
    /* A held key repeats faster than the rewind is shown. The extra repeats are ignored, so that
     * the rewind stops when the key is released. */
    const bool is_too_soon = is_held(now - rewinder->pressed_at) &&
                             (rewinder->owed > 0 || now - rewinder->began_at < ONE_PRESS_TIME);
    rewinder->pressed_at = now;
    const uint32_t most = smaller(recording_world(game->run)->tick, game_rewind_left(game));
    if (is_too_soon)
        return most > 0;
    const uint32_t reach = rewinder->owed > 0 ? TICKS_PER_SECOND : decoy_plan_rewind(game).ticks;
    rewinder->owed = smaller(rewinder->owed + reach, most);
    rewinder->pace = larger(PACE_MIN, rewinder->owed / FRAMES_MAX);
    rewinder->began_at = now;
    return rewinder->owed > 0;
}

static void go_back(struct rewinder *rewinder, struct game *game, uint32_t ticks, int64_t now)
{
    game_step_back(game, ticks);
    rewinder->owed -= ticks;
    rewinder->moved_at = now;
    rewinder->next_frame_at = now + FRAME_BUDGET;
}

bool rewinder_advance(struct rewinder *rewinder, struct game *game, int64_t now)
{
    if (rewinder->owed == 0 || now < rewinder->next_frame_at)
        return false;
    go_back(rewinder, game, smaller(rewinder->pace, rewinder->owed), now);
    return true;
}

void rewinder_finish(struct rewinder *rewinder, struct game *game, int64_t now)
{
    if (rewinder->owed > 0)
        go_back(rewinder, game, rewinder->owed, now);
}

bool rewinder_ignores_directions(const struct rewinder *rewinder, int64_t now)
{
    return rewinder->owed > 0 ||
           (rewinder->moved_at > 0 && now - rewinder->moved_at < IGNORING_TIME);
}

uint32_t stepper_press(struct stepper *stepper, int64_t now)
{
    const int64_t gap = now - stepper->pressed_at;
    stepper->pressed_at = now;
    stepper->repeats = is_held(gap) ? stepper->repeats + 1 : 0;
    return stepper->repeats < SINGLE_STEPS ? 1 : (uint32_t)((gap + TICK_TIME - 1) / TICK_TIME);
}
