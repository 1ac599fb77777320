#include "monkeymaze/ui/help.h"

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/render/view.h"
#include "monkeymaze/ui/footer.h"
#include "monkeymaze/ui/panel.h"
#include "monkeymaze/world/cast.h"

enum { COLUMN_WIDTH = 38, KEY_WIDTH = 8, ROWS_MAX = 96 };

struct help {
    struct ui *ui;
    struct screen screen;
    const struct bindings *bindings;
    struct help_topic topic;
    bool shows_second_page;
    int scroll; /* in rows. Drawing brings it back into range. */
};

static const struct key_hint play_keys[] = {
    {KEYS_MOVE, "run, and follow bends"},
    {ACTION_STOP, "stop in the next room"},
    {ACTION_BANANA, "drop a banana"},
    {ACTION_WHISTLE, "whistle to attract monsters"},
    {ACTION_REWIND, "rewind; hold it for more"},
    {ACTION_FORWARD, "after a rewind: go forward"},
    {ACTION_ECHO, "after a rewind: send an echo"},
    {ACTION_SPEND_LIFE, "when caught: spend a life"},
    {ACTION_RETRY, "paused: try again"},
    {ACTION_NEW, "paused: next level or maze"},
    {ACTION_SHOW, "a hint; see how to win"},
    {0},
};

static const struct key_hint viewer_keys[] = {
    {KEYS_LEFT_RIGHT, "seek by five seconds"},
    {KEYS_UP_DOWN, "seek to a sighting or catch"},
    {ACTION_REWIND, "back a second"},
    {ACTION_RETRY, "back to the start"},
    {ACTION_TAKE_OVER, "take over, as practice"},
    {0},
};

static const struct key_hint common_keys[] = {
    {ACTION_PAUSE, "pause, and show patrol routes"},
    {KEYS_SPEED, "slow time, or speed it up"},
    {ACTION_STEP, "paused: one tick forward"},
    {ACTION_MAP, "map of a large maze"},
    {ACTION_MENU, "close, or menu"},
    {ACTION_QUIT, "quit; a game is saved"},
    {0},
};

static const struct key_hint second_page_keys[] = {
    {ACTION_NORMAL_SPEED, "return to normal speed"},
    {ACTION_GHOST, "hide or show the ghost"},
    {ACTION_GIF, "after a win: save a GIF"},
    {ACTION_INSPECT, "show each creature's state"},
    {0},
};

/* Returns all of an action's keys if they fit, and otherwise the first. */
static struct key_label label_for(const struct canvas *page, const struct bindings *bindings,
                                  int keys)
{
    const struct key_label first = key_hint_label(bindings, keys);
    if (first.text[0] == '\0')
        return (struct key_label){"no key"};
    if (keys >= KEYS_MOVE)
        return first;
    const struct key_label all = bindings_label_all(bindings, (enum action)keys);
    return canvas_text_width(page, all.text) < KEY_WIDTH ? all : first;
}

static bool is_in_game(const struct help *help, int keys)
{
    const struct rules *rules = &help->topic.cast->rules;
    bool has_echoes = false;
    bool has_lives = false;
    for (enum difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++) {
        has_echoes |= rules->difficulties[difficulty].echoes > 0;
        has_lives |= rules->difficulties[difficulty].lives > 0;
    }
    if (keys == ACTION_WHISTLE)
        return rules->player.whistle > 0;
    if (keys == ACTION_BANANA)
        return rules->player.bananas > 0;
    if (keys == ACTION_ECHO)
        return has_echoes;
    if (keys == ACTION_SPEND_LIFE)
        return has_lives;
    if (keys == ACTION_RETRY || keys == ACTION_NEW || keys == ACTION_SHOW)
        return !help->topic.hides_retry;
    return true;
}

static int draw_keys(const struct canvas *page, int y, const struct help *help,
                     const struct key_hint *hints)
{
    for (const struct key_hint *hint = hints; hint->word; hint++) {
        if (!is_in_game(help, hint->keys))
            continue;
        const struct key_label label = label_for(page, help->bindings, hint->keys);
        const int x = canvas_text(page, 0, y, STYLE_KEY, label.text);
        const bool returns = hint->keys == ACTION_QUIT && help->ui->quits_to_editor;
        canvas_text(page, at_least(x + 1, KEY_WIDTH), y, STYLE_TEXT,
                    returns ? "return to the editor" : hint->word);
        y++;
    }
    return y;
}

/* This and the next two functions return the row after the last one that they drew. */
static int draw_key_column(const struct canvas *page, const struct help *help)
{
    canvas_text(page, 0, 0, STYLE_TITLE, "Keys");
    int y = draw_keys(page, 1, help, help->topic.is_for_viewer ? viewer_keys : play_keys);
    y = draw_keys(page, y, help, common_keys);
    int x = 0;
    for (int choice = 1; choice < KEYS_PER_ACTION; choice++) {
        const struct key_label moves = bindings_label_moves(help->bindings, choice);
        if (moves.text[0])
            x = canvas_print(page, x, y + 1, STYLE_DIM, "%s%s",
                             x > 0 ? ", " : "Also moving: ", moves.text);
    }
    return x > 0 ? y + 2 : y;
}

static int draw_aim(const struct canvas *page, bool is_wide, enum prize prize)
{
    const int end = canvas_text(page, 0, 0, STYLE_TEXT, "Touch the monkey while it rests, and");
    const struct point rest = is_wide ? (struct point){end + 1, 0} : (struct point){0, 1};
    canvas_print(page, rest.x, rest.y, STYLE_TEXT, "bring its %s to the exit, uncaught.",
                 prize_names[prize]);
    return rest.y + 1;
}

