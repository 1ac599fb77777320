/* Stops a key that is held down from confirming one screen after another.
 *
 * The game sees only key presses, and the first repeat of a held key looks like a second press.
 * What tells them apart is that further repeats follow quickly. So a second press of a confirming
 * key is delayed for REPEAT_GAP, and is dropped if another arrives in that time. */
#ifndef MONKEYMAZE_UI_HELD_KEY_H
#define MONKEYMAZE_UI_HELD_KEY_H

#include <stdbool.h>

#include "monkeymaze/clock/clock.h"
#include "monkeymaze/term/event.h"

#define REPEAT_DELAY (750 * MILLISECOND) /* Keyboards start to repeat sooner than this. */
#define REPEAT_GAP (120 * MILLISECOND)   /* They then repeat faster than this. */

/* Starts zeroed. All times are hardware times. */
struct held_key {
    uint32_t key; /* the latest key */
    int64_t pressed_at;
    enum { KEY_PRESSED, KEY_DELAYED, KEY_HELD } state;
    struct event queued; /* an event that arrived during the delay, and so comes after that key */
};

/* Returns the event to act on, which is EVENT_TIMEOUT if the key is delayed or dropped. Pass every
 * event through this, including timeouts. */
struct event held_key_filter(struct held_key *held, struct event event, bool confirms, int64_t now);

/* Shortens a wait so that it ends when a delayed key is due. */
int64_t held_key_patience(const struct held_key *held, int64_t patience, int64_t now);

/* Returns false if no event is queued. Call this before each wait. */
bool held_key_take_queued(struct held_key *held, struct event *event);

/* Call this after work during which keys were not read, so that the pause is not taken for a
 * release. */
void held_key_note_delay(struct held_key *held, int64_t now);

#endif
