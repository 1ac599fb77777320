#include "advice.h"
#include "assist.h"
#include "endings.h"
#include "play.h"
#include "race.h"
#include "win.h"

static bool is_paused(const struct play *play)
{
    return play->mode == MODE_WAITING_PAUSED || play->mode == MODE_PAUSED ||
           play->mode == MODE_STEPPING;
}

static bool has_outcome(const struct play *play)
{
    return play->mode == MODE_OUTCOME || play->mode == MODE_LOOKING;
}

static bool shows_outcome_panel(const struct play *play)
{
    return play->mode == MODE_OUTCOME && play->scene.overlay == OVERLAY_NONE &&
           !play->scene.shows_inspector;
}

/* For the top line. */
static const char *state_word(const struct play *play)
{
    if (is_paused(play))
        return "PAUSED";
    if (play_world(play)->status == WORLD_CAUGHT && !shows_outcome_panel(play))
        return "CAUGHT";
    return NULL;
}

static const struct hint *hints_for(const struct play *play)
{
    static const struct hint running[] = {{KEYS_MOVE, "move"},       {ACTION_STOP, "stop"},
                                          {ACTION_BANANA, "banana"}, {ACTION_WHISTLE, "whistle"},
                                          {ACTION_PAUSE, "pause"},   {ACTION_REWIND, "rewind"},
                                          {KEYS_SPEED, "speed"},     {0}};
    static const struct hint rewound[] = {{ACTION_ECHO, "echo"},   {ACTION_REWIND, "rewind more"},
                                          {KEYS_MOVE, "go on"},    {ACTION_PAUSE, "resume"},
                                          {ACTION_RETRY, "retry"}, {0}};
    static const struct hint paused[] = {{ACTION_PAUSE, "resume"},    {KEYS_SPEED, "speed"},
                                         {ACTION_STEP, "step"},       {ACTION_REWIND, "rewind"},
                                         {ACTION_RETRY, "retry"},     {ACTION_NEW, "new"},
                                         {ACTION_INSPECT, "inspect"}, {0}};
    static const struct hint inspecting[] = {{ACTION_PAUSE, "pause/resume"}, {ACTION_STEP, "step"},
                                             {ACTION_NEXT, "follow"},        {KEYS_SPEED, "speed"},
                                             {ACTION_INSPECT, "close"},      {0}};
    static const struct hint caught[] = {
        {ACTION_REWIND, "rewind"}, {ACTION_CONFIRM, "spend a life"},
        {ACTION_PAUSE, "look"},    {ACTION_RETRY, "retry"},
        {ACTION_MENU, "menu"},     {0}};
    static const struct hint over[] = {{ACTION_CONFIRM, "go on"}, {ACTION_RETRY, "retry"},
                                       {ACTION_NEW, "new"},       {ACTION_PAUSE, "look"},
                                       {ACTION_MENU, "menu"},     {0}};
    static const struct hint in_menu[] = {{ACTION_CONFIRM, "choose"}, {ACTION_MENU, "close"}, {0}};
    static const struct hint under_map[] = {
        {ACTION_MENU, "close"}, {ACTION_PAUSE, "pause/resume"}, {0}};
    const struct scene *scene = &play->scene;
    if (scene->overlay == OVERLAY_MAP)
        return under_map;
    if (scene->overlay != OVERLAY_NONE)
        return in_menu;
    if (has_outcome(play))
        return play_world(play)->status == WORLD_CAUGHT ? caught : over;
    if (history_can_echo(play->game->run->history))
        return rewound;
    if (scene->shows_inspector)
        return inspecting;
    return is_paused(play) ? paused : running;
}

static struct panel menu_panel(const struct play *play)
{
    const char *const rows[MENU_ROWS] = {
        [MENU_RESUME] = "Resume",
        [MENU_ECHO] = "Send an echo",
        [MENU_RETRY] = "Try again",
        [MENU_HINT] =
            assist_hint_is_whole(play->scene.app) ? "Hint: the whole way" : "Hint: how it starts",
        [MENU_SKIP] = "Skip this level",
        [MENU_NEW_MAZE] = "New maze",
        [MENU_GIVE_UP] = "Give up",
        [MENU_HELP] = "Help",
        [MENU_TITLE] = "Save and go to title",
    };
    struct panel panel = {.title = "Menu", .style = STYLE_TITLE};
    for (enum menu_row row = 0; row < MENU_ROWS; row++) {
        const bool is_chosen = row == play->menu_row;
        if (play_menu_has(play, row))
            panel_add(&panel, is_chosen ? STYLE_SELECTED : STYLE_TEXT, "%c %-21s",
                      is_chosen ? '>' : ' ', rows[row]);
    }
    return panel;
}

