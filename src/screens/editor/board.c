#include "board.h"

void board_forget_level(struct board *board)
{
    view_release(&board->view);
    board->view = (struct view){0};
}

/* Walls are one cell thick, and the floor of a room is all that lies between them. */
static struct rect cells_of(const struct board *board, struct spot spot)
{
    const struct point pitch = board->pitch;
    return (struct rect){spot.x / 2 * pitch.x + spot.x % 2 - board->camera.x,
                         spot.y / 2 * pitch.y + spot.y % 2 - board->camera.y,
                         spot.x % 2 == 1 ? pitch.x - 1 : 1, spot.y % 2 == 1 ? pitch.y - 1 : 1};
}

/* The line of a wall is widened by `before` and `after` cells. */
static int spot_on_axis(int cell, int pitch, int before, int after)
{
    cell += before;
    return cell < 0 ? -1 : 2 * (cell / pitch) + (cell % pitch > before + after);
}

bool board_has_large_rooms(const struct board *board)
{
    return board->pitch.x > ROOM_SIZE_NORMAL;
}

/* In a large room, a thin wall is hard to hit, and its face is drawn in the row below it. */
struct spot board_spot_at(const struct board *board, struct point cell, bool favours_sides)
{
    const int reach = favours_sides && board->pitch.x >= ROOM_SIZE_LARGE ? 1 : 0;
    return (struct spot){spot_on_axis(cell.x + board->camera.x, board->pitch.x, reach, reach),
                         spot_on_axis(cell.y + board->camera.y, board->pitch.y, 0, reach)};
}

static void scroll_to(struct board *board, const struct canvas *area, struct spot spot)
{
    const struct rect cells = cells_of(board, spot);
    const struct point margin = {at_most(2 * board->pitch.x, area->width / 3),
                                 at_most(board->pitch.y, area->height / 3)};
    board->camera.x += cells.x - clamp(cells.x, margin.x, area->width - 1 - margin.x);
    board->camera.y += cells.y - clamp(cells.y, margin.y, area->height - 1 - margin.y);
}

static int limit_camera(int camera, int extent, int window)
{
    return extent <= window ? (extent - window) / 2 : clamp(camera, 0, extent - window);
}

void board_draw(struct board *board, const struct canvas *area, const struct recording *run,
                const struct spot *followed)
{
    const struct picture picture = {.level = run->level,
                                    .world = recording_world(run),
                                    .walls = STYLE_WALL,
                                    .tiles = run->metadata->tiles,
                                    .prize = run->metadata->prize,
                                    .shows_routes = true,
                                    .is_still = true,
                                    .focus = NOBODY,
                                    .queued = NO_DIRECTION};
    board->view.room_size = window_best_room_size(area, run->level->maze);
    const struct window window = window_centred(area, run->level->maze, board->view.room_size);
    board->pitch = window_pitch(&window);
    board->extent = window_extent(&window);
    if (followed)
        scroll_to(board, area, *followed);
    board->camera = (struct point){limit_camera(board->camera.x, board->extent.x, area->width),
                                   limit_camera(board->camera.y, board->extent.y, area->height)};
    board->view.keeps_camera = true;
    board->view.camera = board->camera;
    view_draw(&board->view, area, &picture);
}

/* The cursor keeps the characters under it. In a large room it is only a mark in each corner, so
 * that it does not hide a sprite. */
void board_draw_cursor(const struct board *board, const struct canvas *area, struct spot spot,
                       bool is_wall)
{
    const struct rect cells = cells_of(board, spot);
    const enum glyph wall = spot_side(spot) == EAST ? GLYPH_VERTICAL : GLYPH_HORIZONTAL;
    const bool is_large_room = cells.width > 1 && cells.height > 1;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const struct cell *cell = canvas_at(area, x, y);
            const bool is_corner = (x == cells.x || x == cells.x + cells.width - 1) &&
                                   (y == cells.y || y == cells.y + cells.height - 1);
            if (!cell || (is_large_room && !is_corner))
                continue;
            const uint32_t kept = cell->kind == CELL_PIXELS ? ' ' : cell->code;
            canvas_put(area, x, y, STYLE_SELECTED,
                       is_wall ? glyph_code(wall, area->capability) : kept);
        }
    }
    canvas_park_cursor(area, (struct point){cells.x + cells.width / 2, cells.y + cells.height / 2});
}

/* A label goes on the left of its spot, unless it would hide the arrow of a monster there. */
void board_draw_label(const struct board *board, const struct canvas *area, struct spot spot,
                      enum style style, uint32_t code)
{
    const struct rect cells = cells_of(board, spot);
    struct point at = {cells.x, cells.y + (cells.height - 1) / 2};
    const struct cell *covered = canvas_at(area, at.x, at.y);
    if (covered && covered->kind != CELL_PIXELS &&
        covered->code == glyph_code(glyph_facing(WEST), area->capability))
        at.x += cells.width - 1;
    canvas_badge(area, at, style, code);
}
