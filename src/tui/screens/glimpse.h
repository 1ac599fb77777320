/* A maze that is seen being carved for a moment, as an ornament. Then it lets its screen sleep. */
#ifndef MONKEYMAZE_TUI_GLIMPSE_H
#define MONKEYMAZE_TUI_GLIMPSE_H

#include "loop.h"
#include "monkeymaze/maze/making.h"

#define GLIMPSE_FRAME (2 * FRAME_BUDGET)

/* Starts zeroed, apart from `is_still`. The caller must glimpse_release. */
struct glimpse {
    bool is_still; /* every maze is finished at once */
    struct screen *screen;
    struct carving plan;
    struct making *making;
    int64_t began_at; /* in hardware time */
};

/* Before the screen's loop runs. The glimpse then sets its `wake_at`, and must not move. */
void glimpse_attach(struct glimpse *glimpse, struct screen *screen);
void glimpse_release(struct glimpse *glimpse);

/* Carves on as far as the time that has passed. The loop does this in every frame. */
void glimpse_update(void *context);

/* That maze as far as it has come, to be drawn. Another plan than the last begins anew. Its sides
 * are at most MAKING_SIDE_MAX. */
const struct making *glimpse_of(struct glimpse *glimpse, const struct carving *plan);

#endif
