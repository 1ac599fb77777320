#include "picture.h"

struct point window_room(const struct window *window, uint32_t room)
{
    return window_actor(window, &(struct mover){.room = room, .pace = 1});
}

struct point window_actor(const struct window *window, const struct mover *mover)
{
    const struct position at = mover_position(window->maze, mover);
    return (struct point){
        (at.x * ROOM_COLUMNS + ROOM_SPAN / 2) / ROOM_SPAN + ROOM_COLUMNS / 2 - window->camera.x,
        (at.y * ROOM_ROWS + ROOM_SPAN / 2) / ROOM_SPAN + ROOM_ROWS / 2 - window->camera.y,
    };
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

bool picture_shows_room(const struct picture *picture, uint32_t room)
{
    return !picture->seen || picture->seen[room];
}

void picture_find_visible(const struct picture *picture, bool *visible)
{
    const struct level *level = picture->level;
    const struct world *world = picture->world;
    if (picture->seen)
        flood_within(level->scratch, mover_room(level->maze, &world->player.at),
                     level_rules(level)->fog.monsters);
    for (uint32_t who = 0; who < world->creature_count; who++) {
        const struct creature *creature = &world->creatures[who];
        const uint32_t room = mover_room(level->maze, &creature->at);
        /* One that is after the player is always shown: a catch must never come from nowhere. */
        visible[who] = who != UMBRELLA &&
                       (!picture->seen || flood_distance(level->scratch, room) != FLOOD_FAR ||
                        creature->noticed_at > 0 || (who == MONKEY && picture->seen[room]));
    }
}
