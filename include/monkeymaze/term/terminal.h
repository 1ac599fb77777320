/* The interface to the terminal: it shows a canvas and returns events. While the terminal is open,
 * exit() and crashes also restore it, and terminal_wait handles Ctrl-Z. */
#ifndef MONKEYMAZE_TERM_TERMINAL_H
#define MONKEYMAZE_TERM_TERMINAL_H

#include <stdio.h>

#include "monkeymaze/render/canvas.h"
#include "monkeymaze/term/event.h"
#include "monkeymaze/term/keys.h"

/* Takes over the screen, and sets LC_CTYPE from the environment. A terminal without colours always
 * gets the mono theme. If this fails, there is nothing to close. */
bool terminal_open(const char *theme, bool ascii_only, struct error *error);

/* Restores the terminal. It does nothing if the terminal is not open. */
void terminal_close(void);

/* Call this after closing. If TERM had no terminfo entry, it prints which entry was used instead.
 */
void terminal_report_fallback(FILE *out);

/* Call this after closing. If a signal asked the game to quit, it raises that signal again, so that
 * the shell sees why the process ended. */
void terminal_reraise(void);

/* Returns the canvas, which has the size of the window and keeps what was drawn on it. The pointer
 * is valid until the terminal is closed. */
const struct canvas *terminal_canvas(void);

/* Sends the cells that differ from the last picture. This blocks if the terminal stops reading, and
 * the scheduler treats that time as a gap. A signal to quit or suspend ends the block within a
 * second. */
void terminal_present(void);

/* Sleeps until the next event, for at most `patience` nanoseconds. Pass 0 to poll, or FOREVER to
 * wait without a limit. */
struct event terminal_wait(int64_t patience);

#endif
