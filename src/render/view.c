#include "monkeymaze/render/view.h"

#include <stdlib.h>

#include "layers.h"
#include "monkeymaze/base/memory.h"

static void draw_object(const struct window *window, uint32_t room, struct symbol symbol)
{
    window->painter->thing(window, room_position(window->maze, room), symbol);
}

/* Returns THING_COUNT for a room that has none. */
static enum thing ground_thing(const struct level *level, uint32_t room)
{
    for (enum thing thing = 0; thing < GROUND_THING_COUNT; thing++)
        if (level->ground[room] & GROUND_BIT(thing))
            return thing;
    return THING_COUNT;
}

static void draw_room_scenery(const struct window *window, const struct picture *picture,
                              uint32_t room)
{
    const enum capability capability = window->canvas->capability;
    const enum thing ground = ground_thing(picture->level, room);
    if (maze_is_exit(window->maze, room))
        draw_object(window, room, symbol_of_exit(picture_exit_state(picture)));
    else if (ground != THING_COUNT)
        draw_object(window, room, symbol_of_thing(ground, capability));
    else if (room == window->maze->start)
        draw_object(window, room, symbol_of_thing(THING_START, capability));
}

/* Draws the things that never move: the start, the exits, bushes and plates. */
static void draw_scenery(const struct draw_context *context)
{
    const struct window *window = &context->window;
    const struct level *level = context->picture->level;
    const struct rect rooms = window_rooms(window);
    for (int y = rooms.y; y < rooms.y + rooms.height; y++) {
        for (int x = rooms.x; x < rooms.x + rooms.width; x++) {
            const uint32_t room = (uint32_t)y * window->maze->width + (uint32_t)x;
            if (picture_shows_room(context->picture, room))
                draw_room_scenery(window, context->picture, room);
        }
    }
    for (uint32_t i = 0; i < level->plate_count; i++) {
        const struct plate *plate = &level->plates[i];
        if (picture_shows_room(context->picture, plate->room))
            draw_object(window, plate->room, symbol_of_plate(plate->letter));
    }
}

static void draw_gate(const struct window *window, const struct picture *picture, uint32_t number)
{
    const struct gate *gate = &picture->level->gates[number];
    const uint32_t beyond = maze_step(window->maze, gate->room, gate->side);
    if (picture_shows_room(picture, gate->room) || picture_shows_room(picture, beyond))
        window->painter->gate(window, gate, picture->world->gates_open[number] > 0);
}

/* Draws the things that change during play: gems, gates and bananas. */
static void draw_objects(const struct draw_context *context)
{
    const struct window *window = &context->window;
    const struct picture *picture = context->picture;
    const struct world *world = picture->world;
    const enum capability capability = window->canvas->capability;
    for (uint32_t i = 0; i < picture->level->gem_count; i++)
        if (picture_shows_gem(picture, i))
            draw_object(window, picture->level->gems[i], symbol_of_thing(THING_GEM, capability));
    for (uint32_t i = 0; i < picture->level->gate_count; i++)
        draw_gate(window, picture, i);
    for (uint32_t i = 0; i < world->banana_count; i++)
        draw_object(
            window, world->bananas[i].room,
            symbol_of_thing(world->bananas[i].eaten ? THING_PEEL : THING_BANANA, capability));
}

/* A room that has been seen stays seen, so the count changes whenever the fog does. The rooms just
 * outside the window are counted too, because their walls reach into it. */
static uint32_t count_seen(const struct window *window, const uint8_t *seen)
{
    const struct maze *maze = window->maze;
    const struct rect rooms = window_rooms(window);
    const int right = at_most(rooms.x + rooms.width + 1, (int)maze->width);
    const int bottom = at_most(rooms.y + rooms.height + 1, (int)maze->height);
    uint32_t count = 0;
    for (int y = at_least(rooms.y - 1, 0); y < bottom; y++)
        for (int x = at_least(rooms.x - 1, 0); x < right; x++)
            if (seen[y * (int)maze->width + x])
                count++;
    return count;
}

static bool is_current(const struct backdrop_key *drawn, struct backdrop_key key)
{
    return drawn->size.x == key.size.x && drawn->size.y == key.size.y &&
           drawn->tiles == key.tiles && drawn->camera.x == key.camera.x &&
           drawn->camera.y == key.camera.y && drawn->room_size == key.room_size &&
           drawn->walls == key.walls && drawn->exit == key.exit &&
           drawn->is_hunted == key.is_hunted && drawn->rooms_seen == key.rooms_seen;
}

/* Makes a blank backdrop, and points the window at it. With sprites, `figures` must outlive the
 * window, and the surface of the whole picture is made too. */
