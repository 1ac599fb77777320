#include "logo.h"

#include "monkeymaze/render/carve_view.h"
#include "monkeymaze/render/window.h"

enum { LOGO_ROWS = 3, BACKDROP_SEED = 1 };

/* Each row of the screen shows two of these rows. */
static const char *const logo[2 * LOGO_ROWS] = {
    "                                                    ",
    "#   #  ##  #  # #  # ### #   #   #   #  ##  #### ###",
    "## ## #  # ## # # #  #    # #    ## ## #  #    # #  ",
    "# # # #  # # ## ##   ##    #     # # # ####  ##  ## ",
    "#   # #  # #  # # #  #     #     #   # #  # #    #  ",
    "#   #  ##  #  # #  # ###   #     #   # #  # #### ###",
};
enum { LOGO_WIDTH = 52, LOGO_SPLIT = 32 };

static enum glyph block_for(bool has_upper, bool has_lower)
{
    if (has_upper && has_lower)
        return GLYPH_BLOCK;
    return has_upper ? GLYPH_UPPER_BLOCK : GLYPH_LOWER_BLOCK;
}

static void draw_letters(const struct canvas *canvas, int left)
{
    for (size_t y = 0; y < LOGO_ROWS; y++) {
        for (int x = 0; x < LOGO_WIDTH; x++) {
            const bool has_upper = logo[2 * y][x] == '#';
            const bool has_lower = logo[2 * y + 1][x] == '#';
            if (has_upper || has_lower)
                canvas_glyph(canvas, left + x, (int)y, x < LOGO_SPLIT ? STYLE_TITLE : STYLE_KEY,
                             block_for(has_upper, has_lower));
        }
    }
}

static void draw_maze(const struct canvas *body, struct maze_preview *preview)
{
    const int width = at_most((body->width - 1) / ROOM_COLUMNS, CARVE_ANIMATION_SIDE_MAX);
    const int height = at_most((body->height - 1) / ROOM_ROWS, CARVE_ANIMATION_SIDE_MAX);
    const struct carving plan = {.seed = BACKDROP_SEED,
                                 .width = (uint32_t)width,
                                 .height = (uint32_t)height,
                                 .strategy = strategy_at(0)};
    carve_view_draw(body, maze_preview_of(preview, &plan), CARVE_VIEW_ORNAMENT);
}

struct canvas logo_draw(const struct canvas *body, struct maze_preview *preview, int menu_rows)
{
    const int height = LOGO_ROWS + 3 + menu_rows;
    if (body->width < LOGO_WIDTH + 16 || body->height < height + 2) {
        canvas_text_centred(body, 0, STYLE_TITLE, "M O N K E Y M A Z E");
        return canvas_part(body, (struct rect){0, 1, body->width, body->height - 1});
    }
    draw_maze(body, preview);
    const struct rect frame = {(body->width - LOGO_WIDTH) / 2 - 4, (body->height - height) / 2 - 1,
                               LOGO_WIDTH + 8, height + 2};
    const struct canvas box = canvas_box(body, frame, STYLE_WALL);
    if (body->capability > CAPABILITY_UNICODE) /* The logo needs half blocks. */
        canvas_text_centred(&box, 1, STYLE_TITLE, "M O N K E Y M A Z E");
    else
        draw_letters(&box, (box.width - LOGO_WIDTH) / 2);
    canvas_text_centred(&box, LOGO_ROWS + 1, STYLE_DIM,
                        "Get caught, rewind, and let your mistake be the decoy.");
    return canvas_part(&box, (struct rect){0, LOGO_ROWS + 3, box.width, menu_rows});
}
