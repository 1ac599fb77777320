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
        if (rest.length == 0)
            emit(decoder, code);
    } else if (byte != '\n' || !decoder->after_return) {
        emit(decoder, control_keys[byte]);
    }
}

static void emit_extra_escape(struct key_decoder *decoder)
{
    if (decoder->has_extra_escape)
        emit(decoder, KEYCODE_ESCAPE);
    decoder->has_extra_escape = false;
}

static void emit_escapes(struct key_decoder *decoder)
{
    emit_extra_escape(decoder);
    emit(decoder, KEYCODE_ESCAPE);
}

static bool is_introducer(uint8_t byte)
{
    return byte != '\0' && strchr("[O]PX^_", byte) != NULL;
}

/* Alt with a key is sent as Esc and that key. tmux makes the same of the two typed quickly, so both
 * count. */
static void read_after_escape(struct key_decoder *decoder, uint8_t byte)
{
    enter(decoder, READING_TEXT);
    if (is_introducer(byte)) {
        decoder->state = READING_INTRODUCER;
        decoder->introducer = byte;
    } else if (byte == '\t') { /* as the Linux console sends it */
        emit_extra_escape(decoder);
        emit(decoder, KEYCODE_SHIFT_TAB);
    } else {
        emit_escapes(decoder);
        read_text(decoder, byte);
    }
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
    /* The Linux console's function keys and old mouse reports go on past their last byte. */
    if (parameters.length == 0 && (last == '[' || last == 'M')) {
        decoder->state = READING_IGNORED;
        decoder->bytes_to_ignore = last == '[' ? 1 : 3;
        return;
    }
    uint64_t number = 1;
    if (parameters.length > 0 &&
        !span_to_number(span_cut(&parameters, ';'), 1, PASTE_ENDS, &number))
        return;
    if (last == '~' && number >= PASTE_BEGINS)
        decoder->pasting = number == PASTE_BEGINS;
    else if (last == '~' && number < COUNT_OF(numbered_keys))
        emit(decoder, numbered_keys[number]);
    else if (number == 1)
        emit(decoder, letter_keys[last]);
}

/* Of the focus, the mouse or a paste. */
static bool is_report(struct span parameters, uint8_t last)
{
    return strchr("IOMm", last) != NULL || span_is(parameters, "200");
}

/* rxvt ends a shifted key with '$', where the standard would expect more. */
static bool ends_sequence(struct span parameters, uint8_t byte)
{
    uint64_t number = 0;
    return byte >= '@' || (byte == '$' && span_to_number(parameters, 1, 99, &number));
}

static void read_sequence(struct key_decoder *decoder, uint8_t byte)
{
    const bool is_ss3 = decoder->introducer == 'O';
    const struct span parameters = kept(decoder);
    const bool is_printable = byte >= ' ' && byte < DEL;
    if (is_printable && !ends_sequence(parameters, byte)) {
        keep(decoder, byte);
        return;
    }
    enter(decoder, READING_TEXT);
    if (!is_printable)
        return;
    /* Before a key an extra ESC is Alt, which changes nothing. Before a report it can only be Esc.
     */
    if (!is_ss3 && is_report(parameters, byte))
        emit_extra_escape(decoder);
    if (is_ss3)
        emit(decoder, ss3_key(byte));
    else
        finish_csi(decoder, parameters, byte);
}

/* What looked like the start of a sequence was typed. */
static void emit_typed_introducer(struct key_decoder *decoder)
{
    emit_escapes(decoder);
    emit(decoder, decoder->introducer);
    enter(decoder, READING_TEXT);
}

static void read_escape(struct key_decoder *decoder)
{
    if (decoder->state == READING_INTRODUCER)
        emit_typed_introducer(decoder);
    if (decoder->state == READING_STRING) {
        enter(decoder, READING_STRING_END);
        return;
    }
    decoder->is_late = false;
    if (decoder->state == READING_ESCAPE)
        emit_extra_escape(decoder);
    decoder->has_extra_escape = decoder->state == READING_ESCAPE;
    enter(decoder, READING_ESCAPE);
}

