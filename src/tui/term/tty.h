/* The terminal device beneath curses, for what curses cannot do: give up on a terminal that has
 * stopped reading, and restore one from a signal handler. */
#ifndef MONKEYMAZE_TUI_TTY_H
#define MONKEYMAZE_TUI_TTY_H

#include <stdio.h>

#include "monkeymaze/base/error.h"

/* How long output may hold up quitting or suspending. Then an alarm calls tty_abandon_output. */
enum { TTY_PATIENCE_SECONDS = 1 };

/* Notes the shell's modes, and returns the stream that curses is to write to, until tty_close. */
FILE *tty_open(struct error *error);
void tty_close(void);

/* A job in the background is stopped here until it is in the foreground. False if a signal came
 * first. */
bool tty_await_foreground(void);

/* Keys arrive at once and unechoed, and Ctrl-S stops nothing. Until tty_give_back, tty_rescue
 * sends `farewell`, which is copied. */
void tty_take(const char *farewell);
void tty_give_back(void);

void tty_send(const char *bytes);

/* Keeps the program's last words from waiting for a terminal that takes no output. */
void tty_silence_if_stalled(void);

/* These two are safe in a signal handler. The first sends the stream to /dev/null, which frees a
 * write that is stuck. The second restores the terminal without curses and without waiting. */
void tty_abandon_output(void);
void tty_rescue(void);

#endif
