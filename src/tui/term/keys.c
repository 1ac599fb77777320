#include "keys.h"

#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"

enum { BEL = 0x07, ESC = 0x1b, DEL = 0x7f, PASTE_BEGINS = 200, PASTE_ENDS = 201 };

static const uint32_t control_keys[' '] = {
    ['\b'] = KEYCODE_BACKSPACE, ['\t'] = KEYCODE_TAB,   ['\n'] = KEYCODE_ENTER,
    ['\f'] = KEYCODE_REDRAW,    ['\r'] = KEYCODE_ENTER,
};

/* By the last byte of a CSI or SS3 sequence. rxvt sends small letters for modified arrows. */
static const uint32_t letter_keys[DEL] = {
    ['A'] = KEYCODE_UP,        ['B'] = KEYCODE_DOWN,       ['C'] = KEYCODE_RIGHT,
    ['D'] = KEYCODE_LEFT,      ['a'] = KEYCODE_UP,         ['b'] = KEYCODE_DOWN,
    ['c'] = KEYCODE_RIGHT,     ['d'] = KEYCODE_LEFT,       ['E'] = KEYCODE_CENTRE,
    ['G'] = KEYCODE_CENTRE,    ['H'] = KEYCODE_HOME,       ['F'] = KEYCODE_END,
    ['Z'] = KEYCODE_SHIFT_TAB, ['O'] = KEYCODE_FOCUS_LOST,
};

/* By the number in ESC [ NUMBER ~. */
static const uint32_t numbered_keys[] = {
    [1] = KEYCODE_HOME,      [3] = KEYCODE_DELETE, [4] = KEYCODE_END, [5] = KEYCODE_PAGE_UP,
    [6] = KEYCODE_PAGE_DOWN, [7] = KEYCODE_HOME,   [8] = KEYCODE_END,
};

static void emit(struct key_decoder *decoder, uint32_t key)
{
    if (key == KEYCODE_NONE || decoder->pasting || decoder->is_late)
        return;
    if (decoder->queued < KEYS_AT_ONCE_MAX)
        decoder->queue[decoder->queued] = key;
    decoder->queued++;
}

static void enter(struct key_decoder *decoder, enum key_state state)
{
    decoder->state = state;
    decoder->pending_length = 0;
}

static void keep(struct key_decoder *decoder, uint8_t byte)
{
    if (decoder->pending_length < sizeof decoder->pending)
        decoder->pending[decoder->pending_length++] = (char)byte;
}

static struct span kept(const struct key_decoder *decoder)
{
    return (struct span){decoder->pending, decoder->pending_length};
}

/* Bytes that never make a character are dropped when the next one begins. */
static void read_text(struct key_decoder *decoder, uint8_t byte)
{
    const bool continues_character = (byte & 0xc0) == 0x80;
    if (!continues_character)
        enter(decoder, READING_TEXT);
    if (byte == DEL) {
        emit(decoder, KEYCODE_BACKSPACE);
    } else if (byte >= ' ') {
        keep(decoder, byte);
        struct span rest = kept(decoder);
        const uint32_t code = quote_next_visible(&rest);
        emit(decoder, rest.length == 0 ? code : KEYCODE_NONE);
    } else if (byte != '\n' || !decoder->after_return) {
        emit(decoder, control_keys[byte]);
    }
}

/* Any byte that starts no sequence is a key with Alt, which means nothing here. */
static void read_escape(struct key_decoder *decoder, uint8_t byte)
{
    if (byte == '[')
        enter(decoder, READING_CSI);
    else if (byte == 'O')
        enter(decoder, READING_SS3);
    else
        enter(decoder, byte && strchr("]PX^_", byte) ? READING_STRING : READING_TEXT);
}

/* In application mode the keypad's *+,-./ and digits arrive as the letters j to y. */
static uint32_t ss3_key(uint8_t last)
{
    if (last >= 'j' && last <= 'y')
        return (uint32_t)(last - 'j' + '*');
    return last == 'M' ? KEYCODE_ENTER : letter_keys[last];
}

