#include "../meter.h"
#include "../report.h"
#include "../screen.h"

static enum status replay(const struct arguments *arguments)
{
    const bool verifies = arguments_have(arguments, FLAG_VERIFY);
    struct opening opening = {0};
    enum status status = STATUS_OK;
    if (!verifies || (arguments->flags & SCREEN_FLAGS))
        status = screen_prepare(arguments, &opening);
    if (status != STATUS_OK)
        return status;
    struct meter meter;
    struct error error;
    struct recording *run =
        recording_load(arguments->words[0], meter_start(&meter, "Loading"), &error);
    meter_stop(&meter);
    if (!run)
        return fail(STATUS_FAILED, &error);
    opening.game = game_start(run);
    opening.scene = OPENING_WATCH;
    status = verifies ? report_run(run) : screen_show(&opening);
    game_release(&opening.game);
    return status;
}

const struct subcommand command_replay = {
    .name = "replay",
    .operands = "FILE [--verify]",
    .summary = "watch a recording, or check it",
    .examples = "  monkeymaze autoplay --seed 42 --record pilot.rec\n"
                "  monkeymaze replay pilot.rec --verify\n"
                "  monkeymaze replay pilot.rec --speed 2\n",
    .flags = SCREEN_FLAGS | OPTION_BIT(FLAG_VERIFY),
    .words_min = 1,
    .words_max = 1,
    .run = replay,
};
