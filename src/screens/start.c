/* Opens the terminal, runs the screens, and prints the exit message after closing the terminal. */
#include "monkeymaze/screens/start.h"

#include <stdlib.h>

#include "app.h"
#include "monkeymaze/base/bounds.h"
#include "monkeymaze/maze/carve_animation.h"
#include "monkeymaze/render/window.h"
#include "monkeymaze/term/terminal.h"

enum { FITTING_SIDE_MIN = 2, FITTING_SIDE_MAX = 256 };

struct phrase screens_fitting_size(int columns, int rows)
{
    const int body_rows = rows - 1 - FOOTER_ROWS;
    return phrase_format("%dx%d",
                         clamp((columns - 1) / ROOM_COLUMNS, FITTING_SIDE_MIN, FITTING_SIDE_MAX),
                         clamp((body_rows - 1) / ROOM_ROWS, FITTING_SIDE_MIN, FITTING_SIDE_MAX));
}

void screens_apply_settings(const struct settings *settings, struct recipe *recipe)
{
    struct error ignored;
    if (!recipe_has(recipe, OPTION_DIFFICULTY) && recipe->source.kind != SOURCE_DAILY &&
        !recipe_is_puzzle(recipe) && settings->difficulty != recipe->difficulty)
        recipe_set(recipe, OPTION_DIFFICULTY, difficulty_names[settings->difficulty], &ignored);
}

bool screens_run(struct opening *opening, struct error *error)
{
    struct app app = {.ui = {.console = {terminal_canvas, terminal_present, terminal_wait, time},
                             .settings = opening->settings,
                             .notice = opening->notice},
                      .pack = PACK_HEIST};
    if (!terminal_open(opening->settings.theme, opening->settings.ascii, error)) {
        game_release(&opening->game);
        carve_animation_free(opening->animation);
        document_release(&opening->document);
        return false;
    }
    app_run(&app, opening);
    terminal_close();
    terminal_report_fallback(stderr);
    fputs(app.farewell ? app.farewell : "", stdout);
    free(app.farewell);
    share_print(stdout, &app.share);
    fflush(stdout);
    clearerr(stdout); /* After a hang-up the output fails, and there is nobody to tell. */
    *error = app.failure;
    if (!app.failure.message[0])
        terminal_reraise();
    return !app.failure.message[0];
}
