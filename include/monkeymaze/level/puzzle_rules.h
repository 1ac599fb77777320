/* The rules that every generated puzzle has. The generator applies them, and `level init` writes
 * them into a level file, so both take them from here. */
#ifndef MONKEYMAZE_LEVEL_PUZZLE_RULES_H
#define MONKEYMAZE_LEVEL_PUZZLE_RULES_H

#include "monkeymaze/world/rules.h"

/* Makes the echo the only tool, removes the stakes, and makes the three difficulties the same. */
void puzzle_rules_apply(struct rules *rules, uint32_t echoes);

/* Writes the headings and rules that do the same together with "tools = echo" and "stakes = no". */
void puzzle_rules_write(FILE *out, uint32_t echoes);

#endif
