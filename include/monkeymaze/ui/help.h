/* The help screen: the keys as they are bound, and a legend. */
#ifndef MONKEYMAZE_UI_HELP_H
#define MONKEYMAZE_UI_HELP_H

#include "monkeymaze/ui/ui.h"

/* Shows it as an overlay, until the player closes it. */
void help_run(struct ui *ui, const struct help_topic *topic);

#endif
