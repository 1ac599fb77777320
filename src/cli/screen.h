/* For the commands that open the terminal. */
#ifndef MONKEYMAZE_CLI_SCREEN_H
#define MONKEYMAZE_CLI_SCREEN_H

#include "command.h"
#include "monkeymaze/screens/start.h"

/* The settings file with the options laid over it. Its errors are printed, and skipped. */
enum status screen_prepare(const struct arguments *arguments, struct opening *opening);

/* Refuses to read a level from the terminal, and turns `--size fit` into the text of `size`. */
enum status screen_take_arguments(struct arguments *arguments, struct phrase *size);

/* Runs the screens. They take over the opening's game and its making. */
enum status screen_show(struct opening *opening);

#endif
