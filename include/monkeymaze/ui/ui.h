/* The stack of screens, and the one frame loop that runs them all.
 *
 * ui_run pushes a screen, runs it until it closes, pops it and returns its result. A screen opens
 * another by calling ui_run again, so the order of screens reads like ordinary code. The loop
 * handles what is the same everywhere: help, quitting, held keys and a window that is too small. */
#ifndef MONKEYMAZE_UI_UI_H
#define MONKEYMAZE_UI_UI_H

#include "monkeymaze/base/date.h"
#include "monkeymaze/clock/scheduler.h"
#include "monkeymaze/level/metadata.h"
#include "monkeymaze/render/canvas.h"
#include "monkeymaze/term/event.h"
#include "monkeymaze/ui/held_key.h"
#include "monkeymaze/ui/settings.h"

enum { WINDOW_WIDTH_MIN = 40, WINDOW_HEIGHT_MIN = 12, FOOTER_ROWS = 2, BUTTONS_MAX = 32 };

/* Where the picture goes and the events come from. The game uses the terminal, and tests use a
 * script. */
struct console {
    const struct canvas *(*canvas)(void);
    void (*present)(void);
    struct event (*wait)(int64_t patience); /* as terminal_wait */
    time_t (*calendar_time)(time_t *);      /* as time() */
};

enum result {
    RESULT_NONE,  /* The screen is still open. */
    RESULT_DONE,  /* The player chose something or went on. */
    RESULT_BACK,  /* The player backed out. */
    RESULT_TITLE, /* Every screen closes, down to the title menu. */
    RESULT_QUIT,  /* Every screen closes. */
};

/* Several actions that a key hint names together. They can be used wherever an action can. */
enum key_group { KEYS_MOVE = ACTION_NONE + 1, KEYS_LEFT_RIGHT, KEYS_UP_DOWN, KEYS_SPEED };

struct key_hint {
    int keys;         /* an action or a key group */
    const char *word; /* "" leaves this hint out, and NULL ends a list */
};

/* What the help key shows for a screen. If it is zeroed, that is the game's keys and legend. */
struct help_topic {
    const struct key_hint *own_keys; /* a short list to show instead, or NULL */
    const struct cast *cast;         /* If this is NULL, the legend shows the built-in cast. */
    enum prize prize;
    bool has_letters; /* The maze is drawn without sprites, so the legend is too. */
    bool is_for_viewer;
    bool hides_retry;
    bool is_hidden; /* The screen has no help, and receives the help key like any other. */
};

/* Only `context`, `input` and `draw` are required. */
struct screen {
    void *context;
    /* The event is a key or the mouse. `action` is what the key or the clicked button is bound to.
     */
    void (*input)(void *context, enum action action, const struct event *event);
    void (*draw)(void *context, const struct canvas *canvas);
    void (*pause)(void *context);         /* The player has stopped looking, so time must stop. */
    bool (*may_quit)(void *context);      /* Returning false keeps the game open. */
    bool (*is_calm)(const void *context); /* If so, every second frame is left out. */
    void (*new_day)(void *context);       /* Midnight in UTC has passed. */
    struct scheduler scheduler;           /* It needs no clock if the screen has no timed tasks. */
    struct help_topic help;

    /* An overlay is drawn on top of the screen below. The pause and quit keys close it, and then go
     * to that screen. */
    bool is_overlay;

    /* The screen may change these at any time. */
    enum result result; /* Setting this closes the screen. */
    int64_t wake_at;    /* a hardware time at which it wants a frame, or 0 */
    bool is_stale;      /* A task has changed the picture. */
    bool is_animated;   /* `draw` sets this to get another frame although time stands still. */
    bool takes_text;    /* Characters are typed text, and not commands. */
    struct canvas
        stage; /* `draw` may set this to the part of the window that overlays are to use. */

    /* The loop sets these. */
    struct screen *below;
    struct date day; /* on which the latest frame ran */
};

/* A place on the screen where a click does the same as a key. */
struct button {
    struct rect place;
    enum action action;
};

/* Start with the console and the settings, and leave the rest zeroed. */
struct ui {
    struct console console;
    struct settings settings;
    struct error notice;  /* a message that the screens show until the next key, or "" */
    bool is_quitting;     /* From now on ui_run returns RESULT_QUIT at once. */
    bool quits_to_editor; /* The hints say that the quit key returns to the editor. */

    struct screen *top;
    struct held_key held;
    struct event pressed; /* from ui_press */
    bool shows_layout_advice;
    struct button buttons[BUTTONS_MAX];
    int button_count;
};

/* Afterwards the screen can be run again. */
enum result ui_run(struct ui *ui, struct screen *screen);

/* Shows a screen during long work. It handles the events that are waiting, draws once and returns
 * without sleeping. The result is RESULT_NONE unless the screen has closed. */
enum result ui_poll(struct ui *ui, struct screen *screen);

/* Returns RESULT_QUIT if the player has asked to quit, and otherwise RESULT_BACK. */
enum result ui_back_or_quit(const struct ui *ui);

/* Makes the action's key the next event, whichever screen is on top by then. */
void ui_press(struct ui *ui, enum action action);

const struct canvas *ui_canvas(const struct ui *ui); /* the whole window */
struct date ui_today(const struct ui *ui);           /* in UTC */

/* Returns the place that a part of the window has in the whole, to compare with the mouse. */
struct rect ui_place_of(const struct ui *ui, const struct canvas *part);
bool ui_is_click_in(const struct event *event, struct rect place);

/* Call this while drawing. The button lasts until the next picture. */
void ui_add_button(struct ui *ui, const struct canvas *part, enum action action);

/* The part of a window between the top line and the footer, and the part above the footer. */
struct canvas ui_body(const struct canvas *canvas);
struct canvas ui_above_footer(const struct canvas *canvas);

/* Applies the action if it is one of the three for speed, and returns whether it was. */
bool ui_change_speed(struct clock *clock, enum action action);

#endif
