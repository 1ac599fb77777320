#include "monkeymaze/modes/open.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/saves.h"
#include "monkeymaze/modes/expedition/game.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/store/store.h"

bool game_load(struct game *game, const char *path, struct progress *progress, struct error *error)
{
    struct file file;
    *game = (struct game){0};
    if (!file_read(path, RECORDING_FILE_LIMIT, &file, error))
        return false;
    if (expedition_log_is_in(file.text)) {
        struct expedition_log *log = expedition_log_read(path, file.text, progress, error);
        if (log)
            *game = game_start_expedition(log);
    } else {
        struct recording *run = recording_read(path, file.text, progress, error);
        if (run)
            *game = game_start(run);
    }
    game->files.loaded_path = game->run ? mem_string(path) : NULL;
    game->files.save_hash = saves_hash(file.text);
    game->files.copy_hash = game->files.save_hash;
    file_release(&file);
    return game->run != NULL;
}

/* `path` is one of the store's saves, or the player's own file, which may be a copy of one. */
static void find_save(struct game *game, const char *path)
{
    struct game_files *files = &game->files;
    struct file_list saves;
    struct error ignored; /* The first save will report a store that cannot be used. */
    store_list(FOLDER_SAVES, &saves, &ignored);
    for (size_t i = 0; i < saves.count && !files->save_path; i++)
        if (file_is_same(saves.names[i], path))
            files->save_path = mem_string(saves.names[i]);
    if (!files->save_path) {
        game_copy_to(game, path);
        files->is_continued_from_copy = true;
    }
    for (size_t i = 0; i < saves.count && !files->save_path; i++)
        if (saves_file_holds(saves.names[i], files->save_hash))
            files->save_path = mem_string(saves.names[i]);
    file_list_release(&saves);
}

static bool continue_file(struct game *game, const char *path, struct progress *progress,
                          struct error *error)
{
    if (!game_load(game, path, progress, error))
        return false;
    find_save(game, path);
    if (game->files.save_path)
        return true;
    game->run->assists.is_practice |= game->mode->saves_setbacks;
    if (!game_is_over(game))
        return true;
    game_release(game);
    return error_at(error, path, 0, "this game is over; watch it with 'monkeymaze replay'");
}

static bool continue_latest(struct game *game, const struct file_list *saves,
                            struct progress *progress, struct error *errors)
{
    if (saves->count == 0)
        return error_set(errors, "there is no unfinished game to continue");
    struct error failures = {""};
    for (size_t i = 0; i < saves->count && !progress->interrupted; i++) {
        struct error failure;
        if (game_load(game, saves->names[i], progress, &failure)) {
            game->files.save_path = mem_string(saves->names[i]);
            if (i > 0)
                error_set(errors, "This is the latest save that loads; %s", failures.message);
            return true;
        }
        error_add(&failures, &failure);
    }
    *errors = failures;
    return false;
}

bool game_continue(struct game *game, const char *path, struct progress *progress,
                   struct error *errors)
{
    errors->message[0] = '\0';
    if (path)
        return continue_file(game, path, progress, errors);
    struct file_list saves;
    const bool is_continued =
        store_list(FOLDER_SAVES, &saves, errors) && continue_latest(game, &saves, progress, errors);
    file_list_release(&saves);
    return is_continued;
}

/* The file was last written when its game ended, which decides whether a daily level was on time.
 */
static bool enter_pending(const char *path, struct error *errors)
{
    struct game game;
    struct stat about;
    struct progress progress = {0};
    struct error cause;
    if (stat(path, &about) != 0) /* Another game has just entered it. */
        return false;
    if (!game_load(&game, path, &progress, &cause)) {
        error_add(errors, &cause);
        return false;
    }
    struct game_result result = {.score = score_of(game.run)};
    const struct pending_file file = {file_name(path), about.st_mtime};
    const bool is_entered = game_enter_pending(&game, file, &progress, &result);
    error_add(errors, &result.errors);
    game_release(&game);
    return is_entered;
}

uint32_t games_enter_pending(struct error *errors)
{
    struct file_list pending;
    struct error ignored; /* Whatever uses the store next will report it. */
    store_list(FOLDER_PENDING, &pending, &ignored);
    uint32_t count = 0;
    struct error latest = {""};
    for (size_t i = pending.count; i > 0; i--) {
        struct error own = {""};
        count += enter_pending(pending.names[i - 1], &own);
        if (own.message[0])
            latest = own;
    }
    error_add(errors, &latest);
    file_list_release(&pending);
    return count;
}
