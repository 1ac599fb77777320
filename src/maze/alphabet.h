/* What the characters of a maze file stand for. A file draws its walls in one way only, so the same
 * character can be a wall in one file and a mistake in another. */
#ifndef MONKEYMAZE_MAZE_ALPHABET_H
#define MONKEYMAZE_MAZE_ALPHABET_H

#include <limits.h>

#include "monkeymaze/base/span.h"
#include "monkeymaze/maze/room.h"

/* What a character stands for, as bits, so that several can be asked about at once. */
enum ink {
    INK_BLANK = 1,
    INK_DOT = 2, /* floor that can be seen */
    INK_START = 4,
    INK_EXIT = 8,
    INK_BLOCK = 16,
    INK_POST = 32,
    INK_DASH = 64, /* a wall that runs across */
    INK_BAR = 128, /* one that runs down */
    INK_UNKNOWN = 256,
    INK_FLOOR = INK_BLANK | INK_DOT,
    INK_MARK = INK_START | INK_EXIT,
    INK_UPRIGHT = INK_BLOCK | INK_POST | INK_BAR, /* what the west and east walls are made of */
    INK_WALL = INK_UPRIGHT | INK_DASH,
};

enum wall_style { WALLS_BLOCKS, WALLS_THIN, WALLS_BOX, WALLS_UNDERSCORES };

struct alphabet {
    enum wall_style style;
    char wall;        /* the first of its wall characters */
    const char *name; /* of them all, for messages */
    uint16_t inks[UCHAR_MAX + 1];
};

/* Makes UTF-8 text narrow: one byte a character, so that a column is an offset. ASCII is so
 * already. Returns the copy that `*text` now points to, which the caller frees, or NULL if it
 * needed none. Everything below takes narrow text. */
char *alphabet_narrow(struct span *text);

/* The alphabet in which the most lines of the text are drawn. */
void alphabet_choose(struct alphabet *alphabet, struct span text);

/* Whether a box-drawing character has a stroke from its middle to that side. */
bool alphabet_has_arm(char character, enum direction side);

static inline unsigned alphabet_ink(const struct alphabet *alphabet, char character)
{
    return alphabet->inks[(unsigned char)character];
}

/* Whether the columns between two posts are part wall and part floor, with no mark to excuse it. */
static inline bool ink_is_broken_wall(unsigned inks)
{
    return inks & INK_DASH && inks & INK_FLOOR && !(inks & INK_MARK);
}

#endif
