/* A sprite is a set of small drawings, read from a text file. It has no effect on play. It is read
 * in this layer because a cast checks and keeps the sprites of a mod. monkeymaze(5) describes the
 * format, which tile sets use too.
 *
 *     h = 69            ; a letter and its colour
 *
 *     [stand]           ; a pose, with its sizes side by side
 *     .hhh.  ..hhh..
 *     ee#ee  .ee#ee.
 */
#ifndef MONKEYMAZE_WORLD_SPRITE_H
#define MONKEYMAZE_WORLD_SPRITE_H

#include "monkeymaze/base/error.h"
#include "monkeymaze/base/span.h"

#define SPRITE_ENDING ".sprite"
#define CAST_SPRITE_ASSETS "sprites/cast/"
#define TILES_PATH                                                                \
    "tiles/%s.tiles" /* This is the format of a tile set's path among the assets. \
                      */

enum {
    SPRITE_FILE_LIMIT = 16 * 1024,
    SPRITE_SIZE_COUNT = 4, /* A drawing is 5, 7, 11 or 15 pixels wide. */
    SPRITE_SIDE_MAX = 15,
    SPRITE_LETTERS = 128,
};

enum pose {
    POSE_STAND,
    POSE_CHASE,
    POSE_SCAN,
    POSE_HOLD,
    POSE_SLEEP,
    POSE_FALL,
    POSE_REST,
    POSE_OPEN,
    POSE_BARRED,
    /* The remaining poses are the drawings of a tile set. */
    POSE_FLOOR,
    POSE_OTHER_FLOOR,
    POSE_WALL,
    POSE_COUNT
};

/* A drawing is square. Its rows after the first `height` are empty. */
struct sprite_drawing {
    uint8_t side, height;
    char rows[SPRITE_SIDE_MAX][SPRITE_SIDE_MAX];
};

/* These are xterm colours from 16 up, or 0 for a letter that the file gives no colour. */
struct sprite_colour {
    uint8_t on_dark, on_pale;
};

struct sprite {
    struct sprite_colour colours[SPRITE_LETTERS];
    struct sprite_drawing *drawings[POSE_COUNT][SPRITE_SIZE_COUNT]; /* A missing one is NULL. */
};

enum sprite_file { SPRITE_OF_FIGURE, SPRITE_OF_TILES };

/* Returns NULL after an error. The caller must call sprite_free, which also accepts NULL. */
struct sprite *sprite_parse(const char *file, struct span text, enum sprite_file kind,
                            struct error *error);
void sprite_free(struct sprite *sprite);

/* Returns the widest drawing of a pose that is at most `side` pixels wide, or else its narrowest.
 * It returns NULL if the sprite lacks that pose. */
const struct sprite_drawing *sprite_find(const struct sprite *sprite, enum pose pose, int side);

/* Returns the letter at (x, y) when the drawing is scaled to `side` pixels, or '.' outside it. */
static inline char sprite_letter(const struct sprite_drawing *drawing, int side, int x, int y)
{
    if (x < 0 || y < 0 || x >= side || y >= side)
        return '.';
    if (side != drawing->side) {
        x = (2 * x + 1) * drawing->side / (2 * side);
        y = (2 * y + 1) * drawing->side / (2 * side);
    }
    return (char)(y < drawing->height ? drawing->rows[y][x] : '.');
}

#endif
