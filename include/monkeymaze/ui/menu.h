/* The menu widget, which is rows that the player chooses from with keys, clicks or the wheel, and
 * the list screen, which is a menu in a box. */
#ifndef MONKEYMAZE_UI_MENU_H
#define MONKEYMAZE_UI_MENU_H

#include "monkeymaze/base/phrase.h"
#include "monkeymaze/ui/ui.h"

/* The cursor skips a heading. It can rest on a locked row, but cannot choose it. Two headings must
 * not follow each other, and the last row must not be one. */
enum row_kind { ROW_PLAIN, ROW_HEADING, ROW_LOCKED };

struct menu_row {
    enum row_kind kind;
    uint32_t id; /* any number that helps the menu's owner */
    struct phrase label;
    struct phrase note; /* for the message line */
    struct rect place;  /* where it was last drawn, for clicks */
};

/* Starts zeroed. The owner must call menu_clear. */
struct menu {
    struct menu_row *rows;
    int count;
    int selected;
    int first_shown;
};

/* The pointer is valid until the next row is added. */
struct menu_row *menu_add(struct menu *menu, uint32_t id, const char *label, const char *note);

/* Frees the rows but remembers the cursor, so that a menu can be filled again. */
void menu_clear(struct menu *menu);

void menu_select(struct menu *menu, uint32_t id); /* does nothing if no row has that id */
uint32_t menu_selected(const struct menu *menu);  /* returns the row's id */

/* Moves the cursor. Returns true if the player has chosen the selected row. */
bool menu_input(struct menu *menu, enum action action, const struct event *event);

/* Draws one row a line, scrolling so that the selected one is visible. */
void menu_draw(const struct ui *ui, struct menu *menu, const struct canvas *area);

/* For a screen that lays out the rows itself. The row's label goes in the first line of `area`, in
 * `style` unless it is selected, and all of `area` takes clicks. Returns the style that was used.
 */
enum style menu_draw_row(const struct ui *ui, struct menu *menu, int row, const struct canvas *area,
                         enum style style);

/* Start with the fields above `menu` that apply, and leave the rest zeroed. */
struct list {
    const char *title;
    const char *heading;  /* for its columns */
    const char *verb;     /* what choosing a row does, for the key hint */
    const char *if_empty; /* shown instead of the rows */
    bool has_no_way_back;
    bool wraps_notes;
    /* Draws what lies behind the box, and returns the part that is left for it. */
    struct canvas (*draw_backdrop)(const struct list *list, const struct canvas *body);
    void *owner; /* for draw_backdrop and for the screen's own callbacks */
    struct menu menu;
    struct screen screen; /* list_run fills in the context, input and draw. */
    struct ui *ui;
};

/* Returns RESULT_DONE if the player chose the selected row. */
enum result list_run(struct ui *ui, struct list *list);

#endif
