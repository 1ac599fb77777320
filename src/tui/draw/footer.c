#include "footer.h"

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
        if (key.text[0] && x + width_of(canvas, key.text, hint->word) + GAP <= room)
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

/* Ends the line at the last space that lets it fit, if there is one, and returns the rest. */
static char *break_line(const struct canvas *canvas, char *line, int width)
{
    char *end = NULL;
    while (canvas_text_width(canvas, line) > width) {
        char *space = strrchr(line, ' ');
        if (!space)
            break;
        if (end)
            *end = ' '; /* the earlier try was too long */
        end = space;
        *end = '\0';
    }
    return end ? end + 1 : NULL;
}

int footer_draw_message(const struct canvas *canvas, enum style style, const char *text,
                        bool may_wrap)
{
    const int width = canvas->width - 2;
    char copy[ERROR_MESSAGE_MAX];
    char *lines[MESSAGE_ROWS_MAX] = {copy};
    int count = 1;
    snprintf(copy, sizeof copy, "%s", text);
    while (may_wrap && count < MESSAGE_ROWS_MAX) {
        char *rest = break_line(canvas, lines[count - 1], width);
        if (!rest)
            break;
        lines[count++] = rest;
    }
    for (int i = 0; i < count; i++) {
        const int y = canvas->height - FOOTER_ROWS - (count - 1) + i;
        canvas_fill(canvas, (struct rect){0, y, canvas->width, 1}, STYLE_TEXT, ' ');
        canvas_text_within(canvas, 1, y, width, style, lines[i]);
    }
    return count - 1;
}
