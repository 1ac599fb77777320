#include "monkeymaze/ui/menu.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"
#include "monkeymaze/term/keys.h"
#include "monkeymaze/ui/footer.h"

enum { PAGE_ROWS = 10, MARGIN = 3 };

struct menu_row *menu_add(struct menu *menu, uint32_t id, const char *label, const char *note)
{
    menu->rows = mem_extend(menu->rows, (size_t)menu->count, sizeof *menu->rows);
    struct menu_row *row = &menu->rows[menu->count++];
    row->id = id;
    row->label = phrase_format("%s", label);
    row->note = phrase_format("%s", note);
    return row;
}

void menu_clear(struct menu *menu)
{
    free(menu->rows);
    menu->rows = NULL;
    menu->count = 0;
}

void menu_select(struct menu *menu, uint32_t id)
{
    for (int i = 0; i < menu->count; i++)
        if (menu->rows[i].kind != ROW_HEADING && menu->rows[i].id == id)
            menu->selected = i;
}

uint32_t menu_selected(const struct menu *menu)
{
    return menu->rows[menu->selected].id;
}

/* With `wraps`, a step past one end arrives at the other. */
static void move(struct menu *menu, int rows, bool wraps)
{
    const int to = menu->selected + rows;
    menu->selected = wraps ? (to + menu->count) % menu->count : clamp(to, 0, menu->count - 1);
    if (menu->rows[menu->selected].kind != ROW_HEADING)
        return;
    const bool goes_up = rows < 0 && (wraps || menu->selected > 0);
    menu->selected = (menu->selected + (goes_up ? -1 : 1) + menu->count) % menu->count;
}

static bool take_mouse(struct menu *menu, const struct event *event)
{
    if (event->mouse.action == MOUSE_WHEEL_UP || event->mouse.action == MOUSE_WHEEL_DOWN)
        move(menu, event->mouse.action == MOUSE_WHEEL_UP ? -1 : 1, false);
    for (int i = 0; i < menu->count; i++) {
        if (menu->rows[i].kind != ROW_HEADING && ui_is_click_in(event, menu->rows[i].place)) {
            menu->selected = i;
            return true;
        }
    }
    return false;
}

bool menu_input(struct menu *menu, enum action action, const struct event *event)
{
    if (menu->count == 0)
        return false;
    bool is_chosen = action == ACTION_CONFIRM || action == ACTION_STOP;
    if (action == ACTION_DOWN || action == ACTION_NEXT || action == ACTION_UP)
        move(menu, action == ACTION_UP ? -1 : 1, true);
    else if (event->key == KEYCODE_PAGE_UP || event->key == KEYCODE_PAGE_DOWN)
        move(menu, event->key == KEYCODE_PAGE_UP ? -PAGE_ROWS : PAGE_ROWS, false);
    else if (event->key == KEYCODE_HOME || event->key == KEYCODE_END)
        move(menu, event->key == KEYCODE_HOME ? -menu->count : menu->count, false);
    else if (event->kind == EVENT_MOUSE && action == ACTION_NONE)
        is_chosen = take_mouse(menu, event);
    return is_chosen && menu->rows[menu->selected].kind == ROW_PLAIN;
}

enum style menu_draw_row(const struct ui *ui, struct menu *menu, int row, const struct canvas *area,
                         enum style style)
{
    if (row == menu->selected)
        style = STYLE_SELECTED;
    menu->rows[row].place = ui_place_of(ui, area);
    canvas_fill(area, (struct rect){0, 0, area->width, 1}, style, ' ');
    if (row == menu->selected) {
        canvas_put(area, 1, 0, style, '>');
        canvas_park_cursor(area, (struct point){1, 0});
    }
    canvas_text_within(area, MARGIN, 0, area->width - MARGIN - 1, style,
                       menu->rows[row].label.text);
    return style;
}

void menu_draw(const struct ui *ui, struct menu *menu, const struct canvas *area)
{
    static const enum style styles[] = {
        [ROW_PLAIN] = STYLE_TEXT, [ROW_HEADING] = STYLE_TITLE, [ROW_LOCKED] = STYLE_DIM};
    const bool is_under_heading =
        menu->selected > 0 && menu->rows[menu->selected - 1].kind == ROW_HEADING;
    const int highest = is_under_heading ? menu->selected - 1 : menu->selected;
    menu->first_shown = clamp(menu->first_shown, menu->selected - area->height + 1, highest);
    menu->first_shown = clamp(menu->first_shown, 0, menu->count - area->height);
    for (int i = 0; i < menu->count; i++) {
        const int y = i - menu->first_shown;
        const struct canvas line = canvas_part(area, (struct rect){0, y, area->width, 1});
        menu->rows[i].place = (struct rect){0};
        if (y >= 0 && y < area->height)
            menu_draw_row(ui, menu, i, &line, styles[menu->rows[i].kind]);
    }
}

