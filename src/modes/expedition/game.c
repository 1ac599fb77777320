#include "monkeymaze/modes/expedition/game.h"

#include <inttypes.h>

#include "monkeymaze/game/proof.h"
#include "monkeymaze/modes/expedition/floor_text.h"
#include "monkeymaze/modes/expedition/high_scores.h"
#include "monkeymaze/modes/modes.h"
#include "presets.h"

struct game game_start_expedition(struct expedition_log *log)
{
    return (struct game){.run = log->run_count > 0 ? log->runs[log->run_count - 1] : NULL,
                         .mode = &mode_expedition,
                         .series_state = log};
}

struct expedition_log *game_expedition(const struct game *game)
{
    return game->mode == &mode_expedition ? game->series_state : NULL;
}

void game_begin_floor(struct game *game, struct level_bundle bundle)
{
    game->run = expedition_log_begin_floor(game_expedition(game), bundle);
    game->is_rewinding = false;
    game->has_unsaved_play = game_is_begun(game);
}

void game_give_up(struct game *game)
{
    struct expedition_log *log = game_expedition(game);
    expedition_log_end_floor(log);
    log->expedition.is_given_up = true;
    game->has_unsaved_play = true;
}

bool game_hand_expedition_to_pilot(struct game *game, struct solve_request request,
                                   struct progress *progress)
{
    const struct solve_request plain = {.without = request.without};
    while (!game_is_over(game)) {
        game_begin_floor(
            game, expedition_make_floor(&game_expedition(game)->expedition, &(struct progress){0}));
        bool is_won = game_hand_to_pilot(game, request, progress);
        if (!is_won && request.is_greedy)
            is_won = game_hand_to_pilot(game, plain, progress);
        if (!is_won)
            return false;
        expedition_log_end_floor(game_expedition(game));
    }
    return true;
}

bool game_keep_only_floor(struct game *game, uint32_t floor, struct error *error)
{
    struct expedition_log *log = game_expedition(game);
    if (floor > log->run_count)
        return error_set(error, "this expedition got no farther than floor %" PRIu32,
                         log->run_count);
    struct recording *run = log->runs[floor - 1];
    run->recipe->given |= OPTION_BIT(OPTION_FLOOR);
    log->runs[floor - 1] = NULL;
    game_release(game);
    *game = game_start(run);
    return true;
}

static bool is_past_first_run(const void *state)
{
    const struct expedition_log *log = state;
    return log->run_count > 1;
}

static bool is_over(const void *state)
{
    const struct expedition_log *log = state;
    return expedition_is_over(&log->expedition);
}

static void end_run(void *log)
{
    expedition_log_end_floor(log);
}

static void forget_after(void *log, const struct recording *run)
{
    expedition_log_cut(log, run->recipe->source.number);
}

static void write_log(FILE *out, const void *log)
{
    expedition_log_write(out, log);
}

static void release(void *log)
{
    expedition_log_free(log);
}

static void complete(struct recipe *recipe)
{
    if (!recipe_has(recipe, OPTION_SEED))
        recipe_set_random_seed(recipe);
    if (recipe->source.number > 0)
        presets_apply(EXPEDITION_FILE, "floor", recipe->source.number, recipe);
}

static struct phrase label(const struct recipe *recipe)
{
    return phrase_format("floor %" PRIu32, recipe->source.number);
}

static struct phrase title(const struct recipe *recipe)
{
    if (recipe->source.number == 0)
        return phrase_format("Expedition");
    return phrase_format("Floor %" PRIu32 " of %d", recipe->source.number, FLOOR_COUNT);
}

static struct phrase practice_title(const struct recipe *recipe)
{
    return phrase_format("Floor %" PRIu32 " as practice", recipe->source.number);
}

static bool enter_result(const struct game *game, struct pending_file file,
                         struct game_result *result)
{
    (void)file;
    return high_scores_enter(game_expedition(game), &result->share, &result->errors);
}

const struct mode mode_expedition = {
    .noun = "expedition",
    .saves_setbacks = true,
    .counts_losses = true,
    .after_win = AFTER_WIN_SHOP,
    .complete = complete,
    .label = label,
    .title = title,
    .opening = floor_news,
    .enter_result = enter_result,
    .series = &(const struct series){is_past_first_run, is_over, end_run, forget_after, write_log,
                                     release},
};

const struct mode mode_practice_floor = {
    .noun = "level",
    .allows_retry = true,
    .after_win = AFTER_WIN_NEW_MAZE,
    .complete = complete,
    .label = label,
    .title = practice_title,
    .opening = floor_news,
};
