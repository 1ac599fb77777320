/* There are three scales: the game's own, one with two pixels to a room, and one with several rooms
 * to a pixel. The solid look paints a room's floor, and the others put a character there. */
#include "monkeymaze/render/carve_view.h"

#include <inttypes.h>

#include "walls.h"

enum { NUMBER_MAX = 999 }; /* that a room has space for */

/* From the least to the most worth showing. The middle ones are the marks, in their order. */
enum shade {
    SHADE_ROCK,
    SHADE_FLOOR,
    SHADE_SEARCHED,
    SHADE_ALTERED,
    SHADE_HELD,
    SHADE_ROUTE,
    SHADE_HEAD,
    SHADE_COUNT
};

static const struct {
    enum style paint;
    enum style ink; /* of its character where there is no paint */
    enum glyph glyph;
} shades[SHADE_COUNT] = {
    [SHADE_ROCK] = {STYLE_WALL, STYLE_WALL, GLYPH_SOLID},
    [SHADE_FLOOR] = {STYLE_FLOOR, STYLE_TEXT, GLYPH_COUNT},
    [SHADE_SEARCHED] = {STYLE_RIPPLE, STYLE_DIM, GLYPH_DOT},
    [SHADE_ALTERED] = {STYLE_RIPPLE, STYLE_GATE, GLYPH_WAYPOINT},
    [SHADE_HELD] = {STYLE_LIGHT + 2, STYLE_SIGHT, GLYPH_BULLET},
    [SHADE_ROUTE] = {STYLE_GOOD, STYLE_GOOD, GLYPH_STAR},
    [SHADE_HEAD] = {STYLE_PLAYER, STYLE_PLAYER, GLYPH_STAR},
};

struct drawing {
    const struct canvas *canvas;
    const struct carve_animation *animation;
    bool is_lesson, is_solid;
};

static enum mark mark_of(const struct drawing *drawing, uint32_t room)
{
    const struct carve_animation *animation = drawing->animation;
    const enum mark mark = animation->rooms[room].mark;
    if (!drawing->is_lesson) { /* which is to be quiet */
        const bool is_carving =
            animation->played < carve_animation_stage_length(animation, STAGE_CARVING);
        return is_carving && mark == MARK_HELD ? MARK_SEARCHED : MARK_NONE;
    }
    /* Once an exit is found, the rest of the queue no longer waits for anything. */
    return mark == MARK_HELD && carve_animation_stage(animation) == STAGE_ROUTE ? MARK_SEARCHED
                                                                                : mark;
}

static enum shade shade_of(const struct drawing *drawing, uint32_t room)
{
    const struct carve_animation *animation = drawing->animation;
    const enum mark mark = mark_of(drawing, room);
    if (drawing->is_lesson && room == animation->head && !carve_animation_is_over(animation))
        return SHADE_HEAD;
    if (mark == MARK_NONE && !animation->is_carved[room])
        return SHADE_ROCK;
    return (enum shade)(SHADE_FLOOR + (int)mark);
}

/* An opening has the lesser mark of its two rooms, which makes a stack or a route one line. */
static enum style paint_of_opening(const struct drawing *drawing, uint32_t room,
                                   enum direction side)
{
    const uint32_t beyond = maze_step(drawing->animation->maze, room, side);
    return shades[SHADE_FLOOR + smaller(mark_of(drawing, room), mark_of(drawing, beyond))].paint;
}

static void paint_room(const struct drawing *drawing, uint32_t room, struct rect floor)
{
    const struct canvas *canvas = drawing->canvas;
    const struct maze *maze = drawing->animation->maze;
    const struct rect east = {floor.x + floor.width, floor.y, 1, floor.height};
    const struct rect south = {floor.x, floor.y + floor.height, floor.width, 1};
    pixels_fill(canvas, floor, shades[shade_of(drawing, room)].paint);
    if (maze_is_open(maze, room, EAST))
        pixels_fill(canvas, east, paint_of_opening(drawing, room, EAST));
    if (maze_is_open(maze, room, SOUTH))
        pixels_fill(canvas, south, paint_of_opening(drawing, room, SOUTH));
}

