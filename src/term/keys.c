#include "monkeymaze/term/keys.h"

#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/utf8.h"

enum { BEL = 0x07, ESC = 0x1b, DEL = 0x7f, PASTE_BEGINS = 200, PASTE_ENDS = 201 };

/* Both forms of mouse report use these button codes. */
enum {
    BUTTON_LEFT = 0,
    BUTTON_X10_RELEASE = 3,
    BUTTON_MODIFIERS = 4 | 8 | 16, /* Shift, Alt and Ctrl each add one of these bits. */
    BUTTON_LEFT_DRAG = 32,
    BUTTON_WHEEL_UP = 64,
    BUTTON_WHEEL_DOWN = 65,
};

static const uint32_t control_keys[' '] = {
    ['\b'] = KEYCODE_BACKSPACE, ['\t'] = KEYCODE_TAB,   ['\n'] = KEYCODE_ENTER,
    ['\f'] = KEYCODE_REDRAW,    ['\r'] = KEYCODE_ENTER, ['S' - '@'] = KEYCODE_SAVE,
};

/* This table is indexed by the final byte of a CSI or SS3 sequence. rxvt sends lower-case letters
 * for arrows with a modifier. */
static const uint32_t letter_keys[DEL] = {
    ['A'] = KEYCODE_UP,        ['B'] = KEYCODE_DOWN,       ['C'] = KEYCODE_RIGHT,
    ['D'] = KEYCODE_LEFT,      ['a'] = KEYCODE_UP,         ['b'] = KEYCODE_DOWN,
    ['c'] = KEYCODE_RIGHT,     ['d'] = KEYCODE_LEFT,       ['E'] = KEYCODE_CENTRE,
    ['G'] = KEYCODE_CENTRE,    ['H'] = KEYCODE_HOME,       ['F'] = KEYCODE_END,
    ['Z'] = KEYCODE_SHIFT_TAB, ['O'] = KEYCODE_FOCUS_LOST,
};

/* This table is indexed by the number in ESC [ NUMBER ~. */
static const uint32_t numbered_keys[] = {
    [1] = KEYCODE_HOME,      [3] = KEYCODE_DELETE, [4] = KEYCODE_END, [5] = KEYCODE_PAGE_UP,
    [6] = KEYCODE_PAGE_DOWN, [7] = KEYCODE_HOME,   [8] = KEYCODE_END,
};

static bool is_discarding(const struct key_decoder *decoder)
{
    return decoder->pasting || decoder->is_late;
}

static void emit(struct key_decoder *decoder, uint32_t key)
{
    if (key == KEYCODE_NONE || is_discarding(decoder))
        return;
    if (decoder->key_count < KEYS_AT_ONCE_MAX)
        decoder->queue[decoder->queued++] = (struct event){.kind = EVENT_KEY, .key = key};
    decoder->key_count++;
}

static void emit_mouse(struct key_decoder *decoder, struct mouse mouse)
{
    if (decoder->mouse_count < MOUSE_AT_ONCE_MAX)
        decoder->queue[decoder->queued++] = (struct event){.kind = EVENT_MOUSE, .mouse = mouse};
    decoder->mouse_count++;
}

