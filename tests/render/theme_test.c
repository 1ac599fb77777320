/* Tests the reading of themes, and the contrast of the built-in ones. */
#include "monkeymaze/render/theme.h"

#include <math.h>
#include <stdlib.h>

#include "monkeymaze/base/assets.h"
#include "monkeymaze/render/surface.h"
#include "monkeymaze/world/sprite.h"
#include "support/test.h"

static struct theme loaded(const char *name)
{
    struct theme theme;
    struct error error;
    ck_assert_msg(theme_load(name, &theme, &error), "%s", error.message);
    return theme;
}

static const char *error_about(const char *part, const char *with)
{
    const char *text = test_replace(test_read(test_source("assets/themes/mono.ini")), part, with);
    struct theme theme;
    struct error error;
    ck_assert(!theme_parse("t", span_of(text), &theme, &error));
    return test_format("%s", error.message);
}

TEST(a_wrong_theme_is_refused)
{
    ck_assert_str_eq(error_about("\nbush ", "\n; bush "), "t: the role 'bush' is not set");
    ASSERT_CONTAINS(error_about("\nbush ", "\nfloor = 1\nbush "), "'time-left' is not set");
    ASSERT_CONTAINS(error_about("\nbush ", "\nshrub "), "unknown role 'shrub'");
    ASSERT_CONTAINS(error_about("underline", "blink"), "unknown attribute 'blink'");
    ASSERT_CONTAINS(error_about("- -", "256 -"), "expected a colour");
    ASSERT_CONTAINS(error_about("- -", "255 8"), "unknown attribute '8'");
}

TEST(roles_have_the_paper_of_text_unless_they_set_one)
{
    const struct theme theme = loaded("default");
    ck_assert_int_eq(theme.looks[style_named("orange")].rich.paper, 232);
    ck_assert_int_eq(theme.looks[STYLE_FLASH].rich.paper, 52);
    ck_assert_int_eq(style_named("mauve"), STYLE_COUNT);
}

TEST(the_mono_theme_has_no_colour)
{
    const struct theme theme = loaded("mono");
    for (enum style style = 0; style < FIRST_PAINT; style++) {
        const struct look look = theme.looks[style];
        ck_assert(look.rich.ink == COLOUR_DEFAULT && look.rich.paper == COLOUR_DEFAULT);
        ck_assert(look.basic.ink == COLOUR_DEFAULT && look.basic.paper == COLOUR_DEFAULT);
    }
}

static int colour_distance(const struct theme *theme, enum style first, enum style second)
{
    const struct rgb a = colour_rgb(theme_colour(theme, first));
    const struct rgb b = colour_rgb(theme_colour(theme, second));
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue);
}

TEST_EACH(a_gem_is_unlike_any_gate_and_coming_light_is_unlike_light, 3)
{
    enum { DISTANCE_MIN = 100 };
    const struct theme theme = loaded((const char *[]){"default", "light", "contrast"}[_i]);
    for (enum style gate = style_named("gate-a"); gate <= style_named("gate-d"); gate++)
        ck_assert_int_ge(colour_distance(&theme, STYLE_GEM, gate), DISTANCE_MIN);
    for (enum style light = STYLE_LIGHT; light < STYLE_LIGHT + LIGHT_RINGS; light++)
        ck_assert_int_ge(colour_distance(&theme, STYLE_TURN, light), DISTANCE_MIN);
}

static double linear(int level)
{
    return level <= 10 ? level / 255.0 / 12.92 : pow((level / 255.0 + 0.055) / 1.055, 2.4);
}

/* These are the perceived brightnesses of red, green and blue. The first row is for normal vision,
 * and each other row lacks one kind of cone, after Machado, Oliveira and Fernandes (2009). */
static const double eyes[][3] = {{0.2126, 0.7152, 0.0722},
                                 {0.1140, 0.7827, 0.1033},
                                 {0.2776, 0.6670, 0.0554},
                                 {0.2112, 0.6993, 0.0895}};

/* Returns the red, green or blue of an xterm colour from 16 up. Those colours are a 6x6x6 cube
 * followed by a ramp of greys. */
static int channel_of(int colour, int channel)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    static const int strides[] = {36, 6, 1};
    ck_assert_int_ge(colour, 16);
    return colour >= 232 ? 8 + 10 * (colour - 232) : levels[(colour - 16) / strides[channel] % 6];
}

static double luminance(const double eye[3], int colour)
{
    double sum = 0;
    for (int channel = 0; channel < 3; channel++)
        sum += eye[channel] * linear(channel_of(colour, channel));
    return sum;
}

static double contrast(const double eye[3], int ink, int paper)
{
    const double ratio = (luminance(eye, ink) + 0.05) / (luminance(eye, paper) + 0.05);
    return ratio < 1 ? 1 / ratio : ratio;
}

static const struct {
    const char *theme;
    int background; /* This is the terminal's default: black, dark grey or white. */
    double least;
} readings[] = {{"lines", 16, 3},    {"lines", 234, 3}, {"lines", 231, 3},
                {"default", 231, 3}, {"light", 16, 3},  {"contrast", 231, 4.5}};

TEST_EACH(every_colour_stands_out_from_its_background, COUNT_OF(readings))
{
    const struct theme theme = loaded(readings[_i].theme);
    for (enum style style = 0; style < FIRST_PAINT; style++) {
        const struct colours colours = theme.looks[style].rich;
        const int paper = colours.paper == COLOUR_DEFAULT ? readings[_i].background : colours.paper;
        if (colours.ink != COLOUR_DEFAULT && style != STYLE_FOG) /* Fog is meant to be faint. */
            ck_assert_msg(contrast(eyes[0], colours.ink, paper) >= readings[_i].least, "%d on %d",
                          colours.ink, paper);
    }
}

