/* A maze that is seen being carved for a moment, as an ornament. Then it lets its screen sleep. */
#ifndef MONKEYMAZE_TUI_GLIMPSE_H
#define MONKEYMAZE_TUI_GLIMPSE_H

#include "loop.h"
#include "monkeymaze/maze/making.h"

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

/* That maze as far as it has come, to be drawn. Another plan than the last begins anew. Its sides
 * are at most MAKING_SIDE_MAX. */
const struct making *glimpse_of(struct glimpse *glimpse, const struct carving *plan);

/* A screen of its own on which the maze of a completed recipe is carved under that title, for
 * a second and a half or until any key. It is left out under reduced motion, for walls from a file,
 * and in fog, where it would give the maze away. False if the player wants to quit. */
bool show_carving(struct app *app, const struct recipe *recipe, const char *title);

/* The same while `work` is done, which tells its progress so that the picture can move. Where the
 * carving is left out, the player can stop the work as any other. */
bool show_carving_during(struct app *app, const struct recipe *recipe, const char *title,
                         void (*work)(void *context, struct progress *progress), void *context);

#endif
