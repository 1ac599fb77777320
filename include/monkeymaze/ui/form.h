/* The form widget, which is a menu whose rows have values, and the text field that a row may hold.
 */
#ifndef MONKEYMAZE_UI_FORM_H
#define MONKEYMAZE_UI_FORM_H

#include "monkeymaze/ui/menu.h"

/* Edits a string in a buffer that belongs to someone else. */
struct text_field {
    char *text;
    size_t size;    /* of the buffer */
    bool is_edited; /* Until it is, the first character that is typed replaces the text. */
};

/* Returns false if the event was neither a character nor Backspace. */
bool text_field_input(struct text_field *field, const struct event *event);

struct form_field {
    const char *label;
    struct phrase value;     /* as it is shown, unless `text` is set */
    struct text_field *text; /* for a value that is typed, or NULL */
};

/* Start with the title and the fields, and leave the rest zeroed. The owner must call menu_clear.
 */
struct form {
    const char *title;
    struct form_field *fields;
    int count;
    struct menu menu; /* It has a row for each field, whose id is the field's index. */
};

bool form_takes_text(const struct form *form);

/* Moves the cursor or types. Returns 1 or -1 if the owner is to change the selected field to its
 * next or previous value, and otherwise 0. */
int form_input(struct form *form, enum action action, const struct event *event);

/* Draws it in a box at the left of `area`, and returns the part of `area` to the right of the box.
 */
struct canvas form_draw(const struct ui *ui, struct form *form, const struct canvas *area);

#endif
