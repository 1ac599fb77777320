/* The file that --record names. */
#ifndef MONKEYMAZE_CLI_RECORD_OPTION_H
#define MONKEYMAZE_CLI_RECORD_OPTION_H

#include "command.h"

/* Refuses a --record that is sure to go wrong, before there is a run to lose. */
enum status record_option_check(const struct arguments *arguments);

#endif
