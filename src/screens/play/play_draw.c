/* Draws the play screen: the scene, the message line, the key hints and the panels. */
#include "advice.h"
#include "end_panels.h"
#include "hints.h"
#include "play.h"
#include "race.h"
#include "win_panel.h"

static bool is_paused(const struct play *play)
{
    return play->state == STATE_WAITING_PAUSED || play->state == STATE_PAUSED ||
           play->state == STATE_STEPPING;
}

static bool has_outcome(const struct play *play)
{
    return play->state == STATE_OUTCOME || play->state == STATE_LOOKING;
}

static bool shows_outcome_panel(const struct play *play)
{
    return play->state == STATE_OUTCOME && !play->scene.shows_map &&
           play->ui->top == &play->scene.screen && !play->scene.shows_inspector;
}

/* Returns the word for the top line that says why time has stopped, or NULL. */
static const char *state_word(const struct play *play)
{
    if (is_paused(play))
        return "PAUSED";
    if (play_world(play)->status == WORLD_CAUGHT && !shows_outcome_panel(play))
        return "CAUGHT";
    return NULL;
}

static const struct key_hint *hints_for(const struct play *play)
{
    static const struct key_hint running[] = {
        {KEYS_MOVE, "move"},       {ACTION_STOP, "stop"},
        {ACTION_BANANA, "banana"}, {ACTION_WHISTLE, "whistle"},
        {ACTION_PAUSE, "pause"},   {ACTION_REWIND, "rewind"},
        {KEYS_SPEED, "speed"},     {0}};
    static const struct key_hint rewound[] = {
        {ACTION_ECHO, "echo"},    {ACTION_REWIND, "rewind more"}, {KEYS_MOVE, "go on"},
        {ACTION_PAUSE, "resume"}, {ACTION_RETRY, "retry"},        {0}};
    static const struct key_hint paused[] = {{ACTION_PAUSE, "resume"},    {KEYS_SPEED, "speed"},
                                             {ACTION_STEP, "step"},       {ACTION_REWIND, "rewind"},
                                             {ACTION_RETRY, "retry"},     {ACTION_NEW, "new"},
                                             {ACTION_INSPECT, "inspect"}, {0}};
    static const struct key_hint inspecting[] = {
        {ACTION_PAUSE, "pause/resume"}, {ACTION_STEP, "step"},     {ACTION_NEXT, "follow"},
        {KEYS_SPEED, "speed"},          {ACTION_INSPECT, "close"}, {0}};
    static const struct key_hint caught[] = {
        {ACTION_REWIND, "rewind"}, {ACTION_CONFIRM, "spend a life"},
        {ACTION_PAUSE, "look"},    {ACTION_RETRY, "retry"},
        {ACTION_MENU, "menu"},     {0}};
    static const struct key_hint over[] = {{ACTION_CONFIRM, "go on"}, {ACTION_RETRY, "retry"},
                                           {ACTION_NEW, "new"},       {ACTION_PAUSE, "look"},
                                           {ACTION_MENU, "menu"},     {0}};
    static const struct key_hint under_map[] = {
        {ACTION_MENU, "close"}, {ACTION_PAUSE, "pause/resume"}, {0}};
    const struct scene *scene = &play->scene;
    if (scene->shows_map)
        return under_map;
    if (has_outcome(play))
        return play_world(play)->status == WORLD_CAUGHT ? caught : over;
    if (history_can_echo(play->game->run->history))
        return rewound;
    if (scene->shows_inspector)
        return inspecting;
    return is_paused(play) ? paused : running;
}

static void draw_panel(const struct play *play, const struct canvas *body)
{
    const struct scene *scene = &play->scene;
    const struct game_result *result = &play->exit.result;
    if (play_world(play)->status == WORLD_CAUGHT) {
        const struct panel panel =
            catch_panel(play->game, &play->ui->settings.bindings, !scene->app->has_sent_echo);
        panel_draw(play->ui, body, &panel, scene->view.player.y);
        return;
    }
    struct panel panel = ending_panel(play->game, result, play->ends_pack);
    if (play_world(play)->status == WORLD_WON)
        win_draw(play->ui, body, &panel, &result->score, &scene->victory);
    else
        panel_draw(play->ui, body, &panel, NO_ROW);
}

static struct caption current_caption(const struct play *play)
{
    const struct recording *run = play->game->run;
    if (caption_is_showing(&play->caption, &run->clock))
        return play->caption;
    const struct bindings *bindings = &play->ui->settings.bindings;
    const struct lesson *lesson = lessons_current(&play->lessons, play->game);
    if (lesson)
        return caption_of(STYLE_LESSON, "%s", lesson_with_keys(lesson->text, bindings).text);
    if (has_outcome(play) && !shows_outcome_panel(play))
        return caption_outcome(run);
    if (play_world(play)->status == WORLD_WON)
        return win_caption(run);
    if (play_world(play)->status != WORLD_PLAYING)
        return (struct caption){0};
    const char *opening =
        lessons_opening_is_outdated(&play->lessons) ? "" : play->scene.lesson.text;
    return advice_for(play->game, opening, bindings);
}

/* Returns the number of extra lines. A message may wrap only while time is stopped. */
static int draw_message(const struct play *play, const struct canvas *canvas,
                        struct caption caption)
{
    const bool must_be_read = caption.is_error || caption.style == STYLE_ECHO ||
                              caption.style == STYLE_LESSON ||
                              play_world(play)->tick < LESSON_TICKS;
    return footer_draw_message(canvas, caption.style, caption.text,
                               must_be_read && play->state != STATE_RUNNING);
}

static bool can_use(const struct play *play, int keys)
{
    if (keys == ACTION_WHISTLE)
        return level_rules(play->game->run->level)->player.whistle > 0;
    if (keys == ACTION_BANANA)
        return play_world(play)->player.bananas > 0;
    return (keys != ACTION_RETRY && keys != ACTION_NEW) || play->game->mode->allows_retry;
}

static void draw_keys(const struct play *play, const struct canvas *canvas)
{
    struct key_hint usable[ACTION_COUNT] = {0};
    size_t count = 0;
    for (const struct key_hint *hint = hints_for(play); hint->word; hint++)
        if (can_use(play, hint->keys))
            usable[count++] = *hint;
    footer_draw_keys(play->ui, canvas, usable);
}

void play_draw(void *context, const struct canvas *window)
{
    struct play *play = context;
    const struct caption caption = current_caption(play);
    const int for_error = caption.is_error ? canvas_text_width(window, caption.text) + 2 : 0;
    const struct canvas stage = scene_stage(&play->scene, window, for_error);
    const struct canvas *canvas = &stage;
    struct picture picture = scene_picture(&play->scene);
    picture.ghost = race_ghost(play->ui, play->game);
    if (play_is_rewinding(play)) {
        picture.walls = STYLE_WALL_REWIND;
        picture.shows_routes = false;
    }
    if (play->steering.count > 0)
        picture.queued = play->steering.turns[0].way;
    /* The maze gives up the lines that a long message needs, so that the message covers nothing. */
    const int extra_lines = draw_message(play, canvas, caption);
    const struct canvas rest =
        canvas_part(canvas, (struct rect){0, 0, canvas->width, canvas->height - extra_lines});
    scene_draw(&play->scene, &rest, &picture, state_word(play));
    const struct canvas body = ui_body(canvas);
    if (shows_outcome_panel(play))
        draw_panel(play, &body);
    draw_keys(play, canvas);
}
