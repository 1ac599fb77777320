/* The frame loop that every screen runs in: run what is due, take a key, draw if need be, sleep.
 * It deals with what is the same everywhere: help, quitting, and a window that is too small. */
#ifndef MONKEYMAZE_TUI_LOOP_H
#define MONKEYMAZE_TUI_LOOP_H

#include "../draw/footer.h"
#include "../draw/help.h"
#include "../term/keys.h"
#include "app.h"
#include "monkeymaze/clock/scheduler.h"

enum { WINDOW_WIDTH_MIN = 40, WINDOW_HEIGHT_MIN = 12 };

struct screen {
    void *context;
    void (*press)(void *context, enum action action, uint32_t key);
    void (*draw)(void *context, const struct canvas *canvas); /* which is blank */
    void (*pause)(void *context);         /* the player is not looking; NULL if nothing moves */
    bool (*may_quit)(void *context);      /* NULL for always */
    bool (*is_calm)(const void *context); /* the next frame can wait a budget longer; or NULL */

    struct scheduler scheduler; /* without a clock if nothing moves */
    int64_t wake_at;            /* a hardware time at which it wants a frame anyway; or 0 */
    bool is_animated; /* drawing sets this to get another frame, though time stands still */
    bool is_stale;    /* a task has changed the picture */
    bool takes_text;  /* characters are typed, and are no commands */
    bool shows_help;
    struct help help;            /* the loop fills in what is left zeroed */
    const struct hint *own_keys; /* all the help of a screen that is no part of the game; or NULL */
    enum page next;              /* setting this ends the loop */
};

enum page loop_run(struct app *app, struct screen *screen);

/* Returns whether the key was one of those for speed. */
bool loop_change_speed(struct clock *clock, enum action action);

/* The part of the window between the top line and the footer. */
struct canvas loop_body(const struct canvas *canvas);
struct canvas loop_above_footer(const struct canvas *canvas); /* for a screen without a top line */

/* The message line: the app's notice if there is one, and else `text`. */
void loop_draw_message(const struct app *app, const struct canvas *canvas, const char *text,
                       bool may_wrap);

#endif
