/* The screen on which one run is played. play.c runs its time and saves it, play_keys.c handles its
 * keys and its menu, and play_draw.c draws it. */
#ifndef MONKEYMAZE_SCREENS_PLAY_PLAY_H
#define MONKEYMAZE_SCREENS_PLAY_PLAY_H

#include "end_panels.h"
#include "hints.h"
#include "lessons.h"
#include "monkeymaze/game/decoy.h"
#include "rewinder.h"
#include "scene.h"
#include "steering.h"

/* Time runs only in STATE_RUNNING. */
enum play_state {
    STATE_WAITING,        /* A life has begun, and a direction or space will start it. */
    STATE_WAITING_PAUSED, /* The same, but the player has paused as well. */
    STATE_RUNNING,
    STATE_PAUSED,   /* A direction resumes. */
    STATE_STEPPING, /* A direction is only queued. */
    STATE_OUTCOME,  /* The player is caught, or has won or lost. */
    STATE_LOOKING,  /* The result of a win or a loss has been put away. */
};

/* What the player leaves the run for. */
enum destination {
    TO_TITLE,
    TO_RETRY,
    TO_EDITED, /* the same level, whose files have just changed */
    TO_NEW_MAZE,
    TO_NEXT_LEVEL,
    TO_DEMONSTRATION,
    TO_EDITOR,
    TO_SHOP,
    TO_GIVING_UP
};

struct play_exit {
    enum destination destination;
    struct game_result result; /* zeroed unless the run has ended */
};

/* `start` is STATE_WAITING or STATE_PAUSED. If the player quits, the destination means nothing and
 * the caller must save the game. */
struct play_exit play_run(struct app *app, struct game *game, struct hints *hints,
                          enum play_state start);

/* The rest is shared by the screen's three files. */

struct play {
    struct scene scene;
    struct ui *ui;
    struct game *game;
    struct hints *hints;
    uint32_t hint_shown; /* the step of the hints that is in the message line, or 0 */
    enum play_state state;
    struct steering steering;
    struct rewinder rewinder;
    struct caption caption;
    struct lessons lessons;
    struct rewind_plan plan;       /* what the rewind key would do, while the player is caught */
    struct echo_forecast forecast; /* for the echo on offer */
    uint32_t held_at;              /* the tick in which the latest echo should be held, or 0 */
    uint64_t fingerprint;          /* of the level's files when this screen opened */
    int64_t save_at;               /* the hardware time at which unsaved play is due to be saved */
    struct phrase gif_path;        /* where the win was saved as a GIF, for showing, or "" */
    bool is_warned;                /* The player has been told that leaving would lose the run. */
    bool ends_pack;                /* The run is over, and no level of its pack follows. */
    struct play_exit exit;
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

/* Each plays one tick. The first takes its command from the steering. */
void play_tick(void *context);
void play_command(struct play *play, enum command command);

/* Call this when the present has moved other than by a tick. It updates the state and the
 * forecasts. */
void play_arrive(struct play *play);

void play_finish_rewind(struct play *play); /* skips the rest of its animation */

/* This is the only function that changes the state, and starts or stops the clock. */
void play_set_state(struct play *play, enum play_state state);

/* Pauses and saves, because the player is looking at something else. */
void play_suspend(void *context);

/* Shows the message, unless its text is "". */
void play_tell(struct play *play, struct caption news);

/* Saves the game, or shows why it could not. */
bool play_save(struct play *play);

/* If the end of the run could not be stored, this tries again. It returns false the first time that
 * that fails, and warns the player. */
bool play_may_leave_ending(struct play *play);

static inline bool play_is_in_pack(const struct play *play)
{
    return play->game->mode->after_win == AFTER_WIN_NEXT_LEVEL;
}

static inline bool play_has_hints(const struct play *play)
{
    return play_world(play)->status != WORLD_WON && hints_count(play->game) > 0;
}

void play_press(struct play *play, enum action action);
void play_draw(void *context, const struct canvas *window);

#endif
