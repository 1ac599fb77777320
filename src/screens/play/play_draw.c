/* Draws the play screen: the scene, the timeline, the message line, the key hints and the panel
 * after the end. None of them covers the maze. */
#include "advice.h"
#include "end_panels.h"
#include "hints.h"
#include "play.h"
#include "race.h"
#include "run_timeline.h"
#include "win_panel.h"

/* A timeline that shares the row of the key hints takes this many columns, in a window that is at
 * least this wide. */
enum { SHARED_TIMELINE_WIDTH = 30, SHARED_ROW_WIDTH_MIN = 70 };

enum { PANEL_COLUMNS = 62 }; /* enough for the widest panel, and a gap */

static bool is_paused(const struct play *play)
{
    return play->state == STATE_WAITING_PAUSED || play->state == STATE_PAUSED ||
           play->state == STATE_STEPPING;
}

static bool shows_ending(const struct play *play)
{
    return world_is_over(play_world(play)) && play->state == STATE_OUTCOME &&
           !play->scene.shows_map && play->ui->top == &play->scene.screen &&
           !play->scene.shows_inspector;
}

static bool has_taken_back(const struct play *play)
{
    return history_taken_back(play->game->run->history)->count > 0;
}

/* Returns the word for the top line that says why time has stopped, or NULL. */
static const char *state_word(const struct play *play)
{
    if (is_paused(play))
        return "PAUSED";
    return play_world(play)->status == WORLD_CAUGHT ? "CAUGHT" : NULL;
}

static const struct key_hint *hints_for(const struct play *play)
{
    static const struct key_hint running[] = {
        {KEYS_MOVE, "move"},       {ACTION_SHOW, "hint"},       {ACTION_STOP, "stop"},
        {ACTION_BANANA, "banana"}, {ACTION_WHISTLE, "whistle"}, {ACTION_PAUSE, "pause"},
        {ACTION_REWIND, "rewind"}, {KEYS_SPEED, "speed"},       {0}};
    static const struct key_hint rewound[] = {{ACTION_ECHO, "echo"},       {ACTION_REWIND, "back"},
                                              {ACTION_FORWARD, "forward"}, {ACTION_SHOW, "hint"},
                                              {KEYS_MOVE, "go on"},        {ACTION_PAUSE, "resume"},
                                              {ACTION_RETRY, "retry"},     {0}};
    static const struct key_hint paused[] = {{ACTION_PAUSE, "resume"},  {ACTION_SHOW, "hint"},
                                             {KEYS_SPEED, "speed"},     {ACTION_STEP, "step"},
                                             {ACTION_REWIND, "rewind"}, {ACTION_RETRY, "retry"},
                                             {ACTION_NEW, "new"},       {0}};
    static const struct key_hint inspecting[] = {
        {ACTION_PAUSE, "pause/resume"}, {ACTION_STEP, "step"},     {ACTION_NEXT, "follow"},
        {KEYS_SPEED, "speed"},          {ACTION_INSPECT, "close"}, {0}};
    static const struct key_hint caught[] = {
        {ACTION_REWIND, "rewind"}, {ACTION_SPEND_LIFE, "spend a life"},
        {ACTION_SHOW, "hint"},     {ACTION_RETRY, "retry"},
        {ACTION_MENU, "menu"},     {0}};
    static const struct key_hint over[] = {{ACTION_CONFIRM, "go on"}, {ACTION_RETRY, "retry"},
                                           {ACTION_GIF, "GIF"},       {ACTION_SHOW, "watch"},
                                           {ACTION_NEW, "new"},       {ACTION_PAUSE, "look"},
                                           {ACTION_MENU, "menu"},     {0}};
    static const struct key_hint under_map[] = {
        {ACTION_MENU, "close"}, {ACTION_PAUSE, "pause/resume"}, {0}};
    const struct scene *scene = &play->scene;
    if (scene->shows_map)
        return under_map;
    if (play_world(play)->status != WORLD_PLAYING)
        return play_world(play)->status == WORLD_CAUGHT ? caught : over;
    if (has_taken_back(play))
        return rewound;
    if (scene->shows_inspector)
        return inspecting;
    return is_paused(play) ? paused : running;
}

