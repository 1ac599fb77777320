/* A console without a terminal, which plays a list of steps and then asks the screens to quit.
 * Before each step it lets animations and delayed keys finish, so time must not be running. */
#ifndef MONKEYMAZE_TESTS_UI_FAKE_CONSOLE_H
#define MONKEYMAZE_TESTS_UI_FAKE_CONSOLE_H

#include "monkeymaze/term/keys.h"
#include "monkeymaze/ui/ui.h"
#include "support/test.h"

struct console_step {
    enum { DO_END, DO_KEY, DO_REPEAT, DO_CLICK, DO_WHEEL, DO_SLEEP, DO_SEE, DO_NOT_SEE } kind;
    int64_t number;
    const char *text;
};

#define PRESS(key) ((struct console_step){DO_KEY, key, NULL})
#define REPEAT(key)                                                              \
    ((struct console_step){DO_REPEAT, key, NULL}) /* at once, as a held key does \
                                                   */
#define CLICK(text) ((struct console_step){DO_CLICK, 0, text})
#define WHEEL(direction) ((struct console_step){DO_WHEEL, direction, NULL})
#define SEE(text) ((struct console_step){DO_SEE, 0, text})
#define NOT_SEE(text) ((struct console_step){DO_NOT_SEE, 0, text})

/* Moves the calendar on by as long as the screen asked to sleep. It fails if that is for ever. */
#define SLEEP() ((struct console_step){DO_SLEEP, 0, NULL})

/* Returns a ui with an 80x24 window, reduced motion, and the time 2026-12-25 12:00 UTC. */
#define FAKE_UI(...)                                                      \
    fake_ui(test_keep(mem_copy((struct console_step[]){__VA_ARGS__, {0}}, \
                               sizeof((struct console_step[]){__VA_ARGS__, {0}}))))
struct ui fake_ui(const struct console_step *steps);

/* Fails if the screens closed before the last step. */
void fake_console_assert_done(void);

#endif
