/* Recordings on the command line: where --record writes one, and what is said of one. */
#ifndef MONKEYMAZE_CLI_RECORD_H
#define MONKEYMAZE_CLI_RECORD_H

#include "command.h"
#include "monkeymaze/replay/recording.h"

/* Refuses a --record that is sure to go wrong, before there is a run to lose. */
enum status record_check(const struct arguments *arguments);

/* Prints the keys that autoplay and replay --verify agree on. A broken machine is a failure. */
enum status record_report(const struct recording *run);

#endif
