/* Tests of the list of errors and warnings. */
#include "support/printed.h"

TEST(diagnostics_are_printed_in_order_with_control_characters_escaped)
{
    struct diagnostics list = {0};
    diagnostics_add(&list, SEVERITY_WARNING, "f: warning: \033", NULL);
    ck_assert_str_eq(diagnostics_first_error(&list), "");
    diagnostics_add(&list, SEVERITY_ERROR, "f:1: wrong", "    text\n    ^\n");
    ck_assert_str_eq(diagnostics_first_error(&list), "f:1: wrong");
    const char *text = printed_diagnostics(&list);
    ck_assert_str_eq(text, "f: warning: \\x1b\nf:1: wrong\n    text\n    ^\n");
    ck_assert_uint_eq(list.count, 0);
}

TEST(a_full_list_only_counts_further_messages)
{
    struct diagnostics list = {0};
    for (int i = 0; i < 1000000; i++)
        diagnostics_add(&list, SEVERITY_ERROR, "wrong", NULL);
    ck_assert_uint_eq(list.count, DIAGNOSTICS_MAX);
    const char *text = printed_diagnostics(&list);
    ASSERT_CONTAINS(text, "wrong\nfurther messages are not shown: 999000\n");
}

TEST(only_an_option_error_blames_the_options)
{
    struct diagnostics list = {0};
    diagnostics_add_error(&list, &(struct error){"a file"});
    ck_assert(!list.blames_options);
    diagnostics_add_option_error(&list, &(struct error){"an option"});
    ck_assert(list.blames_options);
    diagnostics_release(&list);
}

TEST(an_error_with_a_place_keeps_its_parts)
{
    struct diagnostics list = {0};
    ck_assert_ptr_null(diagnostics_find_error(&list));
    diagnostics_add_error_at(&list, "a:1", 2, 3, &(struct error){"wrong"});
    const struct diagnostic *error = diagnostics_find_error(&list);
    ck_assert_str_eq(error->message, "a:1:2:3: wrong");
    ck_assert_str_eq(error->file, "a:1");
    ck_assert_str_eq(error->cause, "wrong");
    ck_assert_uint_eq(error->line, 2);
    ck_assert_uint_eq(error->column, 3);
    diagnostics_release(&list);
}
