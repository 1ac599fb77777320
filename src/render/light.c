/* Pools of light. A room is lit if the player would be seen in it, and only then. */
#include "layers.h"
#include "monkeymaze/world/senses.h"
#include "monkeymaze/render/sprites.h"

struct lamp {
    struct point at; /* in pixels, as is the next */
    int radius;
    bool is_fine; /* a ring's edge may halve a cell */
    bool is_alert;
};

/* It dims in rings of equal width, of which the last goes on as far as the light does. */
static enum style paint_at(const struct lamp *lamp, int x, int y)
{
    const int across = (x - lamp->at.x) * LIGHT_RINGS;
    const int down = (y - lamp->at.y) * LIGHT_RINGS;
    const int distance_squared = across * across + down * down;
    int ring = 1;
    while (ring < LIGHT_RINGS && distance_squared >= ring * ring * lamp->radius * lamp->radius)
        ring++;
    const int faintest = lamp->is_alert ? STYLE_ALARM : STYLE_LIGHT;
    return (enum style)(faintest + LIGHT_RINGS - ring);
}

/* Lines have no pixels to colour, so there the light is a pattern of characters. */
static void stipple(const struct canvas *canvas, const struct lamp *lamp, struct rect cells)
{
    const enum style style = lamp->is_alert ? STYLE_SIGHT_ALERT : STYLE_SIGHT;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (pixels_are_bare(canvas, x, y) &&
                canvas_at(canvas, x, y)->style != STYLE_SIGHT_ALERT)
                canvas_glyph(canvas, x, y, style, GLYPH_LIGHT);
}

static void shine_on(const struct canvas *canvas, const struct lamp *lamp, struct rect area)
{
    const struct rect cells = pixels_as_cells(area);
    if (canvas->capability != CAPABILITY_SOLID) {
        stipple(canvas, lamp, cells);
        return;
    }
    const int end = area.y + area.height;
    for (int row = cells.y; row * PIXELS_PER_ROW < end; row++) {
        const int y = row * PIXELS_PER_ROW;
        for (int x = area.x; x < area.x + area.width; x++) {
            const enum style upper = paint_at(lamp, x, y);
            const enum style lower = lamp->is_fine ? paint_at(lamp, x, y + 1) : upper;
            pixels_tint(canvas, x, row, y >= area.y ? upper : STYLE_GROUND,
                        y + 1 < end ? lower : STYLE_GROUND);
        }
    }
}

/* A doorway to the east is lit if both its rooms are. The rest is chosen to send few bytes: light
 * fills the cells of the room's south side, but lines at the usual size leave that row dark. */
static void light_room(const struct window *window, const struct lamp *lamp, const uint8_t *lit,
                       uint32_t room)
{
    const struct maze *maze = window->maze;
    struct rect area = window_floor(window, room);
    if (maze_is_open(maze, room, EAST) && lit[maze_step(maze, room, EAST)])
        area.width++;
    if (window->canvas->capability == CAPABILITY_SOLID || window->is_large)
        area.height++;
    shine_on(window->canvas, lamp, area);
}

/* At the usual size its rings are wider, are of whole cells, and go a room at a time as the light's
 * edge does. That sends far less. */
static struct lamp lamp_of(const struct window *window, const struct picture *picture, uint32_t who)
{
    const struct creature *monster = &picture->world->creatures[who];
    const struct gaze gaze = senses_gaze(picture->level, picture->world, who);
    const struct point cell =
        window->is_large ? window_actor(window, &monster->at) : window_room(window, gaze.room);
    const int reach = (int)(gaze.reach + 1) * window_pitch(window).x;
    return (struct lamp){
        .at = {cell.x, cell.y * PIXELS_PER_ROW},
        .is_fine = window->is_large,
        .radius = window->is_large ? reach : reach * 3 / 2,
        .is_alert = sprite_is_alert(monster),
    };
}

/* Under fog, a monster that is too far off to be shown may still light the rooms near by. */
static uint32_t rooms_lit_by(const struct easel *easel, uint32_t who, uint32_t *rooms)
{
    const struct picture *picture = easel->picture;
    const struct window *window = &easel->window;
    if (!window_shows(window, window_actor(window, &picture->world->creatures[who].at), SIGHT_MAX))
        return 0;
    const uint32_t watched = senses_watched(picture->level, picture->world, who, rooms);
    uint32_t count = 0;
    for (uint32_t i = 0; i < watched; i++) {
        const bool is_shown =
            easel->visible[who] || flood_distance(easel->flood, rooms[i]) != FLOOD_FAR;
        if (is_shown && !senses_room_is_cover(picture->level, picture->world, rooms[i]))
            rooms[count++] = rooms[i];
    }
    return count;
}

void draw_light(const struct easel *easel)
{
    const struct picture *picture = easel->picture;
    for (uint32_t who = FIRST_MONSTER; who < picture->world->creature_count; who++) {
        uint32_t rooms[SIGHT_ROOMS_MAX];
        const uint32_t count = rooms_lit_by(easel, who, rooms);
        if (count == 0)
            continue;
        const struct lamp lamp = lamp_of(&easel->window, picture, who);
        for (uint32_t i = 0; i < count; i++)
            easel->marked[rooms[i]] = true;
        for (uint32_t i = 0; i < count; i++)
            light_room(&easel->window, &lamp, easel->marked, rooms[i]);
        for (uint32_t i = 0; i < count; i++)
            easel->marked[rooms[i]] = false;
    }
}
