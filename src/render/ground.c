#include "layers.h"
#include "monkeymaze/base/hash.h"
#include "monkeymaze/world/weather.h"
#include "monkeymaze/render/sprites.h"

enum { RAIN_FRAME_TICKS = 6, STREAK_TICKS = 3, CELLS_PER_DROP = 17 };

static void furnish_room(const struct window *window, const struct picture *picture, uint32_t room)
{
    const enum capability capability = window->canvas->capability;
    const struct point at = window_room(window, room);
    if (maze_is_exit(window->maze, room))
        sprite_place(window, at, sprite_of_exit(picture_exit_state(picture)));
    else if (picture->level->ground[room] & GROUND_BUSH)
        sprite_place(window, at, sprite_of_bush(capability));
    else if (room == window->maze->start)
        sprite_place(window, at, sprite_of_start(capability));
}

void draw_scenery(const struct easel *easel)
{
    const struct window *window = &easel->window;
    const struct level *level = easel->picture->level;
    const struct rect rooms = window_rooms(window);
    for (int y = rooms.y; y < rooms.y + rooms.height; y++) {
        for (int x = rooms.x; x < rooms.x + rooms.width; x++) {
            const uint32_t room = (uint32_t)y * window->maze->width + (uint32_t)x;
            if (picture_shows_room(easel->picture, room))
                furnish_room(window, easel->picture, room);
        }
    }
    for (uint32_t i = 0; i < level->plate_count; i++) {
        const struct plate *plate = &level->plates[i];
        if (picture_shows_room(easel->picture, plate->room))
            sprite_place(window, window_room(window, plate->room), sprite_of_plate(plate->letter));
    }
}

static void draw_bars(const struct canvas *canvas, struct rect doorway, enum glyph glyph)
{
    const struct rect cells = pixels_as_cells(doorway);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            pixels_hint(canvas, x, y, STYLE_GATE, glyph_code(glyph, canvas->capability));
}

/* Open, it is a dotted line with a small letter, as on its plate. */
static void draw_gate(const struct window *window, const struct picture *picture, uint32_t number)
{
    const struct gate *gate = &picture->level->gates[number];
    const uint32_t beyond = maze_step(window->maze, gate->room, gate->side);
    if (!picture_shows_room(picture, gate->room) && !picture_shows_room(picture, beyond))
        return;
    const struct point at = window_place(window, gate_position(window->maze, gate));
    const struct rect doorway = window_side(window, gate->room, gate->side);
    if (picture->world->gates_open[number] > 0) {
        draw_bars(window->canvas, doorway, GLYPH_DOT);
        pixels_mark(window->canvas, at.x, at.y, STYLE_GATE, 'a' + gate->letter);
        return;
    }
    if (window->canvas->capability == CAPABILITY_SOLID)
        pixels_fill(window->canvas, doorway, STYLE_GATE);
    else
        draw_bars(window->canvas, doorway, gate->side == SOUTH ? GLYPH_GATE : GLYPH_UPRIGHT_GATE);
    pixels_badge(window->canvas, at.x, at.y, STYLE_GATE, 'A' + gate->letter);
}

void draw_things(const struct easel *easel)
{
    const struct window *window = &easel->window;
    const struct picture *picture = easel->picture;
    const struct world *world = picture->world;
    for (uint32_t i = 0; i < picture->level->gem_count; i++)
        if (picture_shows_gem(picture, i))
            sprite_place(window, window_room(window, picture->level->gems[i]),
                         sprite_of_gem(window->canvas->capability));
    for (uint32_t i = 0; i < picture->level->gate_count; i++)
        draw_gate(window, picture, i);
    for (uint32_t i = 0; i < world->banana_count; i++)
        sprite_place(window, window_room(window, world->bananas[i].room),
                     sprite_of_banana(world->bananas[i].eaten));
}

/* One pattern, slid down and to the left. It falls only on floor that is all of one colour. */
static void scatter(const struct window *window, struct point slid, enum style style,
                    enum glyph glyph)
{
    const struct canvas maze = canvas_part(window->canvas, window_maze(window));
    const struct canvas *canvas = &maze;
    const uint32_t code = glyph_code(glyph, canvas->capability);
    for (int y = 0; y < canvas->height; y++) {
        const uint64_t hash = hash_number(HASH_START, (uint64_t)(y - slid.y));
        const int shift = (int)(hash >> 56) + slid.x; /* the hash's top byte */
        for (int x = -(shift % CELLS_PER_DROP); x < canvas->width; x += CELLS_PER_DROP)
            if (pixels_are_bare(canvas, x, y) && canvas_at(canvas, x, y)->code == ' ')
                pixels_hint(canvas, x, y, style, code);
    }
}

void draw_weather(const struct easel *easel)
{
    const struct picture *picture = easel->picture;
    const uint32_t tick = picture->world->tick;
    const int fallen = picture->is_still ? 0 : (int)(tick / RAIN_FRAME_TICKS);
    if (weather_is_raining(picture->level, tick))
        scatter(&easel->window, (struct point){fallen, fallen}, STYLE_RAIN, GLYPH_RAIN);
    if (picture->walls == STYLE_WALL_REWIND && !picture->is_still) {
        const int gone_back = (int)(WORLD_TICKS_MAX - tick) / STREAK_TICKS;
        scatter(&easel->window, (struct point){gone_back, 0}, STYLE_WALL_REWIND, GLYPH_STREAK);
    }
}
