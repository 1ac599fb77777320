/* What playing and watching have in common: the top line, the maze, the map, the inspector, and the
 * keys for those and for speed. */
#ifndef MONKEYMAZE_TUI_SCENE_H
#define MONKEYMAZE_TUI_SCENE_H

#include "../draw/view.h"
#include "lap.h"
#include "level_words.h"
#include "loop.h"
#include "monkeymaze/game/campaign.h"

/* What lies over the maze and takes the keys. The inspector lies beside it, and goes with any. */
enum overlay { OVERLAY_NONE, OVERLAY_MAP, OVERLAY_MENU, OVERLAY_QUESTION };

struct scene {
    struct app *app;
    struct recording *run;
    struct screen screen;
    struct view view;
    struct words title;
    struct words lesson; /* that the level opens with; or "" */
    enum overlay overlay;
    bool shows_inspector;
    struct lap lap;
    uint32_t focus; /* the creature that the camera follows, or NOBODY for the player */
};

/* For the app's game. `tick` is run for each tick of its clock, with the screen's context. */
struct scene scene_open(struct app *app, struct screen screen, void (*tick)(void *context));
void scene_close(struct scene *scene);

/* Returns whether the key was one of the scene's. */
bool scene_press(struct scene *scene, enum action action);

/* Chooses the size of rooms, and returns the part of the window to draw in: as much as the maze
 * needs, so that the top line and the footer stay beside it. */
struct canvas scene_stage(struct scene *scene, const struct canvas *window, int least_width);

/* As the scene would have it; the caller may alter it before it is drawn. */
struct picture scene_picture(const struct scene *scene);

/* All but the footer and a screen's own overlays. `state` is as for status_draw. */
void scene_draw(struct scene *scene, const struct canvas *canvas, const struct picture *picture,
                const char *state);

#endif
