/* A decorative maze that is briefly shown being carved. Once it is complete, its screen needs no
 * more frames. */
#ifndef MONKEYMAZE_SCREENS_MAZE_PREVIEW_H
#define MONKEYMAZE_SCREENS_MAZE_PREVIEW_H

#include "monkeymaze/maze/carve_animation.h"
#include "monkeymaze/ui/ui.h"

#define PREVIEW_FRAME (2 * FRAME_BUDGET)

/* Start with `is_still`, and leave the rest zeroed. The owner must call maze_preview_release. */
struct maze_preview {
    bool is_still; /* Every maze is complete at once. */
    struct screen *screen;
    struct carving plan;
    struct carve_animation *animation;
    int64_t began_at; /* a hardware time */
};

/* Call this before the screen runs. The preview then sets the screen's `wake_at`, and must not
 * move. */
void maze_preview_attach(struct maze_preview *preview, struct screen *screen);
void maze_preview_release(struct maze_preview *preview);

/* Returns that maze as far as it has been carved. A plan that differs from the last one starts a
 * new maze. Its sides must not exceed CARVE_ANIMATION_SIDE_MAX. */
const struct carve_animation *maze_preview_of(struct maze_preview *preview,
                                              const struct carving *plan);

#endif
