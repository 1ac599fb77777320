#include "monkeymaze/render/figures.h"

enum { SIDE = 7 };

/* '#' is the figure's own colour and '+' its second; 'o' is dark; '<' and '>' are feet. Text goes
 * on the middle of the third and fourth rows. */
static const struct {
    bool bears_text;
    enum style second;
    char rows[SIDE][SIDE + 1];
} figures[FIGURE_COUNT] = {
    /* clang-format off */
    [FIGURE_PERSON] = {true, STYLE_KEY, {
        "  +++  ",
        " +++++ ",
        "  ###  ",
        "  ###  ",
        " ##### ",
        "# ### #",
        "  < >  "}},
    [FIGURE_ECHO] = {true, STYLE_TEXT, {
        "  ###  ",
        " ##### ",
        "  ###  ",
        "  ###  ",
        " ##### ",
        "  # #  ",
        " < # > "}},
    [FIGURE_MONSTER] = {true, STYLE_SHINE, {
        "#     #",
        "#######",
        "#######",
        "#######",
        "#+o#o+#",
        "#######",
        " << >> "}},
    [FIGURE_FALLEN] = {true, STYLE_TEXT, {
        " #   # ",
        " #   # ",
        " ##### ",
        "#######",
        "#######",
        "       ",
        "       "}},
    [FIGURE_MONKEY] = {true, STYLE_TEXT, {
        "       ",
        "  ###  ",
        "#######",
        " ##### ",
        "  ### #",
        "  #### ",
        "  < >  "}},
    [FIGURE_DOOR] = {true, STYLE_TEXT, {
        "       ",
        "  ###  ",
        " ##### ",
        " ##### ",
        " ###o# ",
        " ##### ",
        " ##### "}},
    [FIGURE_PLATE] = {true, STYLE_TEXT, {
        "       ",
        "  ###  ",
        " ##### ",
        " ##### ",
        "  ###  ",
        "       ",
        "       "}},
    [FIGURE_BUSH] = {false, STYLE_LEAF, {
        "       ",
        "  #+#  ",
        " #+++# ",
        " ++#++ ",
        " +++++ ",
        "  +++  ",
        "       "}},
    [FIGURE_GEM] = {false, STYLE_SHINE, {
        "       ",
        "  +##  ",
        " +#### ",
        "  ###  ",
        "   #   ",
        "       ",
        "       "}},
    [FIGURE_BANANA] = {false, STYLE_TEXT, {
        "       ",
        "    #  ",
        "     # ",
        "     # ",
        "    ## ",
        "  ###  ",
        "       "}},
    [FIGURE_PEEL] = {false, STYLE_TEXT, {
        "       ",
        "       ",
        "       ",
        "   #   ",
        "  ###  ",
        " # # # ",
        "       "}},
    [FIGURE_HOUSE] = {false, STYLE_TEXT, {
        "       ",
        "   #   ",
        "  ###  ",
        " ##### ",
        "  #o#  ",
        "       ",
        "       "}},
    [FIGURE_STAR] = {false, STYLE_TEXT, {
        "   #   ",
        "  ###  ",
        "#######",
        "  ###  ",
        " ## ## ",
        " #   # ",
        "       "}},
    /* clang-format on */
};

bool figure_bears_text(enum figure figure)
{
    return figures[figure].bears_text;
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

/* Light is as bright as those who stand in it, so there they get a dark edge. */
static void outline(const struct canvas *canvas, int x, int y)
{
    for (enum direction way = NORTH; way < NO_DIRECTION; way++) {
        const struct rect beside = {x + direction_dx(way), y + direction_dy(way), 1, 1};
        if (style_is_light(pixels_at(canvas, beside.x, beside.y)))
            pixels_fill(canvas, beside, STYLE_SHADE);
    }
}

void figure_draw(const struct canvas *canvas, struct point middle, enum figure figure,
                 enum style style, enum gait gait)
{
    const int left = middle.x - SIDE / 2;
    const int top = (middle.y - 1) * PIXELS_PER_ROW;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const char tone = figures[figure].rows[y][x];
            if (is_left_out(tone, gait))
                continue;
            pixels_fill(canvas, (struct rect){left + x, top + y, 1, 1},
                        style_of(tone, style, figures[figure].second));
            outline(canvas, left + x, top + y);
        }
    }
}
