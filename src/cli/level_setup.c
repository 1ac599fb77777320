#include "level_setup.h"

#include <inttypes.h>

#include "monkeymaze/game/proof.h"
#include "monkeymaze/modes/expedition/game.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/modes/open.h"
#include "monkeymaze/puzzle/puzzle.h"
#include "progress_line.h"

/* Every strategy carves this many rooms in well under half a second. */
enum { QUICK_ROOMS = 1024 * 1024 };

static bool set_option(struct recipe *recipe, enum level_option option, const char *value,
                       struct error *error)
{
    if (option == OPTION_DAILY && !value)
        return recipe_set(recipe, option, date_at(time(NULL)).text, error);
    if (option == OPTION_PUZZLE && !value)
        return recipe_set(recipe, option, grade_names[GRADE_TRICKY], error);
    return recipe_set(recipe, option, value ? value : "yes", error);
}

enum status recipe_from_arguments(const struct arguments *arguments, struct recipe *recipe)
{
    struct error error;
    *recipe = recipe_default();
    for (enum level_option option = 0; option < LEVEL_OPTION_COUNT; option++)
        if (arguments_have(arguments, option) &&
            !set_option(recipe, option, arguments->values[option], &error))
            return fail(STATUS_USAGE, &error);
    if (!recipe_check(recipe, &error))
        return fail(STATUS_USAGE, &error);
    recipe_complete(recipe);
    return STATUS_OK;
}

enum status level_recipe_from_arguments(const struct arguments *arguments, struct recipe *recipe)
{
    const enum status status = recipe_from_arguments(arguments, recipe);
    if (status == STATUS_OK && recipe_is_whole_expedition(recipe))
        return fail_usage("this takes one level, and an expedition has %d: add --floor N",
                          FLOOR_COUNT);
    return status;
}

static enum status give_up_loading(enum status status, struct game *game, struct error *error,
                                   const char *path)
{
    game_release(game);
    error_locate(error, path, 0);
    return fail(status, error);
}

enum status load_recording(const struct arguments *arguments, const char *path, struct game *game)
{
    struct recipe chosen = recipe_default();
    const char *floor = arguments->values[OPTION_FLOOR];
    struct error error;
    recipe_set(&chosen, OPTION_EXPEDITION, "yes", &error);
    if (floor && !recipe_set(&chosen, OPTION_FLOOR, floor, &error))
        return fail(STATUS_USAGE, &error);
    struct progress_line line;
    const bool is_loaded = game_load(game, path, progress_line_start(&line, "Loading"), &error);
    progress_line_stop(&line);
    if (!is_loaded)
        return fail(STATUS_FAILED, &error);
    if (!floor ||
        (!game_expedition(game) && recipe_floor(game->run->recipe) == recipe_floor(&chosen)))
        return STATUS_OK;
    if (!game_expedition(game))
        error_set(&error, "this is a single level and not an expedition, so it has no floor %s",
                  floor);
    else if (game_keep_only_floor(game, recipe_floor(&chosen), &error))
        return STATUS_OK;
    return give_up_loading(STATUS_FAILED, game, &error, path);
}

enum status load_level_recording(const struct arguments *arguments, const char *path,
                                 struct game *game)
{
    const enum status status = load_recording(arguments, path, game);
    if (status != STATUS_OK || !game_expedition(game))
        return status;
    struct error error;
    error_set(&error, "this is a whole expedition: add --floor N, from 1 to %" PRIu32,
              game_expedition(game)->run_count);
    return give_up_loading(STATUS_USAGE, game, &error, path);
}

enum status maze_from_arguments(const struct arguments *arguments, struct recipe *recipe,
                                struct maze **maze)
{
    const enum status status = level_recipe_from_arguments(arguments, recipe);
    if (status != STATUS_OK)
        return status;
    if (recipe_has(recipe, OPTION_SEED) && !arguments->values[OPTION_SEED])
        fprintf(stderr, "seed %s\n", recipe->seed);
    struct error error;
    struct progress_line line;
    progress_line_start(&line, "Carving");
    if (recipe->carving.width * recipe->carving.height > QUICK_ROOMS)
        progress_line_announce(&line);
    struct diagnostics warnings = {0};
    *maze = recipe_is_puzzle(recipe) ? puzzle_make_maze(recipe)
                                     : recipe_make_maze(recipe, &warnings, &error);
    progress_line_stop(&line);
    diagnostics_flush(stderr, &warnings);
    return *maze ? STATUS_OK : fail(STATUS_FAILED, &error);
}

enum status start_game(const struct recipe *recipe, struct game *game)
{
    if (recipe_is_whole_expedition(recipe)) {
        *game = game_start_expedition(expedition_log_new(recipe));
        return STATUS_OK;
    }
    struct progress_line line;
    struct diagnostics diagnostics = {0};
    struct level_bundle bundle =
        proof_level(recipe, progress_line_start(&line, "Proving the level"), &diagnostics);
    progress_line_stop(&line);
    const enum status failure = diagnostics.blames_options ? STATUS_USAGE : STATUS_FAILED;
    diagnostics_flush(stderr, &diagnostics);
    if (!bundle.level)
        return failure;
    *game = game_start(recording_new(bundle));
    return STATUS_OK;
}
