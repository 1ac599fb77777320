#include "window.h"

struct point window_room(const struct window *window, uint32_t room)
{
    return window_actor(window, &(struct mover){.room = room, .pace = 1});
}

/* The nearest cell along one axis, for a position that counts from the first room's middle. */
static int cell_of(int position, int room_size)
{
    const int cells = (position * room_size + ROOM_SPAN / 2) / ROOM_SPAN;
    return room_size / 2 + cells;
}

struct point window_actor(const struct window *window, const struct mover *mover)
{
    const struct position at = mover_position(window->maze, mover);
    return (struct point){cell_of(at.x, ROOM_COLUMNS) - window->camera.x,
                          cell_of(at.y, ROOM_ROWS) - window->camera.y};
}

struct rect window_rooms(const struct window *window)
{
    const int width = (int)window->maze->width;
    const int height = (int)window->maze->height;
    const struct point from = window->camera;
    const int left = clamp(from.x / ROOM_COLUMNS, 0, width);
    const int top = clamp(from.y / ROOM_ROWS, 0, height);
    const int right = clamp((from.x + window->canvas->width) / ROOM_COLUMNS + 1, 0, width);
    const int bottom = clamp((from.y + window->canvas->height) / ROOM_ROWS + 1, 0, height);
    return (struct rect){left, top, right - left, bottom - top};
}

bool window_shows(const struct window *window, struct point point, int rooms)
{
    return point.x >= -rooms * ROOM_COLUMNS && point.y >= -rooms * ROOM_ROWS &&
           point.x < window->canvas->width + rooms * ROOM_COLUMNS &&
           point.y < window->canvas->height + rooms * ROOM_ROWS;
}
