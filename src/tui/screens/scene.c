#include "scene.h"

#include "../draw/inspector.h"
#include "../draw/map.h"
#include "../draw/panel.h"
#include "../draw/status.h"
#include "floor_words.h"
#include "lessons.h"

enum { STARTLED_TICKS = 25, USUAL_HEIGHT = 24, BANNER_ROWS = 2 };

struct scene scene_open(struct app *app, struct screen screen, void (*tick)(void *context))
{
    struct recording *run = app->game.run;
    struct scene scene = {.app = app, .run = run, .screen = screen, .focus = NOBODY};
    scene.screen.scheduler.clock = &run->clock;
    scene.screen.help.rules = level_rules(run->level);
    scheduler_add(&scene.screen.scheduler,
                  (struct task){TASK_VIRTUAL, TICK_TIME, tick, screen.context});
    scene.title = level_title(run->level->recipe);
    const struct bindings *bindings = &app->settings.bindings;
    if (run->level->recipe->floor > 0)
        scene.lesson = lesson_words(floor_news(run->level).text, bindings);
    else
        scene.lesson = lesson_words(campaign_text_of(run->level).lesson, bindings);
    return scene;
}

void scene_close(struct scene *scene)
{
    clock_stop(&scene->run->clock);
    scene->app->settings.speed = clock_speed(&scene->run->clock); /* for the next level */
    view_release(&scene->view);
    lap_release(&scene->lap);
}

/* The umbrella has no place of its own. After the last monster comes NOBODY, which gives the camera
 * back to the player. */
static void focus_next(struct scene *scene)
{
    const uint32_t next = scene->focus == MONKEY ? FIRST_MONSTER : scene->focus + 1;
    scene->focus = next < recording_world(scene->run)->creature_count ? next : NOBODY;
}

bool scene_press(struct scene *scene, enum action action)
{
    if (loop_change_speed(&scene->run->clock, action))
        return true;
    if (scene->overlay == OVERLAY_MAP && (action == ACTION_MAP || action == ACTION_MENU)) {
        scene->overlay = OVERLAY_NONE;
    } else if (action == ACTION_MAP && !scene->view.shows_all) {
        scene->overlay = OVERLAY_MAP;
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

/* Lines have no figures to show, so they gain from large rooms only in a large window. */
static bool suits_large_rooms(const struct scene *scene, const struct canvas *window)
{
    const struct canvas body = loop_body(window);
    const struct point extent =
        window_extent(&(struct window){.maze = scene->run->level->maze, .is_large = true});
    if (window->tier != TIER_SOLID && window->height <= USUAL_HEIGHT)
        return false;
    return extent.x <= body.width && extent.y <= body.height - rows_of_inspector(scene, &body);
}

struct canvas scene_stage(struct scene *scene, const struct canvas *window, int least_width)
{
    scene->view.is_large = suits_large_rooms(scene, window);
    if (scene->shows_inspector)
        return *window;
    const struct point extent = window_extent(
        &(struct window){.maze = scene->run->level->maze, .is_large = scene->view.is_large});
    const int lines = window->height - loop_body(window).height + BANNER_ROWS;
    const int for_words = at_least(status_width(window, &scene->app->game), least_width);
    const int width = at_most(at_least(extent.x + 2, for_words), window->width);
    const int height = at_most(at_least(extent.y + lines, USUAL_HEIGHT), window->height);
    return canvas_part(window, canvas_middle(window, width, height));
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
    const bool is_still = scene->app->settings.reduced_motion;
    return (struct picture){
        .level = run->level,
        .world = recording_world(run),
        .seen = run->seen,
        .taken_back = history_taken_back(run->history),
        .trail = history_trail(run->history),
        .walls = clock_speed(&run->clock) < SPEED_NORMAL ? STYLE_WALL_SLOW : STYLE_WALL,
        .shows_routes = !run->clock.running && recording_world(run)->status == WORLD_PLAYING,
        .is_still = is_still,
        .is_startled = !is_still && is_startled(run),
        .focus = scene->focus,
        .queued = NO_DIRECTION,
    };
}

/* The row for the level's title: above the maze if there is room, and else on its top wall. If that
 * is out of view the title would hide rooms, so it shows only until the game begins. */
static int banner_row(const struct scene *scene)
{
    const int top_wall = -scene->view.camera.y;
    if (top_wall > 2)
        return top_wall - 2;
    if (top_wall > 0)
        return top_wall - 1;
    return top_wall == 0 || recording_world(scene->run)->tick == 0 ? 0 : NO_ROW;
}

static void draw_banner(const struct scene *scene, const struct canvas *area)
{
    const int y = banner_row(scene);
    if (!scene->title.text[0] || y == NO_ROW)
        return;
    const int width = canvas_text_width(area, scene->title.text) + 2;
    canvas_print(area, (area->width - width) / 2, y, STYLE_TITLE, " %s ", scene->title.text);
}

void scene_draw(struct scene *scene, const struct canvas *canvas, const struct picture *picture,
                const char *state)
{
    const struct canvas body = loop_body(canvas);
    const int rows = rows_of_inspector(scene, &body);
    const struct canvas area =
        canvas_part(&body, (struct rect){0, 0, body.width, body.height - rows});
    status_draw(canvas, &scene->app->game, state);
    struct picture shown = *picture;
    if (lap_update(&scene->lap, scene->run, &shown))
        scene->screen.is_animated = true;
    view_draw(&scene->view, &area, &shown);
    draw_banner(scene, &area);
    if (scene->shows_inspector) {
        const struct canvas panel =
            canvas_part(&body, (struct rect){0, area.height, body.width, rows});
        inspector_draw(&panel, picture, &scene->screen.scheduler);
    }
    if (scene->overlay == OVERLAY_MAP)
        map_draw(&scene->view, &body, picture);
}
