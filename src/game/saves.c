#include "monkeymaze/game/saves.h"

#include <stdlib.h>
#include <unistd.h>

#include "monkeymaze/base/hash.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/mode.h"
#include "monkeymaze/store/store.h"

uint64_t saves_hash(struct span text)
{
    static const char *const play[] = {"conduct", "at", "check", "taken-back", "shop", "given-up"};
    uint64_t hash = HASH_START;
    for (struct span line; span_next_line(&text, &line);) {
        struct span keyword = {0};
        span_next_word(&line, &keyword);
        if (span_find_word(keyword, play, COUNT_OF(play)) < COUNT_OF(play))
            hash = hash_text(hash_text(hash, keyword), span_trim(line));
    }
    return hash;
}

bool saves_file_holds(const char *path, uint64_t hash)
{
    struct file file;
    struct error ignored;
    if (!file_read(path, RECORDING_FILE_LIMIT, &file, &ignored))
        return false;
    const bool is_same = saves_hash(file.text) == hash;
    file_release(&file);
    return is_same;
}

/* Returns whether another game has played on from the save, or has ended the run and deleted it. */
static bool is_save_taken(const struct game_files *files)
{
    return files->save_path && !saves_file_holds(files->save_path, files->save_hash);
}

static bool is_copy_taken(const struct game_files *files)
{
    return files->is_continued_from_copy && file_write_would_replace(files->copy_path) &&
           !saves_file_holds(files->copy_path, files->copy_hash);
}

void game_forget_save(struct game *game)
{
    free(game->files.save_path);
    game->files.save_path = NULL;
}

void game_copy_to(struct game *game, const char *path)
{
    game->files.is_continued_from_copy = false;
    free(game->files.copy_path);
    game->files.copy_path = path ? mem_string(path) : NULL;
}

/* On success `*hash` is the saves_hash of the file. */
static bool write_game(const struct game *game, const char *path, uint64_t *hash,
                       struct error *error)
{
    struct mem_stream stream;
    if (game->series_state)
        game->mode->series->write(mem_stream_open(&stream), game->series_state);
    else
        recording_write(mem_stream_open(&stream), game->run);
    const struct span text = span_of(mem_stream_close(&stream));
    const bool is_written = file_write(path, text, error);
    if (is_written)
        *hash = saves_hash(text);
    free(stream.text);
    return is_written;
}

/* Only the first line is checked, so that a recording that was cut off can be replaced. */
bool game_check_copy_path(const char *path, struct error *error)
{
    if (!file_write_would_replace(path))
        return true;
    struct file file;
    if (!file_read(path, RECORDING_FILE_LIMIT, &file, error))
        return false;
    const bool is_recording =
        lines_have_title(file.text, RECORDING_KIND) || lines_have_title(file.text, SERIES_KIND);
    file_release(&file);
    return is_recording ||
           error_at(error, path, 0, "this is not a recording, so it is not replaced");
}

bool game_save_copy(struct game *game, struct error *error)
{
    if (is_copy_taken(&game->files))
        game_copy_to(game, NULL);
    const char *path = game->files.copy_path;
    if (!path || (!game_is_begun(game) && file_write_would_replace(path)))
        return true;
    struct error cause;
    if (game_check_copy_path(path, &cause) &&
        write_game(game, path, &game->files.copy_hash, &cause))
        return true;
    error->message[0] = '\0';
    return store_report(error, "recording", &cause);
}

static bool save_in_store(struct game *game, struct error *error)
{
    struct game_files *files = &game->files;
    char *path =
        files->save_path ? mem_string(files->save_path) : store_new_path(FOLDER_SAVES, error);
    if (!path || !store_prepare(path, error) || !write_game(game, path, &files->save_hash, error)) {
        free(path);
        return false;
    }
    free(files->save_path);
    files->save_path = path;
    game->has_unsaved_play = false;
    return true;
}

static bool save(struct game *game, bool with_copy, struct error *error)
{
    const bool is_taken = is_save_taken(&game->files);
    if (!game->has_unsaved_play && (is_taken || is_copy_taken(&game->files))) {
        /* The other game has the later state. Only a file named by --record still wants ours. */
        return game->files.is_continued_from_copy || !with_copy || game_save_copy(game, error);
    }
    if (is_taken) {
        game_forget_save(game);
        game->run->assists.is_practice |= game->mode->saves_setbacks;
    }
    struct error errors = {""};
    struct error cause;
    if (with_copy)
        game_save_copy(game, &errors);
    if (!save_in_store(game, &cause))
        store_report(&errors, "game", &cause);
    if (errors.message[0])
        *error = errors;
    return !errors.message[0];
}

/* The lock matters when two games are closed at the same moment, as on logging out. If it is not
 * available, saving without it is better than not saving. */
static bool save_under_lock(struct game *game, bool with_copy, struct error *error)
{
    if (game->mode->is_trial) {
        game->has_unsaved_play = false;
        return true;
    }
    struct error ignored;
    const int lock = store_lock(LOCK_PATIENCE_IN_PLAY, &(struct progress){0}, &ignored);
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
    const char *copy = game->files.copy_path;
    return save_under_lock(game, copy && !file_is_stream(copy), error);
}

bool game_save_in_store(struct game *game, struct error *error)
{
    return save_under_lock(game, false, error);
}

/* A game that is over still has a save only if its ending could not be written. That save is kept.
 */
bool game_drop(struct game *game, struct error *error)
{
    if (game->files.is_continued_from_copy)
        game_copy_to(game, NULL);
    if (game->files.save_path && !game_is_over(game) && !is_save_taken(&game->files))
        unlink(game->files.save_path);
    game_forget_save(game);
    game->has_unsaved_play = false;
    return !game_is_begun(game) || game_is_over(game) || game_save_copy(game, error);
}
