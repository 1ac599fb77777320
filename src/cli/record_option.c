#include "record_option.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/game.h"
#include "monkeymaze/game/saves.h"
#include "monkeymaze/modes/expedition/game.h"
#include "monkeymaze/modes/open.h"
#include "monkeymaze/store/store.h"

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

/* If the command also reads `path` as an input, returns a description of that input. Otherwise
 * returns NULL. The file of --continue does not count, because a game may keep writing to its own
 * save. */
static const char *input_at(const struct arguments *arguments, const char *path)
{
    static const struct {
        size_t flag;
        const char *what;
    } inputs[] = {{OPTION_MAZE, "the maze that is played"},
                  {OPTION_LEVEL, "the level that is played"},
                  {FLAG_GHOST, "the ghost"}};
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        if (arguments->values[inputs[i].flag] &&
            file_is_same(path, arguments->values[inputs[i].flag]))
            return inputs[i].what;
    const bool reads_recording =
        arguments->word_count > 0 && !arguments_have(arguments, FLAG_CONTINUE);
    return reads_recording && file_is_same(path, arguments->words[0])
               ? "the recording that has the level"
               : NULL;
}

enum status record_option_check(const struct arguments *arguments)
{
    const char *path = arguments->values[FLAG_RECORD];
    if (!path)
        return STATUS_OK;
    if (path[0] == '\0' || strcmp(path, "-") == 0)
        return fail_usage("--record takes the name of a file, not '%s'", path);
    if (input_at(arguments, path))
        return fail_usage("--record %s would replace %s", path, input_at(arguments, path));
    struct error error;
    return check_place(path, &error) ? STATUS_OK : fail(STATUS_FAILED, &error);
}

static bool is_in_store(const char *path)
{
    struct error ignored;
    char real_store[FILE_PATH_MAX];
    char real_path[FILE_PATH_MAX];
    char *store = store_path("", "", &ignored);
    const bool exist = store && realpath(store, real_store) && realpath(path, real_path);
    free(store);
    return exist && strncmp(real_path, real_store, strlen(real_store)) == 0 &&
           real_path[strlen(real_store)] == '/';
}

/* Returns whether `game` was continued from the same expedition as `old`, perhaps at a later point.
 */
static bool continues(const struct game *game, const struct game *old)
{
    const struct expedition_log *ours = game_expedition(game);
    const struct expedition_log *theirs = game_expedition(old);
    return ours && theirs && game->files.loaded_path && ours->run_count >= theirs->run_count &&
           ours->expedition.recipe.carving.seed == theirs->expedition.recipe.carving.seed &&
           ours->expedition.recipe.difficulty == theirs->expedition.recipe.difficulty;
}

/* Returns why the file must not be replaced, or NULL. A player may overwrite an earlier attempt,
 * and the pilot or a bot may overwrite an unfinished practice run. */
static const char *reason_to_keep(const char *path, const struct game *game, bool is_program)
{
    const char *own = game->files.loaded_path;
    if (!file_write_would_replace(path) || (own && file_is_same(path, own)))
        return NULL;
    if (is_in_store(path))
        return "one of the game's own files";
    struct game old;
    struct error ignored;
    const char *reason = NULL;
    if (game_load(&old, path, &(struct progress){0}, &ignored) && game_is_begun(&old) &&
        !game_is_over(&old)) {
        if (game_expedition(&old) && !continues(game, &old))
            reason = "an unfinished expedition";
        else if (is_program && !game_is_practice(&old))
            reason = "a player's unfinished game";
    }
    game_release(&old);
    return reason;
}

enum status record_option_apply(const struct arguments *arguments, struct game *game,
                                bool is_program)
{
    const char *path = arguments->values[FLAG_RECORD];
    if (!path)
        return STATUS_OK;
    const char *reason = reason_to_keep(path, game, is_program);
    if (!reason) {
        game_copy_to(game, path);
        return STATUS_OK;
    }
    struct error error;
    error_at(&error, path, 0, "this is %s, so it is not replaced; record to another file", reason);
    return fail(STATUS_FAILED, &error);
}
