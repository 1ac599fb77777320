/* The mode for one level by itself, from a seed, a maze file or a level file. A pack shares these
 * two functions with it. Both return "" for a level that is not from a level file. */
#ifndef MONKEYMAZE_MODES_SINGLE_H
#define MONKEYMAZE_MODES_SINGLE_H

#include "monkeymaze/base/phrase.h"
#include "monkeymaze/replay/recording.h"

struct phrase level_file_title(const struct recipe *recipe); /* or else the file's name */
struct phrase level_file_opening(const struct recording *run);

#endif
