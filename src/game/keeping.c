/* What a game stores: its save while it lasts, and its recording, record and stars at the end. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/campaign.h"
#include "monkeymaze/game/game.h"
#include "monkeymaze/game/stars.h"
#include "monkeymaze/game/store.h"

static bool holds(const char *path, struct span text)
{
    struct file file;
    struct error error;
    if (!file_read(path, RECORDING_FILE_LIMIT, &file, &error))
        return false;
    const bool is_same = span_equal(file.text, text);
    file_release(&file);
    return is_same;
}

/* A save in the store goes on where it is. So does one of which the player's file is a copy. */
static void adopt(struct game *game, const struct file_list *saves, const char *path,
                  struct span text)
{
    for (size_t i = 0; i < saves->count && !game->save_path; i++)
        if (file_is_same(saves->names[i], path))
            game->save_path = mem_string(saves->names[i]);
    game_copy_to(game, game->save_path ? NULL : path);
    game->is_copy_a_save = true;
    for (size_t i = 0; i < saves->count && !game->save_path; i++)
        if (holds(saves->names[i], text))
            game->save_path = mem_string(saves->names[i]);
}

static bool resume(struct game *game, const struct file_list *saves, const char *path,
                   struct progress *progress, struct error *error)
{
    struct file file;
    if (!file_read(path, RECORDING_FILE_LIMIT, &file, error))
        return false;
    *game = game_start(recording_read(path, file.text, progress, error));
    if (game->run && world_is_over(recording_world(game->run))) {
        error_at(error, path, 0, "this game is over; watch it with 'monkeymaze replay'");
        game_release(game);
    }
    if (game->run)
        adopt(game, saves, path, file.text);
    file_release(&file);
    return game->run != NULL;
}

bool game_continue(struct game *game, const char *path, struct progress *progress,
                   struct error *error)
{
    struct file_list saves = store_list(SHELF_SAVES);
    const bool is_resumed =
        path || saves.count > 0
            ? resume(game, &saves, path ? path : saves.names[0], progress, error)
            : error_set(error, "there is no unfinished game to continue");
    file_list_release(&saves);
    return is_resumed;
}

/* Gives `*path` a new name on the shelf, unless it has one. */
static bool shelve(const struct game *game, const char *shelf, char **path, struct error *error)
{
    if (!*path)
        *path = store_new_path(shelf, error);
    return *path && store_prepare(*path, error) && recording_save(game->run, *path, error);
}

/* Only the title counts, so that a recording that was cut off can be replaced. */
static bool is_recording(struct span text)
{
    struct span first;
    struct span second;
    return span_next_word(&text, &first) && span_is(first, "monkeymaze") &&
           span_next_word(&text, &second) && span_is(second, "recording");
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

bool game_save_copy(const struct game *game, struct error *error)
{
    const char *path = game->copy_path;
    if (!path || (!game_is_begun(game) && file_write_would_replace(path)))
        return true;
    const bool is_saved =
        game_check_copy_path(path, error) && recording_save(game->run, path, error);
    return store_explain(is_saved, "recording", error);
}

bool game_save(struct game *game, struct error *error)
{
    const bool is_copied = game_save_copy(game, error);
    return store_explain(shelve(game, SHELF_SAVES, &game->save_path, error), "game", error) &&
           is_copied;
}

static void remove_save(struct game *game)
{
    if (game->save_path)
        unlink(game->save_path);
    free(game->save_path);
    game->save_path = NULL;
}

bool game_drop(struct game *game, struct error *error)
{
    const struct world *world = recording_world(game->run);
    if (game->is_copy_a_save)
        game_copy_to(game, NULL);
    remove_save(game);
    return world->tick == 0 || world_is_over(world) || game_save_copy(game, error);
}

static struct score score_of(const struct recording *run)
{
    const struct world *world = recording_world(run);
    return (struct score){
        .ticks = world->tick,
        .lives_lost = level_difficulty(run->level)->lives - world->player.lives,
        .sightings = world->sightings,
        .rewinds = run->conduct.rewinds,
        .slowest = run->conduct.slowest,
    };
}

static void enter_record(const struct level *level, const char *path, struct summary *summary)
{
    struct mem_stream options;
    recipe_print(mem_stream_open(&options), level->recipe);
    mem_stream_close(&options);
    const struct record win = {
        .level = level_hash(level),
        .score = summary->score,
        .recording = mem_string(file_name(path)),
        .options = options.text + (options.length > 0), /* past its first space */
    };
    records_offer(&win, &summary->standing, &summary->trouble);
    free(win.recording);
    free(options.text);
}

struct summary game_finish(struct game *game)
{
    const struct level *level = game->run->level;
    struct summary summary = {.score = score_of(game->run),
                              .stars = stars_earned(level, recording_world(game->run))};
    const bool counts = summary.stars && !game->run->conduct.is_practice;
    struct error *trouble = &summary.trouble;
    if (counts && campaign_counts(level->recipe))
        stars_award(level->recipe->level, summary.stars, trouble);
    game_save_copy(game, trouble);
    char *path = NULL;
    if (store_explain(shelve(game, SHELF_RECENT, &path, trouble), counts ? "record" : "recording",
                      trouble)) {
        if (counts)
            enter_record(level, path, &summary);
        remove_save(game); /* last, so that being killed here loses the ending at most */
        store_prune();
    }
    free(path);
    return summary;
}
