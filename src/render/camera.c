#include "camera.h"

bool camera_shows_all(const struct window *window)
{
    const struct point extent = window_extent(window);
    return extent.x <= window->canvas->width && extent.y <= window->canvas->height;
}

/* In cells along one axis. `subject` counts from the window's edge. */
static int follow_on_axis(int camera, int subject, int window, int extent, int room_size)
{
    if (extent <= window)
        return (extent - window) / 2;
    const int margin = window / 4;
    if (subject < margin || subject >= window - margin) {
        const int centred = camera + subject - window / 2;
        const int whole_rooms = (centred + room_size / 2) / room_size;
        camera = whole_rooms * room_size;
    }
    return clamp(camera, 0, extent - window);
}

void camera_follow(struct window *window, const struct mover *subject)
{
    const struct point extent = window_extent(window);
    const struct point pitch = window_pitch(window);
    const struct point at = window_actor(window, subject);
    window->camera = (struct point){
        follow_on_axis(window->camera.x, at.x, window->canvas->width, extent.x, pitch.x),
        follow_on_axis(window->camera.y, at.y, window->canvas->height, extent.y, pitch.y),
    };
}
