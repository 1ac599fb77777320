/* Tests drawing on a canvas: text, boxes, pixels and glyphs. */
#include <wchar.h>

#include "monkeymaze/base/rng.h"
#include "monkeymaze/render/pixels.h"
#include "picture.h"
#include "support/test.h"

static const char *written(int x, const char *text, enum capability capability)
{
    const struct canvas canvas = picture_blank(6, 1, capability);
    canvas_text(&canvas, x, 0, STYLE_TEXT, text);
    return picture_text(&canvas);
}

TEST(text_is_cut_at_both_edges)
{
    ck_assert_str_eq(written(-2, "abcdefghij", CAPABILITY_UNICODE), "cdefgh\n");
    ck_assert_str_eq(written(1, "猿の鍵", CAPABILITY_UNICODE), " 猿の \n");
    ck_assert_str_eq(written(-1, "猿の鍵", CAPABILITY_UNICODE), " の鍵 \n");
}

TEST(what_is_not_text_cannot_steer_the_terminal)
{
    ck_assert_str_eq(written(0, "\033[m", CAPABILITY_UNICODE), "\\x1b[m\n");
    ck_assert_str_eq(written(0, "a\xff", CAPABILITY_UNICODE), "a\\xff \n");
    ck_assert_str_eq(written(0, "é猿!", CAPABILITY_ASCII), "?"
                                                           "?!   \n");
}

TEST(a_combining_mark_stays_on_its_letter)
{
    ck_assert_str_eq(written(0, "e\u0301é", CAPABILITY_UNICODE), "e\u0301é    \n");
    ck_assert_str_eq(written(4, "か\u3099", CAPABILITY_UNICODE), "    か\u3099\n");
    ck_assert_str_eq(written(5, "e\u0323\u0302\u0301", CAPABILITY_UNICODE), "     e\u0323\u0302\n");
    ck_assert_str_eq(written(5, "ae\u0301", CAPABILITY_UNICODE), "     a\n");
    ck_assert_str_eq(written(0, "\u0301a\u200d\ufe0f", CAPABILITY_UNICODE), "a     \n");
}

TEST(text_is_measured_and_shortened_in_columns)
{
    const struct canvas canvas = picture_blank(8, 2, CAPABILITY_UNICODE);
    ck_assert_int_eq(canvas_text_width(&canvas, "a猿\t"), 7);
    ck_assert_int_eq(canvas_text_within(&canvas, 1, 0, 4, STYLE_TEXT, "猿の鍵"), 5);
    ck_assert_int_eq(canvas_text_within(&canvas, 1, 1, 4, STYLE_TEXT, "猿の"), 5);
    ck_assert_str_eq(picture_text(&canvas), " 猿 …   \n 猿の   \n");
}

TEST(a_box_hides_what_it_covers_and_clips_what_is_put_in_it)
{
    const struct canvas canvas = picture_blank(8, 3, CAPABILITY_UNICODE);
    canvas_text(&canvas, 0, 1, STYLE_TEXT, "猿猿猿猿");
    const struct canvas inside = canvas_box(&canvas, (struct rect){1, 0, 6, 3}, STYLE_FRAME);
    ck_assert_int_eq(canvas_print(&inside, 1, 0, STYLE_GOOD, "%d", 12345), 6);
    canvas_text(&inside, 0, 1, STYLE_GOOD, "below");
    ck_assert_str_eq(picture_text(&canvas), " ╭────╮ \n │ 123│ \n ╰────╯ \n");
    ck_assert_int_eq(canvas_at(&canvas, 3, 1)->style, STYLE_GOOD);
}

static void assert_cursor(const struct canvas *canvas, int x, int y)
{
    ck_assert_int_eq(canvas_cursor(canvas).x, x);
    ck_assert_int_eq(canvas_cursor(canvas).y, y);
}

TEST(the_two_pixels_of_a_cell_keep_any_two_colours)
{
    const struct canvas canvas = picture_blank(1, 1, CAPABILITY_SOLID);
    for (enum style upper = 0; upper < STYLE_COUNT; upper++) {
        for (enum style lower = 0; lower < STYLE_COUNT; lower++) {
            pixels_fill(&canvas, (struct rect){0, 0, 1, 1}, upper);
            pixels_fill(&canvas, (struct rect){0, 1, 1, 1}, lower);
            ck_assert(pixels_at(&canvas, 0, 0) == upper && pixels_at(&canvas, 0, 1) == lower);
            ck_assert_uint_eq(canvas_at(&canvas, 0, 0)->code, upper == lower ? ' ' : U'▄');
        }
    }
}