static struct panel question_panel(const struct play *play, const struct bindings *bindings)
{
    static const char *const answers[] = {[TO_RETRY] = "yes, try again",
                                          [TO_NEW_MAZE] = "yes, a new maze",
                                          [TO_NEXT_LEVEL] = "yes, skip this level",
                                          [TO_DEMONSTRATION] = "yes, show the hint",
                                          [TO_GIVING_UP] = "yes, and score it as it is",
                                          [TO_TITLE] = "yes, go to the title"};
    struct panel panel = {.title = "Drop this run?", .style = STYLE_WARNING};
    if (play->destination == TO_GIVING_UP)
        panel.title = "Give up the expedition?";
    panel_add(&panel, STYLE_TEXT, "%s", answers[play->destination]);
    panel_set_key(&panel, bindings_label(bindings, ACTION_CONFIRM));
    panel_add(&panel, STYLE_TEXT, "no, keep it");
    panel_set_key(&panel, bindings_label(bindings, ACTION_MENU));
    return panel;
}

static void draw_panel(const struct play *play, const struct canvas *body)
{
    const struct scene *scene = &play->scene;
    const struct bindings *bindings = &scene->app->settings.bindings;
    struct panel panel;
    int spared_row = NO_ROW;
    if (scene->overlay == OVERLAY_QUESTION) {
        panel = question_panel(play, bindings);
    } else if (scene->overlay == OVERLAY_MENU) {
        panel = menu_panel(play);
    } else if (!shows_outcome_panel(play)) {
        return;
    } else if (play_world(play)->status == WORLD_CAUGHT) {
        panel = catch_panel(play->game, bindings, !scene->app->has_sent_echo);
        spared_row = scene->view.player.y;
    } else {
        panel = ending_panel(play->game, &play->summary, bindings);
        if (play_world(play)->status == WORLD_WON) {
            win_draw(body, &panel, &play->summary.score, &scene->lap);
            return;
        }
    }
    panel_draw(body, &panel, spared_row);
}

static struct caption current_caption(const struct play *play)
{
    const struct recording *run = play->game->run;
    if (caption_is_showing(&play->caption, &run->clock))
        return play->caption;
    const struct bindings *bindings = &play->scene.app->settings.bindings;
    const struct lesson *lesson = lessons_current(&play->lessons, play->game);
    if (lesson)
        return caption_of(STYLE_LESSON, "%s", lesson_words(lesson->text, bindings).text);
    if (has_outcome(play) && !shows_outcome_panel(play))
        return caption_outcome(run);
    if (play_world(play)->status == WORLD_WON)
        return win_caption(run);
    if (play_world(play)->status != WORLD_PLAYING)
        return (struct caption){0};
    const char *opening = lessons_are_under_way(&play->lessons) ? "" : play->scene.lesson.text;
    return advice_for(play->game, opening, bindings);
}

/* Returns how many extra lines it took. It may take some only while time stands still. */
static int draw_message(const struct play *play, const struct canvas *canvas,
                        struct caption caption)
{
    const bool must_be_read = caption.is_trouble || caption.style == STYLE_ECHO ||
                              caption.style == STYLE_LESSON ||
                              play_world(play)->tick < LESSON_TICKS;
    return footer_draw_message(canvas, caption.style, caption.text,
                               must_be_read && play->mode != MODE_RUNNING);
}

/* The key line leaves out what cannot be used: a level may have no whistle or bananas, and an
 * expedition has no second try. */
static void draw_keys(const struct play *play, const struct canvas *canvas)
{
    struct bindings bindings = play->scene.app->settings.bindings;
    if (level_rules(play->game->run->level)->player.whistle == 0)
        bindings.keys[ACTION_WHISTLE][0] = KEYCODE_NONE;
    if (play_world(play)->player.bananas == 0)
        bindings.keys[ACTION_BANANA][0] = KEYCODE_NONE;
    if (play->game->logbook) {
        bindings.keys[ACTION_RETRY][0] = KEYCODE_NONE;
        bindings.keys[ACTION_NEW][0] = KEYCODE_NONE;
    }
    footer_draw_keys(canvas, &bindings, hints_for(play));
}

void play_draw(void *context, const struct canvas *window)
{
    struct play *play = context;
    const struct caption caption = current_caption(play);
    const int for_trouble = caption.is_trouble ? canvas_text_width(window, caption.text) + 2 : 0;
    const struct canvas stage = scene_stage(&play->scene, window, for_trouble);
    const struct canvas *canvas = &stage;
    struct picture picture = scene_picture(&play->scene);
    picture.ghost = race_ghost(play->scene.app);
    if (play_is_rewinding(play)) {
        picture.walls = STYLE_WALL_REWIND;
        picture.shows_routes = false;
    }
    if (play->steering.count > 0)
        picture.queued = play->steering.turns[0].way;
    /* A message of several lines takes them from the maze, whose markers must stay in view. */
    const int extra_lines = draw_message(play, canvas, caption);
    const struct canvas rest =
        canvas_part(canvas, (struct rect){0, 0, canvas->width, canvas->height - extra_lines});
    scene_draw(&play->scene, &rest, &picture, state_word(play));
    const struct canvas body = loop_body(canvas);
    draw_panel(play, &body);
    draw_keys(play, canvas);
}
