/* Lets a test compare a list of diagnostics with the text that the command line would print. */
#ifndef MONKEYMAZE_TESTS_PRINTED_H
#define MONKEYMAZE_TESTS_PRINTED_H

#include "monkeymaze/base/diagnostics.h"
#include "support/test.h"

/* Releases the list. The text lasts until the test ends. */
static inline const char *printed_diagnostics(struct diagnostics *list)
{
    struct mem_stream text;
    diagnostics_flush(mem_stream_open(&text), list);
    return test_keep(mem_stream_close(&text));
}

#endif
