#include "monkeymaze/game/ghost.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/store/records.h"
#include "monkeymaze/store/store.h"

/* Names the most obvious difference between two levels. */
static const char *difference(const struct level *theirs, const struct level *ours)
{
    if (!maze_has_same_walls(theirs->maze, ours->maze))
        return "its maze differs";
    if (level_version(theirs) != level_version(ours))
        return "it has the rules of another version";
    if (theirs->conditions.difficulty != ours->conditions.difficulty)
        return "its difficulty differs";
    if (theirs->conditions.rain != ours->conditions.rain ||
        theirs->conditions.fog != ours->conditions.fog)
        return "its weather differs";
    if (theirs->gem_count != ours->gem_count)
        return "its gems differ";
    return "its monsters or its rules differ";
}

static bool follow(struct ghost *ghost, struct history *history, struct progress *progress)
{
    const struct world *world = history_world(history);
    for (uint32_t tick = 0; tick <= ghost->ticks; tick++) {
        history_seek(history, tick);
        ghost->track[tick] = world->player.body.at;
        if (world->cues & CUE_KEY)
            ghost->key_tick = tick;
        if (!progress_tell(progress, tick, ghost->ticks + 1))
            return false;
    }
    ghost->has_won = world->status == WORLD_WON;
    return true;
}

struct ghost *ghost_of(struct recording *run, const char *path, const struct level *level,
                       struct progress *progress, struct error *error)
{
    if (level_hash(run->level) != level_hash(level)) {
        char *options = recipe_text(run->recipe);
        error_at(error, path, 0, "this is a run of another level (monkeymaze %s): %s", options,
                 difference(run->level, level));
        free(options);
        return NULL;
    }
    struct ghost *ghost = mem_alloc(1, sizeof *ghost);
    ghost->path = mem_string(path);
    ghost->ticks = history_length(run->history);
    ghost->track = mem_alloc(ghost->ticks + 1, sizeof *ghost->track);
    if (follow(ghost, run->history, progress))
        return ghost;
    ghost_free(ghost);
    error_at(error, path, 0, "loading was interrupted");
    return NULL;
}

void ghost_free(struct ghost *ghost)
{
    if (ghost) {
        free(ghost->path);
        free(ghost->track);
    }
    free(ghost);
}

/* Returns the path of the level's record, which the caller frees, or NULL. */
static char *path_of_best(const struct level *level, bool *has_record, struct error *error)
{
    struct records records;
    if (records_load(&records, error))
        error_set(error, "win this level, and your best run will go along with you");
    const struct record *record = records_find(&records, level_hash(level));
    char *path = NULL;
    *has_record = record != NULL;
    if (record && store_has(FOLDER_BEST, record->recording))
        path = store_path(FOLDER_BEST, record->recording, error);
    else if (record)
        error_set(error, "the recording of your best run (%s) has been deleted",
                  score_time(record->score.ticks).text);
    records_release(&records);
    return path;
}

enum ghost_search ghost_find_best(struct ghost **ghost, const struct level *level,
                                  struct progress *progress, struct error *error)
{
    if (*ghost && (*ghost)->is_given)
        return GHOST_FOUND;
    bool has_record = false;
    char *path = path_of_best(level, &has_record, error);
    if (!path || !*ghost || strcmp(path, (*ghost)->path) != 0) {
        ghost_free(*ghost);
        struct recording *run = path ? recording_load(path, progress, error) : NULL;
        *ghost = run ? ghost_of(run, path, level, progress, error) : NULL;
        recording_free(run);
    }
    free(path);
    if (*ghost)
        return GHOST_FOUND;
    return has_record ? GHOST_UNREADABLE : GHOST_NO_RECORD;
}

const struct mover *ghost_at(const struct ghost *ghost, const struct maze *maze, uint32_t tick,
                             const uint8_t *seen)
{
    if (tick > ghost->ticks)
        return NULL;
    const struct mover *at = &ghost->track[tick];
    if (seen && !(seen[at->room] && seen[mover_next_room(maze, at)]))
        return NULL;
    return at;
}
