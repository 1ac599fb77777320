/* The stars and best times that the player has earned in packs, which are stored in the file
 * "progress". A star is never taken away.
 *
 * Players move, renumber and edit level files, so an entry stores the level's identity and not its
 * number. Whenever a pack is opened, its entries are matched with its levels and brought up to
 * date. */
#ifndef MONKEYMAZE_STORE_PACK_STARS_H
#define MONKEYMAZE_STORE_PACK_STARS_H

#include "monkeymaze/base/error.h"
#include "monkeymaze/level/identity.h"

enum { PROGRESS_FORMAT = 3 };

struct earned {
    uint32_t stars;
    uint32_t ticks; /* the time of the fastest win, or 0 if it is unknown */
};

/* In all three functions, `pack` is "classic", "heist" or the full path of a folder, and `levels`
 * are its levels as they are now. A classic level has only a name, which is its number. */

/* Fills in `earned`, which has an element for each level. If the file is damaged, this returns
 * false and uses the readable entries. */
bool pack_stars_load(const char *pack, const struct identities *levels, struct earned *earned,
                     struct error *error);

/* Does the same for the text of such a file, and writes nothing. */
bool pack_stars_read(const char *pack, const struct identities *levels, struct earned *earned,
                     const char *file, struct span text, struct error *error);

/* Adds the stars of a win, and says whether that was the only level not yet won. The caller must
 * hold the store's lock. Returns false, and adds the cause to `errors`, if the file cannot be
 * written. */
bool pack_stars_add(const char *pack, const struct identities *levels,
                    const struct level_identity *won, struct earned earned, bool *completes_pack,
                    struct error *errors);

#endif
