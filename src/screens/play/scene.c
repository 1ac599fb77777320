#include "scene.h"

#include "inspector.h"
#include "lessons.h"
#include "top_line.h"

enum { STARTLED_TICKS = 25, USUAL_HEIGHT = 24, BANNER_ROWS = 2, TIMELINE_ROWS = 1 };

struct scene scene_open(struct app *app, struct game *game, struct screen screen,
                        void (*tick)(void *context))
{
    struct recording *run = game->run;
    const struct mode *mode = mode_of(run->recipe);
    struct scene scene = {.app = app,
                          .game = game,
                          .run = run,
                          .screen = screen,
                          .focus = NOBODY,
                          .marked_room = NO_ROOM};
    scene.screen.scheduler.clock = &run->clock;
    scene.screen.help.cast = run->level->cast;
    scene.screen.help.prize = run->metadata->prize;
    scheduler_add(&scene.screen.scheduler,
                  (struct task){TASK_VIRTUAL, TICK_TIME, tick, screen.context});
    scene.title = mode->title(run->recipe);
    if (mode->opening)
        scene.lesson = lesson_with_keys(mode->opening(run).text, &app->ui.settings.bindings);
    return scene;
}

void scene_close(struct scene *scene)
{
    clock_stop(&scene->run->clock);
    scene->app->ui.settings.speed = clock_speed(&scene->run->clock); /* The next level keeps it. */
    view_release(&scene->view);
    victory_route_release(&scene->victory);
}

/* The umbrella is skipped, because it has no position. After the last monster the camera returns to
 * the player. */
static void focus_next(struct scene *scene)
{
    const uint32_t next = scene->focus == MONKEY ? FIRST_MONSTER : scene->focus + 1;
    scene->focus = next < recording_world(scene->run)->creature_count ? next : NOBODY;
}

bool scene_press(struct scene *scene, enum action action)
{
    if (ui_change_speed(&scene->run->clock, action))
        return true;
    if (scene->shows_map && (action == ACTION_MAP || action == ACTION_MENU)) {
        scene->shows_map = false;
    } else if (action == ACTION_MAP && !scene->view.shows_all) {
        scene->shows_map = true;
        scene->screen.pause(scene->screen.context);
    } else if (action == ACTION_INSPECT || (action == ACTION_MENU && scene->shows_inspector)) {
        scene->shows_inspector = !scene->shows_inspector;
        scene->focus = NOBODY;
    } else if (action == ACTION_NEXT && scene->shows_inspector) {
        focus_next(scene);
    } else {
        return false;
    }
    return true;
}

static int rows_of_inspector(const struct scene *scene, const struct canvas *body)
{
    return scene->shows_inspector ? inspector_rows(recording_world(scene->run), body->height) : 0;
}

/* The look with lines has no figures, so it uses large rooms only to fill a large window. */
static int choose_room_size(const struct scene *scene, const struct canvas *window)
{
    struct canvas body = ui_body(window);
    if (!canvas_shows_sprites(window) && window->height <= USUAL_HEIGHT)
        return ROOM_SIZE_NORMAL;
    body.height -= rows_of_inspector(scene, &body);
    return window_best_room_size(&body, scene->run->level->maze);
}

struct canvas scene_stage(struct scene *scene, const struct canvas *window, int least_width)
{
    scene->view.room_size = choose_room_size(scene, window);
    scene->screen.help.has_letters = !view_uses_sprites(&scene->view, window);
    const struct window maze =
        window_centred(window, scene->run->level->maze, scene->view.room_size);
    const struct point extent = window_extent(&maze);
    scene->extent = extent;
    if (scene->shows_inspector)
        return *window;
    const int lines = window->height - ui_body(window).height + BANNER_ROWS + TIMELINE_ROWS;
    const int for_words = at_least(top_line_width(window, scene->game), least_width);
    const int width = at_most(at_least(extent.x + 2, for_words), window->width);
    const int height = at_most(at_least(extent.y + lines, USUAL_HEIGHT), window->height);
    scene->screen.stage = canvas_part(window, canvas_middle(window, width, height));
    return scene->screen.stage;
}

