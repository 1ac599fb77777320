/* Signals, turned into flags that the main loop takes when it is ready. */
#ifndef MONKEYMAZE_TUI_SIGNALS_H
#define MONKEYMAZE_TUI_SIGNALS_H

#include <stdbool.h>
#include <stdint.h>

enum notice { NOTICE_RESIZE, NOTICE_SUSPEND, NOTICE_CONTINUE, NOTICE_COUNT };

/* Must come before curses starts, which would otherwise install handlers of its own. */
void signals_catch(void);
void signals_release(void);

/* The first signal that asked to quit, or 0. It is still there after signals_release. */
int signals_quit_request(void);

/* Notes a request to quit, as if that signal had come. */
void signals_request_quit(int number);

void signals_post(enum notice notice);

/* Whether the notice has come since it was last taken. */
bool signals_take(enum notice notice);

/* Stops the process as Ctrl-Z would have, and returns once it is continued. */
void signals_stop_process(void);

/* Sleeps for at most `patience` nanoseconds, or FOREVER, unless a notice or a request to quit is
 * waiting or comes. True if it woke because standard input can be read. */
bool signals_wait_for_input(int64_t patience);

#endif
