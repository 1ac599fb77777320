/* What play, autoplay and replay share: the settings for a screen, and the report of a run. */
#ifndef MONKEYMAZE_CLI_RUNS_H
#define MONKEYMAZE_CLI_RUNS_H

#include "command.h"
#include "monkeymaze/tui/tui.h"

/* The settings file with the options laid over it. The first wrong line is also kept as the
 * notice, because the screen will soon hide standard error. */
enum status runs_prepare_screen(const struct arguments *arguments, struct opening *opening);

/* Refuses a --record that is sure to go wrong, before there is a run to lose. */
enum status runs_check_record(const struct arguments *arguments);

/* Runs the screens. They take over the opening's game. */
enum status runs_show(struct opening *opening);

/* Prints the keys that autoplay and replay --verify agree on. A broken machine is a failure. */
enum status runs_report(const struct recording *run);

#endif
