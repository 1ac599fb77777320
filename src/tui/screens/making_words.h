/* What is said while a maze is seen being made. */
#ifndef MONKEYMAZE_TUI_MAKING_WORDS_H
#define MONKEYMAZE_TUI_MAKING_WORDS_H

#include "level_words.h"
#include "monkeymaze/maze/making.h"

struct words making_title(const struct making *making); /* of the stage: "depth first" */
struct words making_tally(const struct making *making); /* "stack 12", or "" */

struct words making_rule(const struct making *making);   /* how this stage works */
struct words making_report(const struct making *making); /* what the latest step did */

#endif