static void read_after_introducer(struct key_decoder *decoder, uint8_t byte)
{
    if (decoder->introducer == '[' || decoder->introducer == 'O') {
        enter(decoder, READING_SEQUENCE);
        read_sequence(decoder, byte);
    } else {
        emit_extra_escape(decoder);
        enter(decoder, READING_STRING);
    }
}

/* Any byte but ESC. */
static void read_byte(struct key_decoder *decoder, uint8_t byte)
{
    switch (decoder->state) {
    case READING_TEXT:
    case READING_AFTER_ESCAPE:
        decoder->is_late = false;
        read_text(decoder, byte);
        break;
    case READING_ESCAPE:
        read_after_escape(decoder, byte);
        break;
    case READING_INTRODUCER:
        read_after_introducer(decoder, byte);
        break;
    case READING_SEQUENCE:
        read_sequence(decoder, byte);
        break;
    case READING_STRING:
        if (byte == BEL)
            enter(decoder, READING_TEXT);
        break;
    case READING_STRING_END:
        if (byte == '\\')
            enter(decoder, READING_TEXT);
        else
            read_after_escape(decoder, byte);
        break;
    case READING_IGNORED:
        decoder->bytes_to_ignore--;
        if (decoder->bytes_to_ignore == 0)
            enter(decoder, READING_TEXT);
        break;
    }
}

static void expire_escape(struct key_decoder *decoder, int64_t now)
{
    if (now < keys_deadline(decoder))
        return;
    if (decoder->state == READING_INTRODUCER) {
        emit_typed_introducer(decoder);
    } else {
        emit_escapes(decoder);
        enter(decoder, READING_AFTER_ESCAPE);
    }
}

/* A lone 'O' after Esc is more likely typed with Caps Lock on. */
static bool is_late_remainder(struct span bytes)
{
    return span_skip(&bytes, "[") ||
           (bytes.length > 1 && (span_skip(&bytes, "O") || span_skip(&bytes, "]")));
}

struct key_decoder keys_start(const char *delay)
{
    uint64_t milliseconds = 0;
    if (!delay || !span_to_number(span_of(delay), 0, UINT32_MAX, &milliseconds))
        return (struct key_decoder){.escape_wait = ESCAPE_WAIT};
    const int64_t wait = (int64_t)milliseconds * MILLISECOND;
    return (struct key_decoder){.escape_wait = wait < ESCAPE_WAIT_MAX ? wait : ESCAPE_WAIT_MAX};
}

void keys_feed(struct key_decoder *decoder, struct span bytes, int64_t now)
{
    expire_escape(decoder, now);
    if (now - decoder->fed_at > decoder->escape_wait + SEQUENCE_WAIT) {
        enter(decoder, READING_TEXT);
        decoder->pasting = false;
    }
    if (decoder->state == READING_AFTER_ESCAPE) {
        decoder->is_late = is_late_remainder(bytes);
        enter(decoder, decoder->is_late ? READING_ESCAPE : READING_TEXT);
    }
    const bool was_in_string = decoder->state == READING_STRING;
    for (size_t i = 0; i < bytes.length; i++) {
        const uint8_t byte = (uint8_t)bytes.start[i];
        if (byte == ESC)
            read_escape(decoder);
        else
            read_byte(decoder, byte);
        decoder->after_return = byte == '\r';
    }
    /* Nothing prolongs a string, or keys typed into one that never ends would all be lost. */
    if (!was_in_string || decoder->state != READING_STRING)
        decoder->fed_at = now;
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
    decoder->queued--;
    memmove(decoder->queue, decoder->queue + 1, decoder->queued * sizeof key);
    return key;
}

int64_t keys_deadline(const struct key_decoder *decoder)
{
    const bool is_pending =
        decoder->state == READING_ESCAPE || decoder->state == READING_INTRODUCER;
    return is_pending && !decoder->pasting ? decoder->fed_at + decoder->escape_wait : FOREVER;
}
