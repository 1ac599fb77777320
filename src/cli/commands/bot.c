/* `monkeymaze bot` lets another program play through standard input and output. */
#include "monkeymaze/game/bot.h"

#include <signal.h>
#include <string.h>

#include "level_setup.h"
#include "record_option.h"

static bool is_standard_input(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static enum status check_source(const struct arguments *arguments, const char *recording)
{
    if (recording && (arguments->flags & LEVEL_FLAGS & ~OPTION_BIT(OPTION_FLOOR)))
        return fail_usage("bot takes level options or a recording, not both: '%s'", recording);
    if (is_standard_input(recording) || is_standard_input(arguments->values[OPTION_MAZE]) ||
        is_standard_input(arguments->values[OPTION_LEVEL]))
        return fail_usage("the level cannot come from '-', as the moves come from standard input");
    return STATUS_OK;
}

/* Sets `*limit` to 0 if there is no --ticks. */
static enum status read_tick_limit(const struct arguments *arguments, uint32_t *limit)
{
    const char *text = arguments->values[FLAG_TICKS];
    uint64_t ticks = 0;
    if (text && !span_to_number(span_trim(span_of(text)), 1, WORLD_TICKS_MAX, &ticks))
        return fail_usage("--ticks takes a number from 1 to %d, not '%s'", WORLD_TICKS_MAX, text);
    *limit = (uint32_t)ticks;
    return STATUS_OK;
}

static enum status make_run(const struct arguments *arguments, struct game *game)
{
    struct recipe recipe;
    const enum status status = level_recipe_from_arguments(arguments, &recipe);
    return status == STATUS_OK ? start_game(&recipe, game) : status;
}

static enum status bot(const struct arguments *arguments)
{
    const char *recording = arguments->word_count > 0 ? arguments->words[0] : NULL;
    struct game game;
    uint32_t tick_limit = 0;
    enum status status = check_source(arguments, recording);
    if (status == STATUS_OK)
        status = read_tick_limit(arguments, &tick_limit);
    if (status == STATUS_OK)
        status = record_option_check(arguments);
    if (status == STATUS_OK)
        status = recording ? load_level_recording(arguments, recording, &game)
                           : make_run(arguments, &game);
    if (status != STATUS_OK)
        return status;
    signal(SIGPIPE, SIG_IGN); /* The run must be recorded even if the bot stops reading. */
    status = record_option_apply(arguments, &game, true);
    struct error error;
    if (status == STATUS_OK && !bot_serve(&game, tick_limit, stdin, stdout, &error))
        status = fail(STATUS_FAILED, &error);
    game_release(&game);
    return status;
}

const struct subcommand command_bot = {
    .name = "bot",
    .operands = "[OPTIONS | RECORDING] [--ticks N] [--record FILE]",
    .summary = "let a program play: it sends moves, and gets each state as JSON",
    .examples = "  monkeymaze bot --seed 42 --ticks 6000 --record mine.rec\n"
                "  echo 'east 10' | monkeymaze bot --seed 42\n",
    .flags = LEVEL_FLAGS | OPTION_BIT(FLAG_RECORD) | OPTION_BIT(FLAG_TICKS),
    .words_max = 1,
    .run = bot,
};
