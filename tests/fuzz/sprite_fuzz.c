/* Reads each input as a sprite and as a tile set. A sprite that is accepted is given to a mod's
 * guard, and is drawn in every pose, facing and size. */
#include <assert.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/render/figure.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void draw_every_way(const struct cast *cast)
{
    static const int sides[] = {5, 7, 11, 15};
    struct theme theme;
    struct error error;
    const bool is_loaded = theme_load("default", &theme, &error);
    assert(is_loaded);
    struct art art = {0};
    struct surface surface = surface_create(12, 12, COLOUR_BLACK);
    struct figure figure = {"guard", GROUP_CAST, STYLE_RED, .layer = LAYER_ACTOR};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        for (figure.pose = 0; figure.pose < POSE_FLOOR; figure.pose++)
            for (figure.facing = NORTH; figure.facing < NO_DIRECTION; figure.facing++)
                figure_draw(&(struct figure_context){&surface, &theme, &art, cast, sides[i]},
                            (struct point){6, 6}, &figure);
    for (int i = 0; i < surface.width * surface.height; i++)
        assert(surface.pixels[i].colour >= COLOUR_BLACK);
    surface_release(&surface);
    art_release(&art);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    struct error error;
    sprite_free(sprite_parse("t", text, SPRITE_OF_TILES, &error));
    struct sprite *sprite = sprite_parse("s", text, SPRITE_OF_FIGURE, &error);
    if (!sprite)
        return 0;
    sprite_free(sprite);
    struct cast *cast = cast_load(&(struct cast_file){"guard.sprite", "s", text}, 1, NULL, false);
    assert(cast);
    draw_every_way(cast);
    cast_free(cast);
    return 0;
}
