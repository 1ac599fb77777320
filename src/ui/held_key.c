#include "monkeymaze/ui/held_key.h"

static const struct event nothing = {.kind = EVENT_TIMEOUT};

static struct event filter_during_delay(struct held_key *held, struct event event, int64_t now)
{
    if (event.kind == EVENT_KEY && event.key == held->key) {
        held->state = KEY_HELD;
        held->pressed_at = now;
        return nothing;
    }
    const bool is_input = event.kind == EVENT_KEY || event.kind == EVENT_MOUSE;
    if (!is_input && now - held->pressed_at < REPEAT_GAP)
        return event;
    held->state = KEY_PRESSED;
    held->queued = event;
    return (struct event){.kind = EVENT_KEY, .key = held->key};
}

struct event held_key_filter(struct held_key *held, struct event event, bool confirms, int64_t now)
{
    if (held->state == KEY_DELAYED)
        return filter_during_delay(held, event, now);
    if (event.kind != EVENT_KEY)
        return event;
    const int64_t gap = now - held->pressed_at;
    const bool may_be_repeat = confirms && event.key == held->key && gap < REPEAT_DELAY;
    held->key = event.key;
    held->pressed_at = now;
    if (!may_be_repeat) {
        held->state = KEY_PRESSED;
        return event;
    }
    if (held->state != KEY_HELD || gap >= REPEAT_GAP)
        held->state = KEY_DELAYED;
    return nothing;
}

int64_t held_key_patience(const struct held_key *held, int64_t patience, int64_t now)
{
    const int64_t left = held->pressed_at + REPEAT_GAP - now;
    if (held->state != KEY_DELAYED || left >= patience)
        return patience;
    return left > 0 ? left : 0;
}

bool held_key_take_queued(struct held_key *held, struct event *event)
{
    *event = held->queued;
    held->queued = nothing;
    return event->kind != EVENT_TIMEOUT;
}

void held_key_note_delay(struct held_key *held, int64_t now)
{
    if (held->state != KEY_DELAYED)
        held->pressed_at = now;
}
