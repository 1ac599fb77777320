/* In Turkish the capital of i is not I, so <ctype.h> would read these files differently. */
#include <locale.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "level_file.h"

static void switch_to_turkish(void)
{
#ifdef __GLIBC__ /* a Linux system has only the locales that were built for it */
    const char *path = test_scratch("tr_TR.UTF-8");
    const pid_t child = fork();
    if (child == 0) {
        execlp("localedef", "localedef", "-i", "tr_TR", "-f", "UTF-8", path, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = -1;
    waitpid(child, &status, 0);
    ck_assert_msg(status == 0, "localedef failed; it needs the package 'locales'");
    setenv("LOCPATH", test_scratch(""), 1);
#endif
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "tr_TR.UTF-8"));
}

TEST(a_level_and_its_mod_read_the_same_in_turkish)
{
    switch_to_turkish();
    test_write("mod/rules.ini",
               "[MONSTER IMP]\nSIGHT = 2\n[monster guard]\nSIGHTING = WHEN-ALERT\n");
    test_write("mod/imp.sm", test_read(test_source("assets/cast/guard.sm")));
    struct level_bundle bundle = level_from(test_format("TITLE = Imps\nMOD = %s\nRAIN = YES\n"
                                                        "+---+---+---+---+\n"
                                                        "| S   m   G   1 |\n"
                                                        "+---+---+---+---+\n"
                                                        "IMP = 1 WEST\nSOLUTION = WAIT 5\n"
                                                        "[NORMAL]\nREWIND = UNLIMITED\n",
                                                        test_scratch("mod")));
    setlocale(LC_CTYPE, "C");
    ck_assert_str_eq(bundle.recipe->identity.title, "Imps");
    ck_assert(bundle.level->conditions.rain && bundle.metadata->step_count == 1);
    ck_assert_uint_eq(level_kind(bundle.level, FIRST_MONSTER)->letter, 'I');
    ck_assert_uint_eq(level_kind(bundle.level, FIRST_MONSTER)->sight, 2);
    ck_assert_uint_eq(level_difficulty(bundle.level)->rewind, REWIND_UNLIMITED);
    level_bundle_free(bundle);
}
