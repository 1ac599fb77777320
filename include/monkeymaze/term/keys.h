/* Decodes the bytes from a terminal into key and mouse events. Curses is not used for this, because
 * it knows only the sequences of one terminfo entry and passes any other on as letters, which the
 * game would run as commands. The caller supplies the time, so the decoder never reads or waits. It
 * owns no memory. */
#ifndef MONKEYMAZE_TERM_KEYS_H
#define MONKEYMAZE_TERM_KEYS_H

#include "monkeymaze/base/span.h"
#include "monkeymaze/clock/clock.h"
#include "monkeymaze/term/event.h"

/* A key is the code point of a visible character or a space, or one of these. */
enum keycode {
    KEYCODE_NONE = 0,
    KEYCODE_UP = 0x110000, /* This is the first number past Unicode. */
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT,
    KEYCODE_CENTRE, /* This is the keypad's 5 without Num Lock. */
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_ENTER,
    KEYCODE_TAB,
    KEYCODE_SHIFT_TAB,
    KEYCODE_BACKSPACE,
    KEYCODE_DELETE,
    KEYCODE_ESCAPE,
    KEYCODE_SAVE, /* This is Ctrl-S. */
    /* terminal_wait turns these two into EVENT_RESIZED and EVENT_INTERRUPTED. */
    KEYCODE_REDRAW, /* This is Ctrl-L. */
    KEYCODE_FOCUS_LOST,
};

/* An ESC byte that nothing follows for this long is the Esc key. */
#define ESCAPE_WAIT (50 * MILLISECOND)
#define ESCAPE_WAIT_MAX (2 * SECOND)

/* The rest of a sequence or of a bracketed paste may arrive this much later than that. */
#define SEQUENCE_WAIT (450 * MILLISECOND)

/* Input that arrives this soon after a burst is taken as the end of it, and is dropped too. */
#define BURST_WAIT (100 * MILLISECOND)

enum {
    /* More keys than this in one read are a burst, which is dropped because it was pasted and not
     * typed. Mouse reports do not count. */
    KEYS_AT_ONCE_MAX = 32,
    /* In a read of up to this many bytes, no mouse report is lost for lack of room. */
    KEYS_READ_MAX = 4096,
    /* The shortest report has six bytes, and the first may have begun in the previous read. */
    MOUSE_AT_ONCE_MAX = KEYS_READ_MAX / 6 + 1,
};

enum key_state {
    READING_TEXT,
    READING_ESCAPE,
    READING_AFTER_ESCAPE,  /* Esc was reported as a key, but it may have begun a slow sequence. */
    READING_AFTER_BRACKET, /* Esc and '[' were reported, but may have begun a slow mouse report. */
    READING_INTRODUCER,    /* ESC and a byte such as '[' begin a sequence if more bytes follow. */
    READING_SEQUENCE,      /* Parameters and a final byte follow ESC [ (CSI) or ESC O (SS3). */
    READING_STRING,        /* A reply from the terminal runs up to BEL, or ESC and a backslash. */
    READING_STRING_END,    /* An ESC has arrived inside such a reply. */
    READING_FUNCTION_KEY,  /* One letter follows ESC [ [ on the Linux console. */
    READING_X10_MOUSE,     /* Three bytes follow ESC [ M. */
};

struct key_decoder {
    int64_t escape_wait;
    enum key_state state;
    uint8_t introducer;
    char pending[24]; /* This holds a sequence's parameters, or the first bytes of a character. */
    size_t pending_length;
    bool after_return;
    bool pasting;
    bool has_extra_escape; /* Another ESC came before this sequence. It is Esc, or Alt in rxvt. */
    bool is_late; /* The start of this sequence was reported as a key, so the rest is dropped. */
    bool is_button_down;
    struct mouse button; /* This is the latest event of the left button. */
    int64_t fed_at;
    int64_t burst_ends;
    struct event queue[KEYS_AT_ONCE_MAX + MOUSE_AT_ONCE_MAX];
    size_t queued, taken;
    size_t key_count, mouse_count; /* These include the events that did not fit in the queue. */
};

/* `delay` is the value of ESCDELAY, in milliseconds. If it is NULL or not a number, the decoder
 * uses ESCAPE_WAIT. */
struct key_decoder keys_start(const char *delay);

/* Decodes the bytes of one read. Take out all the events before feeding the next read. */
void keys_feed(struct key_decoder *decoder, struct span bytes, int64_t now);

/* Returns the next EVENT_KEY or EVENT_MOUSE, or EVENT_TIMEOUT if there is none. */
struct event keys_next(struct key_decoder *decoder, int64_t now);

/* Returns the time at which a pending ESC byte becomes the Esc key, unless more bytes are fed.
 * Returns FOREVER if no ESC is pending. */
int64_t keys_deadline(const struct key_decoder *decoder);

#endif
