/* Levels from the text of a level file, which messages call "f". */
#ifndef MONKEYMAZE_TESTS_LEVEL_FILE_H
#define MONKEYMAZE_TESTS_LEVEL_FILE_H

#include "monkeymaze/level/file.h"
#include "support/test.h"

/* The text must be sound. The caller must call level_bundle_free. */
struct level_bundle level_from(const char *text);

/* What is said of a text that is not. It lasts until the test ends. */
const char *errors_of(const char *text);

#endif
