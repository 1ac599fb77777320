#include "record_option.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/game/game.h"

static bool check_name(const char *path, const char *maze, struct error *error)
{
    if (path[0] == '\0' || strcmp(path, "-") == 0)
        return error_set(error, "--record takes the name of a file, not '%s'", path);
    if (maze && file_is_same(path, maze))
        return error_set(error, "--record %s would replace the maze that is played", path);
    return true;
}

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
    struct error error;
    if (!path)
        return STATUS_OK;
    if (!check_name(path, arguments->values[OPTION_MAZE], &error))
        return fail(STATUS_USAGE, &error);
    if (!check_place(path, &error))
        return fail(STATUS_FAILED, &error);
    return STATUS_OK;
}
