/* Running the real binary as a script would: through sh, without a terminal. */
#ifndef MONKEYMAZE_TESTS_SCRIPT_H
#define MONKEYMAZE_TESTS_SCRIPT_H

#include "support/test.h"

struct outcome {
    int status;
    const char *out, *err; /* these last until the test ends */
};

/* In the test's scratch folder, with monkeymaze on the PATH, the project in $SOURCE, its examples
 * in $EXAMPLES, and ./data as XDG_DATA_HOME. */
struct outcome script_run(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The same, for a command that must succeed. Returns its output. */
const char *script_output(const char *command);

#endif
