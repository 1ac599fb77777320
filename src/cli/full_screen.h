/* Prepares and starts the full-screen interface, for the commands that use it. */
#ifndef MONKEYMAZE_CLI_FULL_SCREEN_H
#define MONKEYMAZE_CLI_FULL_SCREEN_H

#include "command.h"
#include "monkeymaze/screens/start.h"

/* Initialises `opening` with the settings file, overridden by the options. Wrong lines in the file
 * are reported and skipped. */
enum status full_screen_prepare(const struct arguments *arguments, struct opening *opening);

/* Rejects `-` as a level or maze file, because standard input is needed for the keys. It also
 * replaces `--size fit` with the size that fits the terminal, whose text it stores in `size`. */
enum status full_screen_adjust_arguments(struct arguments *arguments, struct phrase *size);

/* Runs the screens, which take ownership of the opening's game and animation. */
enum status full_screen_run(struct opening *opening);

#endif
