#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "monkeymaze/base/file.h"
#include "support/test.h"

TEST(a_byte_order_mark_is_dropped)
{
    struct file file;
    struct error error;
    ck_assert(file_read(test_write("a", "\xef\xbb\xbfmaze"), MEGABYTE, &file, &error));
    ck_assert(span_is(file.text, "maze"));
    file_release(&file);
}

TEST(endless_input_is_refused_at_the_limit)
{
    struct file file;
    struct error error;
    ck_assert(!file_read("/dev/zero", MEGABYTE, &file, &error));
    ck_assert_str_eq(error.message, "/dev/zero: larger than the limit of 1 MB");
}

TEST(utf16_is_named_as_the_cause)
{
    struct error error;
    ck_assert(!file_require_text("a", (struct span){"x\ny\0", 4}, &error));
    ASSERT_CONTAINS(error.message, "a:2: a NUL byte: this is UTF-16");
}

TEST(a_write_follows_a_link)
{
    const char *target = test_write("target", "old");
    struct error error;
    ck_assert_int_eq(symlink(target, test_scratch("link")), 0);
    ck_assert(file_write(test_scratch("link"), span_of("new"), &error));
    ck_assert_str_eq(test_read(target), "new");
}

static void kill_self(int number)
{
    (void)number;
    raise(SIGKILL);
}

/* A limit on file size stands in for a full disk, and its signal times a SIGKILL to mid-write. */
TEST_EACH(a_write_that_fails_or_is_killed_leaves_the_old_file, 2)
{
    const char *path = test_write("save", "old");
    const pid_t child = fork();
    if (child == 0) {
        struct error error;
        signal(SIGXFSZ, _i == 0 ? SIG_IGN : kill_self);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
        _exit(file_write(path, span_of("much longer"), &error) ? 0 : 7);
    }
    int status = 0;
    waitpid(child, &status, 0);
    ck_assert(_i == 0 ? WEXITSTATUS(status) == 7 : WTERMSIG(status) == SIGKILL);
    ck_assert_str_eq(test_read(path), "old");
}