TEST(the_cursor_is_where_it_was_last_parked_or_on_a_selected_row)
{
    const struct canvas canvas = picture_blank(8, 4, CAPABILITY_ASCII);
    const struct canvas part = canvas_part(&canvas, (struct rect){2, 1, 3, 2});
    canvas_park_cursor(&part, (struct point){1, 1});
    canvas_park_cursor(&part, (struct point){3, 0});
    assert_cursor(&canvas, 3, 2);
    canvas_fill(&canvas, (struct rect){5, 3, 3, 1}, STYLE_SELECTED, ' ');
    canvas_text(&canvas, 0, 0, STYLE_SELECTED, "PAUSED");
    assert_cursor(&canvas, 5, 3);
    canvas_clear(&canvas);
    assert_cursor(&canvas, 0, 0);
}

TEST(a_background_is_copied_where_it_fits)
{
    const struct canvas background = picture_blank(6, 1, CAPABILITY_UNICODE);
    const struct canvas canvas = picture_blank(5, 2, CAPABILITY_UNICODE);
    canvas_text(&background, 0, 0, STYLE_WALL, "ab猿cd");
    canvas_fill(&canvas, (struct rect){-9, -9, 99, 99}, STYLE_TEXT, '.');
    const struct canvas part = canvas_part(&canvas, (struct rect){2, 0, 99, 99});
    canvas_copy(&part, &background);
    ck_assert_str_eq(picture_text(&canvas), "..ab \n.....\n");
    canvas_clear(&part);
    ck_assert_str_eq(picture_text(&canvas), "..   \n..   \n");
}

static int anywhere(struct rng *rng)
{
    return (int)rng_below(rng, 16) - 4;
}

static struct rect any_area(struct rng *rng)
{
    struct rect area = {.x = anywhere(rng)};
    area.y = anywhere(rng);
    area.width = anywhere(rng);
    area.height = anywhere(rng);
    return area;
}

static bool has_only_whole_letters(const struct canvas *canvas)
{
    bool whole = true;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x <= canvas->width; x++) {
            const struct cell *left = canvas_at(canvas, x - 1, y);
            const struct cell *right = canvas_at(canvas, x, y);
            whole = whole && (left && left->width == 2) == (right && right->width == 0);
        }
    }
    return whole;
}

TEST_EACH(no_drawing_leaves_half_a_wide_letter, 10)
{
    struct rng rng = {(uint64_t)_i};
    const struct canvas canvases[] = {picture_blank(9, 3, CAPABILITY_UNICODE),
                                      picture_blank(7, 4, CAPABILITY_UNICODE)};
    for (int i = 0; i < 2000; i++) {
        const struct canvas part = canvas_part(&canvases[i % 2], any_area(&rng));
        const struct canvas other = canvas_part(&canvases[1 - i % 2], any_area(&rng));
        const struct rect area = any_area(&rng);
        canvas_text_within(&part, area.x, area.y % 3, area.width, STYLE_TEXT, "猿a猿猿");
        canvas_box(&part, any_area(&rng), STYLE_FRAME);
        canvas_copy(&part, &other);
        ck_assert(has_only_whole_letters(&canvases[i % 2]));
    }
}

TEST(every_glyph_is_one_column_at_every_capability)
{
    picture_blank(1, 1, CAPABILITY_UNICODE);
    for (enum glyph glyph = 0; glyph < GLYPH_COUNT; glyph++) {
        for (enum capability capability = 0; capability < CAPABILITY_COUNT; capability++)
            ck_assert_int_eq(wcwidth((wchar_t)glyph_code(glyph, capability)), 1);
        ck_assert_uint_lt(glyph_code(glyph, CAPABILITY_ASCII), 0x7f);
    }
}

TEST(the_capability_follows_the_terminal_and_the_locale)
{
    ck_assert_int_eq(capability_for("xterm-256color", "UTF-8"), CAPABILITY_UNICODE);
    ck_assert_int_eq(capability_for("vte-256color", "UTF-8"), CAPABILITY_UNICODE);
    ck_assert_int_eq(capability_for("linux", "UTF-8"), CAPABILITY_CONSOLE);
    ck_assert_int_eq(capability_for("vt220", "UTF-8"), CAPABILITY_ASCII);
    ck_assert_int_eq(capability_for("xterm", "ISO-8859-1"), CAPABILITY_ASCII);
}