/* Returns the line that stands above the rows or instead of them, or NULL. */
static const char *top_line(const struct list *list)
{
    return list->menu.count > 0 ? list->heading : list->if_empty;
}

static int widest_row(const struct canvas *canvas, const struct list *list)
{
    int width = top_line(list) ? canvas_text_width(canvas, top_line(list)) : 0;
    if (list->title)
        width = at_least(width, canvas_text_width(canvas, list->title) - 2);
    for (int i = 0; i < list->menu.count; i++)
        width = at_least(width, canvas_text_width(canvas, list->menu.rows[i].label.text));
    return width;
}

static int count_choices(const struct menu *menu, int rows)
{
    int count = 0;
    for (int i = 0; i < rows; i++)
        if (menu->rows[i].kind != ROW_HEADING)
            count++;
    return count;
}

static void draw_box(struct list *list, const struct canvas *area)
{
    struct menu *menu = &list->menu;
    const int top = top_line(list) ? 1 : 0;
    const int width = at_most(widest_row(area, list) + 2 * MARGIN + 2, area->width);
    const int height = at_most(top + menu->count + 2, area->height);
    const struct rect frame = canvas_middle(area, width, height);
    const struct canvas box = canvas_box(area, frame, STYLE_FRAME);
    if (list->title)
        canvas_print(area, frame.x + 2, frame.y, STYLE_TITLE, " %s ", list->title);
    if (top + menu->count > box.height)
        canvas_print(area, frame.x + 2, frame.y + height - 1, STYLE_DIM, " %d of %d ",
                     count_choices(menu, menu->selected + 1), count_choices(menu, menu->count));
    if (top_line(list))
        canvas_text_within(&box, MARGIN, 0, box.width - MARGIN - 1, STYLE_DIM, top_line(list));
    const struct canvas rows =
        canvas_part(&box, (struct rect){0, top, box.width, box.height - top});
    menu_draw(list->ui, menu, &rows);
}

/* Returns the part of the window above the longest note, so the list stays still as notes change.
 */
static struct canvas above_notes(const struct list *list, const struct canvas *canvas)
{
    int rows = 1;
    for (int i = 0; i < list->menu.count; i++)
        rows = at_least(
            rows, footer_message_rows(canvas, list->menu.rows[i].note.text, list->wraps_notes));
    const struct canvas body = ui_above_footer(canvas);
    return canvas_part(&body, (struct rect){0, 0, body.width, body.height - (rows - 1)});
}

static void draw_list(void *context, const struct canvas *canvas)
{
    struct list *list = context;
    const struct menu *menu = &list->menu;
    const bool is_overlay = list->screen.is_overlay;
    const struct canvas body = is_overlay ? ui_body(canvas) : above_notes(list, canvas);
    const struct canvas area = list->draw_backdrop ? list->draw_backdrop(list, &body) : body;
    draw_box(list, &area);
    if (!is_overlay)
        footer_draw_notice_or(list->ui, canvas,
                              menu->count > 0 ? menu->rows[menu->selected].note.text : "",
                              list->wraps_notes);
    const char *back = is_overlay ? "close" : "back";
    const struct key_hint hints[] = {{ACTION_CONFIRM, list->verb},
                                     {KEYS_UP_DOWN, is_overlay ? "" : "select"},
                                     {ACTION_MENU, list->has_no_way_back ? "" : back},
                                     {0}};
    footer_draw_keys(list->ui, canvas, hints);
}

static void take_list_input(void *context, enum action action, const struct event *event)
{
    struct list *list = context;
    if (menu_input(&list->menu, action, event))
        list->screen.result = RESULT_DONE;
    else if (action == ACTION_MENU && !list->has_no_way_back)
        list->screen.result = RESULT_BACK;
}

enum result list_run(struct ui *ui, struct list *list)
{
    list->ui = ui;
    list->menu.selected = clamp(list->menu.selected, 0, list->menu.count - 1);
    list->screen.context = list;
    list->screen.input = take_list_input;
    list->screen.draw = draw_list;
    return ui_run(ui, &list->screen);
}
