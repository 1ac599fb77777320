/* What is stored when a game ends: its recording, for a win its record and stars, and for a daily
 * level its day; or an expedition's place. */
#include <stdlib.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/game/campaign.h"
#include "monkeymaze/game/dailies.h"
#include "monkeymaze/game/journey.h"
#include "monkeymaze/game/ranking.h"
#include "monkeymaze/game/stars.h"
#include "monkeymaze/game/store.h"
#include "monkeymaze/level/hash.h"
#include "saves.h"

#define LOCK_PATIENCE (30 * SECOND)

static void enter_record(const struct level *level, const char *path, struct summary *summary)
{
    const struct record win = {
        .level = level_hash(level),
        .score = summary->score,
        .recording = mem_string(file_name(path)),
        .options = recipe_text(level->recipe),
    };
    summary->standing = records_offer(level, &win, &summary->trouble);
    free(win.recording);
    free(win.options);
}

static void enter_stars(const struct recipe *recipe, struct summary *summary)
{
    const struct earned earned = {summary->score.stars, summary->score.ticks};
    struct journey journey;
    struct error ignored; /* awarding has told of any damage */
    if (!journey_award(recipe, earned, &summary->trouble))
        return;
    journey_load(&journey, campaign_pack(recipe), &ignored);
    if (journey.length > 0 && journey_count_won(&journey) == journey.length)
        summary->ends_pack = true;
}

static void enter_day(const struct recording *run, struct summary *summary)
{
    const time_t now = time(NULL);
    summary->share = dailies_enter(run, &summary->score, now, &summary->trouble);
    struct dailies dailies;
    struct error ignored; /* entering has told of any damage */
    dailies_load(&dailies, &ignored);
    const struct day *day = dailies_find(&dailies, dailies_date(run));
    if (day && day->is_on_time)
        summary->streak = dailies_streak(&dailies, date_at(now)).current;
    dailies_release(&dailies);
}

/* `path` is that of the run's recording, or NULL if it could not be stored. */
static void enter_in_ledgers(const struct recording *run, const char *path,
                             struct progress *progress, struct summary *summary)
{
    const struct level *level = run->level;
    const bool is_win = summary->score.stars & STAR_WON;
    const bool earns_stars = is_win && campaign_counts(level->recipe);
    struct error cause;
    const int lock = store_lock(LOCK_PATIENCE, progress, &cause);
    if (lock == NO_LOCK) {
        if (earns_stars)
            store_report(&summary->trouble, "progress", &cause);
        if (is_win && path)
            store_report(&summary->trouble, "records", &cause);
        if (dailies_count(run))
            store_report(&summary->trouble, "dailies", &cause);
        return;
    }
    if (earns_stars)
        enter_stars(level->recipe, summary);
    if (is_win && path)
        enter_record(level, path, summary);
    if (dailies_count(run))
        enter_day(run, summary);
    store_unlock(lock);
}

/* Returns its path, which the caller frees; or NULL. */
static char *store_recording(const struct game *game, struct error *error)
{
    uint64_t hash = 0;
    char *path = store_new_path(FOLDER_RECENT, error);
    if (path && store_prepare(path, error) && saves_write(game, path, &hash, error))
        return path;
    free(path);
    return NULL;
}

static void enter_expedition(const struct logbook *logbook, struct progress *progress,
                             struct summary *summary)
{
    struct error cause;
    const int lock = store_lock(LOCK_PATIENCE, progress, &cause);
    if (lock == NO_LOCK)
        store_report(&summary->trouble, "expeditions", &cause);
    else
        summary->share = ranking_enter(logbook, &summary->trouble);
    store_unlock(lock);
}

/* Even an expedition that is over is saved first, so that being killed here loses nothing. */
static void finish_floor(struct game *game, struct progress *progress, struct summary *summary)
{
    logbook_end_floor(game->logbook);
    game_autosave(game, &summary->trouble);
    if (!game_is_over(game))
        return;
    summary->trouble.message[0] = '\0'; /* whatever went wrong is about to be tried again */
    game_save_copy(game, &summary->trouble);
    game_copy_to(game, NULL);
    if (game_is_begun(game) && !logbook_is_practice(game->logbook))
        enter_expedition(game->logbook, progress, summary);
    if (!summary->share.line[0]) {
        struct error cause;
        char *path = store_recording(game, &cause);
        if (!path) {
            store_report(&summary->trouble, "recording", &cause);
            return;
        }
        free(path);
    }
    if (!progress->interrupted)
        saves_remove(game);
    store_prune();
}

struct summary game_finish(struct game *game, struct progress *progress)
{
    const struct recording *run = game->run;
    struct summary summary = {.score = score_of(run)};
    if (game->logbook) {
        finish_floor(game, progress, &summary);
        return summary;
    }
    const bool counts = (summary.score.stars & STAR_WON) && !run->conduct.is_practice &&
                        run->level->recipe->floor == 0;
    summary.ends_pack = campaign_is_last(run->level->recipe);
    game_save_copy(game, &summary.trouble);
    struct error cause;
    char *path = store_recording(game, &cause);
    if (!path)
        store_report(&summary.trouble, counts ? "record" : "recording", &cause);
    if (counts || dailies_count(run))
        enter_in_ledgers(run, path, progress, &summary);
    if (path) {
        saves_remove(game); /* last, so that being killed here loses the ending at most */
        store_prune();
    }
    free(path);
    return summary;
}
