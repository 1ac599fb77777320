#include "help.h"

#include "footer.h"
#include "legend.h"
#include "monkeymaze/base/bounds.h"

enum { COLUMN_WIDTH = 38, KEY_WIDTH = 8, ROWS_MAX = 64 };

static const struct hint play_keys[] = {
    {KEYS_MOVE, "run, round bends too"},
    {ACTION_STOP, "stop in the next room"},
    {ACTION_BANANA, "drop a banana"},
    {ACTION_WHISTLE, "whistle, to draw them off"},
    {ACTION_REWIND, "rewind; hold it for more"},
    {ACTION_ECHO, "after a rewind: send an echo"},
    {ACTION_GHOST, "hide or show the ghost"},
    {ACTION_RETRY, "paused: try again"},
    {ACTION_NEW, "paused: a new maze"},
    {ACTION_SHOW, "a hint; see how to win"},
    {0},
};

static const struct hint viewer_keys[] = {
    {KEYS_LEFT_RIGHT, "seek by five seconds"},
    {KEYS_UP_DOWN, "seek to a sighting or catch"},
    {ACTION_REWIND, "back a second"},
    {ACTION_RETRY, "back to the start"},
    {ACTION_TAKE_OVER, "take over, as practice"},
    {0},
};

static const struct hint common_keys[] = {
    {ACTION_PAUSE, "pause, and see their routes"},
    {KEYS_SPEED, "slow time, or speed it up"},
    {ACTION_NORMAL_SPEED, "normal speed"},
    {ACTION_STEP, "paused: one tick forward"},
    {ACTION_MAP, "map of a large maze"},
    {ACTION_INSPECT, "inspect their minds"},
    {ACTION_MENU, "close, or menu"},
    {ACTION_QUIT, "quit; a game is saved"},
    {0},
};

/* All of an action's keys if they fit, and else the first. */
static struct key_label label_for(const struct canvas *page, const struct bindings *bindings,
                                  int keys)
{
    const struct key_label first = hint_label(bindings, keys);
    if (first.text[0] == '\0')
        return (struct key_label){"no key"};
    if (keys >= KEYS_MOVE)
        return first;
    const struct key_label all = bindings_label_all(bindings, (enum action)keys);
    return canvas_text_width(page, all.text) < KEY_WIDTH ? all : first;
}

static bool is_in_game(const struct help *help, int keys)
{
    if (keys == ACTION_WHISTLE || keys == ACTION_ECHO)
        return help->rules->version > VERSION_1;
    if (keys == ACTION_RETRY || keys == ACTION_NEW || keys == ACTION_SHOW)
        return !help->has_one_try;
    return true;
}

static int draw_keys(const struct canvas *page, int y, const struct help *help,
                     const struct hint *hints)
{
    for (const struct hint *hint = hints; hint->word; hint++) {
        if (!is_in_game(help, hint->keys))
            continue;
        const struct key_label label = label_for(page, help->bindings, hint->keys);
        const int x = canvas_text(page, 0, y, STYLE_KEY, label.text);
        canvas_text(page, at_least(x + 1, KEY_WIDTH), y, STYLE_TEXT, hint->word);
        y++;
    }
    return y;
}

/* Like each function here that draws rows, it returns the row after its last. */
static int draw_key_column(const struct canvas *page, const struct help *help)
{
    canvas_text(page, 0, 0, STYLE_TITLE, "Keys");
    int y = draw_keys(page, 1, help, help->is_for_viewer ? viewer_keys : play_keys);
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

static int draw_aim(const struct canvas *page, bool is_wide)
{
    const int end = canvas_text(page, 0, 0, STYLE_TEXT, "Touch the monkey while it rests, and");
    const struct point rest = is_wide ? (struct point){end + 1, 0} : (struct point){0, 1};
    canvas_text(page, rest.x, rest.y, STYLE_TEXT, "bring its key to the exit, uncaught.");
    return rest.y + 1;
}

/* Side by side if the page is wide enough, and else one under the other. */
static int draw_page(const struct canvas *page, const struct help *help)
{
    const bool is_wide = page->width > COLUMN_WIDTH;
    const int top = draw_aim(page, is_wide) + 1;
    const struct canvas first = canvas_part(page, (struct rect){0, top, COLUMN_WIDTH, ROWS_MAX});
    const int keys_end = top + draw_key_column(&first, help);
    const struct rect beside = {COLUMN_WIDTH + 1, top, COLUMN_WIDTH, ROWS_MAX};
    const struct rect below = {0, keys_end + 1, COLUMN_WIDTH, ROWS_MAX};
    const struct rect area = is_wide ? beside : below;
    const struct canvas second = canvas_part(page, area);
    const int legend_end = area.y + legend_draw(&second, help->rules);
    return at_least(legend_end, keys_end);
}

void help_draw(const struct canvas *canvas, struct help *help)
{
    const int width = canvas->width >= 2 * COLUMN_WIDTH + 4 ? 2 * COLUMN_WIDTH : COLUMN_WIDTH;
    const int padding = canvas->width >= width + 4 ? 1 : 0;
    struct canvas page = canvas_create(width, 2 * ROWS_MAX, canvas->tier);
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
                     hint_label(help->bindings, KEYS_UP_DOWN).text);
    canvas_release(&page);
}