/* The root while the maze is carved, and its ends while it is searched; or 0. */
static uint32_t letter_of(const struct carve_animation *animation, uint32_t room)
{
    const enum stage stage = carve_animation_stage(animation);
    if (stage == STAGE_CARVING && room == animation->root)
        return 'R';
    if (stage >= STAGE_SEARCH && room == animation->maze->start)
        return 'S';
    return stage >= STAGE_SEARCH && maze_is_exit(animation->maze, room) ? 'X' : 0;
}

static void put(const struct drawing *drawing, struct point at, enum shade shade, uint32_t code)
{
    const enum style paint = shades[shade].paint;
    if (!drawing->is_solid)
        canvas_put(drawing->canvas, at.x, at.y, shades[shade].ink, code);
    else if (style_is_floor(paint) || shade == SHADE_ROCK)
        pixels_mark(drawing->canvas, at.x, at.y, style_is_light(paint) ? STYLE_SHADE : STYLE_TEXT,
                    code);
    else
        pixels_badge(drawing->canvas, at.x, at.y, paint, code);
}

/* The one character that stands for a room; or 0 if its paint or its walls say all. */
static uint32_t code_of(const struct drawing *drawing, uint32_t room)
{
    const struct carve_animation_room *state = &drawing->animation->rooms[room];
    const enum shade shade = shade_of(drawing, room);
    const enum capability capability = drawing->canvas->capability;
    if (drawing->is_lesson && letter_of(drawing->animation, room))
        return letter_of(drawing->animation, room);
    if (mark_of(drawing, room) >= MARK_HELD && state->way != NO_DIRECTION)
        return glyph_code(glyph_route(state->way), capability);
    return drawing->is_solid || shade <= SHADE_FLOOR ? 0
                                                     : glyph_code(shades[shade].glyph, capability);
}

static void label_room(const struct drawing *drawing, uint32_t room, struct point at)
{
    const struct carve_animation *animation = drawing->animation;
    const uint32_t number = animation->rooms[room].number;
    const enum shade shade = shade_of(drawing, room);
    const bool is_in_hand = shade == SHADE_HEAD || shade == SHADE_HELD;
    if (!drawing->is_lesson || !is_in_hand || number == 0 || number > NUMBER_MAX ||
        letter_of(animation, room) || mark_of(drawing, room) == MARK_ROUTE) {
        if (code_of(drawing, room))
            put(drawing, at, shade, code_of(drawing, room));
        return;
    }
    char digits[16];
    const int count = snprintf(digits, sizeof digits, "%" PRIu32, number);
    for (int i = 0; i < count; i++)
        put(drawing, (struct point){at.x - count / 2 + i, at.y}, shade, (uint32_t)digits[i]);
}

/* False if it does not fit. */
static bool draw_as_in_play(const struct drawing *drawing, bool is_large)
{
    const struct canvas *canvas = drawing->canvas;
    struct window window = {
        .canvas = canvas, .maze = drawing->animation->maze, .is_large = is_large};
    const struct point extent = window_extent(&window);
    if (extent.x > canvas->width || extent.y > canvas->height)
        return false;
    window.camera = (struct point){(extent.x - canvas->width) / 2, (extent.y - canvas->height) / 2};
    walls_draw(&window, NULL, STYLE_WALL);
    for (uint32_t room = 0; room < maze_room_count(window.maze); room++) {
        if (drawing->is_solid && shade_of(drawing, room) > SHADE_FLOOR)
            paint_room(drawing, room, window_floor(&window, room));
        label_room(drawing, room, window_room(&window, room));
    }
    return true;
}

/* What is too large begins at the top left. */
static struct canvas middle_of(const struct canvas *canvas, int width, int height)
{
    const int left = at_least(canvas->width - width, 0) / 2;
    const int top = at_least(canvas->height - height, 0) / 2;
    return canvas_part(canvas, (struct rect){left, top, width, height});
}

static void put_letter(const struct drawing *drawing, uint32_t room, struct point at)
{
    if (drawing->is_lesson && letter_of(drawing->animation, room))
        canvas_put(drawing->canvas, at.x, at.y, STYLE_TITLE, letter_of(drawing->animation, room));
}

