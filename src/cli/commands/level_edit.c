/* `monkeymaze level edit` opens the editor. */
#include <string.h>

#include "full_screen.h"

static enum status edit(const struct arguments *arguments)
{
    const char *path = arguments->words[0];
    if (strcmp(path, "-") == 0 || path[0] == '\0')
        return fail_usage("the editor needs the name of a file");
    struct opening opening;
    const enum status status = full_screen_prepare(arguments, &opening);
    if (status != STATUS_OK)
        return status;
    struct error error;
    if (!document_open(&opening.document, path, &error))
        return fail(STATUS_FAILED, &error);
    opening.kind = OPENING_EDITOR;
    return full_screen_run(&opening);
}

const struct subcommand command_level_edit = {
    .name = "level edit",
    .operands = "FILE",
    .summary = "edit a level file, or a new level, with a proof after each change",
    .examples = "  monkeymaze level edit mine.level\n",
    .flags = SCREEN_FLAGS,
    .words_min = 1,
    .words_max = 1,
    .run = edit,
};
