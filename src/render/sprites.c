#include "monkeymaze/render/sprites.h"

enum { TEXT_ROW = 2 }; /* This is the first row of pixels that text covers. */

/* In the drawings, '#' is the sprite's main colour, '+' is its second colour and 'o' is dark. '<'
 * and '>' are its feet. Text covers the middle of the third and fourth rows. */
static const struct {
    bool has_text;
    enum style second;
    char rows[SPRITE_SIDE][SPRITE_SIDE + 1];
} sprites[SPRITE_COUNT] = {
    /* clang-format off */
    [SPRITE_PERSON] = {true, STYLE_KEY, {
        "  +++  ",
        " +++++ ",
        "  ###  ",
        "  ###  ",
        " ##### ",
        "# ### #",
        "  < >  "}},
    [SPRITE_ECHO] = {true, STYLE_TEXT, {
        "  ###  ",
        " ##### ",
        "  ###  ",
        "  ###  ",
        " ##### ",
        "  # #  ",
        " < # > "}},
    [SPRITE_MONSTER] = {true, STYLE_SHINE, {
        "#     #",
        "#######",
        "#######",
        "#######",
        "#+o#o+#",
        "#######",
        " << >> "}},
    [SPRITE_FALLEN] = {true, STYLE_TEXT, {
        " #   # ",
        " #   # ",
        " ##### ",
        "#######",
        "#######",
        "       ",
        "       "}},
    [SPRITE_MONKEY] = {true, STYLE_TEXT, {
        "       ",
        "  ###  ",
        "#######",
        " ##### ",
        "  ### #",
        "  #### ",
        "  < >  "}},
    [SPRITE_DOOR] = {true, STYLE_TEXT, {
        "       ",
        "  ###  ",
        " ##### ",
        " ##### ",
        " ###o# ",
        " ##### ",
        " ##### "}},
    [SPRITE_PLATE] = {true, STYLE_TEXT, {
        "       ",
        "  ###  ",
        " ##### ",
        " ##### ",
        "  ###  ",
        "       ",
        "       "}},
    [SPRITE_BUSH] = {false, STYLE_LEAF, {
        "       ",
        "  #+#  ",
        " #+++# ",
        " ++#++ ",
        " +++++ ",
        "  +++  ",
        "       "}},
    [SPRITE_GEM] = {false, STYLE_SHINE, {
        "       ",
        "  +##  ",
        " +#### ",
        "  ###  ",
        "   #   ",
        "       ",
        "       "}},
    [SPRITE_BANANA] = {false, STYLE_TEXT, {
        "       ",
        "    #  ",
        "     # ",
        "     # ",
        "    ## ",
        "  ###  ",
        "       "}},
    [SPRITE_PEEL] = {false, STYLE_TEXT, {
        "       ",
        "       ",
        "       ",
        "   #   ",
        "  ###  ",
        " # # # ",
        "       "}},
    [SPRITE_HOUSE] = {false, STYLE_TEXT, {
        "       ",
        "   #   ",
        "  ###  ",
        " ##### ",
        "  #o#  ",
        "       ",
        "       "}},
    [SPRITE_STAR] = {false, STYLE_TEXT, {
        "   #   ",
        "  ###  ",
        "#######",
        "  ###  ",
        " ## ## ",
        " #   # ",
        "       "}},
    /* clang-format on */
};

bool sprite_has_text(enum sprite sprite)
{
    return sprites[sprite].has_text;
}

static bool is_left_out(char tone, enum gait gait)
{
    return tone == ' ' || (tone == '<' && gait == GAIT_RIGHT) || (tone == '>' && gait == GAIT_LEFT);
}

static enum style style_of(char tone, enum style own, enum style second)
{
    if (tone == 'o')
        return STYLE_SHADE;
    return tone == '+' ? second : own;
}

/* Light is as bright as a sprite, so the lit pixels next to a sprite are made dark. */
static void outline(const struct canvas *canvas, int x, int y)
{
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        const struct rect beside = {x + direction_dx(way), y + direction_dy(way), 1, 1};
        if (style_is_light(pixels_at(canvas, beside.x, beside.y)))
            pixels_fill(canvas, beside, STYLE_SHADE);
    }
}

void sprite_draw(const struct canvas *canvas, struct point middle, enum sprite sprite,
                 enum style style, enum gait gait)
{
    const int left = middle.x - SPRITE_SIDE / 2;
    const int top = middle.y - TEXT_ROW;
    for (int y = 0; y < SPRITE_SIDE; y++) {
        for (int x = 0; x < SPRITE_SIDE; x++) {
            const char tone = sprites[sprite].rows[y][x];
            if (is_left_out(tone, gait))
                continue;
            pixels_fill(canvas, (struct rect){left + x, top + y, 1, 1},
                        style_of(tone, style, sprites[sprite].second));
            outline(canvas, left + x, top + y);
        }
    }
}