/* A room shares its cell with its south wall, which only the route and the head may hide. */
static void mark_small_room(const struct drawing *drawing, uint32_t room, struct point at)
{
    const enum shade shade = shade_of(drawing, room);
    const struct carve_animation *animation = drawing->animation;
    const bool has_wall = animation->is_carved[room] && !maze_is_open(animation->maze, room, SOUTH);
    if (shade <= SHADE_SEARCHED)
        return;
    if (has_wall && shade < SHADE_ROUTE)
        canvas_glyph(drawing->canvas, at.x, at.y, shades[shade].ink, GLYPH_LOWER_BLOCK);
    else
        put(drawing, at, shade, code_of(drawing, room));
}

static void draw_small(struct drawing drawing, int width, int height)
{
    const struct maze *maze = drawing.animation->maze;
    const struct canvas part = middle_of(drawing.canvas, width, height);
    drawing.canvas = &part;
    if (drawing.is_solid)
        pixels_fill(&part, (struct rect){0, 1, width, height * PIXELS_PER_ROW}, STYLE_WALL);
    else
        walls_draw_small(&part, maze, drawing.animation->is_carved, STYLE_WALL);
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        const struct point at = {2 * (int)maze_x(maze, room) + 1, (int)maze_y(maze, room) + 1};
        if (drawing.is_solid)
            paint_room(&drawing, room, (struct rect){at.x, at.y * PIXELS_PER_ROW, 1, 1});
        else
            mark_small_room(&drawing, room, at);
        put_letter(&drawing, room, at);
    }
}

static enum shade shade_of_block(const struct drawing *drawing, struct rect rooms)
{
    const int width = (int)drawing->animation->maze->width;
    const int height = (int)drawing->animation->maze->height;
    uint32_t shade = SHADE_ROCK;
    for (int y = rooms.y; y < at_most(rooms.y + rooms.height, height); y++)
        for (int x = rooms.x; x < at_most(rooms.x + rooms.width, width); x++)
            shade = larger(shade, shade_of(drawing, (uint32_t)(y * width + x)));
    return (enum shade)shade;
}

static int parts_needed(uint32_t whole, int part)
{
    return ((int)whole + part - 1) / part;
}

/* Without walls, but the shape in which each strategy grows is all the plainer. */
static void draw_from_afar(struct drawing drawing)
{
    const struct canvas *canvas = drawing.canvas;
    const struct maze *maze = drawing.animation->maze;
    const int across = at_least(parts_needed(maze->width, canvas->width),
                                parts_needed(maze->height, canvas->height * PIXELS_PER_ROW));
    const int down = drawing.is_solid ? across : across * PIXELS_PER_ROW;
    const struct canvas part = middle_of(canvas, parts_needed(maze->width, across),
                                         parts_needed(maze->height, across * PIXELS_PER_ROW));
    for (int y = 0; y < parts_needed(maze->height, down); y++) {
        for (int x = 0; x < part.width; x++) {
            const enum shade shade =
                shade_of_block(&drawing, (struct rect){x * across, y * down, across, down});
            if (drawing.is_solid)
                pixels_fill(&part, (struct rect){x, y, 1, 1}, shades[shade].paint);
            else if (shade != SHADE_FLOOR)
                canvas_glyph(&part, x, y, shades[shade].ink, shades[shade].glyph);
        }
    }
    drawing.canvas = &part;
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        put_letter(&drawing, room,
                   (struct point){(int)maze_x(maze, room) / across,
                                  (int)maze_y(maze, room) / (across * PIXELS_PER_ROW)});
}

void carve_view_draw(const struct canvas *canvas, const struct carve_animation *animation,
                     enum carve_view_purpose purpose)
{
    const struct drawing drawing = {canvas, animation, .is_lesson = purpose == CARVE_VIEW_LESSON,
                                    .is_solid = canvas->capability == CAPABILITY_SOLID};
    if (draw_as_in_play(&drawing, true) || draw_as_in_play(&drawing, false))
        return;
    const int width = 2 * (int)animation->maze->width + 1;
    const int height = (int)animation->maze->height + 1;
    if (!drawing.is_lesson || (width <= canvas->width && height <= canvas->height))
        draw_small(drawing, width, height);
    else
        draw_from_afar(drawing);
}
