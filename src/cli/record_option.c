#include "record_option.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/game/game.h"

static bool check_place(const char *path, struct error *error)
{
    if (file_is_folder(path))
        return error_at(error, path, 0, "this is a folder; --record takes the name of a file");
    char *folder = file_folder(path);
    const bool has_folder = folder[0] == '\0' || file_is_folder(folder);
    free(folder);
    if (!has_folder)
        return error_at(error, path, 0, "there is no such folder to record in");
    return game_check_copy_path(path, error);
}

enum status record_option_check(const struct arguments *arguments)
{
    const char *path = arguments->values[FLAG_RECORD];
    const char *maze = arguments->values[OPTION_MAZE];
    if (!path)
        return STATUS_OK;
    if (path[0] == '\0' || strcmp(path, "-") == 0)
        return fail_usage("--record takes the name of a file, not '%s'", path);
    if (maze && file_is_same(path, maze))
        return fail_usage("--record %s would replace the maze that is played", path);
    struct error error;
    if (!check_place(path, &error))
        return fail(STATUS_FAILED, &error);
    return STATUS_OK;
}