static const char *word_for_showing(const struct play *play, const char *after_end)
{
    const bool has_pilot = play->game->mode->allows_retry && play->game->run->level->par > 0;
    if (!play_has_hints(play))
        return has_pilot && world_is_over(play_world(play)) ? after_end : "";
    const uint32_t next = hints_next(play->game, play->hint_shown);
    if (hints_kind(play->game, next) == HINT_SOLUTION)
        return "solution";
    return next > 1 ? "next hint" : "hint";
}

/* Returns the word for a hint in this game, or "" if its key would be of no use. */
static const char *word_for(const struct play *play, struct key_hint hint)
{
    const struct game *game = play->game;
    const struct player *player = &play_world(play)->player;
    switch (hint.keys) {
    case ACTION_WHISTLE:
        return level_rules(game->run->level)->player.whistle > 0 ? hint.word : "";
    case ACTION_BANANA:
        return player->bananas > 0 ? hint.word : "";
    case ACTION_ECHO:
        return echo_helps(play->forecast) ? hint.word : "";
    case ACTION_REWIND:
        return game_rewind_left(game) > 0 ? hint.word : "";
    case ACTION_SPEND_LIFE:
        if (player->lives == 1)
            return "give up";
        return player->lives > 0 ? hint.word : "";
    case ACTION_CONFIRM:
        return words_for_going_on(game, play->ends_pack);
    case ACTION_SHOW:
        return word_for_showing(play, hint.word);
    case ACTION_GIF:
        return offers_gif(game) ? hint.word : "";
    case ACTION_NEW:
        if (play_is_in_pack(play) || recipe_is_puzzle(game->run->recipe))
            return "next";
        return game->mode->allows_retry ? hint.word : "";
    case ACTION_RETRY:
        if (play_world(play)->status == WORLD_LOST) /* The confirm key tries again. */
            return "";
        return game->mode->allows_retry ? hint.word : "";
    default:
        return hint.word;
    }
}

static void draw_keys(const struct play *play, const struct canvas *canvas)
{
    struct key_hint hints[ACTION_COUNT] = {0};
    size_t count = 0;
    for (const struct key_hint *hint = hints_for(play); hint->word; hint++)
        hints[count++] = (struct key_hint){hint->keys, word_for(play, *hint)};
    footer_draw_keys(play->ui, canvas, hints);
}

/* A level's own lesson is left out if it asks for an echo that would do nothing. */
static const struct lesson *current_lesson(const struct play *play)
{
    const struct lesson *lesson = lessons_current(&play->lessons, play->game);
    const bool is_caught = play_world(play)->status == WORLD_CAUGHT;
    const struct echo_forecast forecast = is_caught ? play->plan.forecast : play->forecast;
    const bool is_futile = (is_caught || has_taken_back(play)) && !echo_helps(forecast);
    return lesson && !(is_futile && lesson_asks_for_echo(lesson)) ? lesson : NULL;
}

static struct caption current_caption(const struct play *play)
{
    const struct game *game = play->game;
    const struct world *world = play_world(play);
    const struct bindings *bindings = &play->ui->settings.bindings;
    if (caption_is_showing(&play->caption, &game->run->clock))
        return play->caption;
    if (play->hint_shown > 0)
        return hints_caption(game, play->hint_shown);
    if (world->status == WORLD_WON)
        return win_caption(game->run);
    if (world_is_over(world))
        return caption_of(STYLE_DANGER, "The level is lost.");
    const struct caption decoy = advice_on_decoy(game, play->held_at, bindings);
    if (decoy.text[0])
        return decoy;
    const struct lesson *lesson = current_lesson(play);
    const bool offers_hint = hints_are_due(play->hints, game);
    if (lesson && !offers_hint)
        return caption_of(STYLE_LESSON, "%s", lesson_with_keys(lesson->text, bindings).text);
    if (play_is_rewinding(play))
        return caption_of(STYLE_WALL_REWIND, "Rewinding.");
    if (world->status == WORLD_CAUGHT)
        return advice_when_caught(game, play->plan, offers_hint, bindings);
    const struct caption seen = advice_on_being_seen(game, bindings);
    if (seen.text[0])
        return seen;
    if (has_taken_back(play))
        return advice_after_rewind(play->forecast, "Rewound.", bindings);
    const char *opening =
        lessons_opening_is_outdated(&play->lessons) ? "" : play->scene.lesson.text;
    return advice_for(game, opening, play->scene.screen.help.has_letters, bindings);
}