static void renew_backdrop(struct view *view, struct window *window, struct figure_context *figures)
{
    const struct canvas *canvas = window->canvas;
    canvas_release(&view->backdrop);
    surface_release(&view->surface_backdrop);
    surface_release(&view->surface);
    if (!window->figures) {
        view->backdrop = canvas_create(canvas->width, canvas->height, canvas->capability);
        window->canvas = &view->backdrop;
        return;
    }
    const uint8_t ground = theme_colour(canvas->theme, STYLE_GROUND);
    view->surface = surface_create(canvas->width, canvas->height * PIXELS_PER_ROW, ground);
    view->surface_backdrop = surface_create(view->surface.width, view->surface.height, ground);
    *figures = *window->figures;
    figures->surface = &view->surface_backdrop;
    window->figures = figures;
}

static void draw_backdrop(struct view *view, struct draw_context context)
{
    const struct picture *picture = context.picture;
    const struct canvas *canvas = context.window.canvas;
    const struct backdrop_key key = {
        .camera = context.window.camera,
        .size = {canvas->width, canvas->height},
        .room_size = context.window.room_size,
        .tiles = context.window.tiles,
        .walls = picture->walls,
        .exit = picture_exit_state(picture),
        .is_hunted = picture->world->hunt > 0,
        .rooms_seen = picture->seen ? count_seen(&context.window, picture->seen) : 0,
    };
    struct figure_context figures;
    if (!is_current(&view->drawn, key)) {
        renew_backdrop(view, &context.window, &figures);
        view->drawn = key;
        if (picture->seen)
            context.window.painter->fog(&context.window);
        draw_walls(&context.window, picture->seen, picture->walls);
        if (key.is_hunted)
            recolour_outer_wall(&context.window, STYLE_WALL_HUNT);
        draw_scenery(&context);
    }
    if (context.window.figures)
        surface_copy(&view->surface, &view->surface_backdrop);
    else
        canvas_copy(canvas, &view->backdrop);
}

/* Returns what the camera follows. */
static struct mover subject_of(const struct picture *picture)
{
    if (picture->focus != NOBODY)
        return picture->world->creatures[picture->focus].at;
    if (picture->route && picture->route_shown < picture->route->count)
        return (struct mover){.room = picture->route->stops[picture->route_shown].room, .pace = 1};
    return picture->world->player.body.at;
}

bool view_uses_sprites(const struct view *view, const struct canvas *canvas)
{
    return canvas_shows_sprites(canvas) && view->room_size >= ROOM_SIZE_SPRITES;
}

struct window view_window(const struct view *view, const struct canvas *canvas,
                          const struct maze *maze)
{
    struct window window =
        window_centred(canvas, maze, at_least(view->room_size, ROOM_SIZE_NORMAL));
    window.camera = view->camera;
    return window;
}

static void draw_layers(const struct draw_context *context)
{
    const struct window *window = &context->window;
    const struct picture *picture = context->picture;
    if (picture->world->status != WORLD_WON) { /* After a win, only the route is shown. */
        draw_light(context);
        draw_threats(context);
    }
    if (picture->ghost)
        window->painter->hint(
            window, mover_position(window->maze, picture->ghost),
            symbol_of_ghost(glyph_code(GLYPH_GHOST, window->canvas->capability), STYLE_DIM));
    draw_paths(context);
    draw_objects(context);
    draw_effects(context);
    draw_actors(context);
    draw_route_marks(context);
}

void view_draw(struct view *view, const struct canvas *canvas, const struct picture *picture)
{
    const struct world *world = picture->world;
    const struct maze *maze = picture->level->maze;
    struct window window = view_window(view, canvas, maze);
    const struct figure_context figures = {&view->surface, canvas->theme, &view->art,
                                           picture->level->cast, window.room_size - 1};
    if (view_uses_sprites(view, canvas)) {
        window.painter = &sprite_painter;
        window.figures = &figures;
        window.tiles =
            art_find(&view->art, NULL, GROUP_TILES, picture->tiles ? picture->tiles : "");
    }
    const struct mover subject = subject_of(picture);
    if (!view->keeps_camera)
        window_follow(&window, &subject);
    view->camera = window.camera;
    view->shows_all = window_shows_all(&window);
    view->rooms = window_rooms(&window);
    view->player = window_actor(&window, &world->player.body.at);
    if (!view->flood) {
        view->flood = flood_new(maze);
        view->marked = mem_alloc(maze_room_count(maze), sizeof *view->marked);
    }

    bool visible[VISIBLE_MAX];
    picture_find_visible(picture, visible, view->flood);
    const struct draw_context context = {window, picture, visible, view->flood, view->marked};
    draw_backdrop(view, context);
    draw_layers(&context);
    if (window.figures)
        surface_show(&view->surface, canvas);
    canvas_park_cursor(canvas, window_actor(&window, &subject));
}

void view_release(struct view *view)
{
    canvas_release(&view->backdrop);
    surface_release(&view->surface_backdrop);
    surface_release(&view->surface);
    art_release(&view->art);
    view->drawn = (struct backdrop_key){0};
    flood_free(view->flood);
    free(view->marked);
    view->flood = NULL;
    view->marked = NULL;
}
