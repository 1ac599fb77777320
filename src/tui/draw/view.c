#include "view.h"

#include "camera.h"
#include "layers.h"
#include "walls.h"

static bool is_current(const struct view *view, const struct canvas *canvas,
                       struct backdrop_key key)
{
    const struct backdrop_key *drawn = &view->drawn;
    return view->backdrop.width == canvas->width && view->backdrop.height == canvas->height &&
           drawn->camera.x == key.camera.x && drawn->camera.y == key.camera.y &&
           drawn->walls == key.walls && drawn->exit == key.exit && drawn->fog_tick == key.fog_tick;
}

static void lay_backdrop(struct view *view, struct window window, const struct picture *picture)
{
    const struct canvas *canvas = window.canvas;
    const struct backdrop_key key = {window.camera, picture->walls, picture_exit_state(picture),
                                     picture->seen ? picture->world->tick : 0};
    if (!is_current(view, canvas, key)) {
        canvas_release(&view->backdrop);
        view->backdrop = canvas_create(canvas->width, canvas->height, canvas->tier);
        view->drawn = key;
        window.canvas = &view->backdrop;
        walls_draw(&window, picture->seen, picture->walls);
        draw_ground(&window, picture);
    }
    canvas_copy(canvas, &view->backdrop);
}

void view_draw(struct view *view, const struct canvas *canvas, const struct picture *picture)
{
    const struct world *world = picture->world;
    struct window window = {canvas, picture->level->maze, view->camera};
    const struct mover *subject = &world->player.body.at;
    if (picture->focus != NOBODY)
        subject = &world->creatures[picture->focus].at;
    camera_follow(&window, subject);
    view->camera = window.camera;
    view->shows_all = camera_shows_all(&window);
    view->player = window_actor(&window, &world->player.body.at);

    bool visible[VISIBLE_MAX];
    if (!view->flood)
        view->flood = flood_new(window.maze);
    picture_find_visible(picture, visible, view->flood);
    lay_backdrop(view, window, picture);
    draw_ghost(&window, picture);
    draw_threats(&window, picture, visible, view->flood);
    draw_paths(&window, picture, view->flood);
    draw_things(&window, picture);
    draw_effects(&window, picture, view->flood);
    draw_rain(&window, picture);
    draw_actors(&window, picture, visible);
    canvas_park_cursor(canvas, window_actor(&window, subject));
}

void view_release(struct view *view)
{
    canvas_release(&view->backdrop);
    flood_free(view->flood);
    view->flood = NULL;
}
