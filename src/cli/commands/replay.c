/* `monkeymaze replay` shows a recording, verifies it or prints its moves. */
#include "full_screen.h"
#include "level_setup.h"
#include "report.h"

static void print_moves(const struct history *history)
{
    struct moves moves = history_moves(history, 0, history_length(history));
    moves_write(stdout, &moves, "\n");
    if (moves.count > 0)
        putchar('\n');
    moves_release(&moves);
}

static enum status replay(const struct arguments *arguments)
{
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

const struct subcommand command_replay = {
    .name = "replay",
    .operands = "FILE [--floor N] [--verify | --moves]",
    .summary = "watch a recording, check it, or print its moves",
    .examples = "  monkeymaze autoplay --seed 42 --record pilot.rec\n"
                "  monkeymaze replay pilot.rec --verify\n"
                "  monkeymaze replay pilot.rec --moves | monkeymaze bot pilot.rec\n"
                "  monkeymaze replay pilot.rec --speed 2\n"
                "  monkeymaze autoplay --expedition --seed 42 --record trek.rec\n"
                "  monkeymaze replay trek.rec --floor 6\n",
    .flags =
        SCREEN_FLAGS | OPTION_BIT(FLAG_VERIFY) | OPTION_BIT(FLAG_MOVES) | OPTION_BIT(OPTION_FLOOR),
    .words_min = 1,
    .words_max = 1,
    .run = replay,
};
