/* Chooses menu rows and form values by name, so that a test does not depend on their order.
 *
 * A row matches if its text contains the name. Each function waits for the effect of every key that
 * it sends, so its presses of Enter are never taken for a held key. It fails the test if the menu
 * has no such row or the field has no such value. Wait for the effect of earlier keys first,
 * because any change in the selected row is taken for a step. */
#ifndef MONKEYMAZE_TESTS_PLAY_MENUS_H
#define MONKEYMAZE_TESTS_PLAY_MENUS_H

#include "support/pty.h"

/* Moves the selection of the open menu or form to the row. */
void select_row(struct pty *pty, const char *name);

/* Selects the row, presses Enter, and waits until something else has replaced or covered the menu.
 */
void choose(struct pty *pty, const char *name);

/* Chooses More on the title menu, and then the row. */
void choose_from_more(struct pty *pty, const char *name);

/* Selects a field of the open form, and steps through its values until it shows exactly `value`. */
void set_field(struct pty *pty, const char *label, const char *value);

/* Presses Esc during a game, and waits for the game's menu. */
void open_game_menu(struct pty *pty);

/* Opens the game's menu, and chooses the row. */
void choose_in_game_menu(struct pty *pty, const char *name);

#endif
