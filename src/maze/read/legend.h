/* The legend says what each character of one maze file means.
 *
 * The reader works on text that has one byte for each character, so that a column is an offset.
 * An ASCII character keeps its own byte, and the legend assigns a byte to every other one. */
#ifndef MONKEYMAZE_MAZE_LEGEND_H
#define MONKEYMAZE_MAZE_LEGEND_H

#include "monkeymaze/maze/marks.h"
#include "monkeymaze/maze/room.h"

/* The kinds of character. They are bits, so that one value can describe a whole line. */
enum kind {
    KIND_SPACE = 1,
    KIND_DOT = 2, /* visible floor, such as . or 0 */
    KIND_START = 4,
    KIND_EXIT = 8,
    KIND_BLOCK = 16,
    KIND_POST = 32,
    KIND_DASH = 64, /* a horizontal line */
    KIND_BAR = 128, /* a vertical line */
    KIND_UNKNOWN = 256,
    KIND_FLOOR = KIND_SPACE | KIND_DOT,
    KIND_MARK = KIND_START | KIND_EXIT,
    KIND_UPRIGHT = KIND_BLOCK | KIND_POST | KIND_BAR, /* what a west or east wall is made of */
    KIND_WALL = KIND_UPRIGHT | KIND_DASH,
};

enum wall_style { WALLS_BLOCKS, WALLS_THIN, WALLS_BOX, WALLS_UNDERSCORES };

enum { BYTE_VALUES = 256 };

struct legend {
    const struct maze_marks *marks;
    uint32_t characters[BYTE_VALUES]; /* the code point for each byte, or 0 if it is unused */
    uint16_t kinds[BYTE_VALUES];
    enum wall_style style;
    const char *wall_name; /* for messages */
};

/* Starts a legend, which borrows `marks`, and converts UTF-8 text to one byte for each character.
 * Returns the new buffer that `*text` now points to. The caller frees it. */
char *legend_encode(struct legend *legend, const struct maze_marks *marks, struct span *text);

/* Chooses the walls that most lines of the encoded text are drawn with, and sets every kind. */
void legend_choose_walls(struct legend *legend, struct span text);

/* Returns whether a box-drawing character has a stroke from its centre to `side`, NORTH or SOUTH.
 */
bool legend_has_stroke(const struct legend *legend, char byte, enum direction side);

static inline unsigned legend_kind(const struct legend *legend, char byte)
{
    return legend->kinds[(unsigned char)byte];
}

/* Returns whether the maze is drawn with ones and zeros. */
static inline bool legend_is_numeric(const struct legend *legend)
{
    return (legend_kind(legend, '0') | legend_kind(legend, '1')) & KIND_BLOCK;
}

#endif
