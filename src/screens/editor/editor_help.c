/* The editor's help, which begins with the whole verdict and ends with the legend. It scrolls. */
#include "editor.h"
#include "monkeymaze/base/memory.h"

enum { PAGE_WIDTH = 76, PAGE_ROWS_MAX = 200, KEY_WIDTH = 9, COLUMN_WIDTH = 36 };

static const char introduction[] =
    "Choose a tool on the left. Then click the maze, or move the cursor with the arrows and press "
    "Enter. After each change, the pilot tries to win the level unseen and with every gem. If it "
    "cannot, a ! marks what is in its way.";

static const char recipe[] =
    "To make a level that needs an echo, put a gate across the only way to the exit, and its plate "
    "a few rooms away. An echo can stand on the plate while you pass. In the options, set Tools "
    "and Needs to echo. The pilot then checks that it cannot win unseen without one.";

static const char marks[] =
    "The Route tool numbers the stops of the chosen monster. The mark beside a number, which is "
    "usually +, is a waypoint: the monster pauses there. A gate has a capital letter, and its "
    "plates have the same letter in lower case.";

static const struct {
    const char *keys, *meaning;
} keys[] = {
    {"0-9 x", "choose a tool"},
    {"Tab", "choose the next tool"},
    {"c", "change the tool's kind"},
    {"g", "drag with the arrows"},
    {"Delete", "erase at the cursor"},
    {"u y", "undo and redo"},
    {"o", "title, size and rules"},
    {"n", "carve new walls"},
    {"p", "play the level"},
    {"v", "watch the pilot play it"},
    {"r", "run or stop the patrols"},
    {", .", "patrols back and forwards"},
    {"Ctrl-S", "save"},
};

struct help_page {
    struct ui *ui;
    struct screen screen;
    struct verdict_text verdict;
    const struct cast *cast;
    bool has_sprites;
    int first_row;
};

/* Both return the next free row. */
static int draw_text(const struct canvas *page, int y, enum style style, const char *text)
{
    const struct canvas rest = canvas_part(page, (struct rect){0, y, page->width, page->height});
    return y + paragraph_draw(&rest, style, text);
}

static int draw_keys(const struct canvas *page, int y)
{
    const int columns = at_least(page->width / COLUMN_WIDTH, 1);
    const int rows = ((int)COUNT_OF(keys) + columns - 1) / columns;
    for (int i = 0; i < (int)COUNT_OF(keys); i++) {
        const int x = i / rows * COLUMN_WIDTH;
        canvas_text(page, x, y + i % rows, STYLE_KEY, keys[i].keys);
        canvas_text(page, x + KEY_WIDTH, y + i % rows, STYLE_TEXT, keys[i].meaning);
    }
    return y + rows;
}

static void draw(void *context, const struct canvas *window)
{
    struct help_page *help = context;
    const struct canvas body =
        canvas_part(window, (struct rect){0, 0, window->width, window->height - 1});
    struct canvas page =
        canvas_create(at_most(PAGE_WIDTH, body.width - 4), PAGE_ROWS_MAX, window->capability);
    int rows = draw_text(&page, 0, help->verdict.style, help->verdict.text.text);
    rows = draw_text(&page, rows + 1, STYLE_TEXT, introduction);
    rows = draw_keys(&page, rows + 1);
    rows = draw_text(&page, rows + 1, STYLE_TEXT, recipe);
    rows = draw_text(&page, rows + 1, STYLE_TEXT, marks) + 1;
    page.theme = help->has_sprites ? window->theme : NULL;
    const struct canvas legend =
        canvas_part(&page, (struct rect){0, rows, page.width, page.height - rows});
    rows += legend_draw(&legend, (struct point){0, 0}, help->cast, PRIZE_KEY);
    const struct rect frame = canvas_middle(&body, page.width + 4, at_most(rows + 2, body.height));
    const struct canvas box = canvas_box(&body, frame, STYLE_FRAME);
    canvas_text(&body, frame.x + 2, frame.y, STYLE_TITLE, " The editor ");
    help->first_row = clamp(help->first_row, 0, rows - box.height);
    const struct canvas from =
        canvas_part(&page, (struct rect){0, help->first_row, page.width, box.height});
    const struct canvas to = canvas_part(&box, (struct rect){1, 0, page.width, box.height});
    canvas_copy(&to, &from);
    canvas_release(&page);
    const struct key_hint hints[] = {
        {ACTION_MENU, "close"},
        {KEYS_UP_DOWN, rows > box.height ? "scroll to the legend" : ""},
        {0}};
    footer_draw_keys(help->ui, window, hints);
}

static void take_input(void *context, enum action action, const struct event *event)
{
    struct help_page *help = context;
    const bool is_mouse = event->kind == EVENT_MOUSE;
    if (action == ACTION_UP || (is_mouse && event->mouse.action == MOUSE_WHEEL_UP))
        help->first_row--;
    else if (action == ACTION_DOWN || (is_mouse && event->mouse.action == MOUSE_WHEEL_DOWN))
        help->first_row++;
    else if (!is_mouse || event->mouse.action == MOUSE_PRESS)
        help->screen.result = RESULT_BACK;
}

void editor_show_help(struct editor *editor)
{
    struct help_page help = {.ui = editor->ui,
                             .verdict = editor_describe_verdict(editor),
                             .cast = editor->run->level->cast,
                             .has_sprites =
                                 view_uses_sprites(&editor->board.view, ui_canvas(editor->ui))};
    help.screen = (struct screen){.context = &help,
                                  .input = take_input,
                                  .draw = draw,
                                  .is_overlay = true,
                                  .help.is_hidden = true};
    ui_run(editor->ui, &help.screen);
}
