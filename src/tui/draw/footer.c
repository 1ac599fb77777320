#include "footer.h"

#include <string.h>

#include "paragraph.h"

enum { GAP = 2, MESSAGE_ROWS_MAX = 4 };

static struct key_label pair_label(const struct bindings *bindings, enum action first,
                                   enum action second)
{
    struct key_label pair;
    snprintf(pair.text, sizeof pair.text, "%.20s/%.20s", bindings_label(bindings, first).text,
             bindings_label(bindings, second).text);
    return pair;
}

struct key_label hint_label(const struct bindings *bindings, int keys)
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

static int width_of(const struct canvas *canvas, const char *key, const char *word)
{
    return canvas_text_width(canvas, key) + 1 + (int)strlen(word);
}

static int draw_hint(const struct canvas *canvas, int x, const char *key, const char *word)
{
    const int y = canvas->height - 1;
    x = canvas_text(canvas, x, y, STYLE_KEY, key);
    x = canvas_text(canvas, x + 1, y, STYLE_DIM, word);
    return x + GAP;
}

int footer_draw_hints(const struct canvas *canvas, const struct bindings *bindings,
                      const struct hint *hints, int room)
{
    int x = 1;
    for (const struct hint *hint = hints; hint->word; hint++) {
        const struct key_label key = hint_label(bindings, hint->keys);
        const bool is_offered = key.text[0] && hint->word[0];
        if (is_offered && x + width_of(canvas, key.text, hint->word) + GAP <= room)
            x = draw_hint(canvas, x, key.text, hint->word);
    }
    return x;
}

void footer_draw_keys(const struct canvas *canvas, const struct bindings *bindings,
                      const struct hint *hints)
{
    const struct key_label help = hint_label(bindings, ACTION_HELP);
    const struct key_label quit = hint_label(bindings, ACTION_QUIT);
    const int room = canvas->width - width_of(canvas, help.text, "help") - GAP -
                     width_of(canvas, quit.text, "quit");
    int x = footer_draw_hints(canvas, bindings, hints, room);
    x = draw_hint(canvas, x, help.text, "help");
    draw_hint(canvas, x, quit.text, "quit");
}

int footer_draw_message(const struct canvas *canvas, enum style style, const char *text,
                        bool may_wrap)
{
    const int width = canvas->width - 2;
    const int rows = may_wrap ? paragraph_rows(canvas, text, width, MESSAGE_ROWS_MAX) : 1;
    const int top = canvas->height - FOOTER_ROWS - (rows - 1);
    const struct canvas area = canvas_part(canvas, (struct rect){1, top, width, rows});
    canvas_fill(canvas, (struct rect){0, top, canvas->width, rows}, STYLE_TEXT, ' ');
    paragraph_draw(&area, style, text);
    return rows - 1;
}
