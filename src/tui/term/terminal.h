/* The process's one terminal, from opening to closing: a canvas out, events in. While it is open,
 * exit() and crashes restore it too, and Ctrl-Z is dealt with inside terminal_wait. */
#ifndef MONKEYMAZE_TUI_TERMINAL_H
#define MONKEYMAZE_TUI_TERMINAL_H

#include <stdio.h>

#include "../draw/canvas.h"
#include "event.h"
#include "keys.h"

/* Takes over the screen, and sets LC_CTYPE from the environment. A terminal without colours gets
 * the mono theme, whichever is asked for. On failure nothing is left to close. */
bool terminal_open(const char *theme, bool ascii_only, struct error *error);

/* Gives the terminal back as it was. Harmless if it is not open. */
void terminal_close(void);

/* Call this after closing. If TERM had no terminfo entry, it prints which entry was used instead. */
void terminal_report_fallback(FILE *out);

/* After closing: if a signal asked to quit, dies of it, so that the shell can tell. */
void terminal_reraise(void);

/* As large as the window, and keeps what was drawn on it. The pointer lasts until closing. */
const struct canvas *terminal_canvas(void);

/* Sends the cells that differ from the last picture. A terminal that stops reading holds this up,
 * which the scheduler sees as a gap; a signal to quit or suspend ends that within a second. */
void terminal_present(void);

/* Sleeps until the next event, for at most `patience` nanoseconds: 0 to poll, or FOREVER. */
struct event terminal_wait(int64_t patience);

#endif
