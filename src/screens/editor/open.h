/* The ways into the level editor. Each returns when the editor has closed. */
#ifndef MONKEYMAZE_SCREENS_EDITOR_OPEN_H
#define MONKEYMAZE_SCREENS_EDITOR_OPEN_H

#include "app.h"
#include "monkeymaze/level/document.h"

/* Takes ownership of the document. */
enum result editor_run(struct app *app, struct document document);

/* Offers a new level and the level files in the current folder, and edits the one that is chosen.
 */
enum result editor_choose_and_run(struct app *app);

/* Edits a copy of a generated level. If it is too large, the ui's notice says so. */
enum result editor_run_on_copy(struct app *app, struct level_bundle bundle);

#endif
