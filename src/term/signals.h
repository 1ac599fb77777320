/* Catches signals and records them in flags, which the main loop reads when it is ready. */
#ifndef MONKEYMAZE_TERM_SIGNALS_H
#define MONKEYMAZE_TERM_SIGNALS_H

#include <stdbool.h>
#include <stdint.h>

enum notice { NOTICE_RESIZE, NOTICE_SUSPEND, NOTICE_CONTINUE, NOTICE_COUNT };

/* Call signals_catch before curses starts, or curses installs its own handlers. */
void signals_catch(void);
void signals_release(void);

/* Returns the first signal that asked the game to quit, or 0. The answer is still valid after
 * signals_release. */
int signals_quit_request(void);

/* Records a request to quit, as if that signal had arrived. */
void signals_request_quit(int number);

void signals_post(enum notice notice);

/* Returns whether the notice has arrived since the last call, and clears it. */
bool signals_take(enum notice notice);

/* Stops the process as Ctrl-Z would have, and returns once it is continued. */
void signals_stop_process(void);

/* Sleeps until there is input, a notice or a request to quit, for at most `patience` nanoseconds,
 * which may be FOREVER. Returns true if standard input can be read. */
bool signals_wait_for_input(int64_t patience);

#endif
