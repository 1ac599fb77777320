/* This file draws the map, which shows a whole level with one character for each thing in it. */
#include "layers.h"
#include "monkeymaze/render/view.h"

enum { CELLS_PER_LETTER = 12 };

static void mark(const struct window *map, uint32_t room, enum style style, uint32_t code)
{
    const struct point at = window_room(map, room);
    canvas_put(map->canvas, at.x, at.y, style, code);
}

static void mark_actor(const struct window *map, const struct mover *at, struct symbol symbol)
{
    mark(map, mover_room(map->maze, at), symbol.cells[SYMBOL_MIDDLE].style,
         symbol.cells[SYMBOL_MIDDLE].code);
}

/* Draws a box around the rooms that the view shows. */
static void outline_rooms(const struct window *map, struct rect rooms)
{
    const int width = (int)map->maze->width;
    const int first = rooms.y * width + rooms.x;
    const int last = first + (rooms.height - 1) * width + rooms.width - 1;
    const struct point from = window_room(map, (uint32_t)first);
    const struct point to = window_room(map, (uint32_t)last);
    canvas_box(map->canvas,
               (struct rect){from.x, from.y, at_least(to.x - from.x + 1, 2),
                             at_least(to.y - from.y + 1, 2)},
               STYLE_WALL);
}

static void mark_all(const struct window *map, const struct picture *picture)
{
    const struct world *world = picture->world;
    const enum capability capability = map->canvas->capability;
    bool visible[VISIBLE_MAX];
    struct flood *flood = flood_new(picture->level->maze);
    picture_find_visible(picture, visible, flood);
    flood_free(flood);
    /* With very many monsters, their letters would make the player, the monkey and the exit hard to
     * find. */
    const bool is_crowded = (int)picture->level->monster_count * CELLS_PER_LETTER >
                            map->canvas->width * map->canvas->height;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        const struct mover *at = &world->creatures[who].at;
        if (!visible[who])
            continue;
        if (is_crowded)
            mark(map, at->room, STYLE_DIM, glyph_code(GLYPH_DOT, capability));
        else
            mark_actor(map, at, symbol_of_creature(picture, who, capability));
    }
    for (uint32_t gem = 0; gem < picture->level->gem_count; gem++)
        if (picture_shows_gem(picture, gem))
            mark(map, picture->level->gems[gem], STYLE_GEM, glyph_code(GLYPH_GEM, capability));
    for (uint32_t i = 0; i < world->echo_count; i++)
        if (!world->echoes[i].is_gone)
            mark(map, mover_room(map->maze, &world->echoes[i].body.at), STYLE_ECHO, 'e');
    const struct symbol door = symbol_of_exit(picture_exit_state(picture));
    if (picture_shows_room(picture, picture->level->exit))
        mark(map, picture->level->exit, door.cells[SYMBOL_MIDDLE].style, 'X');
    if (visible[MONKEY])
        mark_actor(map, &world->creatures[MONKEY].at,
                   symbol_of_creature(picture, MONKEY, capability));
    const uint32_t player = mover_room(map->maze, &world->player.body.at);
    mark(map, player, STYLE_PLAYER, '@');
    canvas_park_cursor(map->canvas, window_room(map, player));
}

void view_draw_map(const struct view *view, const struct canvas *canvas,
                   const struct picture *picture)
{
    struct window map = window_reduced(canvas, picture->level->maze, ROOM_SIZE_MAP);
    const struct rect area = window_maze(&map);
    canvas_clear(canvas);
    /* The frame lies outside the map, so it is clipped when the map fills the canvas. */
    canvas_box(canvas, (struct rect){area.x - 1, area.y - 1, area.width + 2, area.height + 2},
               STYLE_FRAME);
    canvas_text(canvas, area.x + 1, area.y > 0 ? area.y - 1 : area.height, STYLE_TITLE, " Map ");
    const struct canvas inside = canvas_part(canvas, area);
    map.canvas = &inside;
    map.camera = (struct point){0, 0};
    map.painter = &character_painter; /* The map is made of characters in every look. */
    if (window_has_walls(&map))
        draw_walls(&map, picture->seen, STYLE_FRAME);
    else
        outline_rooms(&map, view->rooms);
    mark_all(&map, picture);
}
