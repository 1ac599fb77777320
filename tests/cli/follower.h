/* Whether a win needs a machine's timing. A follower plays it again and again, through the same
 * rooms with the same tricks, and each time presses one key SLIP_TICKS early or late:
 *
 * - A start, a turn, or a whistle or a banana at a stand, comes that much later. It comes earlier
 *   as far as the player stood before it.
 * - A late stop overshoots by a whole room, and a late reversal by the slip. The follower comes
 *   straight back. Where a run ends by itself, there is no key to be late with.
 * - A whistle or a banana on the run comes that much farther on or back, and costs no time.
 *
 * All that follows is shifted, up to the next wait, which ends when it did in the win. A stand of
 * under a third of a second is no wait. The follower also waits a little for a gate to open.
 * The keys of a walk that becomes an echo slip like any others. The rewind and the release do not,
 * as time stands still for them. */
#ifndef MONKEYMAZE_TESTS_FOLLOWER_H
#define MONKEYMAZE_TESTS_FOLLOWER_H

#include "monkeymaze/game/game.h"

enum { SLIP_TICKS = TICKS_PER_SECOND / 10 };

/* The game must be at the end of a win, and is played over. True if every slip still wins unseen
 * with every gem. Otherwise the error tells of the first that does not. */
bool follower_wins(struct game *game, struct error *error);

#endif
