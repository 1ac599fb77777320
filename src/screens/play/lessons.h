/* Chooses which of a level file's lessons to show, from what the player has just done. */
#ifndef MONKEYMAZE_SCREENS_PLAY_LESSONS_H
#define MONKEYMAZE_SCREENS_PLAY_LESSONS_H

#include "monkeymaze/game/game.h"
#include "monkeymaze/level/metadata.h"
#include "monkeymaze/modes/describe.h"
#include "monkeymaze/ui/settings.h"

#define STYLE_LESSON STYLE_TITLE /* It must be noticed by a player who is watching the maze. */

enum { LESSON_TICKS = 5 * TICKS_PER_SECOND }; /* how long a lesson is shown */

/* Starts zeroed. */
struct lessons {
    uint32_t due_at[LESSONS_MAX]; /* the tick at which each lesson was triggered, or 0 */
    uint32_t outdated_at;         /* Lessons from before this tick are no longer shown. */

    /* A rewind does not undo these two. */
    bool was_given[LESSONS_MAX];
    bool is_on_way_in[LESSONS_MAX]; /* the player has been in its room without the key */

    /* These describe the latest tick that was played. A rewind does not change them. */
    uint32_t tick, room, whistles, bananas;
    bool is_hidden;
    bool has_shown_room_lesson; /* since the player entered `room` */
};

/* Call this after each tick. Returns whether a lesson was triggered. An event's lesson is triggered
 * once in a run, and a room's lesson each time the player enters while it still applies. */
bool lessons_watch(struct lessons *lessons, const struct level *level,
                   const struct metadata *metadata, const struct world *world);

/* Returns the lesson to show now, or NULL. It never returns the level's opening lesson. */
const struct lesson *lessons_current(const struct lessons *lessons, const struct game *game);

bool lesson_asks_for_echo(const struct lesson *lesson);

/* Returns whether the player has done something that ends the level's opening lesson. */
static inline bool lessons_opening_is_outdated(const struct lessons *lessons)
{
    return lessons->outdated_at > 0;
}

/* Returns the text with the player's key in place of each "{action}". */
struct phrase lesson_with_keys(const char *text, const struct bindings *bindings);

#endif
