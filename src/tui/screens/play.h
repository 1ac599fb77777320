/* The screen on which a level is played. play.c runs its time, play_keys.c takes its keys, and
 * play_draw.c shows it. */
#ifndef MONKEYMAZE_TUI_PLAY_H
#define MONKEYMAZE_TUI_PLAY_H

#include "../steering.h"
#include "caption.h"
#include "rewinder.h"
#include "scene.h"

/* What the player wants next, if it is not more of this run. */
enum wish { WISH_NONE, WISH_RETRY, WISH_NEW_MAZE, WISH_NEXT_LEVEL, WISH_SHOW, WISH_TITLE };

enum menu_row { MENU_RESUME, MENU_RETRY, MENU_NEW_MAZE, MENU_HELP, MENU_TITLE, MENU_ROWS };

struct play {
    struct scene scene;
    struct game *game;
    struct steering steering;
    struct rewinder rewinder;
    struct caption caption;
    bool is_waiting;  /* for a direction or space, at the start of a life */
    bool is_stepping; /* directions only queue */
    bool shows_menu;
    enum menu_row menu_row;
    enum wish asking; /* which would drop the run, and awaits a yes */
    enum wish wish;
    bool is_warned;         /* that quitting loses the run, and has not played since */
    struct summary summary; /* once the level is over */
};

static inline const struct world *play_world(const struct play *play)
{
    return recording_world(play->game->run);
}

/* One tick, by the steering's command or by this one. */
void play_tick(void *context);
void play_command(struct play *play, enum command command);

/* Starts or stops the clock, as all that is set above calls for. */
void play_settle_clock(struct play *play);

/* Saves the game, or says on screen why it could not. */
bool play_save(struct play *play);

void play_press(void *context, enum action action, uint32_t key);
void play_draw(void *context, const struct canvas *canvas);

#endif
