/* The screen on which a level is played. play.c runs its time, play_keys.c takes its keys,
 * play_draw.c shows it, and play_leave.c says what follows it. */
#ifndef MONKEYMAZE_TUI_PLAY_H
#define MONKEYMAZE_TUI_PLAY_H

#include "../steering.h"
#include "caption.h"
#include "lessons.h"
#include "rewinder.h"
#include "scene.h"

/* Time runs in MODE_RUNNING alone. */
enum mode {
    MODE_WAITING,        /* for a direction or space, at the start of a life */
    MODE_WAITING_PAUSED, /* the same, but paused as well */
    MODE_RUNNING,
    MODE_PAUSED,   /* a direction resumes */
    MODE_STEPPING, /* directions only queue */
    MODE_OUTCOME,  /* the panel of a catch, a win or a loss is up */
    MODE_LOOKING,  /* that panel is put away, to show the maze */
};

/* What the player leaves this run for. */
enum destination {
    TO_TITLE,
    TO_RETRY,
    TO_EDITED,
    TO_NEW_MAZE,
    TO_NEXT_LEVEL,
    TO_DEMONSTRATION,
    TO_SHOP,
    TO_GIVING_UP
};

/* Not all are there at once. */
enum menu_row {
    MENU_RESUME,
    MENU_ECHO,
    MENU_RETRY,
    MENU_HINT,
    MENU_SKIP,
    MENU_NEW_MAZE,
    MENU_GIVE_UP,
    MENU_HELP,
    MENU_TITLE,
    MENU_ROWS
};

struct play {
    struct scene scene; /* which has the overlay */
    struct game *game;
    enum mode mode;
    struct steering steering;
    struct rewinder rewinder;
    struct caption caption;
    struct lessons lessons;
    uint64_t fingerprint;         /* of the level's files, when this screen opened */
    bool may_skip;                /* when the menu opened */
    enum menu_row menu_row;       /* of OVERLAY_MENU */
    enum destination destination; /* that OVERLAY_QUESTION asks about, or that was chosen */
    int64_t save_at;              /* the hardware time from which unsaved play is to be saved */
    bool is_warned;               /* that quitting loses the run, and has not played since */
    struct summary summary;       /* once the level is over */
};

static inline const struct world *play_world(const struct play *play)
{
    return recording_world(play->game->run);
}

static inline bool play_is_rewinding(const struct play *play)
{
    return play->rewinder.owed > 0;
}

static inline int64_t play_now(const struct play *play)
{
    return play->game->run->clock.hardware_time;
}

/* One tick, by the steering's command or by this one. */
void play_tick(void *context);
void play_command(struct play *play, enum command command);

/* The one place where the mode changes, and with it the clock. */
void play_set_mode(struct play *play, enum mode mode);

/* Puts it on the message line, unless it is "". */
void play_tell(struct play *play, struct caption news);

/* Stops time if it runs. */
void play_pause(void *context);

/* Saves the game, or says on screen why it could not. */
bool play_save(struct play *play);

bool play_menu_has(const struct play *play, enum menu_row row);

void play_press(struct play *play, enum action action, uint32_t key);
void play_draw(void *context, const struct canvas *window);

/* Once the screen has closed. The first saves what there is to save, and the second opens the
 * destination. */
enum page play_quit(struct play *play);
enum page play_leave(const struct play *play);

#endif
