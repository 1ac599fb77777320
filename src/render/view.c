#include "monkeymaze/render/view.h"

#include <stdlib.h>

#include "camera.h"
#include "layers.h"
#include "monkeymaze/base/memory.h"
#include "walls.h"

/* Rooms are only ever added to those seen, so their number tells whether the fog has changed. The
 * rooms just outside the window count too, as their walls reach into it. */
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

static bool is_current(const struct view *view, const struct canvas *canvas,
                       struct backdrop_key key)
{
    const struct backdrop_key *drawn = &view->drawn;
    return view->backdrop.width == canvas->width && view->backdrop.height == canvas->height &&
           drawn->camera.x == key.camera.x && drawn->camera.y == key.camera.y &&
           drawn->walls == key.walls && drawn->exit == key.exit &&
           drawn->is_hunted == key.is_hunted && drawn->rooms_seen == key.rooms_seen;
}

static void lay_backdrop(struct view *view, struct easel easel)
{
    const struct picture *picture = easel.picture;
    const struct canvas *canvas = easel.window.canvas;
    const struct backdrop_key key = {
        .camera = easel.window.camera,
        .walls = picture->walls,
        .exit = picture_exit_state(picture),
        .is_hunted = picture->world->hunt > 0,
        .rooms_seen = picture->seen ? count_seen(&easel.window, picture->seen) : 0,
    };
    if (!is_current(view, canvas, key)) {
        canvas_release(&view->backdrop);
        view->backdrop = canvas_create(canvas->width, canvas->height, canvas->capability);
        view->drawn = key;
        easel.window.canvas = &view->backdrop;
        walls_draw(&easel.window, picture->seen, picture->walls);
        if (key.is_hunted)
            walls_colour_border(&easel.window, STYLE_WALL_HUNT);
        draw_scenery(&easel);
    }
    canvas_copy(canvas, &view->backdrop);
}

/* Whom the camera follows. */
static struct mover subject_of(const struct picture *picture)
{
    if (picture->focus != NOBODY)
        return picture->world->creatures[picture->focus].at;
    if (picture->route && picture->route_shown < picture->route->count)
        return (struct mover){.room = picture->route->stops[picture->route_shown].room, .pace = 1};
    return picture->world->player.body.at;
}

void view_draw(struct view *view, const struct canvas *canvas, const struct picture *picture)
{
    const struct world *world = picture->world;
    const struct maze *maze = picture->level->maze;
    struct window window = {canvas, maze, view->camera, view->is_large};
    const struct mover subject = subject_of(picture);
    camera_follow(&window, &subject);
    view->camera = window.camera;
    view->shows_all = camera_shows_all(&window);
    view->player = window_actor(&window, &world->player.body.at);
    if (!view->flood) {
        view->flood = flood_new(maze);
        view->marked = mem_alloc(maze_room_count(maze), sizeof *view->marked);
    }

    bool visible[VISIBLE_MAX];
    picture_find_visible(picture, visible, view->flood);
    const struct easel easel = {window, picture, visible, view->flood, view->marked};
    lay_backdrop(view, easel);
    if (world->status != WORLD_WON) { /* the lights go out, so that the route stands alone */
        draw_light(&easel);
        draw_threats(&easel);
    }
    draw_ghost(&easel);
    draw_paths(&easel);
    draw_things(&easel);
    draw_weather(&easel);
    draw_effects(&easel);
    draw_actors(&easel);
    draw_route_marks(&easel);
    canvas_park_cursor(canvas, window_actor(&window, &subject));
}

void view_release(struct view *view)
{
    canvas_release(&view->backdrop);
    flood_free(view->flood);
    free(view->marked);
    view->flood = NULL;
    view->marked = NULL;
}
