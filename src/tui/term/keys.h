/* From a terminal's bytes to keys. Curses would know only the sequences in one terminfo entry, and
 * would hand over any other as letters, each of them a command. Time is passed in; nothing here
 * reads, waits or needs freeing. */
#ifndef MONKEYMAZE_TUI_KEYS_H
#define MONKEYMAZE_TUI_KEYS_H

#include "monkeymaze/base/span.h"
#include "monkeymaze/clock/clock.h"

/* A key is the code point of a visible character or a space, or one of these. */
enum keycode {
    KEYCODE_NONE = 0,
    KEYCODE_UP = 0x110000, /* the first number past Unicode */
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT,
    KEYCODE_CENTRE, /* the keypad's 5 without Num Lock */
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
    /* The terminal turns these two into events of their own. */
    KEYCODE_REDRAW, /* Ctrl-L */
    KEYCODE_FOCUS_LOST,
};

#define ESCAPE_WAIT (50 * MILLISECOND) /* after this, an ESC with nothing behind it is a key */
#define ESCAPE_WAIT_MAX (2 * SECOND)
#define SEQUENCE_WAIT \
    (450 * MILLISECOND)                /* the rest of a sequence or paste may be this much later */
#define BURST_WAIT (100 * MILLISECOND) /* what comes this soon after a burst is its tail */

enum { KEYS_AT_ONCE_MAX = 32 }; /* more in one read were not typed: they are a burst */

enum key_state {
    READING_TEXT,
    READING_ESCAPE,
    READING_AFTER_ESCAPE, /* Esc has been reported, but may have been the start of a sequence */
    READING_INTRODUCER,   /* ESC and a byte such as '[': a sequence, unless nothing follows */
    READING_SEQUENCE,     /* ESC [ (CSI) or ESC O (SS3), then parameters and a last byte */
    READING_STRING,       /* a terminal's reply, which BEL or ESC and a backslash ends */
    READING_STRING_END,   /* after that ESC */
    READING_IGNORED,
};

struct key_decoder {
    int64_t escape_wait;
    enum key_state state;
    uint8_t introducer;
    char pending[16]; /* a sequence's parameters, or the start of a character */
    size_t pending_length;
    int bytes_to_ignore;
    bool after_return;
    bool pasting;
    bool has_extra_escape; /* one came before this sequence's own: Esc, or else rxvt's Alt */
    bool is_late; /* this sequence's ESC was taken for a key, so the rest counts for nothing */
    int64_t fed_at;
    int64_t burst_ends;
    uint32_t queue[KEYS_AT_ONCE_MAX];
    size_t queued; /* counts on past the queue's end during a burst */
};

/* `delay` is the value of ESCDELAY, in milliseconds. If it is NULL or no number, the decoder waits
 * for ESCAPE_WAIT. */
struct key_decoder keys_start(const char *delay);

/* Takes the bytes of one read. Take all the keys out before the next. */
void keys_feed(struct key_decoder *decoder, struct span bytes, int64_t now);

/* The next key, or KEYCODE_NONE. */
uint32_t keys_next(struct key_decoder *decoder, int64_t now);

/* When keys_next will have a lone Esc unless more is fed; FOREVER if none is pending. */
int64_t keys_deadline(const struct key_decoder *decoder);

#endif
