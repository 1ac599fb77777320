#include <string.h>

#include "../levels.h"
#include "../meter.h"
#include "../record_option.h"
#include "../screen.h"

static enum status resume(const struct arguments *arguments, struct opening *opening)
{
    struct error error;
    if (arguments->flags & LEVEL_FLAGS) {
        error_set(&error, "--continue takes no level options: the saved game has its level");
        return fail(STATUS_USAGE, &error);
    }
    const char *path = arguments->word_count > 0 ? arguments->words[0] : NULL;
    struct meter meter;
    const bool is_loaded =
        game_continue(&opening->game, path, meter_start(&meter, "Loading"), &error);
    meter_stop(&meter);
    if (!is_loaded)
        return fail(STATUS_FAILED, &error);
    error_add(&opening->notice, &error);
    if (arguments_have(arguments, FLAG_SPEED))
        clock_set_scale(&opening->game.run->clock, speed_scale(opening->settings.speed));
    opening->scene = OPENING_RESUME;
    return STATUS_OK;
}

static enum status start(struct arguments arguments, struct opening *opening)
{
    struct error error;
    for (enum level_option option = OPTION_LEVEL; option <= OPTION_MAZE; option++) {
        if (arguments.values[option] && strcmp(arguments.values[option], "-") == 0) {
            error_set(&error, "--%s - cannot be played, as the keys come from standard input",
                      flag_name(option));
            return fail(STATUS_USAGE, &error);
        }
    }
    char size[TUI_SIZE_TEXT_MAX];
    if (arguments.values[OPTION_SIZE] && strcmp(arguments.values[OPTION_SIZE], "fit") == 0)
        arguments.values[OPTION_SIZE] = tui_fitting_size(size);
    struct recipe recipe;
    struct level *level = NULL;
    enum status status = levels_recipe(&arguments, &recipe);
    if (status != STATUS_OK)
        return status;
    tui_apply_settings(&opening->settings, &recipe);
    status = levels_make(&recipe, &level);
    if (status != STATUS_OK)
        return status;
    opening->game = game_start(recording_new(level));
    opening->scene = OPENING_PLAY;
    return STATUS_OK;
}

/* Without an option that asks for a game, the opening stays the title menu. */
static enum status open_game(const struct arguments *arguments, struct opening *opening)
{
    if (arguments_have(arguments, FLAG_CONTINUE))
        return resume(arguments, opening);
    if ((arguments->flags & LEVEL_FLAGS) || arguments_have(arguments, FLAG_RECORD))
        return start(*arguments, opening);
    return STATUS_OK;
}

static enum status play(const struct arguments *arguments)
{
    struct opening opening;
    enum status status = screen_prepare(arguments, &opening);
    if (status == STATUS_OK)
        status = record_option_check(arguments);
    if (status == STATUS_OK)
        status = open_game(arguments, &opening);
    if (status != STATUS_OK)
        return status;
    if (arguments_have(arguments, FLAG_RECORD))
        game_copy_to(&opening.game, arguments->values[FLAG_RECORD]);
    return screen_show(&opening);
}

const struct subcommand command_play = {
    .name = "",
    .operands = "[OPTIONS | --continue [FILE]]",
    .summary = "play a level, or resume one; without options, the title menu",
    .examples = "  monkeymaze --seed 42\n"
                "  monkeymaze --seed jungle --size fit --monsters guard=2,hound=1 --rain\n"
                "  monkeymaze maze --seed 42 --solve\n"
                "  monkeymaze autoplay --seed 42 --watch\n",
    .flags = LEVEL_FLAGS | SCREEN_FLAGS | OPTION_BIT(FLAG_CONTINUE) | OPTION_BIT(FLAG_RECORD),
    .words_max = 1,
    .run = play,
};
