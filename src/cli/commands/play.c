/* The default command starts a game, continues a saved one or opens the title menu. */
#include <string.h>

#include "full_screen.h"
#include "level_setup.h"
#include "monkeymaze/modes/expedition/game.h"
#include "monkeymaze/modes/open.h"
#include "monkeymaze/modes/pack.h"
#include "monkeymaze/store/pack_stars.h"
#include "progress_line.h"
#include "record_option.h"

static enum status resume(const struct arguments *arguments, struct opening *opening)
{
    if (arguments->flags & LEVEL_FLAGS)
        return fail_usage("--continue takes no level options: the saved game has its level");
    const char *path = arguments->word_count > 0 ? arguments->words[0] : NULL;
    struct progress_line line;
    struct error error;
    const bool is_loaded =
        game_continue(&opening->game, path, progress_line_start(&line, "Loading"), &error);
    progress_line_stop(&line);
    if (!is_loaded)
        return fail(STATUS_FAILED, &error);
    error_add(&opening->notice, &error);
    if (arguments_have(arguments, FLAG_SPEED))
        clock_set_scale(&opening->game.run->clock, speed_scale(opening->settings.speed));
    opening->kind = OPENING_RESUME;
    return STATUS_OK;
}

static enum status start(struct arguments arguments, struct opening *opening)
{
    struct phrase size;
    struct recipe recipe;
    enum status status = full_screen_adjust_arguments(&arguments, &size);
    if (status == STATUS_OK)
        status = recipe_from_arguments(&arguments, &recipe);
    if (status != STATUS_OK)
        return status;
    screens_apply_settings(&opening->settings, &recipe);
    opening->kind = OPENING_PLAY;
    return start_game(&recipe, &opening->game);
}

/* If no other option has chosen a game, this starts the level that the ghost was recorded on. */
static enum status add_ghost(const struct arguments *arguments, struct opening *opening)
{
    const char *path = arguments->values[FLAG_GHOST];
    struct game *game = &opening->game;
    struct game theirs;
    struct error error;
    if (game_expedition(game))
        return fail_usage(
            "a ghost races one level, not a whole expedition: try --ghost FILE --floor N");
    const enum status status = load_level_recording(arguments, path, &theirs);
    if (status != STATUS_OK)
        return status;
    struct progress_line line;
    const struct level *level = game->run ? game->run->level : theirs.run->level;
    struct ghost *ghost =
        ghost_of(theirs.run, path, level, progress_line_start(&line, "Loading"), &error);
    progress_line_stop(&line);
    if (ghost && !game->run) {
        recording_restart(theirs.run);
        *game = theirs;
        opening->kind = OPENING_PLAY;
    } else {
        game_release(&theirs);
    }
    if (!ghost)
        return fail(STATUS_FAILED, &error);
    ghost->is_given = true;
    game->ghost = ghost;
    opening->settings.ghost = true;
    return STATUS_OK;
}

static enum status check_ghost(const struct arguments *arguments)
{
    const char *path = arguments->values[FLAG_GHOST];
    if (path && (path[0] == '\0' || strcmp(path, "-") == 0))
        return fail_usage("--ghost takes the name of a file, not '%s'", path);
    return STATUS_OK;
}

static enum status list_pack(const struct arguments *arguments, struct opening *opening)
{
    struct recipe recipe;
    struct error error;
    const enum status status = level_recipe_from_arguments(arguments, &recipe);
    if (status != STATUS_OK)
        return status;
    if (!pack_check(recipe.source.path, &error))
        return fail(STATUS_FAILED, &error);
    if (recipe_has(&recipe, OPTION_DIFFICULTY))
        opening->settings.difficulty = recipe.difficulty;
    opening->recipe = recipe;
    opening->kind = OPENING_LEVEL_LIST;
    return STATUS_OK;
}

/* If no option asks for a game, `opening` is left as it is, which shows the title menu. */
static enum status open_game(const struct arguments *arguments, struct opening *opening)
{
    if (arguments_have(arguments, FLAG_CONTINUE))
        return resume(arguments, opening);
    const uint64_t preferences = SCREEN_FLAGS | OPTION_BIT(OPTION_DIFFICULTY);
    if ((arguments->flags & ~preferences) == OPTION_BIT(OPTION_PACK))
        return list_pack(arguments, opening);
    if (arguments_have(arguments, FLAG_GHOST) &&
        (arguments->flags & LEVEL_FLAGS) == OPTION_BIT(OPTION_FLOOR))
        return STATUS_OK; /* --floor selects a floor of the ghost's recording */
    const bool records_any_level =
        arguments_have(arguments, FLAG_RECORD) && !arguments_have(arguments, FLAG_GHOST);
    if ((arguments->flags & LEVEL_FLAGS) || records_any_level)
        return start(*arguments, opening);
    return STATUS_OK;
}

static enum status play(const struct arguments *arguments)
{
    struct opening opening;
    enum status status = full_screen_prepare(arguments, &opening);
    if (status == STATUS_OK)
        status = record_option_check(arguments);
    if (status == STATUS_OK)
        status = check_ghost(arguments);
    if (status == STATUS_OK && games_enter_pending(&opening.notice) > 0 &&
        !opening.notice.message[0])
        error_set(&opening.notice,
                  "A finished game that could not be stored earlier now has its score.");
    if (status == STATUS_OK)
        status = open_game(arguments, &opening);
    if (status == STATUS_OK && arguments_have(arguments, FLAG_GHOST))
        status = add_ghost(arguments, &opening);
    if (status == STATUS_OK)
        status = record_option_apply(arguments, &opening.game, false);
    if (status != STATUS_OK) {
        game_release(&opening.game);
        return status;
    }
    return full_screen_run(&opening);
}

const struct subcommand command_play = {
    .name = "",
    .operands = "[OPTIONS | --continue [FILE]]",
    .summary = "play or resume a level; without options, open the title menu",
    .examples = "  monkeymaze --seed 42\n"
                "  monkeymaze --seed jungle --size fit --monsters guard=2,hound=1 --rain\n"
                "  monkeymaze --expedition --seed 42\n"
                "  monkeymaze maze --seed 42 --solve\n"
                "  monkeymaze autoplay --seed 42 --watch\n",
    .flags = LEVEL_FLAGS | SCREEN_FLAGS | OPTION_BIT(FLAG_CONTINUE) | OPTION_BIT(FLAG_RECORD) |
             OPTION_BIT(FLAG_GHOST),
    .words_max = 1,
    .run = play,
};
