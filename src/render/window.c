#include "monkeymaze/render/window.h"

#include "monkeymaze/base/memory.h"
#include "painter.h"

bool window_has_walls(const struct window *window)
{
    return window->room_size >= ROOM_SIZE_MAP && window->reduction == 1;
}

struct point window_pitch(const struct window *window)
{
    return (struct point){window->room_size, window->room_size / PIXELS_PER_ROW};
}

/* Returns the cell of a room in a picture without walls, counted from the first room. */
static struct point reduced_cell(const struct window *window, uint32_t room)
{
    const int x = (int)maze_x(window->maze, room) * window->room_size / window->reduction;
    const int y = (int)maze_y(window->maze, room) * window->room_size / window->reduction;
    return (struct point){x, y / PIXELS_PER_ROW};
}

struct point window_extent(const struct window *window)
{
    if (!window_has_walls(window)) {
        const struct point last = reduced_cell(window, maze_room_count(window->maze) - 1);
        return (struct point){last.x + window->room_size, last.y + 1};
    }
    const struct point pitch = window_pitch(window);
    return (struct point){(int)window->maze->width * pitch.x + 1,
                          (int)window->maze->height * pitch.y + 1};
}

struct rect window_maze(const struct window *window)
{
    const struct point extent = window_extent(window);
    return (struct rect){-window->camera.x, -window->camera.y, extent.x, extent.y};
}

bool window_shows_all(const struct window *window)
{
    const struct point extent = window_extent(window);
    return extent.x <= window->canvas->width && extent.y <= window->canvas->height;
}

static void centre(struct window *window)
{
    const struct point extent = window_extent(window);
    window->camera = (struct point){(extent.x - window->canvas->width) / 2,
                                    (extent.y - window->canvas->height) / 2};
}

struct window window_centred(const struct canvas *canvas, const struct maze *maze, int room_size)
{
    struct window window = {canvas, painter_for(canvas), maze, room_size, .reduction = 1};
    centre(&window);
    return window;
}

int window_best_room_size(const struct canvas *canvas, const struct maze *maze)
{
    static const int sizes[] = {16, 12, ROOM_SIZE_LARGE, ROOM_SIZE_SPRITES};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const struct window window = window_centred(canvas, maze, sizes[i]);
        const bool is_offered = canvas_shows_sprites(canvas) || sizes[i] == ROOM_SIZE_LARGE;
        if (is_offered && window_shows_all(&window))
            return sizes[i];
    }
    return ROOM_SIZE_NORMAL;
}

struct window window_reduced(const struct canvas *canvas, const struct maze *maze, int room_size)
{
    struct window window = window_centred(canvas, maze, room_size);
    const int most = room_size * (int)larger(maze->width, maze->height);
    while (!window_shows_all(&window) && window.reduction < most)
        window.reduction++;
    centre(&window);
    return window;
}

/* Returns the camera on one axis. All values are in cells, and `subject` is counted from the edge
 * of the window. */
static int follow_on_axis(int camera, int subject, int window, int extent, int pitch)
{
    if (extent <= window)
        return (extent - window) / 2;
    const int margin = window / 4;
    if (subject < margin || subject >= window - margin) {
        const int centred = camera + subject - window / 2;
        const int whole_rooms = (centred + pitch / 2) / pitch;
        camera = whole_rooms * pitch;
    }
    return clamp(camera, 0, extent - window);
}

void window_follow(struct window *window, const struct mover *subject)
{
    const struct point extent = window_extent(window);
    const struct point pitch = window_pitch(window);
    const struct point at = window_actor(window, subject);
    window->camera = (struct point){
        follow_on_axis(window->camera.x, at.x, window->canvas->width, extent.x, pitch.x),
        follow_on_axis(window->camera.y, at.y, window->canvas->height, extent.y, pitch.y),
    };
}

/* Returns the nearest cell or pixel on one axis. `position` is counted from the middle of the first
 * room. */
static int cell_of(int position, int pitch)
{
    return (pitch + 1) / 2 + (position * pitch + ROOM_SPAN / 2) / ROOM_SPAN;
}

struct point window_place(const struct window *window, struct position position)
{
    const struct point pitch = window_pitch(window);
    return (struct point){cell_of(position.x, pitch.x) - window->camera.x,
                          cell_of(position.y, pitch.y) - window->camera.y};
}

struct point window_room(const struct window *window, uint32_t room)
{
    if (window_has_walls(window))
        return window_place(window, room_position(window->maze, room));
    const struct point cell = reduced_cell(window, room);
    return (struct point){cell.x - window->camera.x, cell.y - window->camera.y};
}

struct point window_actor(const struct window *window, const struct mover *mover)
{
    return window_place(window, mover_position(window->maze, mover));
}

struct point window_pixel(const struct window *window, struct position position)
{
    const struct point corner = window_corner(window, (struct point){0, 0});
    return (struct point){corner.x + cell_of(position.x, window->room_size),
                          corner.y + cell_of(position.y, window->room_size)};
}

struct point window_corner(const struct window *window, struct point room)
{
    return (struct point){room.x * window->room_size - window->camera.x,
                          room.y * window->room_size - window->camera.y * PIXELS_PER_ROW + 1};
}

struct rect window_floor(const struct window *window, uint32_t room)
{
    const struct point place = {(int)maze_x(window->maze, room), (int)maze_y(window->maze, room)};
    const struct point corner = window_corner(window, place);
    return (struct rect){corner.x + 1, corner.y + 1, window->room_size - 1, window->room_size - 1};
}

struct rect window_side(const struct window *window, uint32_t room, enum direction side)
{
    const struct rect floor = window_floor(window, room);
    if (side == EAST)
        return (struct rect){floor.x + floor.width, floor.y, 1, floor.height};
    return (struct rect){floor.x, floor.y + floor.height, floor.width, 1};
}

struct rect window_rooms(const struct window *window)
{
    const int width = (int)window->maze->width;
    const int height = (int)window->maze->height;
    const struct point pitch = window_pitch(window);
    const struct point from = window->camera;
    const int left = clamp(from.x / pitch.x, 0, width);
    const int top = clamp(from.y / pitch.y, 0, height);
    const int right = clamp((from.x + window->canvas->width) / pitch.x + 1, 0, width);
    const int bottom = clamp((from.y + window->canvas->height) / pitch.y + 1, 0, height);
    return (struct rect){left, top, right - left, bottom - top};
}

bool window_shows(const struct window *window, struct point cell, int rooms)
{
    const struct point pitch = window_pitch(window);
    return cell.x >= -rooms * pitch.x && cell.y >= -rooms * pitch.y &&
           cell.x < window->canvas->width + rooms * pitch.x &&
           cell.y < window->canvas->height + rooms * pitch.y;
}
