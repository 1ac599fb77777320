/* `monkeymaze replay` shows a recording, verifies recordings, or prints a recording's moves or
 * trace. */
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "full_screen.h"
#include "level_setup.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/modes/expedition/game.h"
#include "monkeymaze/render/gif.h"
#include "monkeymaze/replay/trace.h"
#include "report.h"

static void print_moves(const struct history *history)
{
    struct moves moves = history_moves(history, 0, history_length(history));
    moves_write(stdout, &moves, "\n");
    if (moves.count > 0)
        putchar('\n');
    moves_release(&moves);
}

/* If a state machine faulted, the trace shows what led to the fault, and the command then fails. */
static enum status print_trace(const struct game *game)
{
    const struct expedition_log *log = game_expedition(game);
    if (!log)
        trace_write(stdout, game->run);
    for (uint32_t i = 0; log && i < log->run_count; i++) {
        printf("0 floor %" PRIu32 "\n", i + 1);
        trace_write(stdout, log->runs[i]);
    }
    if (!game->run || recording_world(game->run)->status != WORLD_BROKEN)
        return STATUS_OK;
    struct error error;
    world_explain_fault(game->run->level, recording_world(game->run), &error);
    fflush(stdout);
    return fail(STATUS_FAILED, &error);
}

static enum status load_and_print(const struct arguments *arguments, const char *path,
                                  enum status (*print)(const struct game *game))
{
    struct game game;
    enum status status = load_recording(arguments, path, &game);
    if (status != STATUS_OK)
        return status;
    status = print(&game);
    game_release(&game);
    return status;
}

static enum status verify_files(const struct arguments *arguments)
{
    enum status overall = STATUS_OK;
    for (size_t i = 0; i < arguments->word_count; i++) {
        fputs(i == 0 ? "file: " : "\nfile: ", stdout);
        quote_terminal(stdout, span_of(arguments->words[i]));
        putchar('\n');
        fflush(stdout); /* An error message must come after the name of its file. */
        const enum status status = load_and_print(arguments, arguments->words[i], report_game);
        if (status == STATUS_USAGE)
            return status;
        if (status != STATUS_OK) {
            puts("result: error");
            overall = status;
        }
    }
    return overall;
}

static enum status print_gif(const struct arguments *arguments)
{
    if (strcmp(arguments->values[FLAG_FORMAT], "gif") != 0)
        return fail_usage("the only --format of a replay is gif, not '%s'",
                          arguments->values[FLAG_FORMAT]);
    if (arguments->flags &
        ~(OPTION_BIT(FLAG_FORMAT) | OPTION_BIT(FLAG_THEME) | OPTION_BIT(OPTION_FLOOR)))
        return fail_usage("--format gif can go only with --theme and --floor");
    if (gif_is_available() && isatty(STDOUT_FILENO))
        return fail_usage("a GIF cannot be written to a terminal; add > FILE.gif to the command");
    struct opening opening = {0};
    enum status status = full_screen_prepare(arguments, &opening);
    if (status == STATUS_OK)
        status = load_level_recording(arguments, arguments->words[0], &opening.game);
    if (status != STATUS_OK)
        return status;
    struct error error;
    if (!gif_write(stdout, opening.game.run, opening.settings.theme, &error))
        status = fail(STATUS_FAILED, &error);
    game_release(&opening.game);
    return status;
}

static enum status replay(const struct arguments *arguments)
{
    if (arguments_have(arguments, FLAG_FORMAT))
        return print_gif(arguments);
    const bool verifies = arguments_have(arguments, FLAG_VERIFY);
    const bool prints_moves = arguments_have(arguments, FLAG_MOVES);
    if (verifies && prints_moves)
        return fail_usage("give --verify or --moves, not both; each checks the recording");
    struct opening opening = {0};
    enum status status = STATUS_OK;
    if (!(verifies || prints_moves) || (arguments->flags & SCREEN_FLAGS))
        status = full_screen_prepare(arguments, &opening);
    if (status != STATUS_OK)
        return status;
    if (prints_moves)
        status = load_level_recording(arguments, arguments->words[0], &opening.game);
    else
        status = load_recording(arguments, arguments->words[0], &opening.game);
    if (status != STATUS_OK)
        return status;
    opening.kind = OPENING_WATCH;
    if (prints_moves)
        print_moves(opening.game.run->history);
    else
        status = verifies ? report_game(&opening.game) : full_screen_run(&opening);
    game_release(&opening.game);
    return status;
}

static enum status choose_job(const struct arguments *arguments)
{
    const uint64_t others =
        arguments->flags & ~(SCREEN_FLAGS | OPTION_BIT(OPTION_FLOOR) | OPTION_BIT(FLAG_TRACE));
    const bool traces = arguments_have(arguments, FLAG_TRACE);
    for (size_t flag = 0; traces && flag < FLAG_COUNT; flag++)
        if (others & OPTION_BIT(flag))
            return fail_usage("give --trace or --%s, not both", flag_name(flag));
    if (arguments->word_count > 1 && others != OPTION_BIT(FLAG_VERIFY))
        return fail_usage("unexpected '%s'; only --verify takes several files",
                          arguments->words[1]);
    if (arguments->word_count > 1)
        return verify_files(arguments);
    return traces ? load_and_print(arguments, arguments->words[0], print_trace) : replay(arguments);
}

const struct subcommand command_replay = {
    .name = "replay",
    .operands = "FILE... [--verify | --moves | --trace | --format gif]",
    .summary = "watch a recording, verify it, or print its moves, trace or GIF",
    .examples = "  monkeymaze autoplay --seed 42 --record pilot.rec\n"
                "  monkeymaze replay pilot.rec --verify\n"
                "  monkeymaze replay pilot.rec --moves | monkeymaze bot pilot.rec\n"
                "  monkeymaze replay pilot.rec --speed 2\n"
                "  monkeymaze replay pilot.rec --format gif > pilot.gif\n"
                "  monkeymaze replay pilot.rec --trace\n"
                "  monkeymaze autoplay --expedition --seed 42 --record trek.rec\n"
                "  monkeymaze replay trek.rec --floor 6\n",
    .flags = SCREEN_FLAGS | OPTION_BIT(FLAG_VERIFY) | OPTION_BIT(FLAG_MOVES) |
             OPTION_BIT(OPTION_FLOOR) | OPTION_BIT(FLAG_TRACE) | OPTION_BIT(FLAG_FORMAT),
    .words_min = 1,
    .words_max = SIZE_MAX,
    .run = choose_job,
};
