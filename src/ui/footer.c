#include "monkeymaze/ui/footer.h"

#include <string.h>

enum { GAP = 2, MESSAGE_ROWS_MAX = 4 };

static struct key_label pair_label(const struct bindings *bindings, enum action first,
                                   enum action second)
{
    struct key_label pair;
    snprintf(pair.text, sizeof pair.text, "%.20s/%.20s", bindings_label(bindings, first).text,
             bindings_label(bindings, second).text);
    return pair;
}

struct key_label key_hint_label(const struct bindings *bindings, int keys)
{
    switch (keys) {
    case KEYS_MOVE:
        return bindings_label_moves(bindings, 0);
    case KEYS_LEFT_RIGHT:
        return pair_label(bindings, ACTION_LEFT, ACTION_RIGHT);
    case KEYS_UP_DOWN:
        return pair_label(bindings, ACTION_UP, ACTION_DOWN);
    case KEYS_SPEED:
        return pair_label(bindings, ACTION_SLOWER, ACTION_FASTER);
    default:
        return bindings_label(bindings, (enum action)keys);
    }
}

static int width_of(const struct canvas *canvas, const struct footer_hint *hint)
{
    return canvas_text_width(canvas, hint->key.text) + 1 + (int)strlen(hint->word);
}

void footer_draw_hints(const struct canvas *canvas, struct footer_hint *hints, int count, int kept)
{
    int room = canvas->width + (kept > 0 ? GAP : 0);
    for (int i = count - kept; i < count; i++)
        room -= width_of(canvas, &hints[i]) + GAP;
    canvas_fill(canvas, (struct rect){0, canvas->height - 1, canvas->width, 1}, STYLE_TEXT, ' ');
    int x = 1;
    for (int i = 0; i < count; i++) {
        struct footer_hint *hint = &hints[i];
        const int width = width_of(canvas, hint);
        hint->is_drawn = i >= count - kept || x + width + GAP <= room;
        if (!hint->is_drawn)
            continue;
        hint->place = canvas_part(canvas, (struct rect){x, canvas->height - 1, width, 1});
        const int end = canvas_text(&hint->place, 0, 0, STYLE_KEY, hint->key.text);
        canvas_text(&hint->place, end + 1, 0, STYLE_DIM, hint->word);
        x += width + GAP;
    }
}

static struct footer_hint label_hint(const struct ui *ui, int keys, const char *word)
{
    return (struct footer_hint){
        .key = key_hint_label(&ui->settings.bindings, keys), .word = word, .meaning = keys};
}

void footer_draw_keys(struct ui *ui, const struct canvas *canvas, const struct key_hint *hints)
{
    const int kept = ui->top->takes_text ? 0 : 2;
    struct footer_hint labelled[BUTTONS_MAX];
    int count = 0;
    for (const struct key_hint *hint = hints; hint->word && count + kept < BUTTONS_MAX; hint++) {
        labelled[count] = label_hint(ui, hint->keys, hint->word);
        if (labelled[count].key.text[0] && hint->word[0])
            count++;
    }
    if (kept > 0) {
        labelled[count++] = label_hint(ui, ACTION_HELP, "help");
        labelled[count++] = label_hint(ui, ACTION_QUIT, ui->quits_to_editor ? "editor" : "quit");
    }
    footer_draw_hints(canvas, labelled, count, kept);
    for (int i = 0; i < count; i++)
        if (labelled[i].is_drawn && labelled[i].meaning < ACTION_NONE)
            ui_add_button(ui, &labelled[i].place, (enum action)labelled[i].meaning);
}

int footer_message_rows(const struct canvas *canvas, const char *text, bool may_wrap)
{
    return may_wrap ? paragraph_rows(canvas, text, canvas->width - 2, MESSAGE_ROWS_MAX) : 1;
}

void footer_draw_message(const struct canvas *canvas, enum style style, const char *text,
                         bool may_wrap)
{
    const int width = canvas->width - 2;
    const int rows = footer_message_rows(canvas, text, may_wrap);
    const int top = canvas->height - FOOTER_ROWS - (rows - 1);
    const struct canvas area = canvas_part(canvas, (struct rect){1, top, width, rows});
    canvas_fill(canvas, (struct rect){0, top, canvas->width, rows}, STYLE_TEXT, ' ');
    paragraph_draw(&area, style, text);
}

void footer_draw_notice_or(const struct ui *ui, const struct canvas *canvas, const char *text,
                           bool may_wrap)
{
    if (ui->notice.message[0])
        footer_draw_message(canvas, STYLE_DANGER, ui->notice.message, true);
    else
        footer_draw_message(canvas, STYLE_TEXT, text, may_wrap);
}
