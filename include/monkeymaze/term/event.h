/* The one type in which screens receive keys, the mouse and changes to the terminal. */
#ifndef MONKEYMAZE_TERM_EVENT_H
#define MONKEYMAZE_TERM_EVENT_H

#include <stdint.h>

enum event_kind {
    EVENT_TIMEOUT, /* Nothing happened in the time allowed. */
    EVENT_KEY,
    EVENT_MOUSE,
    /* The canvas is new and blank, so draw everything. Its size may be the same as before. */
    EVENT_RESIZED,
    /* The game is back from Ctrl-Z or has lost the focus. Stop the clock before the next frame. */
    EVENT_INTERRUPTED,
    /* A signal or a hang-up asks the game to quit, and every later wait returns this too. Save,
     * close the terminal, and call terminal_reraise. */
    EVENT_QUIT,
};

/* Only the left button and the wheel are reported. A drag or a release always follows a press. The
 * release can be lost, for example across Ctrl-Z, so a press may follow another press. */
enum mouse_action { MOUSE_PRESS, MOUSE_DRAG, MOUSE_RELEASE, MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN };

struct mouse {
    enum mouse_action action;
    int x, y; /* The top left cell is (0, 0). The position may be outside the canvas. */
};

struct event {
    enum event_kind kind;
    uint32_t key;       /* For EVENT_KEY, this is a character or an enum keycode. */
    struct mouse mouse; /* This is set for EVENT_MOUSE. */
};

#endif
