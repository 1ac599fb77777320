/* `monkeymaze autoplay` lets the pilot play a level or an expedition. */
#include <inttypes.h>

#include "full_screen.h"
#include "level_setup.h"
#include "monkeymaze/game/saves.h"
#include "monkeymaze/game/verdict.h"
#include "monkeymaze/modes/expedition/game.h"
#include "progress_line.h"
#include "record_option.h"
#include "report.h"

static enum status record_and_report(const struct arguments *arguments, struct opening *opening)
{
    const struct recording *run = opening->game.run;
    struct error error;
    /* If the pilot found no way at all, nothing is written. */
    if (game_is_begun(&opening->game) && !game_save_copy(&opening->game, &error))
        return fail(STATUS_FAILED, &error);
    const bool is_won = recording_world(run)->status == WORLD_WON;
    if (is_won && arguments_have(arguments, FLAG_WATCH)) {
        opening->kind = OPENING_WATCH;
        return full_screen_run(opening);
    }
    const enum status status = report_game(&opening->game);
    if (status != STATUS_OK || is_won)
        return status;
    struct phrase level = {"this level"};
    if (game_expedition(&opening->game))
        level = phrase_format("floor %" PRIu32, recipe_floor(run->recipe));
    error_set(&error, "the pilot found no way to win %s unseen, within its budget", level.text);
    return fail(STATUS_FAILED, &error);
}

static enum status read_request(const struct arguments *arguments, struct solve_request *request)
{
    const char *without = arguments->values[FLAG_WITHOUT];
    struct error error;
    *request = (struct solve_request){.is_greedy = arguments_have(arguments, FLAG_GREEDY)};
    if (without && !aids_parse(span_of(without), &request->without, &error))
        return fail(STATUS_USAGE, &error);
    return STATUS_OK;
}

static void let_pilot_play(struct game *game, struct solve_request request)
{
    struct progress_line line;
    struct progress *progress = progress_line_start(&line, "Looking for a way");
    if (game_expedition(game))
        game_hand_expedition_to_pilot(game, request, progress);
    else
        game_hand_to_pilot(game, request, progress);
    progress_line_stop(&line);
}

static bool has_pilot_failed(const struct game *game)
{
    return !game_expedition(game) && recording_world(game->run)->status == WORLD_PLAYING;
}

/* The keys and the error have been printed. This adds the cause, which stays on the terminal after
 * the attempt has been shown. */
static void watch_best_attempt(struct opening *opening, struct solve_request request)
{
    struct progress_line line;
    struct progress *progress = progress_line_start(&line, "Finding the cause");
    const struct explanation why = verdict_play_best_attempt(&opening->game, request, progress);
    progress_line_stop(&line);
    error_set(&opening->notice, "%s", why.text.text);
    fail(STATUS_FAILED, &opening->notice);
    opening->kind = OPENING_WATCH;
    full_screen_run(opening);
}

static enum status autoplay(const struct arguments *arguments)
{
    struct opening opening = {0};
    struct recipe recipe;
    struct solve_request request;
    enum status status = read_request(arguments, &request);
    if (status == STATUS_OK)
        status = recipe_from_arguments(arguments, &recipe);
    if (status == STATUS_OK)
        status = record_option_check(arguments);
    if (status == STATUS_OK && (arguments->flags & (SCREEN_FLAGS | OPTION_BIT(FLAG_WATCH))))
        status = full_screen_prepare(arguments, &opening);
    if (status == STATUS_OK)
        status = start_game(&recipe, &opening.game);
    if (status == STATUS_OK)
        status = record_option_apply(arguments, &opening.game, true);
    if (status == STATUS_OK) {
        let_pilot_play(&opening.game, request);
        const bool shows_failure =
            arguments_have(arguments, FLAG_WATCH) && has_pilot_failed(&opening.game);
        status = record_and_report(arguments, &opening);
        if (shows_failure)
            watch_best_attempt(&opening, request);
    }
    game_release(&opening.game);
    return status;
}

const struct subcommand command_autoplay = {
    .name = "autoplay",
    .operands = "[OPTIONS] [--record FILE] [--watch]",
    .summary = "let the pilot win without being seen; exit status 1 if it cannot",
    .examples = "  monkeymaze autoplay --seed 42 --record pilot.rec\n"
                "  monkeymaze autoplay --level 16 --watch\n"
                "  monkeymaze autoplay --expedition --seed 42 --greedy\n",
    .flags = LEVEL_FLAGS | SCREEN_FLAGS | OPTION_BIT(FLAG_RECORD) | OPTION_BIT(FLAG_WATCH) |
             OPTION_BIT(FLAG_GREEDY) | OPTION_BIT(FLAG_WITHOUT),
    .run = autoplay,
};