/* The legend starts beside the keys if the page is wide enough, and continues below them. */
static int draw_page(const struct canvas *page, const struct help *help)
{
    const bool is_wide = page->width > COLUMN_WIDTH;
    const int top = draw_aim(page, is_wide, help->topic.prize) + 1;
    const struct canvas first = canvas_part(page, (struct rect){0, top, COLUMN_WIDTH, ROWS_MAX});
    const int keys_end = top + draw_key_column(&first, help);
    const struct rect area = {0, is_wide ? top : keys_end + 1, page->width, ROWS_MAX};
    const struct point corner = {is_wide ? COLUMN_WIDTH : 0, keys_end + 1 - area.y};
    const struct canvas second = canvas_part(page, area);
    const int legend_end =
        area.y + legend_draw(&second, corner, help->topic.cast, help->topic.prize);
    return at_least(legend_end, keys_end);
}

static void draw_box(const struct canvas *canvas, struct help *help)
{
    const int width = canvas->width >= 2 * COLUMN_WIDTH + 4 ? 2 * COLUMN_WIDTH : COLUMN_WIDTH;
    const int padding = canvas->width >= width + 4 ? 1 : 0;
    struct canvas page = canvas_create(width, 2 * ROWS_MAX, canvas->capability);
    page.theme = help->topic.has_letters ? NULL : canvas->theme;
    const int rows = draw_page(&page, help);
    const int shown = at_most(rows, canvas->height - 2);
    help->scroll = clamp(help->scroll, 0, rows - shown);

    const struct rect frame = {(canvas->width - width) / 2 - padding - 1,
                               (canvas->height - shown) / 2 - 1, width + 2 * padding + 2,
                               shown + 2};
    const struct canvas box = canvas_box(canvas, frame, STYLE_FRAME);
    const struct canvas inside = canvas_part(&box, (struct rect){padding, 0, width, shown});
    const struct canvas part = canvas_part(&page, (struct rect){0, help->scroll, width, shown});
    canvas_copy(&inside, &part);
    canvas_text(canvas, frame.x + 2, frame.y, STYLE_TITLE, " How to play ");
    canvas_park_cursor(canvas, (struct point){frame.x + 3, frame.y});
    if (rows > shown)
        canvas_print(canvas, frame.x + 2, frame.y + shown + 1, STYLE_KEY, " %s for more ",
                     key_hint_label(help->bindings, KEYS_UP_DOWN).text);
    canvas_release(&page);
}

static void draw_short_list(const struct help *help, const struct canvas *window,
                            const struct key_hint *keys)
{
    const struct canvas body = ui_body(window);
    struct panel panel = {.title = "Keys", .style = STYLE_TITLE};
    for (const struct key_hint *hint = keys; hint->word; hint++)
        panel_add_choice(&panel, hint->keys, hint->word);
    panel_draw(help->ui, &body, &panel);
}

/* The full help uses the whole window, and covers the message line, which it needs at 80x24. */
static void draw(void *context, const struct canvas *stage)
{
    struct help *help = context;
    const struct canvas *window = help->topic.own_keys ? stage : ui_canvas(help->ui);
    if (help->topic.own_keys) {
        draw_short_list(help, window, help->topic.own_keys);
    } else if (help->shows_second_page) {
        draw_short_list(help, window, second_page_keys);
    } else {
        /* A screen that can pause keeps its top line, which says that it is paused. */
        const int top = help->screen.below->pause ? 1 : 0;
        canvas_fill(window, (struct rect){0, top, window->width, window->height - top}, STYLE_TEXT,
                    ' ');
        const struct canvas area =
            canvas_part(window, (struct rect){0, 1, window->width, window->height - 2});
        draw_box(&area, help);
    }
    const struct key_hint hints[] = {
        {ACTION_MENU, "close"},
        {ACTION_PAUSE, help->screen.below->pause ? "pause/resume" : ""},
        {ACTION_NEXT, help->topic.own_keys ? "" : "other keys"},
        {0}};
    footer_draw_keys(help->ui, window, hints);
}

static void input(void *context, enum action action, const struct event *event)
{
    struct help *help = context;
    const bool is_mouse = event->kind == EVENT_MOUSE;
    if (action == ACTION_DOWN || (is_mouse && event->mouse.action == MOUSE_WHEEL_DOWN))
        help->scroll++;
    else if (action == ACTION_UP || (is_mouse && event->mouse.action == MOUSE_WHEEL_UP))
        help->scroll--;
    else if (action == ACTION_NEXT)
        help->shows_second_page = !help->shows_second_page;
    else if (action == ACTION_HELP || action == ACTION_MENU || action == ACTION_CONFIRM ||
             action == ACTION_STOP)
        help->screen.result = RESULT_BACK;
}

void help_run(struct ui *ui, const struct help_topic *topic)
{
    struct cast *built_in = topic->cast ? NULL : cast_load(NULL, 0, NULL, false);
    struct help help = {.ui = ui, .bindings = &ui->settings.bindings, .topic = *topic};
    if (built_in)
        help.topic.cast = built_in;
    help.screen = (struct screen){
        .context = &help, .input = input, .draw = draw, .help.is_hidden = true, .is_overlay = true};
    ui_run(ui, &help.screen);
    cast_free(built_in);
}
