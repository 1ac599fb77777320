/* What the play screen and the viewer have in common: the top line, the maze, the map and the
 * inspector, with their keys and the keys for speed. */
#ifndef MONKEYMAZE_SCREENS_PLAY_SCENE_H
#define MONKEYMAZE_SCREENS_PLAY_SCENE_H

#include "app.h"
#include "monkeymaze/render/view.h"
#include "rewinder.h"
#include "victory_route.h"

struct scene {
    struct app *app;
    struct game *game;
    struct recording *run; /* the game's */
    struct screen screen;
    struct view view;
    struct phrase title;
    struct phrase lesson; /* the level's first message, or "" */
    bool shows_map, shows_inspector;
    struct point extent; /* of the whole maze in cells, as scene_stage last found it */
    struct stepper stepper;
    struct victory_route victory;
    uint32_t focus;       /* the creature that the camera follows, or NOBODY for the player */
    uint32_t marked_room; /* the room that a hint is about, or NO_ROOM */
};

/* `tick` is called with the screen's context for each tick of the run's clock. */
struct scene scene_open(struct app *app, struct game *game, struct screen screen,
                        void (*tick)(void *context));
void scene_close(struct scene *scene);

/* Returns whether the action was one that the scene handles. */
bool scene_press(struct scene *scene, enum action action);

/* Chooses the size of the rooms, and returns the part of the window to draw in. In a large window
 * that is only as much as the maze needs, so that the top line and the footer stay close to it. */
struct canvas scene_stage(struct scene *scene, const struct canvas *window, int least_width);

/* The caller may change the picture before drawing it. */
struct picture scene_picture(const struct scene *scene);

/* Draws the top line on `canvas`, and the title, the maze and the inspector in `body`, which is a
 * part of it. `state` is as for top_line_draw. */
void scene_draw(struct scene *scene, const struct canvas *canvas, const struct canvas *body,
                const struct picture *picture, const char *state);

#endif
