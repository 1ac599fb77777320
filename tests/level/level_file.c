#include "level_file.h"

static struct level *read_text(const char *text, const char **complaint)
{
    struct recipe recipe = recipe_default();
    struct error error;
    struct mem_stream complaints;
    ck_assert(recipe_set(&recipe, OPTION_LEVEL, "f", &error));
    struct level *level =
        level_file_read("f", span_of(text), &recipe, mem_stream_open(&complaints));
    *complaint = test_keep(mem_stream_close(&complaints));
    return level;
}

struct level *level_from(const char *text)
{
    const char *complaint = NULL;
    struct level *level = read_text(text, &complaint);
    ck_assert_msg(level && !*complaint, "%s%.1500s", complaint, text);
    return level;
}

const char *complaint_of(const char *text)
{
    const char *complaint = NULL;
    ck_assert_msg(!read_text(text, &complaint), "this was accepted:\n%.1500s", text);
    return complaint;
}
