#include "monkeymaze/render/carve_view.h"

#include "layers.h"

enum { NUMBER_MAX = 999 }; /* This is the largest number that fits in a room. */

struct drawing {
    struct window window;
    const struct carve_animation *animation;
    bool is_lesson;
};

static enum mark mark_of(const struct drawing *drawing, uint32_t room)
{
    const struct carve_animation *animation = drawing->animation;
    const enum mark mark = animation->rooms[room].mark;
    if (!drawing->is_lesson) { /* A decoration shows only the rooms that the carver holds, and
                                  faintly. */
        const bool is_carving =
            animation->played < carve_animation_stage_length(animation, STAGE_CARVING);
        return is_carving && mark == MARK_HELD ? MARK_SEARCHED : MARK_NONE;
    }
    /* After an exit is found, the rooms that are still in the queue will not be visited. */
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

/* An opening has the lesser mark of its two rooms, so a stack or a route looks like one line. */
static enum shade shade_of_side(const struct drawing *drawing, uint32_t room, enum direction side)
{
    const struct maze *maze = drawing->animation->maze;
    if (!maze_is_open(maze, room, side))
        return SHADE_ROCK;
    const uint32_t beyond = maze_step(maze, room, side);
    return (enum shade)(SHADE_FLOOR + smaller(mark_of(drawing, room), mark_of(drawing, beyond)));
}

/* Returns R for the root while the maze is carved, S and X for the start and the exits while it is
 * searched, and otherwise 0. */
static uint32_t letter_of(const struct drawing *drawing, uint32_t room)
{
    const struct carve_animation *animation = drawing->animation;
    if (!drawing->is_lesson)
        return 0;
    const enum stage stage = carve_animation_stage(animation);
    if (stage == STAGE_CARVING && room == animation->root)
        return 'R';
    if (stage >= STAGE_SEARCH && room == animation->maze->start)
        return 'S';
    return stage >= STAGE_SEARCH && maze_is_exit(animation->maze, room) ? 'X' : 0;
}

/* A room is labelled with the first that it has of a letter, a number and an arrow. The number is
 * its place in the stack or queue. */
static void add_label(const struct drawing *drawing, struct carved_room *carved)
{
    const struct carve_animation_room *state = &drawing->animation->rooms[carved->room];
    const enum mark mark = mark_of(drawing, carved->room);
    const uint32_t letter = letter_of(drawing, carved->room);
    const bool is_held = carved->shade == SHADE_HEAD || carved->shade == SHADE_HELD;
    const bool has_number =
        is_held && mark != MARK_ROUTE && state->number > 0 && state->number <= NUMBER_MAX;
    if (letter) {
        carved->label[SYMBOL_MIDDLE] = letter;
    } else if (has_number && drawing->window.room_size > ROOM_SIZE_MAP) {
        int column = state->number >= 100 ? SYMBOL_RIGHT : SYMBOL_MIDDLE;
        for (uint32_t rest = state->number; rest > 0; rest /= 10)
            carved->label[column--] = '0' + rest % 10;
    } else if (mark >= MARK_HELD && state->way != NO_DIRECTION) {
        carved->label[SYMBOL_MIDDLE] =
            glyph_code(glyph_route(state->way), drawing->window.canvas->capability);
    }
}

static void draw_rooms(const struct drawing *drawing)
{
    const struct window *window = &drawing->window;
    const uint8_t *is_carved = drawing->animation->is_carved;
    const bool is_small = window->room_size == ROOM_SIZE_MAP;
    if (is_small)
        window->painter->rock(window);
    draw_walls(window, is_small ? is_carved : NULL, STYLE_WALL);
    for (uint32_t room = 0; room < maze_room_count(window->maze); room++) {
        struct carved_room carved = {
            .room = room,
            .shade = shade_of(drawing, room),
            .east = shade_of_side(drawing, room, EAST),
            .south = shade_of_side(drawing, room, SOUTH),
            .has_south_wall = is_carved[room] && !maze_is_open(window->maze, room, SOUTH),
        };
        add_label(drawing, &carved);
        window->painter->carved_room(window, &carved);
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

/* Draws a dot for each block of rooms. No walls are shown, but the shape in which the maze grows
 * is. */
static void draw_dots(const struct drawing *drawing)
{
    const struct window *window = &drawing->window;
    const struct rect area = window_maze(window);
    const int side = window->reduction;
    const int height = window->painter->dot_height;
    for (int y = 0; y * side < (int)window->maze->height; y += height) {
        for (int x = 0; x < area.width; x++) {
            const struct rect rooms = {x * side, y * side, side, height * side};
            const struct rect dot = {area.x + x, area.y * PIXELS_PER_ROW + y, 1, height};
            window->painter->dot(window, dot, shade_of_block(drawing, rooms));
        }
    }
}

/* In small rooms a letter needs a style of its own to be noticed. */
static void highlight_letters(const struct drawing *drawing)
{
    for (uint32_t room = 0; room < maze_room_count(drawing->window.maze); room++) {
        const uint32_t letter = letter_of(drawing, room);
        if (!letter)
            continue;
        const struct point at = window_room(&drawing->window, room);
        canvas_put(drawing->window.canvas, at.x, at.y, STYLE_TITLE, letter);
    }
}

/* Returns a window with the largest rooms that fit. If walls do not fit at any size, a lesson
 * is reduced to dots, and a decoration shows the top left part of the maze. */
static struct window choose_window(const struct canvas *canvas, const struct maze *maze,
                                   bool is_lesson)
{
    struct window window = window_centred(canvas, maze, ROOM_SIZE_LARGE);
    while (!window_shows_all(&window) && window.room_size > ROOM_SIZE_MAP)
        window = window_centred(canvas, maze, window.room_size / 2);
    if (!window_shows_all(&window) && is_lesson)
        return window_reduced(canvas, maze, ROOM_SIZE_DOT);
    window.camera = (struct point){at_most(window.camera.x, 0), at_most(window.camera.y, 0)};
    return window;
}

void carve_view_draw(const struct canvas *canvas, const struct carve_animation *animation,
                     enum carve_view_purpose purpose)
{
    const bool is_lesson = purpose == CARVE_VIEW_LESSON;
    const struct drawing drawing = {choose_window(canvas, animation->maze, is_lesson), animation,
                                    is_lesson};
    if (window_has_walls(&drawing.window))
        draw_rooms(&drawing);
    else
        draw_dots(&drawing);
    if (drawing.window.room_size <= ROOM_SIZE_MAP)
        highlight_letters(&drawing);
}
