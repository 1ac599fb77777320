/* Tests reading files and replacing them atomically. */
#include <dirent.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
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

/* A limit on file size simulates a full disk. Its signal can also trigger a SIGKILL in the middle
 * of a write. */
static void fill_the_disk(void)
{
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
}

static void get_killed(void)
{
    fill_the_disk();
    signal(SIGXFSZ, kill_self);
}

enum { REFUSED = 7, NOBODY = 65534 };

/* The root user can write to any file, whatever its permissions are. */
static void stop_being_root(void)
{
    if (geteuid() == 0 && setuid(NOBODY) != 0)
        _exit(1);
}

/* Writes to a file in the scratch folder from another process, and returns its wait status. */
static int write_after(void (*mishap)(void), const char *name)
{
    ck_assert_int_eq(chdir(test_scratch("")), 0);
    const pid_t child = fork();
    if (child == 0) {
        struct error error;
        mishap();
        _exit(file_write(name, span_of("much longer"), &error) ? 0 : REFUSED);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

static int count_files(void)
{
    DIR *listing = opendir(test_scratch(""));
    int count = -2; /* "." and ".." */
    while (readdir(listing))
        count++;
    closedir(listing);
    return count;
}

TEST(a_full_disk_leaves_the_old_file_and_no_draft)
{
    const char *path = test_write("save", "old");
    const int status = write_after(fill_the_disk, "save");
    ck_assert(WEXITSTATUS(status) == REFUSED && count_files() == 1);
    ck_assert_str_eq(test_read(path), "old");
}

TEST(a_killed_writer_leaves_the_old_file_and_its_drafts_do_not_pile_up)
{
    const char *path = test_write("save", "old");
    for (int i = 0; i < 4; i++) {
        const int status = write_after(get_killed, i == 0 ? "save" : test_format("save-%d", i));
        ck_assert(WTERMSIG(status) == SIGKILL && count_files() == 2);
    }
    ck_assert_str_eq(test_read(path), "old");
    struct error error;
    ck_assert(file_write(path, span_of("new"), &error) && count_files() == 1);
}

TEST(the_draft_of_a_living_writer_is_not_swept)
{
    const char *draft = test_write(test_format(".monkeymaze-draft-%ld-1", (long)getppid()), "");
    struct error error;
    ck_assert(file_write(test_scratch("save"), span_of("new"), &error) && file_exists(draft));
}

static const struct {
    mode_t folder, file;
    bool is_written;
} permissions[] = {{0555, 0666, false}, {0777, 0444, false}, {0777, 0767, true}};

TEST_EACH(a_write_heeds_permissions_and_keeps_them, COUNT_OF(permissions))
{
    const char *path = test_write("save", "old");
    struct stat about;
    ck_assert_int_eq(chmod(path, permissions[_i].file), 0);
    ck_assert_int_eq(chmod(test_scratch(""), permissions[_i].folder), 0);
    const int status = write_after(stop_being_root, "save");
    ck_assert_int_eq(chmod(test_scratch(""), 0700), 0);
    ck_assert_int_eq(WEXITSTATUS(status), permissions[_i].is_written ? 0 : REFUSED);
    ck_assert_str_eq(test_read(path), permissions[_i].is_written ? "much longer" : "old");
    ck_assert(stat(path, &about) == 0 && (about.st_mode & 0777) == permissions[_i].file);
}

TEST(a_name_of_the_greatest_length_can_be_written)
{
    const char *path = test_scratch(test_format("%0255d", 0));
    struct error error;
    ck_assert_msg(file_write(path, span_of("new"), &error), "%s", error.message);
    ck_assert_str_eq(test_read(path), "new");
}
