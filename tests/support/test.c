/* The main function of every test program. CK_RUN_CASE=NAME runs one test. */
#include "support/test.h"

#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "monkeymaze/base/file.h"

enum { PATIENCE_SECONDS = 300 }; /* only a hang takes this long */

static Suite *suite;
static int skipped;
static char scratch_root[] = "/tmp/monkeymaze-test-XXXXXX";
static const char *scratch;
static void **kept;
static size_t kept_count;

static void release_kept(void)
{
    while (kept_count > 0)
        free(kept[--kept_count]);
    scratch = NULL;
}

void test_register(const TTest *test, int cases, bool needs_samples)
{
    if (needs_samples && !file_exists(SAMPLES_ROOT)) {
        printf("skipped for lack of samples: %s\n", test->name);
        skipped += cases;
        return;
    }
    TCase *group = tcase_create(test->name);
    tcase_set_timeout(group, PATIENCE_SECONDS);
    tcase_add_checked_fixture(group, NULL, release_kept);
    tcase_add_loop_test(group, test, 0, cases);
    if (!suite)
        suite = suite_create("monkeymaze");
    suite_add_tcase(suite, group);
}

void *test_keep(void *memory)
{
    kept = mem_extend(kept, kept_count, sizeof *kept);
    kept[kept_count++] = memory;
    return memory;
}

const char *test_format(const char *format, ...)
{
    struct mem_stream text;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(mem_stream_open(&text), format, arguments);
    va_end(arguments);
    return test_keep(mem_stream_close(&text));
}

const char *test_source(const char *relative)
{
    return test_keep(file_join(SOURCE_ROOT, relative));
}

const char *test_samples(const char *relative)
{
    return test_keep(file_join(SAMPLES_ROOT, relative));
}

const char *test_scratch(const char *relative)
{
    if (!scratch)
        scratch = mkdtemp(test_keep(file_join(scratch_root, "XXXXXX")));
    ck_assert_ptr_nonnull(scratch);
    return test_keep(file_join(scratch, relative));
}

const char *test_read(const char *path)
{
    struct file file;
    struct error error;
    ck_assert_msg(file_read(path, (size_t)64 * MEGABYTE, &file, &error), "%s", error.message);
    return test_keep(file.bytes);
}

const char *test_write(const char *scratch_name, const char *text)
{
    const char *path = test_scratch(scratch_name);
    const char *folder = test_keep(mem_copy(path, (size_t)(file_name(path) - path)));
    struct error error;
    ck_assert_msg(file_make_folder(folder, &error), "%s", error.message);
    FILE *out = fopen(path, "wb");
    ck_assert(out && fputs(text, out) >= 0 && fclose(out) == 0);
    return path;
}

const char *test_replace(const char *text, const char *part, const char *with)
{
    ASSERT_CONTAINS(text, part);
    struct mem_stream result;
    FILE *out = mem_stream_open(&result);
    for (struct span rest = span_of(text); rest.length > 0;) {
        if (span_skip(&rest, part)) {
            fputs(with, out);
        } else {
            fputc(*rest.start++, out);
            rest.length--;
        }
    }
    return test_keep(mem_stream_close(&result));
}

static void remove_scratch(void)
{
    char *const command[] = {"rm", "-rf", scratch_root, NULL};
    char *const environment[] = {NULL};
    pid_t child = 0;
    if (posix_spawnp(&child, command[0], NULL, NULL, command, environment) == 0)
        waitpid(child, NULL, 0);
}

int main(void)
{
    if (!mkdtemp(scratch_root))
        return 1;
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    const int passed = srunner_ntests_run(runner) - failed;
    srunner_free(runner);
    remove_scratch();
    printf("tally: %d %d %d\n", passed, failed, skipped); /* ./run adds these up */
    return failed == 0 && passed > 0 ? 0 : 1;
}
