/* A vault is a dead end behind a gate, for a gem. One plate is inside, so nobody is ever shut in,
 * and the other is too far off for the player to hold it and go through. */
#ifndef MONKEYMAZE_LEVEL_VAULT_H
#define MONKEYMAZE_LEVEL_VAULT_H

#include "survey.h"

/* In a level with nothing in it but bushes. The survey needs only its floods, and is told
 * where the vault is. A maze without a dead end to spare gets none. */
void vault_build(struct level *level, struct survey *survey);

#endif
