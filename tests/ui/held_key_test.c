/* Tests that a held key confirms only once, and that separate presses all count. */
#include "monkeymaze/ui/held_key.h"
#include "support/test.h"

/* Runs a loop as the ui does, with the key 'e' arriving at each of those milliseconds, and counts
 * how often it gets through. */
static int count_presses(const int64_t *times, size_t count, bool confirms)
{
    struct held_key held = {0};
    int presses = 0;
    int64_t now = 10 * SECOND;
    for (size_t next = 0;;) {
        const int64_t due = next < count ? 10 * SECOND + times[next] * MILLISECOND : FOREVER;
        const int64_t patience = held_key_patience(&held, FOREVER, now);
        struct event event = {.kind = EVENT_TIMEOUT};
        if (patience == FOREVER && next == count)
            return presses;
        if (patience < due - now) {
            now += patience;
        } else {
            now = due;
            event = (struct event){.kind = EVENT_KEY, .key = 'e'};
            next++;
        }
        presses += held_key_filter(&held, event, confirms, now).kind == EVENT_KEY;
    }
}

/* The defaults of X11, macOS, Windows, and a slow Linux console. */
static const struct {
    int64_t delay, gap;
} keyboards[] = {{660, 40}, {500, 83}, {250, 33}, {250, 100}};

TEST_EACH(a_held_key_confirms_once_and_again_after_it_is_released, COUNT_OF(keyboards))
{
    int64_t times[22] = {0};
    for (int64_t i = 1; i <= 20; i++)
        times[i] = keyboards[_i].delay + (i - 1) * keyboards[_i].gap;
    times[21] = times[20] + 200;
    ck_assert_int_eq(count_presses(times, 21, true), 1);
    ck_assert_int_eq(count_presses(times, 22, true), 2);
    ck_assert_int_eq(count_presses(times, 21, false), 21);
}

TEST(quick_presses_by_a_finger_all_count)
{
    const int64_t times[] = {0, 150, 300, 480, 1000};
    ck_assert_int_eq(count_presses(times, COUNT_OF(times), true), 5);
}

TEST(a_key_that_arrives_during_the_delay_keeps_its_order)
{
    struct held_key held = {0};
    struct event event = {.kind = EVENT_KEY, .key = 'e'};
    held_key_filter(&held, event, true, SECOND);
    ck_assert_int_eq(held_key_filter(&held, event, true, SECOND + 1).kind, EVENT_TIMEOUT);
    event.key = 'x';
    ck_assert_int_eq(held_key_filter(&held, event, false, SECOND + 2).key, 'e');
    ck_assert(held_key_take_queued(&held, &event) && event.key == 'x');
    ck_assert(!held_key_take_queued(&held, &event));
}
