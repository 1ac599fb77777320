#include "monkeymaze/game/finish.h"

#include <stdlib.h>
#include <unistd.h>

#include "monkeymaze/game/mode.h"
#include "monkeymaze/game/saves.h"
#include "monkeymaze/store/store.h"

#define LOCK_PATIENCE (30 * SECOND)

static bool is_won(const struct game *game)
{
    return recording_world(game->run)->status == WORLD_WON;
}

static bool counts(const struct game *game)
{
    return game_is_begun(game) && !game_is_practice(game) &&
           (is_won(game) || game->mode->counts_losses);
}

static bool enter_in_score_files(const struct game *game, struct pending_file file,
                                 struct progress *progress, struct game_result *result)
{
    struct error cause;
    const int lock = store_lock(LOCK_PATIENCE, progress, &cause);
    if (lock == NO_LOCK)
        return store_report(&result->errors, "score", &cause);
    bool is_entered = !game->mode->enter_result || game->mode->enter_result(game, file, result);
    if (game->mode->keeps_records && is_won(game) && file.name)
        is_entered &= records_enter(game->run, file.name, &result->record, &result->errors);
    store_unlock(lock);
    return is_entered;
}

/* A record and a series have just been copied to a folder of their own. */
bool game_enter_pending(const struct game *game, struct pending_file file,
                        struct progress *progress, struct game_result *result)
{
    if (counts(game) && !enter_in_score_files(game, file, progress, result))
        return false;
    const bool has_copy = result->record.is_record || (game->series_state && counts(game));
    if (has_copy || !store_set_aside(FOLDER_PENDING, file.name)) {
        char *path = store_path(FOLDER_PENDING, file.name, &result->errors);
        unlink(path);
        free(path);
    }
    store_prune();
    return true;
}

/* Returns the new path, which the caller frees, or NULL. */
static char *move_save_to_pending(struct game *game, struct error *errors)
{
    struct error cause;
    char *path = store_new_path(FOLDER_PENDING, &cause);
    if (store_prepare(path, &cause) && file_move(game->files.save_path, path, &cause)) {
        game_forget_save(game);
        return path;
    }
    store_report(errors, "score", &cause);
    free(path);
    return NULL;
}

struct game_result game_finish(struct game *game, struct progress *progress)
{
    struct game_result result = {.score = score_of(game->run)};
    if (game->series_state)
        game->mode->series->end_run(game->series_state);
    if (!game_is_over(game)) {
        game_autosave(game, &result.errors);
        return result;
    }
    struct error cause;
    result.is_unsaved = !game_save_in_store(game, &cause);
    game_save_copy(game, &result.errors);
    char *path = NULL;
    if (result.is_unsaved)
        error_add(&result.errors, &cause);
    else if (game->files.save_path &&
             saves_file_holds(game->files.save_path, game->files.save_hash))
        path = move_save_to_pending(game, &result.errors);
    const struct pending_file file = {path ? file_name(path) : NULL, time(NULL)};
    if (path && !game_enter_pending(game, file, progress, &result))
        error_add(&result.errors,
                  &(struct error){"it is kept, and will be entered at the next start"});
    if (!path && counts(game)) /* A nearly full disk may still have room for the stars. */
        enter_in_score_files(game, file, progress, &result);
    free(path);
    return result;
}