/* The panel after a win or a loss, and the place that it has below or beside the maze. */
struct ending {
    struct panel panel;
    struct rect place; /* in the body, or zeroed if there is no room */
    struct rect maze;  /* what is left of the body */
};

static bool fits(const struct play *play, struct panel *panel, const struct canvas *body,
                 struct rect place)
{
    const struct canvas area = canvas_part(body, place);
    if (play_world(play)->status == WORLD_WON)
        win_make_room(panel, &area, &play->exit.result.score);
    const struct point size = panel_size(play->ui, &area, panel);
    return size.x <= place.width && size.y <= place.height;
}

static struct ending place_ending(const struct play *play, const struct canvas *body)
{
    struct ending ending = {
        ending_panel(play->game, &play->exit.result, play->ends_pack), {0}, {0}};
    const struct point maze = {play->scene.extent.x + 2, play->scene.extent.y + 1};
    const struct rect below = {0, maze.y, body->width, body->height - maze.y};
    const struct rect beside = {maze.x, 0, body->width - maze.x, body->height};
    if (below.height > 0 && fits(play, &ending.panel, body, below)) {
        ending.place = below;
        ending.maze = (struct rect){0, 0, body->width, maze.y};
    } else if (beside.width > 0 && fits(play, &ending.panel, body, beside)) {
        ending.place = beside;
        ending.maze = (struct rect){0, 0, maze.x, body->height};
    }
    return ending;
}

static void draw_ending(const struct play *play, const struct canvas *body, struct ending *ending)
{
    const struct canvas area = canvas_part(body, ending->place);
    if (play_world(play)->status == WORLD_WON)
        win_draw(play->ui, &area, &ending->panel, &play->exit.result.score, &play->scene.victory);
    else
        panel_draw(play->ui, &area, &ending->panel);
}

/* A caption that is showing, such as an error, follows the title in place of the details. */
static struct caption ending_in_words(const struct play *play, const struct caption *caption,
                                      enum capability capability)
{
    const struct panel panel = ending_panel(play->game, &play->exit.result, play->ends_pack);
    if (caption_is_showing(caption, &play->game->run->clock))
        return caption_of(caption->style, "%s  %s", panel.title, caption->text);
    if (play_world(play)->status == WORLD_WON)
        return win_summary(play->game, &play->exit.result, panel.title, capability);
    return caption_of(STYLE_DANGER, "%s. %s", panel.title, panel.lines[0].text);
}

/* Draws the timeline and the key hints, and returns what is left of `body`. If the maze needs every
 * row of the body, the two share the bottom row once the timeline has something to show. */
static struct canvas draw_timeline_and_keys(const struct play *play, const struct canvas *canvas,
                                            const struct canvas *body)
{
    const struct recording *run = play->game->run;
    const bool is_over = world_is_over(play_world(play));
    const bool has_row = body->height > play->scene.extent.y ||
                         (!is_over && ui_body(canvas).height < play->scene.extent.y);
    if (has_row) {
        const struct canvas row =
            canvas_part(body, (struct rect){0, body->height - 1, body->width, 1});
        run_timeline_draw_recent(&row, play->game);
        draw_keys(play, canvas);
        return canvas_part(body, (struct rect){0, 0, body->width, body->height - 1});
    }
    uint32_t moments = 0;
    history_moments(run->history, &moments);
    const bool has_news = run->assists.rewinds > 0 || moments > 0;
    const int width =
        has_news && !is_over && canvas->width >= SHARED_ROW_WIDTH_MIN ? SHARED_TIMELINE_WIDTH : 0;
    const struct canvas row = canvas_part(canvas, (struct rect){0, canvas->height - 1, width, 1});
    const struct canvas keys =
        canvas_part(canvas, (struct rect){width, 0, canvas->width - width, canvas->height});
    run_timeline_draw_recent(&row, play->game);
    draw_keys(play, &keys);
    return *body;
}

