/* What is said while a maze is seen being made. */
#ifndef MONKEYMAZE_SCREENS_CARVING_NARRATION_H
#define MONKEYMAZE_SCREENS_CARVING_NARRATION_H

#include "monkeymaze/maze/carve_animation.h"
#include "monkeymaze/modes/describe.h"

struct phrase
narration_title(const struct carve_animation *animation); /* of the stage: "depth first" */
struct phrase narration_tally(const struct carve_animation *animation); /* "stack 12", or "" */

struct phrase narration_rule(const struct carve_animation *animation); /* how this stage works */
struct phrase
narration_report(const struct carve_animation *animation); /* what the latest step did */

#endif
