/* The state that all screens share, and the screens that menus can open. */
#ifndef MONKEYMAZE_SCREENS_APP_H
#define MONKEYMAZE_SCREENS_APP_H

#include "monkeymaze/game/finish.h"
#include "monkeymaze/modes/modes.h"
#include "monkeymaze/screens/start.h"
#include "monkeymaze/ui/busy.h"
#include "monkeymaze/ui/footer.h"
#include "monkeymaze/ui/menu.h"
#include "monkeymaze/ui/panel.h"

struct app {
    struct ui ui;
    char pack[RECIPE_TEXT_MAX]; /* The title menu offers The Heist, or the folder that was last
                                   played. */
    enum grade grade;           /* that was last chosen on the list of puzzles */
    bool has_left_a_run;        /* for a retry, another level or the title menu */

    /* These are printed when the terminal has closed. */
    char *farewell; /* how to continue and replay the latest game, or NULL */
    struct share share;
    struct error failure; /* or "" */
};

/* Shows the screen that `opening` asks for and those that follow it, until the player quits. */
void app_run(struct app *app, struct opening *opening);

/* Releases a game that has been on screen, and sets the message that is printed on exit. */
void app_close_game(struct app *app, struct game *game, bool is_saved);

/* Returns a column for each kind of star, which is blank if the level cannot give it. */
struct phrase star_columns(uint32_t earned, uint32_t on_offer, enum capability capability);

/* Each of these runs a screen, and whatever the player starts from it. It returns RESULT_BACK if
 * the player backed out, and RESULT_TITLE after a game. The ui knows whether they are quitting. */

void title_run(struct app *app, bool is_first_screen);
enum result level_list_run(struct app *app, const char *pack);
enum result pack_ending_run(struct app *app, const char *pack);
enum result calendar_run(struct app *app);
enum result puzzle_list_run(struct app *app);
enum result record_list_run(struct app *app);
enum result save_list_run(struct app *app);

/* Takes ownership of the animation. */
enum result carving_run(struct app *app, struct recipe recipe, struct carve_animation *animation);

/* Lists the errors in the settings file. A single one becomes the notice instead, if the next
 * screen has a message line. */
void settings_errors_run(struct app *app, bool has_message_line);

#endif
