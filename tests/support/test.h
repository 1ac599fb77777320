/* Check, with tests that register themselves, so that none can be written and never run. */
#ifndef MONKEYMAZE_TESTS_TEST_H
#define MONKEYMAZE_TESTS_TEST_H

#include <check.h>
#include <stdbool.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/span.h"

void test_register(const TTest *test, int cases, bool needs_samples);

#define TEST_CASES(name, cases, needs_samples)                     \
    static const TTest *name;                                      \
    __attribute__((constructor)) static void register_##name(void) \
    {                                                              \
        test_register(name, (int)(cases), needs_samples);          \
    }                                                              \
    START_TEST(name)

#define TEST(name) TEST_CASES(name, 1, false)

/* Runs once for each value of `_i` from 0 to cases-1. */
#define TEST_EACH(name, cases) TEST_CASES(name, cases, false)

/* Reads test_samples(), and is counted as skipped where that folder is absent. */
#define TEST_WITH_SAMPLES(name) TEST_CASES(name, 1, true)

#define ASSERT_CONTAINS(text, part) \
    ck_assert_msg(strstr((text), (part)), "no '%s' in:\n%.1500s", (part), (text))

/* Use this for text inside a struct that a function returns. That struct is gone before
 * ck_assert_str_eq() reads the text. */
#define ASSERT_TEXT(text, expected) \
    ck_assert_msg(strcmp((text), (expected)) == 0, "'%s' is not '%s'", (text), (expected))

/* Paths. Each result lasts until the test ends. */
const char *test_source(const char *relative);  /* inside the project */
const char *test_samples(const char *relative); /* inside the folder of outside samples */
const char *test_scratch(const char *relative); /* inside an empty folder of this test's own */

/* Frees `memory` when the test ends, and returns it. */
void *test_keep(void *memory);

/* These fail the test if they cannot do it. What they return lasts until the test ends. */
const char *test_read(const char *path);
const char *test_write(const char *scratch_name, const char *text); /* returns the path */
const char *test_replace(const char *text, const char *part, const char *with); /* everywhere */
const char *test_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
