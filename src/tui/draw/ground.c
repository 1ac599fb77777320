#include "layers.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/world/weather.h"
#include "sprites.h"

enum { RAIN_FRAME_TICKS = 6, CELLS_PER_DROP = 17 };

static void draw_floor(const struct window *window, const struct picture *picture, uint32_t room)
{
    const struct canvas *canvas = window->canvas;
    const struct point at = window_room(window, room);
    if (maze_is_exit(window->maze, room))
        sprite_draw(canvas, at, sprite_of_exit(picture_exit_state(picture)));
    else if (picture->level->ground[room] & GROUND_BUSH)
        sprite_draw(canvas, at, sprite_of_bush(canvas->tier));
    else if (maze_room(window->maze, room)->exit_count == 0) /* a wall of a freehand drawing */
        canvas_fill(canvas, (struct rect){at.x - 1, at.y, SPRITE_WIDTH, 1}, picture->walls,
                    glyph_code(GLYPH_SOLID, canvas->tier));
    else if (room == window->maze->start)
        canvas_glyph(canvas, at.x, at.y, STYLE_SAFE, GLYPH_ENTRANCE);
}

void draw_ground(const struct window *window, const struct picture *picture)
{
    const struct rect rooms = window_rooms(window);
    for (int y = rooms.y; y < rooms.y + rooms.height; y++) {
        for (int x = rooms.x; x < rooms.x + rooms.width; x++) {
            const uint32_t room = (uint32_t)y * window->maze->width + (uint32_t)x;
            if (picture_shows_room(picture, room))
                draw_floor(window, picture, room);
        }
    }
}

static void draw_gate(const struct window *window, const struct picture *picture, uint32_t number)
{
    const struct gate *gate = &picture->level->gates[number];
    const uint32_t beyond = maze_step(window->maze, gate->room, gate->side);
    if (!picture_shows_room(picture, gate->room) && !picture_shows_room(picture, beyond))
        return;
    const struct mover halfway = {.room = gate->room, .facing = gate->side, .step = 1, .pace = 2};
    const bool is_open = picture->world->gates_open[number] > 0;
    sprite_draw(window->canvas, window_actor(window, &halfway),
                sprite_of_gate(gate->letter, gate->side, is_open, window->canvas->tier));
}

void draw_things(const struct window *window, const struct picture *picture)
{
    const struct level *level = picture->level;
    for (uint32_t i = 0; i < level->plate_count; i++)
        if (picture_shows_room(picture, level->plates[i].room))
            sprite_draw(window->canvas, window_room(window, level->plates[i].room),
                        sprite_of_plate(level->plates[i].letter));
    for (uint32_t i = 0; i < level->gem_count; i++)
        if (picture_shows_gem(picture, i))
            sprite_draw(window->canvas, window_room(window, level->gems[i]),
                        sprite_of_gem(window->canvas->tier));
    for (uint32_t i = 0; i < level->gate_count; i++)
        draw_gate(window, picture, i);
}

/* One pattern of drops slides down and to the left. They fall only on empty cells. */
void draw_rain(const struct window *window, const struct picture *picture)
{
    if (!weather_is_raining(picture->level, picture->world->tick))
        return;
    const struct canvas *canvas = window->canvas;
    const int fallen = picture->is_still ? 0 : (int)(picture->world->tick / RAIN_FRAME_TICKS);
    for (int y = 0; y < canvas->height; y++) {
        const uint64_t scatter = hash_number(HASH_START, (uint64_t)(y - fallen));
        const int shift = (int)(scatter >> 56) + fallen; /* the hash's top byte */
        for (int x = -(shift % CELLS_PER_DROP); x < canvas->width; x += CELLS_PER_DROP)
            if (x >= 0 && canvas_at(canvas, x, y)->code == ' ')
                canvas_glyph(canvas, x, y, STYLE_RAIN, GLYPH_RAIN);
    }
}
