/* An aid is something that helps a player to get past a monster. A level can require some, and the
 * pilot can be told not to use some. */
#ifndef MONKEYMAZE_LEVEL_AIDS_H
#define MONKEYMAZE_LEVEL_AIDS_H

#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"

enum aid { AID_WHISTLE, AID_BANANA, AID_ECHO, AID_BUSH, AID_RAIN, AID_COUNT };

#define AID_BIT(aid) (1u << (aid))
#define TOOL_AIDS (AID_BIT(AID_WHISTLE) | AID_BIT(AID_BANANA) | AID_BIT(AID_ECHO))

extern const char *const aid_names[AID_COUNT];

/* Reads names that are separated by commas or blanks, and sets a bit for each. */
bool aids_parse(struct span text, uint32_t *aids, struct error *error);

#endif