/* Only the first parameter counts: the others are modifiers. */
static void finish_csi(struct key_decoder *decoder, struct span parameters, uint8_t last)
{
    uint64_t number = 1;
    if (parameters.length == 0 && (last == '[' || last == 'M')) {
        /* The Linux console's function keys and old mouse reports go on past their last byte. */
        decoder->state = READING_IGNORED;
        decoder->bytes_to_ignore = last == '[' ? 1 : 3;
    } else if (parameters.length > 0 &&
               !span_to_number(span_cut(&parameters, ';'), 1, PASTE_ENDS, &number)) {
        return;
    } else if (last != '~') {
        emit(decoder, number == 1 ? letter_keys[last] : KEYCODE_NONE);
    } else if (number >= PASTE_BEGINS) {
        decoder->pasting = number == PASTE_BEGINS;
    } else if (number < COUNT_OF(numbered_keys)) {
        emit(decoder, numbered_keys[number]);
    }
}

static void read_sequence(struct key_decoder *decoder, uint8_t byte)
{
    const enum key_state kind = decoder->state;
    const struct span parameters = kept(decoder);
    uint64_t number = 0;
    /* rxvt ends a shifted key with '$', where the standard would expect more. */
    const bool is_last = byte >= '@' || (byte == '$' && span_to_number(parameters, 1, 99, &number));
    if (byte < ' ' || byte >= DEL) {
        enter(decoder, READING_TEXT);
    } else if (!is_last) {
        keep(decoder, byte);
    } else {
        enter(decoder, READING_TEXT);
        if (kind == READING_SS3)
            emit(decoder, ss3_key(byte));
        else
            finish_csi(decoder, parameters, byte);
    }
}

static void read_byte(struct key_decoder *decoder, uint8_t byte)
{
    if (byte == ESC || decoder->state == READING_TEXT)
        decoder->is_late = false;
    if (byte == ESC) {
        emit(decoder, decoder->state == READING_ESCAPE ? KEYCODE_ESCAPE : KEYCODE_NONE);
        enter(decoder, READING_ESCAPE);
    } else if (decoder->state == READING_ESCAPE) {
        read_escape(decoder, byte);
    } else if (decoder->state == READING_CSI || decoder->state == READING_SS3) {
        read_sequence(decoder, byte);
    } else if (decoder->state == READING_STRING) {
        decoder->state = byte == BEL ? READING_TEXT : READING_STRING;
    } else if (decoder->state == READING_IGNORED) {
        decoder->state = --decoder->bytes_to_ignore == 0 ? READING_TEXT : READING_IGNORED;
    } else {
        read_text(decoder, byte);
    }
    decoder->after_return = byte == '\r';
}

static void expire_escape(struct key_decoder *decoder, int64_t now)
{
    if (now >= keys_deadline(decoder)) {
        emit(decoder, KEYCODE_ESCAPE);
        enter(decoder, READING_AFTER_ESCAPE);
    }
}

/* A lone 'O' after Esc is more likely typed with Caps Lock on. */
static bool is_late_remainder(struct span bytes)
{
    return span_skip(&bytes, "[") ||
           (bytes.length > 1 && (span_skip(&bytes, "O") || span_skip(&bytes, "]")));
}

void keys_feed(struct key_decoder *decoder, struct span bytes, int64_t now)
{
    expire_escape(decoder, now);
    if (now - decoder->fed_at > SEQUENCE_WAIT) {
        enter(decoder, READING_TEXT);
        decoder->pasting = false;
    }
    if (decoder->state == READING_AFTER_ESCAPE) {
        decoder->is_late = is_late_remainder(bytes);
        enter(decoder, decoder->is_late ? READING_ESCAPE : READING_TEXT);
    }
    decoder->fed_at = now;
    for (size_t i = 0; i < bytes.length; i++)
        read_byte(decoder, (uint8_t)bytes.start[i]);
    /* A tail does not prolong a burst, or a key held down after one would never get through. */
    if (decoder->queued > KEYS_AT_ONCE_MAX)
        decoder->burst_ends = now + BURST_WAIT;
    if (now < decoder->burst_ends)
        decoder->queued = 0;
}

uint32_t keys_next(struct key_decoder *decoder, int64_t now)
{
    if (decoder->queued == 0)
        expire_escape(decoder, now);
    if (decoder->queued == 0)
        return KEYCODE_NONE;
    const uint32_t key = decoder->queue[0];
    memmove(decoder->queue, decoder->queue + 1, --decoder->queued * sizeof key);
    return key;
}

int64_t keys_deadline(const struct key_decoder *decoder)
{
    const bool is_pending = decoder->state == READING_ESCAPE && !decoder->pasting;
    return is_pending ? decoder->fed_at + ESCAPE_WAIT : FOREVER;
}
