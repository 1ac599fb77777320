/* The text that explains each stage and step of `maze --watch`. */
#ifndef MONKEYMAZE_SCREENS_CARVING_NARRATION_H
#define MONKEYMAZE_SCREENS_CARVING_NARRATION_H

#include "monkeymaze/maze/carve_animation.h"
#include "monkeymaze/modes/describe.h"

/* Returns the name of the stage, such as "depth first". */
struct phrase narration_title(const struct carve_animation *animation);

/* Returns a count such as "stack 12", or "". */
struct phrase narration_tally(const struct carve_animation *animation);

/* Explains how the stage works. */
struct phrase narration_rule(const struct carve_animation *animation);

/* Describes what the latest step did. */
struct phrase narration_report(const struct carve_animation *animation);

#endif
