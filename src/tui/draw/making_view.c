#include "making_view.h"

#include <inttypes.h>

#include "walls.h"

enum { NUMBER_MAX = 999 }; /* that a room has space for */

/* How a room is shown: in three cells, or in one. */
struct token {
    enum style style;
    uint32_t code;   /* 0 for nothing */
    uint32_t number; /* in its place where there is space; or 0 */
};

static struct token token_of_mark(const struct making_room *room, enum glyph_tier tier)
{
    const uint32_t number = room->number <= NUMBER_MAX ? room->number : 0;
    const enum glyph way = room->way == NO_DIRECTION ? GLYPH_SIGHT : glyph_route(room->way);
    switch (room->mark) {
    case MARK_NONE:
        break;
    case MARK_SEARCHED:
        return (struct token){STYLE_DIM, glyph_code(GLYPH_DOT, tier), 0};
    case MARK_ALTERED:
        return (struct token){STYLE_GEM, '+', 0};
    case MARK_HELD:
        return (struct token){STYLE_SIGHT, glyph_code(way, tier), number};
    case MARK_ROUTE:
        return (struct token){STYLE_GOOD, glyph_code(way, tier), 0};
    }
    return (struct token){STYLE_TEXT, 0, 0};
}

/* The root while the maze is carved, and its ends while it is searched; or 0. */
static uint32_t letter_of(const struct making *making, uint32_t room)
{
    const enum stage stage = making_stage(making);
    if (stage == STAGE_CARVING && room == making->root)
        return 'R';
    if (stage >= STAGE_SEARCH && room == making->maze->start)
        return 'S';
    return stage >= STAGE_SEARCH && maze_is_exit(making->maze, room) ? 'X' : 0;
}

static struct token token_of(const struct making *making, uint32_t room,
                             enum making_purpose purpose, enum glyph_tier tier)
{
    struct token token = token_of_mark(&making->rooms[room], tier);
    if (purpose == MAKING_ORNAMENT) {
        token.number = 0;
        if (making_stage(making) != STAGE_CARVING || making_is_carved(making))
            token.code = 0;
        return token;
    }
    if (letter_of(making, room))
        token = (struct token){STYLE_TREASURE, letter_of(making, room), 0};
    if (room == making->head && !making_is_over(making)) {
        token.style = STYLE_PLAYER;
        token.code = token.code ? token.code : '@';
    }
    return token;
}

static void draw_full(const struct canvas *canvas, const struct making *making,
                      enum making_purpose purpose)
{
    const struct maze *maze = making->maze;
    const struct point camera = {((int)maze->width * ROOM_COLUMNS + 1 - canvas->width) / 2,
                                 ((int)maze->height * ROOM_ROWS + 1 - canvas->height) / 2};
    const struct window window = {.canvas = canvas, .maze = maze, .camera = camera};
    walls_draw(&window, making->is_carved, STYLE_WALL);
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        const struct token token = token_of(making, room, purpose, canvas->tier);
        const struct point at = window_room(&window, room);
        if (token.code)
            canvas_fill(canvas, (struct rect){at.x - 1, at.y, 3, 1}, token.style, ' ');
        if (token.number > 0)
            canvas_print(canvas, at.x - 1, at.y, token.style, "%2" PRIu32, token.number);
        else if (token.code)
            canvas_put(canvas, at.x, at.y, token.style, token.code);
    }
}

static struct canvas middle_of(const struct canvas *canvas, int width, int height)
{
    return canvas_part(canvas,
                       (struct rect){at_least(canvas->width - width, 0) / 2,
                                     at_least(canvas->height - height, 0) / 2, width, height});
}

static void draw_small(const struct canvas *canvas, const struct making *making)
{
    const struct maze *maze = making->maze;
    const struct canvas part = middle_of(canvas, 2 * (int)maze->width + 1, (int)maze->height + 1);
    walls_draw_small(&part, maze, making->is_carved, STYLE_WALL);
}

void making_draw(const struct canvas *canvas, const struct making *making,
                 enum making_purpose purpose)
{
    const struct maze *maze = making->maze;
    if ((int)maze->width * ROOM_COLUMNS < canvas->width &&
        (int)maze->height * ROOM_ROWS < canvas->height)
        draw_full(canvas, making, purpose);
    else
        draw_small(canvas, making);
}

int making_draw_legend(const struct canvas *canvas, int x, const struct making *making,
                       const char *tally)
{
    (void)making;
    return canvas_text(canvas, x, 0, STYLE_SIGHT, tally);
}
