#include "monkeymaze/render/map.h"

#include "monkeymaze/render/sprites.h"
#include "walls.h"

enum { CELLS_PER_LETTER = 12 };

struct map {
    struct canvas canvas;
    const struct maze *maze;
    int rooms_per_row; /* 1 for a map with walls */
};

static struct point locate(const struct map *map, int x, int y)
{
    const int border = map->rooms_per_row == 1 ? 1 : 0;
    return (struct point){2 * x / map->rooms_per_row + border, y / map->rooms_per_row + border};
}

static struct point locate_room(const struct map *map, uint32_t room)
{
    return locate(map, (int)maze_x(map->maze, room), (int)maze_y(map->maze, room));
}

static void mark(const struct map *map, uint32_t room, enum style style, uint32_t code)
{
    const struct point at = locate_room(map, room);
    canvas_put(&map->canvas, at.x, at.y, style, code);
}

static void mark_actor(const struct map *map, const struct mover *at, struct sprite sprite)
{
    mark(map, mover_room(map->maze, at), sprite.cells[SPRITE_MIDDLE].style,
         sprite.cells[SPRITE_MIDDLE].code);
}

/* With no room for walls, it shows which part of the maze is in the window. */
static void outline_window(const struct map *map, const struct view *view)
{
    const struct rect rooms =
        window_rooms(&(struct window){&view->backdrop, map->maze, view->camera, view->is_large});
    const struct point from = locate(map, rooms.x, rooms.y);
    const struct point to = locate(map, rooms.x + rooms.width - 1, rooms.y + rooms.height - 1);
    canvas_box(&map->canvas,
               (struct rect){from.x, from.y, at_least(to.x - from.x + 1, 2),
                             at_least(to.y - from.y + 1, 2)},
               STYLE_WALL);
}

static void mark_all(const struct map *map, const struct picture *picture)
{
    const struct world *world = picture->world;
    const enum capability capability = map->canvas.capability;
    bool visible[VISIBLE_MAX];
    struct flood *flood = flood_new(picture->level->maze);
    picture_find_visible(picture, visible, flood);
    flood_free(flood);
    /* A crowd of letters would bury the three that the map is opened for. */
    const bool is_crowded = (int)picture->level->monster_count * CELLS_PER_LETTER >
                            map->canvas.width * map->canvas.height;
    for (uint32_t who = FIRST_MONSTER; who < world->creature_count; who++) {
        const struct mover *at = &world->creatures[who].at;
        if (!visible[who])
            continue;
        if (is_crowded)
            mark(map, at->room, STYLE_DIM, glyph_code(GLYPH_DOT, capability));
        else
            mark_actor(map, at, sprite_of_creature(picture, who, capability));
    }
    for (uint32_t gem = 0; gem < picture->level->gem_count; gem++)
        if (picture_shows_gem(picture, gem))
            mark(map, picture->level->gems[gem], STYLE_GEM, glyph_code(GLYPH_GEM, capability));
    for (uint32_t i = 0; i < world->echo_count; i++)
        if (!world->echoes[i].is_gone)
            mark(map, mover_room(map->maze, &world->echoes[i].body.at), STYLE_ECHO, 'e');
    const struct sprite door = sprite_of_exit(picture_exit_state(picture));
    if (picture_shows_room(picture, picture->level->exit))
        mark(map, picture->level->exit, door.cells[SPRITE_MIDDLE].style, 'X');
    if (visible[MONKEY])
        mark_actor(map, &world->creatures[MONKEY].at,
                   sprite_of_creature(picture, MONKEY, capability));
    const uint32_t player = mover_room(map->maze, &world->player.body.at);
    mark(map, player, STYLE_PLAYER, '@');
    canvas_park_cursor(&map->canvas, locate_room(map, player));
}

/* Just past the last room's cell, and the wall beyond if there is one. */
static struct point extent_of(const struct map *map)
{
    const struct point last = locate(map, (int)map->maze->width - 1, (int)map->maze->height - 1);
    return (struct point){last.x + 2, last.y + 1};
}

void map_draw(const struct view *view, const struct canvas *canvas, const struct picture *picture)
{
    struct map map = {.maze = picture->level->maze, .rooms_per_row = 1};
    while (extent_of(&map).x > canvas->width || extent_of(&map).y > canvas->height)
        map.rooms_per_row++;
    const struct point size = extent_of(&map);
    const struct rect area = canvas_middle(canvas, size.x, size.y);
    canvas_clear(canvas);
    /* The frame is the first thing to go where room is short. */
    canvas_box(canvas, (struct rect){area.x - 1, area.y - 1, size.x + 2, size.y + 2}, STYLE_FRAME);
    const int title_row = area.y > 0 ? area.y - 1 : size.y;
    canvas_text(canvas, area.x + 1, title_row, STYLE_TITLE, " Map ");
    map.canvas = canvas_part(canvas, area);
    if (map.rooms_per_row == 1)
        walls_draw_small(&map.canvas, map.maze, picture->seen, STYLE_FRAME);
    else
        outline_window(&map, view);
    mark_all(&map, picture);
}
