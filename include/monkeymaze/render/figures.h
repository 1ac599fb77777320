/* Where rooms are large and the look is solid, there is space to draw things in pixels. */
#ifndef MONKEYMAZE_RENDER_FIGURES_H
#define MONKEYMAZE_RENDER_FIGURES_H

#include "monkeymaze/render/pixels.h"

enum figure {
    FIGURE_NONE,
    FIGURE_PERSON,
    FIGURE_ECHO,
    FIGURE_MONSTER,
    FIGURE_FALLEN,
    FIGURE_MONKEY,
    FIGURE_DOOR,
    FIGURE_PLATE,
    FIGURE_BUSH,
    FIGURE_GEM,
    FIGURE_BANANA,
    FIGURE_PEEL,
    FIGURE_HOUSE,
    FIGURE_STAR,
    FIGURE_COUNT,
};

enum gait { GAIT_STANDING, GAIT_LEFT, GAIT_RIGHT }; /* which foot is down */

/* Whether it is a body for a sprite's characters to stand on, or else takes their place. */
bool figure_bears_text(enum figure figure);

/* It fills a large room whose middle is the cell `middle`. */
void figure_draw(const struct canvas *canvas, struct point middle, enum figure figure,
                 enum style style, enum gait gait);

#endif
