#include "menus.h"

#include "session.h"

enum { ROW_TEXT_MAX = 200, BOX_DRAWING_FIRST = 0x2500, BOX_DRAWING_LAST = 0x259f };

struct row {
    int y;                   /* This is -1 if no row is selected. */
    char text[ROW_TEXT_MAX]; /* Each character outside ASCII is stored as '?'. */
};

static bool is_frame(uint32_t code)
{
    return code == '|' || (code >= BOX_DRAWING_FIRST && code <= BOX_DRAWING_LAST);
}

/* The game puts the terminal's cursor on the '>' that marks the selected row. */
static struct row selected_row(struct pty *pty)
{
    const struct emulator *emulator = pty_emulator(pty);
    struct row row = {0};
    int x = 0;
    emulator_cursor(emulator, &x, &row.y);
    if (emulator_cell(emulator, x, row.y).code != '>')
        return (struct row){.y = -1};
    for (int i = 0; i < ROW_TEXT_MAX - 1; i++) {
        const uint32_t code = emulator_cell(emulator, x + 1 + i, row.y).code;
        if (is_frame(code))
            break;
        row.text[i] = (char)(code > 0 && code < 0x80 ? code : '?');
    }
    return row;
}

static bool is_same_row(const struct row *a, const struct row *b)
{
    return a->y == b->y && strcmp(a->text, b->text) == 0;
}

static bool has_left_row(struct pty *pty, const void *before)
{
    const struct row now = selected_row(pty);
    return !is_same_row(&now, before);
}

static bool has_selection(struct pty *pty, const void *context)
{
    (void)context;
    return selected_row(pty).y >= 0;
}

static bool has_other_selection(struct pty *pty, const void *before)
{
    return has_selection(pty, NULL) && has_left_row(pty, before);
}

static bool has_name(const struct row *row, const char *name)
{
    return strstr(row->text, name) != NULL;
}

/* A form puts spaces between a field's label and its value. */
static bool has_value(const struct row *row, const char *value)
{
    const char *label = row->text + strspn(row->text, " ");
    return span_is(span_trim(span_of(label + strcspn(label, " "))), value);
}

/* Rows and values both wrap round, so the search has failed when the first one comes back. */
static void press_until(struct pty *pty, const char *key,
                        bool (*matches)(const struct row *row, const char *wanted),
                        const char *wanted)
{
    pty_wait_until(pty, has_selection, NULL, test_format("a menu with '%s'", wanted));
    const struct row first = selected_row(pty);
    struct row row = first;
    while (!matches(&row, wanted)) {
        pty_send(pty, key);
        pty_wait_until(pty, has_other_selection, &row, test_format("a step toward '%s'", wanted));
        row = selected_row(pty);
        ck_assert_msg(!is_same_row(&row, &first), "'%s' is not offered in:\n%.3000s", wanted,
                      pty_screen(pty));
    }
}

/* Tab is used because a text field would take "j" as a letter. */
void select_row(struct pty *pty, const char *name)
{
    press_until(pty, "\t", has_name, name);
}

void choose(struct pty *pty, const char *name)
{
    select_row(pty, name);
    const struct row row = selected_row(pty);
    pty_send(pty, "\r");
    pty_wait_until(pty, has_left_row, &row, test_format("'%s' to open", name));
}

void choose_from_more(struct pty *pty, const char *name)
{
    choose(pty, ROW_MORE);
    choose(pty, name);
}

void set_field(struct pty *pty, const char *label, const char *value)
{
    select_row(pty, label);
    press_until(pty, RIGHT, has_value, value);
}

void open_game_menu(struct pty *pty)
{
    expect(pty, ESC, SELECTED(ROW_RESUME));
}

void choose_in_game_menu(struct pty *pty, const char *name)
{
    open_game_menu(pty);
    choose(pty, name);
}
