/* A level file's lessons, each shown at the moment that it is for. */
#ifndef MONKEYMAZE_SCREENS_PLAY_LESSONS_H
#define MONKEYMAZE_SCREENS_PLAY_LESSONS_H

#include "monkeymaze/game/game.h"
#include "monkeymaze/level/metadata.h"
#include "monkeymaze/modes/describe.h"
#include "monkeymaze/ui/settings.h"

#define STYLE_LESSON STYLE_TITLE /* it must catch an eye that is on the maze */

enum { LESSON_TICKS = 5 * TICKS_PER_SECOND }; /* for which one stays */

/* Starts zeroed. */
struct lessons {
    uint32_t due_at[LESSONS_MAX]; /* the tick at which each of the level's came up; or 0 */
    uint32_t overtaken_at;        /* the tick that made all before it old news; or 0 */

    /* A rewind does not undo these two. */
    bool was_given[LESSONS_MAX];
    bool is_on_way_in[LESSONS_MAX]; /* the player has been in its room without the key */

    /* At the latest tick, which a rewind leaves as it is. */
    uint32_t tick, room, whistles, bananas;
    bool is_hidden;
    bool has_room_spoken; /* since the player came there */
};

/* After each tick. Returns whether a lesson has come up. One for an event does so once in a run,
 * and one for a room whenever the player comes there while it still applies. */
bool lessons_watch(struct lessons *lessons, const struct level *level,
                   const struct metadata *metadata, const struct world *world);

/* The one to show now; or NULL. The level's opening lesson is not among them. */
const struct lesson *lessons_current(const struct lessons *lessons, const struct game *game);

/* Whether the level's opening lesson has been overtaken too. */
static inline bool lessons_are_under_way(const struct lessons *lessons)
{
    return lessons->overtaken_at > 0;
}

/* With the player's key in place of each "{action}". */
struct phrase lesson_with_keys(const char *text, const struct bindings *bindings);

#endif
