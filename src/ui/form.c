#include "monkeymaze/ui/form.h"

#include <string.h>

#include "monkeymaze/base/bounds.h"
#include "monkeymaze/base/utf8.h"
#include "monkeymaze/term/keys.h"

enum { FORM_WIDTH = 36, LABEL_WIDTH = 10 };

static void drop_last_character(char *text)
{
    size_t last = 0;
    for (struct span rest = span_of(text); rest.length > 0; utf8_next_visible(&rest))
        last = (size_t)(rest.start - text);
    text[last] = '\0';
}

static void add_character(const struct text_field *field, uint32_t code)
{
    char character[CHARACTER_MAX] = "";
    const size_t length = strlen(field->text);
    if (length + utf8_encode(code, character) < field->size)
        memcpy(field->text + length, character, strlen(character) + 1);
}

bool text_field_input(struct text_field *field, const struct event *event)
{
    if (event->kind != EVENT_KEY || (event->key >= KEYCODE_UP && event->key != KEYCODE_BACKSPACE))
        return false;
    if (event->key == KEYCODE_BACKSPACE) {
        drop_last_character(field->text);
    } else {
        if (!field->is_edited)
            field->text[0] = '\0';
        add_character(field, event->key);
    }
    field->is_edited = true;
    return true;
}

bool form_takes_text(const struct form *form)
{
    return form->fields[form->menu.selected].text != NULL;
}

/* The first click on a row selects it, and each further click changes its value. */
int form_input(struct form *form, enum action action, const struct event *event)
{
    const int selected = form->menu.selected;
    if (form_takes_text(form) && text_field_input(form->fields[selected].text, event))
        return 0;
    if (action == ACTION_LEFT || action == ACTION_RIGHT)
        return action == ACTION_LEFT ? -1 : 1;
    const bool is_chosen = menu_input(&form->menu, action, event);
    return is_chosen && action == ACTION_NONE && form->menu.selected == selected;
}

struct canvas form_draw(const struct ui *ui, struct form *form, const struct canvas *area)
{
    menu_clear(&form->menu);
    for (int i = 0; i < form->count; i++) {
        const struct form_field *field = &form->fields[i];
        const char *cursor = field->text && i == form->menu.selected ? "_" : "";
        const struct phrase label =
            phrase_format("%-*s %s%s", LABEL_WIDTH, field->label,
                          field->text ? field->text->text : field->value.text, cursor);
        menu_add(&form->menu, (uint32_t)i, label.text, "");
    }
    const int height = at_most(form->count + 2, area->height);
    const struct rect frame = {area->width >= 2 * FORM_WIDTH ? 1 : 0, (area->height - height) / 2,
                               FORM_WIDTH, height};
    const struct canvas box = canvas_box(area, frame, STYLE_FRAME);
    canvas_print(area, frame.x + 2, frame.y, STYLE_TITLE, " %s ", form->title);
    menu_draw(ui, &form->menu, &box);
    const int left = frame.x + FORM_WIDTH + 1;
    return canvas_part(area, (struct rect){left, 0, area->width - left, area->height});
}
