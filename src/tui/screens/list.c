#include "list.h"

#include <stdlib.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/memory.h"

enum { PAGE_ROWS = 10, MARGIN = 3 };

struct choosing {
    struct app *app;
    struct list *list;
    struct screen screen;
    int first; /* row in view */
    bool has_chosen;
};

struct list_row *list_add(struct list *list, const char *label, const char *note)
{
    list->rows = mem_extend(list->rows, (size_t)list->count, sizeof *list->rows);
    struct list_row *row = &list->rows[list->count++];
    row->label = words_printed("%s", label);
    row->note = words_printed("%s", note);
    return row;
}

void list_clear(struct list *list)
{
    free(list->rows);
    list->rows = NULL;
    list->count = 0;
}

/* A single step wraps round, and a page stops at the end. The list is not empty. */
static int row_after(const struct list *list, enum action action, uint32_t key)
{
    const int last = list->count - 1;
    if (action == ACTION_DOWN || action == ACTION_NEXT)
        return list->chosen == last ? 0 : list->chosen + 1;
    if (action == ACTION_UP)
        return list->chosen == 0 ? last : list->chosen - 1;
    if (key == KEYCODE_PAGE_DOWN)
        return at_most(list->chosen + PAGE_ROWS, last);
    if (key == KEYCODE_PAGE_UP)
        return at_least(list->chosen - PAGE_ROWS, 0);
    if (key == KEYCODE_HOME)
        return 0;
    return key == KEYCODE_END ? last : list->chosen;
}

static void press(void *context, enum action action, uint32_t key)
{
    struct choosing *choosing = context;
    struct list *list = choosing->list;
    if (list->count > 0) {
        list->chosen = row_after(list, action, key);
        if (list->rows[list->chosen].kind == ROW_HEADING) /* never two in a row, nor the last */
            list->chosen = row_after(list, action == ACTION_UP ? ACTION_UP : ACTION_DOWN, 0);
        const struct list_row *row = &list->rows[list->chosen];
        choosing->has_chosen =
            row->kind == ROW_PLAIN && (action == ACTION_CONFIRM || action == ACTION_STOP);
        list->chosen_number = row->number;
    }
    if (choosing->has_chosen || (action == ACTION_MENU && !list->is_top))
        choosing->screen.next = PAGE_TITLE;
}

/* What stands above the rows, or in their place; or NULL. */
static const char *top_line(const struct list *list)
{
    return list->count > 0 ? list->heading : list->if_empty;
}

static int widest_row(const struct canvas *canvas, const struct list *list)
{
    int width = top_line(list) ? canvas_text_width(canvas, top_line(list)) : 0;
    if (list->title)
        width = at_least(width, canvas_text_width(canvas, list->title) - 2);
    for (int i = 0; i < list->count; i++)
        width = at_least(width, canvas_text_width(canvas, list->rows[i].label.text));
    return width;
}

static enum style style_of(const struct list *list, int row)
{
    static const enum style styles[] = {
        [ROW_PLAIN] = STYLE_TEXT, [ROW_HEADING] = STYLE_TITLE, [ROW_SHUT] = STYLE_DIM};
    return row == list->chosen ? STYLE_SELECTED : styles[list->rows[row].kind];
}

static void draw_rows(struct choosing *choosing, const struct canvas *box)
{
    const struct list *list = choosing->list;
    const int top = top_line(list) ? 1 : 0;
    const int shown = box->height - top;
    const int width = box->width - MARGIN - 1;
    const bool is_under_heading =
        list->chosen > 0 && list->rows[list->chosen - 1].kind == ROW_HEADING;
    const int highest = is_under_heading ? list->chosen - 1 : list->chosen;
    choosing->first = clamp(choosing->first, list->chosen - shown + 1, highest);
    choosing->first = clamp(choosing->first, 0, list->count - shown);
    if (top_line(list))
        canvas_text_within(box, MARGIN, 0, width, STYLE_DIM, top_line(list));
    for (int i = choosing->first; i < list->count && i < choosing->first + shown; i++) {
        const int y = top + i - choosing->first;
        const enum style style = style_of(list, i);
        canvas_fill(box, (struct rect){0, y, box->width, 1}, style, ' ');
        canvas_put(box, 1, y, style, i == list->chosen ? '>' : ' ');
        canvas_text_within(box, MARGIN, y, width, style, list->rows[i].label.text);
    }
}

static int count_choices(const struct list *list, int rows)
{
    int count = 0;
    for (int i = 0; i < rows; i++)
        if (list->rows[i].kind != ROW_HEADING)
            count++;
    return count;
}

static void draw_box(struct choosing *choosing, const struct canvas *area)
{
    const struct list *list = choosing->list;
    const int rows = top_line(list) ? list->count + 1 : list->count;
    const int width = at_most(widest_row(area, list) + 2 * MARGIN + 2, area->width);
    const int height = at_most(rows + 2, area->height);
    const struct rect frame = canvas_middle(area, width, height);
    const struct canvas box = canvas_box(area, frame, STYLE_FRAME);
    if (list->title)
        canvas_print(area, frame.x + 2, frame.y, STYLE_TITLE, " %s ", list->title);
    if (rows > box.height)
        canvas_print(area, frame.x + 2, frame.y + height - 1, STYLE_DIM, " %d of %d ",
                     count_choices(list, list->chosen + 1), count_choices(list, list->count));
    draw_rows(choosing, &box);
}

static void draw(void *context, const struct canvas *canvas)
{
    struct choosing *choosing = context;
    const struct list *list = choosing->list;
    const struct app *app = choosing->app;
    const struct canvas body = loop_above_footer(canvas);
    const struct canvas area = list->draw_backdrop ? list->draw_backdrop(&body, list) : body;
    draw_box(choosing, &area);
    const char *note = list->count > 0 ? list->rows[list->chosen].note.text : "";
    loop_draw_message(app, canvas, note, list->wraps_notes);
    const struct hint hints[] = {{ACTION_CONFIRM, list->verb},
                                 {KEYS_UP_DOWN, "select"},
                                 {ACTION_MENU, list->is_top ? "" : "back"},
                                 {0}};
    footer_draw_keys(canvas, &app->settings.bindings, hints);
}

enum page list_run(struct app *app, struct list *list)
{
    struct choosing choosing = {.app = app, .list = list};
    choosing.screen = (struct screen){
        .context = &choosing, .press = press, .draw = draw, .shows_help = list->opens_help};
    if (list->glimpse)
        glimpse_attach(list->glimpse, &choosing.screen);
    const enum page next = loop_run(app, &choosing.screen);
    list_clear(list);
    return choosing.has_chosen ? PAGE_SAME : next;
}
