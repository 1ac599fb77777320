#include "../draw/footer.h"
#include "endings.h"
#include "play.h"

static const struct hint *hints_for(const struct play *play)
{
    static const struct hint running[] = {{KEYS_MOVE, "move"},
                                          {ACTION_STOP, "stop"},
                                          {ACTION_BANANA, "banana"},
                                          {ACTION_PAUSE, "pause"},
                                          {KEYS_SPEED, "speed"},
                                          {ACTION_REWIND, "rewind"},
                                          {0}};
    static const struct hint paused[] = {{ACTION_PAUSE, "resume"},    {KEYS_SPEED, "speed"},
                                         {ACTION_STEP, "step"},       {ACTION_REWIND, "rewind"},
                                         {ACTION_RETRY, "retry"},     {ACTION_NEW, "new"},
                                         {ACTION_INSPECT, "inspect"}, {0}};
    static const struct hint inspecting[] = {{ACTION_PAUSE, "pause/resume"}, {ACTION_STEP, "step"},
                                             {ACTION_NEXT, "follow"},        {KEYS_SPEED, "speed"},
                                             {ACTION_INSPECT, "close"},      {0}};
    static const struct hint caught[] = {{ACTION_REWIND, "rewind"}, {ACTION_CONFIRM, "go on"},
                                         {ACTION_PAUSE, "look"},    {ACTION_RETRY, "retry"},
                                         {ACTION_MENU, "menu"},     {0}};
    static const struct hint over[] = {{ACTION_CONFIRM, "go on"}, {ACTION_RETRY, "retry"},
                                       {ACTION_NEW, "new"},       {ACTION_PAUSE, "look"},
                                       {ACTION_MENU, "menu"},     {0}};
    static const struct hint in_menu[] = {{ACTION_CONFIRM, "choose"}, {ACTION_MENU, "close"}, {0}};
    static const struct hint under_map[] = {
        {ACTION_MENU, "close"}, {ACTION_PAUSE, "pause/resume"}, {0}};
    const struct scene *scene = &play->scene;
    if (scene->shows_map)
        return under_map;
    if (play->shows_menu || play->asking != WISH_NONE)
        return in_menu;
    if (play_world(play)->status != WORLD_PLAYING)
        return play_world(play)->status == WORLD_CAUGHT ? caught : over;
    if (scene->shows_inspector)
        return inspecting;
    return scene->is_paused ? paused : running;
}

static struct panel menu_panel(const struct play *play)
{
    static const char *const rows[MENU_ROWS] = {"Resume", "Try again", "New maze", "Help",
                                                "Save and go to title"};
    struct panel panel = {.title = "Menu", .style = STYLE_TITLE};
    for (enum menu_row row = 0; row < MENU_ROWS; row++) {
        const bool is_chosen = row == play->menu_row;
        panel_add(&panel, is_chosen ? STYLE_SELECTED : STYLE_TEXT, "%c %-21s",
                  is_chosen ? '>' : ' ', rows[row]);
    }
    return panel;
}

static struct panel question_panel(const struct play *play, const struct bindings *bindings)
{
    static const char *const answers[] = {[WISH_RETRY] = "yes, try again",
                                          [WISH_NEW_MAZE] = "yes, a new maze",
                                          [WISH_TITLE] = "yes, go to the title"};
    struct panel panel = {.title = "Drop this run?", .style = STYLE_WARNING};
    panel_add(&panel, STYLE_TEXT, "%s", answers[play->asking]);
    panel_set_key(&panel, bindings_label(bindings, ACTION_CONFIRM));
    panel_add(&panel, STYLE_TEXT, "no, keep it");
    panel_set_key(&panel, bindings_label(bindings, ACTION_MENU));
    return panel;
}

/* Pausing puts away the panel of a catch or an ending, to show the maze beneath. */
static void draw_panel(const struct play *play, const struct canvas *body)
{
    const struct scene *scene = &play->scene;
    const struct bindings *bindings = &scene->app->settings.bindings;
    const enum world_status status = play_world(play)->status;
    struct panel panel;
    int spared_row = NO_ROW;
    if (play->asking != WISH_NONE) {
        panel = question_panel(play, bindings);
    } else if (play->shows_menu) {
        panel = menu_panel(play);
    } else if (status == WORLD_PLAYING || scene->is_paused || scene->shows_map ||
               scene->shows_inspector) {
        return;
    } else if (status == WORLD_CAUGHT) {
        panel = catch_panel(play->game, bindings);
        spared_row = scene->view.player.y;
    } else {
        panel = ending_panel(play->game, &play->summary, bindings, body->tier);
    }
    panel_draw(body, &panel, spared_row);
}

static int draw_message(const struct play *play, const struct canvas *canvas)
{
    const struct recording *run = play->game->run;
    const struct caption caption = caption_is_showing(&play->caption, &run->clock)
                                       ? play->caption
                                       : caption_advise(run, play->scene.text.lesson);
    return footer_draw_message(canvas, caption.style, caption.text,
                               !run->clock.running &&
                                   (caption.is_trouble || play_world(play)->tick == 0));
}

void play_draw(void *context, const struct canvas *canvas)
{
    struct play *play = context;
    struct picture picture = scene_picture(&play->scene);
    if (play->rewinder.owed > 0) {
        picture.walls = STYLE_WALL_REWIND;
        picture.shows_routes = false;
    }
    if (play->steering.count > 0)
        picture.queued = play->steering.turns[0].way;
    /* A message of several lines takes them from the maze, whose markers must stay in view. */
    const struct canvas rest = canvas_part(
        canvas, (struct rect){0, 0, canvas->width, canvas->height - draw_message(play, canvas)});
    scene_draw(&play->scene, &rest, &picture);
    const struct canvas body = loop_body(canvas);
    draw_panel(play, &body);
    footer_draw_keys(canvas, &play->scene.app->settings.bindings, hints_for(play));
}
