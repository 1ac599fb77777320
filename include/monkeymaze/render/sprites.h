/* A sprite is a small drawing in pixels. The pixel painter uses sprites when rooms are large
 * enough. */
#ifndef MONKEYMAZE_RENDER_SPRITES_H
#define MONKEYMAZE_RENDER_SPRITES_H

#include "monkeymaze/render/pixels.h"

enum { SPRITE_SIDE = 7 };

enum sprite {
    SPRITE_NONE,
    SPRITE_PERSON,
    SPRITE_ECHO,
    SPRITE_MONSTER,
    SPRITE_FALLEN,
    SPRITE_MONKEY,
    SPRITE_DOOR,
    SPRITE_PLATE,
    SPRITE_BUSH,
    SPRITE_GEM,
    SPRITE_BANANA,
    SPRITE_PEEL,
    SPRITE_HOUSE,
    SPRITE_STAR,
    SPRITE_COUNT,
};

/* The gait says which feet are drawn. */
enum gait { GAIT_STANDING, GAIT_LEFT, GAIT_RIGHT };

/* Returns whether a symbol is drawn on top of the sprite. Other sprites replace their symbol. */
bool sprite_has_text(enum sprite sprite);

/* `middle` is measured in pixels. It is the upper pixel of the cell in the middle of the text. */
void sprite_draw(const struct canvas *canvas, struct point middle, enum sprite sprite,
                 enum style style, enum gait gait);

#endif
