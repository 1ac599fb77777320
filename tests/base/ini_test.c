/* Tests the reader of `name = value` files. */
#include "monkeymaze/base/ini.h"
#include "support/test.h"

static struct diagnostics diagnostics;

static bool note_entry(void *out, const struct ini_entry *entry, struct error *error)
{
    diagnostics_flush(out, &diagnostics); /* This keeps errors in order among the entries. */
    if (strcmp(entry->section, "bad") == 0)
        return error_set(error, "refused");
    if (entry->name && strcmp(entry->value, "bad") == 0)
        return error_set(error, "wrong value") || ini_blame_value(entry);
    if (entry->name)
        fprintf(out, "%s.%s=%s\n", entry->section, entry->name, entry->value);
    return true;
}

static const char *transcript(const char *text)
{
    struct mem_stream log;
    FILE *out = mem_stream_open(&log);
    ini_read("f", span_of(text), &(struct ini_client){note_entry, out}, &diagnostics);
    diagnostics_flush(out, &diagnostics);
    return test_keep(mem_stream_close(&log));
}

TEST(a_hand_edited_file_reads_as_a_clean_one)
{
    const char *clean = transcript("[a]\nx = 1\ny = 2\n");
    ck_assert_str_eq(clean, "a.x=1\na.y=2\n");
    ck_assert_str_eq(transcript(" [ A ] ; note\r\n\tX\t=\t1 # note\r\n    y: 2"), clean);
    ck_assert_str_eq(transcript("[a]\nx = \"1\"\ny = '2' ; note"), clean);
    ck_assert_str_eq(transcript("[a]\nx\u00a0=\u00a01\u00a0; note\ny = 2"), clean);
    ck_assert_str_eq(transcript(test_format("[a]\n; %0500d = 9\nx=1\ny=2", 0)), clean);
}

TEST(joined_files_may_each_start_with_a_byte_order_mark)
{
    ck_assert_str_eq(transcript("[a]\nx=1\n" BYTE_ORDER_MARK "[b]\n" BYTE_ORDER_MARK "y=2"),
                     "a.x=1\nb.y=2\n");
}

TEST(a_heading_counts_even_with_nothing_under_it)
{
    ck_assert_str_eq(transcript("[bad]\n[a]\r[ BAD ]"), "f:1:1: refused\nf:3:1: refused\n");
}

TEST(a_wrong_last_line_is_reported)
{
    ck_assert_str_eq(transcript("\n\nx ; = 1"),
                     "f:3:1: expected 'name = value' or a [heading], found 'x'\n");
}

TEST(every_wrong_line_is_reported_and_skipped)
{
    const char *log = transcript(test_format("[a]\nwhat\nx=%0300d\n[bad]\nz=1\n[b\n[c]\ny=2", 0));
    ck_assert_str_eq(log, "f:2:1: expected 'name = value' or a [heading], found 'what'\n"
                          "f:3:1: the line is longer than 160 characters\n"
                          "f:4:1: refused\n"
                          "f:6:1: expected a short [heading], found '[b'\n"
                          "c.y=2\n");
}

TEST(a_column_counts_characters_up_to_the_name_or_the_value)
{
    ck_assert_str_eq(transcript("\t[bad]\n[a]\n \u00e9\u00a0= 'bad'\n  = 1"),
                     "f:1:2: refused\nf:3:7: wrong value\n"
                     "f:4:3: expected 'name = value' or a [heading], found '= 1'\n");
}

TEST(only_a_mark_after_a_blank_begins_a_comment)
{
    ck_assert_str_eq(transcript("a=;\nb=#\nc = x;y\nd = \" ; not \"\ne = =\nf : :\ng ="),
                     ".a=;\n.b=#\n.c=x;y\n.d=\"\n.e==\n.f=:\n.g=\n");
}
