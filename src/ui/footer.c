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

static int width_of(const struct ui *ui, const struct canvas *canvas, struct key_hint hint)
{
    const struct key_label key = key_hint_label(&ui->settings.bindings, hint.keys);
    return canvas_text_width(canvas, key.text) + 1 + (int)strlen(hint.word);
}

static int draw_hint(struct ui *ui, const struct canvas *canvas, int x, struct key_hint hint)
{
    const struct key_label key = key_hint_label(&ui->settings.bindings, hint.keys);
    const int width = width_of(ui, canvas, hint);
    const struct canvas place = canvas_part(canvas, (struct rect){x, canvas->height - 1, width, 1});
    canvas_text(&place, canvas_text(&place, 0, 0, STYLE_KEY, key.text) + 1, 0, STYLE_DIM,
                hint.word);
    if (hint.keys < ACTION_NONE)
        ui_add_button(ui, &place, (enum action)hint.keys);
    return x + width + GAP;
}

void footer_draw_keys(struct ui *ui, const struct canvas *canvas, const struct key_hint *hints)
{
    static const struct key_hint help = {ACTION_HELP, "help"};
    static const struct key_hint quit = {ACTION_QUIT, "quit"};
    const bool has_help_and_quit = !ui->top->takes_text;
    int room = canvas->width;
    if (has_help_and_quit)
        room -= width_of(ui, canvas, help) + GAP + width_of(ui, canvas, quit);
    canvas_fill(canvas, (struct rect){0, canvas->height - 1, canvas->width, 1}, STYLE_TEXT, ' ');
    int x = 1;
    for (const struct key_hint *hint = hints; hint->word; hint++) {
        const bool has_key = key_hint_label(&ui->settings.bindings, hint->keys).text[0];
        if (has_key && hint->word[0] && x + width_of(ui, canvas, *hint) + GAP <= room)
            x = draw_hint(ui, canvas, x, *hint);
    }
    if (has_help_and_quit)
        draw_hint(ui, canvas, draw_hint(ui, canvas, x, help), quit);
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
