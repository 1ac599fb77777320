/* The "key: value" lines that autoplay and replay --verify print about a run. */
#ifndef MONKEYMAZE_CLI_REPORT_H
#define MONKEYMAZE_CLI_REPORT_H

#include "command.h"
#include "monkeymaze/replay/recording.h"

/* If a machine broke during the run, it explains that instead, and fails. */
enum status report_run(const struct recording *run);

#endif
