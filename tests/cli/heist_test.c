/* The levels in assets/heist, however many there are. */
#include "monkeymaze/base/file.h"
#include "script.h"

enum { SHARES = 12 }; /* of the levels, so that no case takes long */

static struct file_list heist_files(void)
{
    struct file_list list;
    struct error error;
    ck_assert(file_list(test_source("assets/heist"), ".level", &list, &error) && list.count > 0);
    return list;
}

TEST_EACH(every_level_of_the_heist_is_proved, SHARES)
{
    struct file_list list = heist_files();
    for (size_t i = (size_t)_i; i < list.count; i += SHARES)
        script_output(
            test_format("monkeymaze level check \"$SOURCE\"/assets/heist/%s", list.names[i]));
    file_list_release(&list);
}

TEST(every_level_of_the_heist_is_built_in)
{
    struct file_list list = heist_files();
    for (size_t i = 0; i < list.count; i++)
        script_output(test_format("monkeymaze level init --pack heist --level %zu | "
                                  "cmp - \"$SOURCE\"/assets/heist/%s",
                                  i + 1, list.names[i]));
    file_list_release(&list);
}
