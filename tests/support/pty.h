/* Runs the real game in a pseudo-terminal, as a job of a minimal shell. Tests wait for the text
 * that they expect and never sleep. A wait that times out fails the test and prints the screen.
 *
 * HOME and the XDG folders are test_scratch("home"), "config", "data", "state" and "cache", so two
 * runs in one test share them. TERM is xterm-256color and the locale is C.UTF-8. To read the screen
 * in another locale, also set TERM=screen. Otherwise curses sends xterm's "repeat" sequence, after
 * which libvterm 0.1 wraps one column too soon. */
#ifndef MONKEYMAZE_TESTS_PTY_H
#define MONKEYMAZE_TESTS_PTY_H

#include "support/emulator.h"

enum { PTY_WORDS_MAX = 24 };

struct pty_options {
    const char *program; /* NULL runs the game, whose path is pty_game(). */
    const char *arguments[PTY_WORDS_MAX];
    const char *environment[PTY_WORDS_MAX]; /* Use "NAME=VALUE" to set and "NAME" to unset. */
    int width, height;                      /* The default is 80x24. */
    const char *input;                      /* This file replaces the terminal as standard input. */
    bool ignores_hang_up;
};

struct pty;

/* An example is PTY_START(.arguments = {"--seed", "42"}). The caller must call pty_close. */
#define PTY_START(...) pty_start(&(struct pty_options){__VA_ARGS__})
struct pty *pty_start(const struct pty_options *options);

/* Kills the job if it still runs. */
void pty_close(struct pty *pty);

const char *pty_game(void);

/* Returns the emulator, which shows the state after the last wait. The pty owns it. */
struct emulator *pty_emulator(const struct pty *pty);

/* Returns the text on the screen after the last wait. */
const char *pty_screen(const struct pty *pty);

/* Types the keys. The game drops more than 32 keys at once, because it takes them for a paste. */
void pty_send(struct pty *pty, const char *keys);

/* Sends `keys` repeatedly until `text` shows. Use it just after a paste, when the game still drops
 * keys. */
void pty_send_until(struct pty *pty, const char *keys, const char *text);

/* These four use the mouse as a terminal would, with the top left cell at (0, 0). The first three
 * use the left button, and fail the test if the program has not asked for the reports. */
void pty_click(struct pty *pty, int x, int y);

/* Waits for `text` to show, and clicks on its first character. */
void pty_click_on(struct pty *pty, const char *text);

/* Presses the button on one cell, moves a cell at a time to the other, and releases it there. */
void pty_drag(struct pty *pty, int from_x, int from_y, int to_x, int to_y);

/* Turns the wheel down by `notches`, or up if that is negative. If the program has not asked for
 * mouse reports, this sends arrow keys, as most terminals do on the alternate screen. */
void pty_wheel(struct pty *pty, int x, int y, int notches);

/* Waits until the program has read everything that was sent. Returns false if it ended instead. */
bool pty_wait_read(struct pty *pty);

void pty_wait_for(struct pty *pty, const char *text);
void pty_wait_gone(struct pty *pty, const char *text);

/* Waits until `holds` returns true. `what` describes the condition in the failure message. */
typedef bool pty_condition(struct pty *pty, const void *context);
void pty_wait_until(struct pty *pty, pty_condition *holds, const void *context, const char *what);

void pty_resize(struct pty *pty, int width, int height);
void pty_signal(struct pty *pty, int number);
void pty_hang_up(struct pty *pty);

/* While stalled, the terminal takes no output at all. */
void pty_stall(struct pty *pty, bool stalled);

/* Use these after Ctrl-Z ("\032"). The first waits for the job to stop, and the second continues it
 * as `fg` does. */
void pty_wait_stopped(struct pty *pty);
void pty_foreground(struct pty *pty);

/* Stops the job and continues it. The job may end instead. */
void pty_suspend_and_resume(struct pty *pty);

/* Waits for the job to end. Returns its exit status, or the negated number of the signal that
 * killed it. A sanitizer's report fails the test. */
int pty_wait_exit(struct pty *pty);

/* Asserts that the modes, the cursor and the screen are as the shell left them. */
void pty_assert_restored(struct pty *pty);

#endif
