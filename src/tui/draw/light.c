/* Where monsters would see the player. */
#include "layers.h"
#include "monkeymaze/world/senses.h"
#include "sprites.h"

static bool is_among(uint32_t room, const uint32_t *rooms, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (rooms[i] == room)
            return true;
    return false;
}

/* A dot in each room and a smaller one in each doorway between, so that it reads as a pool. */
void draw_light(const struct window *window, const struct picture *picture, uint32_t who)
{
    const struct maze *maze = window->maze;
    const struct creature *monster = &picture->world->creatures[who];
    const enum style style = sprite_is_alert(monster) ? STYLE_SIGHT_ALERT : STYLE_SIGHT;
    uint32_t rooms[SIGHT_ROOMS_MAX];
    const uint32_t count = senses_watched(picture->level, picture->world, who, rooms);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t room = rooms[i];
        const struct point at = window_room(window, room);
        if (senses_room_is_cover(picture->level, picture->world, room))
            continue;
        if (picture_room_is_bare(picture, room))
            canvas_glyph(window->canvas, at.x, at.y, style, GLYPH_SIGHT);
        if (maze_is_open(maze, room, EAST) && is_among(maze_step(maze, room, EAST), rooms, count))
            canvas_glyph(window->canvas, at.x + ROOM_COLUMNS / 2, at.y, style, GLYPH_DOT);
        if (maze_is_open(maze, room, SOUTH) && is_among(maze_step(maze, room, SOUTH), rooms, count))
            canvas_glyph(window->canvas, at.x, at.y + ROOM_ROWS / 2, style, GLYPH_DOT);
    }
}