static bool is_startled(const struct recording *run)
{
    uint32_t count = 0;
    const struct moment *moments = history_moments(run->history, &count);
    const uint32_t tick = recording_world(run)->tick;
    while (count > 0 && moments[count - 1].tick > tick)
        count--;
    return count > 0 && !moments[count - 1].is_catch &&
           tick - moments[count - 1].tick < STARTLED_TICKS;
}

struct picture scene_picture(const struct scene *scene)
{
    const struct recording *run = scene->run;
    const bool is_still = scene->app->ui.settings.reduced_motion;
    return (struct picture){
        .level = run->level,
        .world = recording_world(run),
        .seen = run->seen,
        .taken_back = history_taken_back(run->history),
        .trail = history_trail(run->history),
        .walls = clock_speed(&run->clock) < SPEED_NORMAL ? STYLE_WALL_SLOW : STYLE_WALL,
        .tiles = run->metadata->tiles,
        .prize = run->metadata->prize,
        .shows_routes = !run->clock.running && recording_world(run)->status == WORLD_PLAYING,
        .is_still = is_still,
        .is_startled = !is_still && is_startled(run),
        .focus = scene->focus,
        .queued = NO_DIRECTION,
    };
}

/* The level's title goes in a free row above the maze. */
static void draw_banner(const struct scene *scene, const struct canvas *area)
{
    const int top_wall = -scene->view.camera.y;
    canvas_text_centred(area, top_wall > 2 ? top_wall - 2 : at_least(top_wall - 1, 0), STYLE_TITLE,
                        scene->title.text);
}

/* The brackets go at the two sides of the room, so that what is in it can still be seen. */
static void draw_mark(const struct scene *scene, const struct canvas *area)
{
    const struct window window = view_window(&scene->view, area, scene->run->level->maze);
    const struct point middle = window_room(&window, scene->marked_room);
    const int reach = window_pitch(&window).x / 2 - 1;
    canvas_text(area, middle.x - reach, middle.y, STYLE_SELECTED, "[");
    canvas_text(area, middle.x + reach, middle.y, STYLE_SELECTED, "]");
}

void scene_draw(struct scene *scene, const struct canvas *canvas, const struct canvas *body,
                const struct picture *picture, const char *state)
{
    const int rows = rows_of_inspector(scene, body);
    const struct canvas above =
        canvas_part(body, (struct rect){0, 0, body->width, body->height - rows});
    const int spare_rows = above.height - scene->extent.y;
    const bool has_banner = scene->title.text[0] && spare_rows > 0;
    const int top = has_banner && spare_rows == 1 ? 1 : 0;
    const struct canvas area =
        canvas_part(&above, (struct rect){0, top, above.width, above.height - top});
    /* If there is no row for a title that says more than the top line does, the top line shows it
     * until the game begins. */
    const struct recipe *recipe = scene->run->recipe;
    const bool has_own_title =
        mode_of(recipe)->after_win == AFTER_WIN_NEXT_LEVEL || recipe_is_drawn(recipe);
    const bool is_title_on_top = !has_banner && has_own_title && picture->world->tick == 0;
    top_line_draw(canvas, scene->game, state, is_title_on_top ? scene->title.text : NULL);
    struct picture shown = *picture;
    if (victory_route_update(&scene->victory, scene->run, &shown))
        scene->screen.is_animated = true;
    view_draw(&scene->view, &area, &shown);
    if (scene->marked_room != NO_ROOM)
        draw_mark(scene, &area);
    if (has_banner)
        draw_banner(scene, &above);
    if (scene->shows_inspector) {
        const struct canvas panel =
            canvas_part(body, (struct rect){0, above.height, body->width, rows});
        inspector_draw(&panel, picture, &scene->screen.scheduler);
    }
    if (scene->shows_map)
        view_draw_map(&scene->view, body, picture);
}
