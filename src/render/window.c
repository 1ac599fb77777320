#include "monkeymaze/render/window.h"

struct point window_pitch(const struct window *window)
{
    const int scale = window->is_large ? 2 : 1;
    return (struct point){scale * ROOM_COLUMNS, scale * ROOM_ROWS};
}

struct point window_extent(const struct window *window)
{
    const struct point pitch = window_pitch(window);
    return (struct point){(int)window->maze->width * pitch.x + 1,
                          (int)window->maze->height * pitch.y + 1};
}

struct rect window_maze(const struct window *window)
{
    const struct point extent = window_extent(window);
    return (struct rect){-window->camera.x, -window->camera.y, extent.x, extent.y};
}

/* The nearest cell along one axis, for a position that counts from the first room's middle. */
static int cell_of(int position, int room_size)
{
    const int cells = (position * room_size + ROOM_SPAN / 2) / ROOM_SPAN;
    return room_size / 2 + cells;
}

struct point window_place(const struct window *window, struct position position)
{
    const struct point pitch = window_pitch(window);
    return (struct point){cell_of(position.x, pitch.x) - window->camera.x,
                          cell_of(position.y, pitch.y) - window->camera.y};
}

struct point window_room(const struct window *window, uint32_t room)
{
    return window_place(window, room_position(window->maze, room));
}

struct point window_actor(const struct window *window, const struct mover *mover)
{
    return window_place(window, mover_position(window->maze, mover));
}

struct rect window_floor(const struct window *window, uint32_t room)
{
    const struct point pitch = window_pitch(window);
    const int left = (int)maze_x(window->maze, room) * pitch.x - window->camera.x;
    const int top = (int)maze_y(window->maze, room) * pitch.y - window->camera.y;
    return (struct rect){left + 1, (top + 1) * PIXELS_PER_ROW, pitch.x - 1, pitch.x - 1};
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

bool window_shows(const struct window *window, struct point point, int rooms)
{
    const struct point pitch = window_pitch(window);
    return point.x >= -rooms * pitch.x && point.y >= -rooms * pitch.y &&
           point.x < window->canvas->width + rooms * pitch.x &&
           point.y < window->canvas->height + rooms * pitch.y;
}