static void empty_queue(struct key_decoder *decoder)
{
    decoder->queued = 0;
    decoder->taken = 0;
    decoder->key_count = 0;
    decoder->mouse_count = 0;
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

/* An incomplete UTF-8 character is dropped when the next character begins. */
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
        const uint32_t code = utf8_next_visible(&rest);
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

/* Terminals send Alt with a key as ESC and that key. tmux sends the same bytes when Esc and the key
 * are typed quickly, so both keys are reported. */
static void read_after_escape(struct key_decoder *decoder, uint8_t byte)
{
    enter(decoder, READING_TEXT);
    if (is_introducer(byte)) {
        decoder->state = READING_INTRODUCER;
        decoder->introducer = byte;
    } else if (byte == '\t') { /* The Linux console sends Shift-Tab as ESC and Tab. */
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

/* A negative `x` or `y` means that the terminal could not report the position. A release is then
 * placed where the button was last seen, so that the drag still ends. */
static void read_mouse(struct key_decoder *decoder, int button, bool is_release, int x, int y)
{
    const bool has_position = x >= 0 && y >= 0;
    if (is_discarding(decoder) || (!has_position && !is_release))
        return;
    if (!is_release && (button == BUTTON_WHEEL_UP || button == BUTTON_WHEEL_DOWN)) {
        const bool is_up = button == BUTTON_WHEEL_UP;
        emit_mouse(decoder, (struct mouse){is_up ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN, x, y});
        return;
    }
    if (button == BUTTON_LEFT && !is_release)
        decoder->button.action = MOUSE_PRESS;
    else if (button == BUTTON_LEFT && decoder->is_button_down)
        decoder->button.action = MOUSE_RELEASE;
    else if (button == BUTTON_LEFT_DRAG && !is_release && decoder->is_button_down)
        decoder->button.action = MOUSE_DRAG;
    else
        return;
    decoder->is_button_down = !is_release;
    if (has_position)
        decoder->button = (struct mouse){decoder->button.action, x, y};
    emit_mouse(decoder, decoder->button);
}

/* Takes the next number from a list such as "0;12;5". Returns -1 if it is not a valid number. */
static int next_parameter(struct span *parameters)
{
    uint64_t number = 0;
    return span_to_number(span_cut(parameters, ';'), 0, INT16_MAX, &number) ? (int)number : -1;
}

/* An SGR report is ESC [ < BUTTON ; COLUMN ; ROW and then M, or m for a release. Columns and rows
 * count from 1. */
static void finish_sgr_mouse(struct key_decoder *decoder, struct span parameters, uint8_t last)
{
    const int button = next_parameter(&parameters) & ~BUTTON_MODIFIERS;
    const int column = next_parameter(&parameters);
    const int row = next_parameter(&parameters);
    read_mouse(decoder, button, last == 'm', column - 1, row - 1);
}

/* An X10 report is ESC [ M and three bytes: the button, the column and the row, each plus 32. It
 * does not say which button was released. xterm sends a zero byte for a column or row past 223. */
static void read_x10_mouse(struct key_decoder *decoder, uint8_t byte)
{
    keep(decoder, byte);
    if (decoder->pending_length < 3)
        return;
    const uint8_t *bytes = (const uint8_t *)decoder->pending;
    const int button = (bytes[0] - 32) & ~BUTTON_MODIFIERS;
    const bool is_release = button == BUTTON_X10_RELEASE;
    read_mouse(decoder, is_release ? BUTTON_LEFT : button, is_release, bytes[1] - 33,
               bytes[2] - 33);
    enter(decoder, READING_TEXT);
}

/* Only the first parameter identifies a key. The others are modifiers, which are ignored. */
static void finish_csi(struct key_decoder *decoder, struct span parameters, uint8_t last)
{
    /* The Linux console's function keys and X10 mouse reports have more bytes after the final one.
     */
    if (parameters.length == 0 && (last == '[' || last == 'M')) {
        enter(decoder, last == '[' ? READING_FUNCTION_KEY : READING_X10_MOUSE);
        return;
    }
    if ((last == 'M' || last == 'm') && span_skip(&parameters, "<")) {
        finish_sgr_mouse(decoder, parameters, last);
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

/* Returns whether the sequence reports the focus, the mouse or the start of a paste. */
static bool is_report(struct span parameters, uint8_t last)
{
    return strchr("IOMm", last) != NULL || span_is(parameters, "200");
}

/* rxvt ends a shifted key with '$', although that is not a final byte in the standard. */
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
    /* An extra ESC before a key means Alt, which is ignored. Before a report it can only be the Esc
     * key. */
    if (!is_ss3 && is_report(parameters, byte))
        emit_extra_escape(decoder);
    if (is_ss3)
        emit(decoder, ss3_key(byte));
    else
        finish_csi(decoder, parameters, byte);
}

/* Reports ESC and the byte after it as two keys, because no sequence followed them. */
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

/* Handles every byte except ESC, which read_escape handles. */
static void read_byte(struct key_decoder *decoder, uint8_t byte)
{
    switch (decoder->state) {
    case READING_TEXT:
    case READING_AFTER_ESCAPE:
    case READING_AFTER_BRACKET:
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
    case READING_FUNCTION_KEY:
        enter(decoder, READING_TEXT);
        break;
    case READING_X10_MOUSE:
        read_x10_mouse(decoder, byte);
        break;
    }
}

static void expire_escape(struct key_decoder *decoder, int64_t now)
{
    if (now < keys_deadline(decoder))
        return;
    if (decoder->state == READING_INTRODUCER) {
        emit_typed_introducer(decoder);
        if (decoder->introducer == '[')
            enter(decoder, READING_AFTER_BRACKET);
    } else {
        emit_escapes(decoder);
        enter(decoder, READING_AFTER_ESCAPE);
    }
}

/* Returns whether the bytes look like the rest of a sequence whose ESC came earlier. A single 'O'
 * does not count, because it was more likely typed with Caps Lock on. */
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
    } else if (decoder->state == READING_AFTER_BRACKET) {
        decoder->is_late = bytes.length > 1 && (bytes.start[0] == '<' || bytes.start[0] == 'M');
        enter(decoder, decoder->is_late ? READING_SEQUENCE : READING_TEXT);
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
    /* More bytes do not extend the time limit of a terminal's reply. Otherwise a reply that never
     * ends would swallow keys for as long as the player types. */
    if (!was_in_string || decoder->state != READING_STRING)
        decoder->fed_at = now;
    /* Only a large read extends a burst. Otherwise a key that is held down after a paste would
     * never get through. */
    if (decoder->key_count > KEYS_AT_ONCE_MAX)
        decoder->burst_ends = now + BURST_WAIT;
    if (now < decoder->burst_ends)
        empty_queue(decoder);
}

struct event keys_next(struct key_decoder *decoder, int64_t now)
{
    /* The caller does not read while events are queued, so that time must not count against a
     * sequence that the last read cut in two. */
    if (decoder->queued > 0)
        decoder->fed_at = now;
    else
        expire_escape(decoder, now);
    if (decoder->queued == 0)
        return (struct event){.kind = EVENT_TIMEOUT};
    const struct event event = decoder->queue[decoder->taken++];
    if (decoder->taken == decoder->queued)
        empty_queue(decoder);
    return event;
}

int64_t keys_deadline(const struct key_decoder *decoder)
{
    const bool is_pending =
        decoder->state == READING_ESCAPE || decoder->state == READING_INTRODUCER;
    return is_pending && !decoder->pasting ? decoder->fed_at + decoder->escape_wait : FOREVER;
}
