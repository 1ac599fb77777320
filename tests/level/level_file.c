#include "level_file.h"
#include "support/printed.h"

static struct level_bundle read_text(const char *text, const char **message)
{
    struct recipe recipe = recipe_default();
    struct error error;
    struct diagnostics diagnostics = {0};
    ck_assert(recipe_set(&recipe, OPTION_LEVEL, "f", &error));
    struct level_bundle bundle = level_file_read("f", span_of(text), &recipe, &diagnostics);
    *message = printed_diagnostics(&diagnostics);
    return bundle;
}

struct level_bundle level_from(const char *text)
{
    const char *message = NULL;
    struct level_bundle bundle = read_text(text, &message);
    ck_assert_msg(bundle.level && !*message, "%s%.1500s", message, text);
    return bundle;
}

const char *errors_of(const char *text)
{
    const char *message = NULL;
    ck_assert_msg(!read_text(text, &message).level, "this was accepted:\n%.1500s", text);
    return message;
}
