/* A screen on which one row of a list is chosen. */
#ifndef MONKEYMAZE_TUI_LIST_H
#define MONKEYMAZE_TUI_LIST_H

#include "glimpse.h"

/* The cursor passes over a heading, and a row that is shut cannot be chosen. */
enum row_kind { ROW_PLAIN, ROW_HEADING, ROW_SHUT };

struct list_row {
    enum row_kind kind;
    uint32_t number; /* for the list's owner */
    struct words label;
    struct words note; /* for the message line */
};

/* Starts zeroed, apart from its words. */
struct list {
    const char *title;
    const char *heading; /* of its columns, or NULL */
    const char *verb;    /* what choosing does */
    const char *if_empty;
    /* Draws what lies behind the list, and returns the part that is left for it; or NULL. */
    struct canvas (*draw_backdrop)(const struct canvas *body, const struct list *list);
    struct glimpse *glimpse; /* for the backdrop; or NULL */
    const void *context;
    bool is_top; /* there is nothing to go back to */
    bool opens_help;
    bool wraps_notes;
    struct list_row *rows;
    int count, chosen;
    uint32_t chosen_number; /* of the row that was chosen, once the rows are gone */
};

struct list_row *list_add(struct list *list, const char *label, const char *note);

void list_clear(struct list *list); /* frees the rows */

/* PAGE_SAME if the player chose row `chosen`; else where they want to go. It clears the list. */
enum page list_run(struct app *app, struct list *list);

#endif