/* These are xterm's eight basic colours, and then the bright ones that it uses for bold text. */
static const uint32_t xterm_palette[16] = {
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
    0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
enum { XTERM_BLACK = 0, XTERM_BRIGHT = 8, XTERM_WHITE = 15 };

static double basic_contrast(int ink, int paper)
{
    const uint32_t colours[] = {xterm_palette[ink], xterm_palette[paper]};
    double levels[] = {0.05, 0.05};
    for (int i = 0; i < 2; i++)
        for (int channel = 0; channel < 3; channel++)
            levels[i] += eyes[0][channel] * linear((uint8_t)(colours[i] >> (16 - 8 * channel)));
    return fmax(levels[0] / levels[1], levels[1] / levels[0]);
}

/* Some terminals brighten bold text and others do not, so both are checked. */
TEST_EACH(with_eight_colours_lines_stand_out_on_both_black_and_white, 2)
{
    const struct theme theme = loaded("lines");
    const int background = _i ? XTERM_WHITE : XTERM_BLACK;
    const int foreground = _i ? XTERM_BLACK : XTERM_WHITE;
    for (enum style style = 0; style < FIRST_PAINT; style++) {
        const struct look look = theme.looks[style];
        const bool has_ink = look.basic.ink != COLOUR_DEFAULT;
        const int ink = has_ink ? look.basic.ink : foreground;
        const int paper = look.basic.paper == COLOUR_DEFAULT ? background : look.basic.paper;
        ck_assert_msg(basic_contrast(ink, paper) >= 3, "%d on %d", ink, paper);
        if (has_ink && (look.attributes & ATTRIBUTE_BOLD))
            ck_assert_msg(basic_contrast(ink + XTERM_BRIGHT, paper) >= 3, "bold %d on %d", ink,
                          paper);
    }
}

/* This compares only brightness. The light theme is left out, because its light differs from the
 * floor in hue. */
TEST_EACH(the_colour_blind_can_tell_light_from_floor_and_a_chaser_from_light, COUNT_OF(eyes))
{
    static const char *const dark_themes[] = {"default", "contrast"};
    for (size_t i = 0; i < COUNT_OF(dark_themes); i++) {
        const struct theme theme = loaded(dark_themes[i]);
        const int floor = theme.looks[STYLE_FLOOR].rich.ink;
        const int chaser = theme.looks[STYLE_FLASH].rich.ink;
        for (enum style paint = STYLE_LIGHT; paint < STYLE_COUNT; paint++) {
            const int light = theme.looks[paint].rich.ink;
            ck_assert_msg(contrast(eyes[_i], light, floor) >= 1.5, "%d on %d", light, floor);
            if (paint >= STYLE_ALARM)
                ck_assert_msg(contrast(eyes[_i], chaser, light) >= 1.5, "%d on %d", chaser, light);
        }
    }
}

/* Without red or green cones, these two gates have the same hue. */
TEST_EACH(the_green_gate_and_the_red_gate_differ_in_brightness, COUNT_OF(eyes))
{
    static const char *const names[] = {"default", "light", "contrast"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const struct theme theme = loaded(names[i]);
        const int green = theme.looks[style_named("gate-c")].rich.ink;
        const int red = theme.looks[STYLE_GATE_D].rich.ink;
        ck_assert_msg(contrast(eyes[_i], green, red) >= 1.5, "%d and %d", green, red);
    }
}

/* The colours must be more than two of the cube's usual steps apart. */
static void assert_distinct(const char *where, int one, int other)
{
    double squares = 0;
    for (int channel = 0; channel < 3; channel++)
        squares += pow(channel_of(one, channel) - channel_of(other, channel), 2);
    ck_assert_msg(sqrt(squares) > 85, "%s: %d is too like %d", where, one, other);
}

TEST_EACH(every_gate_differs_from_the_other_gates_and_from_every_tile, 2)
{
    const struct theme theme = loaded(_i ? "light" : "default");
    int tile_sets = 0;
    for (const struct asset *asset = assets; asset->path; asset++) {
        if (!strstr(asset->path, ".tiles"))
            continue;
        struct error error;
        const char *text = test_read(test_source(test_format("assets/%s", asset->path)));
        struct sprite *tiles = sprite_parse(asset->path, span_of(text), SPRITE_OF_TILES, &error);
        for (int letter = 0; letter < SPRITE_LETTERS; letter++) {
            const int colour = _i ? tiles->colours[letter].on_pale : tiles->colours[letter].on_dark;
            for (enum style gate = STYLE_GATE_A; gate <= STYLE_GATE_D && colour; gate++)
                assert_distinct(asset->path, theme.looks[gate].rich.ink, colour);
        }
        sprite_free(tiles);
        tile_sets++;
    }
    ck_assert_int_eq(tile_sets, 5);
    for (enum style gate = STYLE_GATE_A; gate <= STYLE_GATE_D; gate++)
        for (enum style other = STYLE_GATE_A; other < gate; other++)
            assert_distinct("gates", theme.looks[gate].rich.ink, theme.looks[other].rich.ink);
}

TEST(every_theme_sets_every_role_and_is_offered)
{
    int count = 0;
    for (const struct asset *asset = assets; asset->path; asset++) {
        struct span path = span_of(asset->path);
        if (!span_skip(&path, "themes/"))
            continue;
        const char *name = test_format("%.*s", (int)strcspn(path.start, "."), path.start);
        loaded(name);
        ASSERT_CONTAINS(THEME_CHOICES, name);
        count++;
    }
    ck_assert_int_eq(count, 5);
}
