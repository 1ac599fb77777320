/* An unfinished game's files: its save in the store, and the copy that the player may have named.
 * Two games can be continued from one file, so each checks that a file is as it left it. */
#include "saves.h"

#include <stdlib.h>
#include <unistd.h>

#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/store.h"

#define LOCK_PATIENCE (250 * MILLISECOND)

static bool holds(const char *path, uint64_t hash)
{
    struct file file;
    struct error ignored;
    if (!file_read(path, RECORDING_FILE_LIMIT, &file, &ignored))
        return false;
    const bool is_same = hash_text(HASH_START, file.text) == hash;
    file_release(&file);
    return is_same;
}

bool game_load(struct game *game, const char *path, struct progress *progress, struct error *error)
{
    struct file file;
    if (!file_read(path, RECORDING_FILE_LIMIT, &file, error))
        return false;
    if (logbook_is_in(file.text))
        *game = game_start_expedition(logbook_read(path, file.text, progress, error));
    else
        *game = game_start(recording_read(path, file.text, progress, error));
    game->save_hash = hash_text(HASH_START, file.text);
    game->copy_hash = game->save_hash;
    file_release(&file);
    return game->run != NULL;
}

/* An expedition that is over and still has its save has not been given its place yet. */
static bool check_can_go_on(struct game *game, const char *path, struct error *error)
{
    if (!game_is_over(game) || (game->logbook && game->save_path))
        return true;
    error_at(error, path, 0, "this game is over; watch it with 'monkeymaze replay'");
    game_release(game);
    return false;
}

/* `path` is one of the store's saves, or the player's own file, which may be a copy of one. */
static void find_save(struct game *game, const struct file_list *saves, const char *path)
{
    for (size_t i = 0; i < saves->count; i++) {
        if (file_is_same(saves->names[i], path)) {
            game->save_path = mem_string(saves->names[i]);
            return;
        }
    }
    game_copy_to(game, path);
    game->is_continued_from_copy = true;
    for (size_t i = 0; i < saves->count && !game->save_path; i++)
        if (holds(saves->names[i], game->save_hash))
            game->save_path = mem_string(saves->names[i]);
}

/* A second way on from one save would be a second try, so only the store's own counts. */
static void branch_off(struct game *game)
{
    if (game->logbook)
        game->run->conduct.is_practice = true;
}

static bool continue_file(struct game *game, const char *path, struct progress *progress,
                          struct error *error)
{
    if (!game_load(game, path, progress, error))
        return false;
    struct file_list saves;
    struct error ignored; /* the first save will tell of a store that is out of reach */
    store_list(FOLDER_SAVES, &saves, &ignored);
    find_save(game, &saves, path);
    file_list_release(&saves);
    if (!game->save_path)
        branch_off(game);
    return check_can_go_on(game, path, error);
}

static bool continue_save(struct game *game, const char *path, struct progress *progress,
                          struct error *error)
{
    if (!game_load(game, path, progress, error))
        return false;
    game->save_path = mem_string(path);
    return check_can_go_on(game, path, error);
}

static bool continue_latest(struct game *game, const struct file_list *saves,
                            struct progress *progress, struct error *trouble)
{
    if (saves->count == 0)
        return error_set(trouble, "there is no unfinished game to continue");
    struct error failures = {""};
    for (size_t i = 0; i < saves->count && !progress->interrupted; i++) {
        struct error failure;
        if (continue_save(game, saves->names[i], progress, &failure)) {
            if (i > 0)
                error_set(trouble, "This is the latest save that loads; %s", failures.message);
            return true;
        }
        error_add(&failures, &failure);
    }
    *trouble = failures;
    return false;
}

bool game_continue(struct game *game, const char *path, struct progress *progress,
                   struct error *trouble)
{
    trouble->message[0] = '\0';
    if (path)
        return continue_file(game, path, progress, trouble);
    struct file_list saves;
    const bool is_continued = store_list(FOLDER_SAVES, &saves, trouble) &&
                              continue_latest(game, &saves, progress, trouble);
    file_list_release(&saves);
    return is_continued;
}

/* Another game has saved over it, or has finished or dropped the run and deleted it. */
static bool is_save_taken(const struct game *game)
{
    return game->save_path && !holds(game->save_path, game->save_hash);
}

