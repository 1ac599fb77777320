/* Controls the terminal device directly, for two things that curses cannot do: giving up on a
 * terminal that has stopped reading, and restoring a terminal from a signal handler. */
#ifndef MONKEYMAZE_TERM_TTY_H
#define MONKEYMAZE_TERM_TTY_H

#include <stdio.h>

#include "monkeymaze/base/error.h"

/* Blocked output may delay quitting or suspending for this long. After that, an alarm calls
 * tty_abandon_output. */
enum { TTY_PATIENCE_SECONDS = 1 };

/* Saves the shell's terminal modes, and returns the stream that curses must write to. The stream is
 * valid until tty_close. */
FILE *tty_open(struct error *error);
void tty_close(void);

/* If the game is a background job, this stops it until it is in the foreground. Returns false if a
 * signal interrupted the wait. */
bool tty_await_foreground(void);

/* Turns off line buffering, echo and flow control. It also copies `restore_sequence`, which
 * tty_rescue sends if it is called before tty_give_back. */
void tty_take(const char *restore_sequence);
void tty_give_back(void);

void tty_send(const char *bytes);

/* Redirects standard output and standard error to /dev/null if they are blocked, so that the
 * messages printed on exit cannot hang the program. */
void tty_silence_if_stalled(void);

/* These two are safe in a signal handler. The first redirects the stream to /dev/null, which ends a
 * blocked write. The second restores the terminal without curses and without blocking. */
void tty_abandon_output(void);
void tty_rescue(void);

#endif
