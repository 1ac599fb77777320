/* What the writer and the reader of a recording agree on. */
#ifndef MONKEYMAZE_REPLAY_FORMAT_H
#define MONKEYMAZE_REPLAY_FORMAT_H

#include "monkeymaze/base/lines.h"
#include "monkeymaze/world/world.h"

#define CHECK_WORD "check"

#endif
