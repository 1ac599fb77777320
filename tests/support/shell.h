/* A stand-in for the shell, with job control. Without one the game's process group would be an
 * orphan, and the kernel would throw Ctrl-Z away. */
#ifndef MONKEYMAZE_TESTS_SHELL_H
#define MONKEYMAZE_TESTS_SHELL_H

#include <signal.h>
#include <stdbool.h>

#define SHELL_FOREGROUND SIGUSR1 /* sent to the shell, it does what `fg` does */

struct job {
    const char *const *arguments;   /* the program first, NULL last */
    const char *const *environment; /* applied in order: "NAME=VALUE", or "NAME" to unset */
    const char *input;              /* a file in place of the terminal, or NULL */
    bool ignores_hang_up;
};

/* Runs the job from a new session's leader. Writes ints to `reports`: the job's process id, then a
 * wait status whenever it stops or ends. Lives on until it is killed or the terminal hangs up. */
_Noreturn void shell_run(const struct job *job, int reports);

#endif