static struct picture picture_of(const struct play *play)
{
    struct picture picture = scene_picture(&play->scene);
    picture.ghost = race_ghost(play->ui, play->game);
    if (play_is_rewinding(play)) {
        picture.walls = STYLE_WALL_REWIND;
        picture.shows_routes = false;
    }
    if (play->steering.count > 0)
        picture.queued = play->steering.turns[0].way;
    return picture;
}

/* An expedition shows its line on a screen of its own. */
static const char *line_to_share(const struct play *play)
{
    return shows_ending(play) && !play->game->mode->series ? play->exit.result.share.line : "";
}

/* Returns how wide the stage should be for an error, a path, the line to share, or a panel beside
 * the maze. */
static int width_wanted(const struct play *play, const struct canvas *window,
                        const struct caption *caption)
{
    const bool is_wanted_whole = caption->is_error || play->gif_path.text[0];
    const int for_caption = is_wanted_whole ? canvas_text_width(window, caption->text) + 2 : 0;
    const int for_words = at_least(for_caption, canvas_text_width(window, line_to_share(play)) + 2);
    return at_least(for_words, shows_ending(play) ? play->scene.extent.x + PANEL_COLUMNS : 0);
}

static struct canvas body_above(const struct canvas *stage, const struct caption *caption,
                                bool may_wrap)
{
    const struct canvas body = ui_body(stage);
    const int extra_rows = footer_message_rows(stage, caption->text, may_wrap) - 1;
    return canvas_part(&body, (struct rect){0, 0, body.width, body.height - extra_rows});
}

/* Draws a message in the message line, unless it is "". Returns a canvas whose own message line is
 * just above it. */
static struct canvas stack_message(const struct canvas *canvas, enum style style, const char *text)
{
    if (!text[0])
        return *canvas;
    footer_draw_message(canvas, style, text, true);
    const int rows = footer_message_rows(canvas, text, true);
    return canvas_part(canvas, (struct rect){0, 0, canvas->width, canvas->height - rows});
}

void play_draw(void *context, const struct canvas *window)
{
    struct play *play = context;
    struct caption caption = current_caption(play);
    const struct canvas stage =
        scene_stage(&play->scene, window, width_wanted(play, window, &caption));
    /* A message wraps only while time is stopped, and the maze gives up the rows that it needs. */
    const bool may_wrap = play->state != STATE_RUNNING;
    struct canvas upper = stack_message(&stage, STYLE_KEY, line_to_share(play));
    struct canvas body = body_above(&upper, &caption, may_wrap);
    struct ending ending = {0};
    if (shows_ending(play))
        ending = place_ending(play, &body);
    const bool has_panel = ending.place.width > 0;
    if (shows_ending(play) && !has_panel) {
        caption = ending_in_words(play, &caption, stage.capability);
        if (play_world(play)->status == WORLD_WON)
            upper =
                stack_message(&upper, STYLE_TEXT, win_details(play->game, &play->exit.result).text);
        body = body_above(&upper, &caption, may_wrap);
    }
    footer_draw_message(&upper, caption.style, caption.text, may_wrap);
    const struct picture picture = picture_of(play);
    const struct canvas maze =
        has_panel ? canvas_part(&body, ending.maze) : draw_timeline_and_keys(play, &stage, &body);
    play->scene.marked_room =
        play_has_hints(play) ? hints_marked_room(play->game, play->hint_shown) : NO_ROOM;
    scene_draw(&play->scene, &stage, &maze, &picture, state_word(play));
    if (has_panel) {
        draw_ending(play, &body, &ending);
        draw_keys(play, &stage);
    }
}
