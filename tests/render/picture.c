#include "picture.h"

#include <locale.h>

#include "monkeymaze/base/utf8.h"
#include "monkeymaze/term/keys.h"
#include "support/test.h"

struct canvas picture_blank(int width, int height, enum capability capability)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8"));
    const struct canvas canvas = canvas_create(width, height, capability);
    test_keep(canvas.cells);
    test_keep(canvas.parked);
    return canvas;
}

const struct theme *picture_theme(void)
{
    static struct theme theme;
    struct error error;
    if (!theme.is_solid)
        ck_assert(theme_load("default", &theme, &error));
    return &theme;
}

struct canvas picture_with_sprites(int width, int height, enum capability capability)
{
    struct canvas canvas = picture_blank(width, height, capability);
    if (capability == CAPABILITY_SOLID)
        canvas.theme = picture_theme();
    return canvas;
}

const char *picture_text(const struct canvas *canvas)
{
    struct mem_stream text;
    FILE *out = mem_stream_open(&text);
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const struct cell *cell = canvas_at(canvas, x, y);
            char character[CHARACTER_MAX];
            if (cell->width > 0)
                fwrite(character, 1, utf8_encode(cell->code, character), out);
            for (size_t i = 0; i < COUNT_OF(cell->accents) && cell->accents[i]; i++)
                fwrite(character, 1, utf8_encode(cell->accents[i], character), out);
        }
        fputc('\n', out);
    }
    return test_keep(mem_stream_close(&text));
}