static bool is_copy_taken(const struct game *game)
{
    return game->is_continued_from_copy && file_write_would_replace(game->copy_path) &&
           !holds(game->copy_path, game->copy_hash);
}

static void forget_save(struct game *game)
{
    free(game->save_path);
    game->save_path = NULL;
}

bool saves_write(const struct game *game, const char *path, uint64_t *hash, struct error *error)
{
    struct mem_stream stream;
    if (game->logbook)
        logbook_write(mem_stream_open(&stream), game->logbook);
    else
        recording_write(mem_stream_open(&stream), game->run);
    const struct span text = span_of(mem_stream_close(&stream));
    const bool is_written = file_write(path, text, error);
    if (is_written)
        *hash = hash_text(HASH_START, text);
    free(stream.text);
    return is_written;
}

/* Only the title counts, so that a recording that was cut off can be replaced. */
static bool is_recording(struct span text)
{
    return lines_have_title(text, RECORDING_KIND) || logbook_is_in(text);
}

bool game_check_copy_path(const char *path, struct error *error)
{
    if (!file_write_would_replace(path))
        return true;
    struct file file;
    if (!file_read(path, RECORDING_FILE_LIMIT, &file, error))
        return false;
    const bool may_replace = is_recording(file.text);
    file_release(&file);
    if (!may_replace)
        return error_at(error, path, 0, "this is not a recording, so it is not replaced");
    return true;
}

bool game_save_copy(struct game *game, struct error *error)
{
    if (is_copy_taken(game))
        game_copy_to(game, NULL);
    const char *path = game->copy_path;
    if (!path || (!game_is_begun(game) && file_write_would_replace(path)))
        return true;
    struct error cause;
    if (game_check_copy_path(path, &cause) && saves_write(game, path, &game->copy_hash, &cause))
        return true;
    error->message[0] = '\0';
    return store_report(error, "recording", &cause);
}

static bool save_in_store(struct game *game, struct error *error)
{
    if (is_save_taken(game))
        forget_save(game);
    char *path =
        game->save_path ? mem_string(game->save_path) : store_new_path(FOLDER_SAVES, error);
    if (!path || !store_prepare(path, error) || !saves_write(game, path, &game->save_hash, error)) {
        free(path);
        return false;
    }
    free(game->save_path);
    game->save_path = path;
    game->has_unsaved_play = false;
    return true;
}

static bool save(struct game *game, bool with_copy, struct error *error)
{
    if (!game->has_unsaved_play && (is_save_taken(game) || is_copy_taken(game))) {
        /* The other game's is the later state. Only a file named by --record still wants ours. */
        if (game->is_continued_from_copy || !with_copy)
            return true;
        return game_save_copy(game, error);
    }
    if (is_save_taken(game))
        branch_off(game);
    struct error trouble = {""};
    struct error cause;
    if (with_copy)
        game_save_copy(game, &trouble);
    if (!save_in_store(game, &cause))
        store_report(&trouble, "game", &cause);
    if (!trouble.message[0])
        return true;
    *error = trouble;
    return false;
}

/* The lock is for two games that are closed at the same moment, as by logging out. If it cannot be
 * had, it is still better to save than not to. */
static bool save_under_lock(struct game *game, bool with_copy, struct error *error)
{
    struct error ignored;
    const int lock = store_lock(LOCK_PATIENCE, &(struct progress){0}, &ignored);
    const bool is_saved = save(game, with_copy, error);
    store_unlock(lock);
    return is_saved;
}

bool game_save(struct game *game, struct error *error)
{
    return save_under_lock(game, true, error);
}

bool game_autosave(struct game *game, struct error *error)
{
    const bool with_copy = game->copy_path && !file_is_stream(game->copy_path);
    return save_under_lock(game, with_copy, error);
}

void saves_remove(struct game *game)
{
    if (game->save_path && !is_save_taken(game))
        unlink(game->save_path);
    forget_save(game);
    game->has_unsaved_play = false;
}

bool game_drop(struct game *game, struct error *error)
{
    if (game->is_continued_from_copy)
        game_copy_to(game, NULL);
    saves_remove(game);
    if (!game_is_begun(game) || game_is_over(game))
        return true;
    return game_save_copy(game, error);
}
