#include "alphabet.h"

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"

/* The bytes that stand for characters beyond ASCII. A box-drawing one is BOX plus its arms. */
enum { ASCII_END = 0x80, BOX = 0x80, FULL_BLOCK = 0x90, OTHER = 0xff };

/* Indexed by arms, as wall bits: 1 north, 2 east, 4 south, 8 west. */
static const uint_least32_t box_characters[ROOM_KINDS][5] = {
    [1] = U"╵╹",   [2] = U"╶╺",    [3] = U"└┗╚╰", [4] = U"╷╻",   [5] = U"│┃║",
    [6] = U"┌┏╔╭", [7] = U"├┣╠",   [8] = U"╴╸",   [9] = U"┘┛╝╯", [10] = U"─━═",
    [11] = U"┴┻╩", [12] = U"┐┓╗╮", [13] = U"┤┫╣", [14] = U"┬┳╦", [15] = U"┼╋╬",
};

/* The ways to draw walls. In a tie the earlier wins. */
static const struct wall_set {
    enum wall_style style;
    const char *name;
    const char *uprights; /* blocks, or else posts */
    const char *dashes, *bars;
    const char *dots; /* besides the usual ones */
} wall_sets[] = {
    {WALLS_BLOCKS, "#", "#", "", "", ""},
    {WALLS_THIN, "+ or o, - and |", "+oO", "-", "|", ""},
    {WALLS_UNDERSCORES, "_ and |", "", "_", "|", ""},
    {WALLS_BOX, "box-drawing lines", "\x81\x82\x83\x84\x86\x87\x88\x89\x8b\x8c\x8d\x8e\x8f", "\x8a",
     "\x85", ""},
    {WALLS_BLOCKS, "full blocks", "\x90", "", "", ""},
    {WALLS_BLOCKS, "%", "%", "", "", ""},
    {WALLS_BLOCKS, "X", "Xx", "", "", ""},
    {WALLS_BLOCKS, "W", "Ww", "", "", ""},
    {WALLS_BLOCKS, "@", "@", "", "", ""},
    {WALLS_BLOCKS, "*", "*", "", "", ""},
    {WALLS_BLOCKS, "1", "1", "", "", "0"},
};

enum { WALL_SET_COUNT = COUNT_OF(wall_sets) };

static unsigned narrow_character(uint32_t code)
{
    if (code == U'█')
        return FULL_BLOCK;
    for (unsigned arms = 1; arms < ROOM_KINDS && code != 0; arms++)
        for (size_t i = 0; i < COUNT_OF(box_characters[arms]); i++)
            if (box_characters[arms][i] == code)
                return BOX + arms;
    return OTHER;
}

static bool is_ascii(struct span text)
{
    for (size_t i = 0; i < text.length; i++)
        if ((unsigned char)text.start[i] >= ASCII_END)
            return false;
    return true;
}

char *alphabet_narrow(struct span *text)
{
    if (is_ascii(*text))
        return NULL;
    char *narrow = mem_alloc(text->length, 1);
    size_t count = 0;
    struct span rest = *text;
    while (rest.length > 0) {
        const unsigned first_byte = (unsigned char)rest.start[0];
        const uint32_t code = quote_next_visible(&rest);
        narrow[count++] = (char)(first_byte < ASCII_END ? first_byte : narrow_character(code));
    }
    *text = (struct span){narrow, count};
    return narrow;
}

bool alphabet_has_arm(char character, enum direction side)
{
    const unsigned byte = (unsigned char)character;
    return byte > BOX && byte < FULL_BLOCK && (byte - BOX) & wall_bit(side);
}

static void define(struct alphabet *alphabet, const char *characters, enum ink ink)
{
    for (const char *character = characters; *character; character++)
        alphabet->inks[(unsigned char)*character] = (uint16_t)ink;
}

static void build_alphabet(struct alphabet *alphabet, const struct wall_set *set)
{
    *alphabet = (struct alphabet){.style = set->style, .wall = set->uprights[0], .name = set->name};
    for (size_t i = 0; i < COUNT_OF(alphabet->inks); i++)
        alphabet->inks[i] = INK_UNKNOWN;
    define(alphabet, " ", INK_BLANK);
    define(alphabet, ".:", INK_DOT);
    define(alphabet, "SAPsap", INK_START);
    define(alphabet, "GEFBgefb", INK_EXIT);
    define(alphabet, set->uprights, set->style == WALLS_BLOCKS ? INK_BLOCK : INK_POST);
    define(alphabet, set->dashes, INK_DASH);
    define(alphabet, set->bars, INK_BAR);
    define(alphabet, set->dots, INK_DOT);
}

/* How well an alphabet suits a text. */
struct score {
    size_t drawn_lines; /* which have a wall and nothing unknown */
    size_t last_drawn;  /* the offset of the last of those; in a tie, the earlier is a title */
    size_t walls;       /* decides if no line is drawn, so that the right character is refused */
};

static void score_line(struct score *score, const struct alphabet *alphabet, struct span line,
                       size_t offset)
{
    size_t walls = 0;
    size_t read = 0;
    while (read < line.length && alphabet_ink(alphabet, line.start[read]) != INK_UNKNOWN) {
        if (alphabet_ink(alphabet, line.start[read]) & INK_WALL)
            walls++;
        read++;
    }
    score->walls += walls;
    if (walls > 0 && read == line.length) {
        score->drawn_lines++;
        score->last_drawn = offset;
    }
}

static bool is_better(struct score score, struct score other)
{
    if (score.drawn_lines != other.drawn_lines)
        return score.drawn_lines > other.drawn_lines;
    if (score.last_drawn != other.last_drawn)
        return score.last_drawn > other.last_drawn;
    return score.walls > other.walls;
}

void alphabet_choose(struct alphabet *alphabet, struct span text)
{
    struct alphabet candidates[WALL_SET_COUNT];
    struct score scores[WALL_SET_COUNT] = {{0}};
    for (size_t i = 0; i < WALL_SET_COUNT; i++)
        build_alphabet(&candidates[i], &wall_sets[i]);
    struct span rest = text;
    struct span line;
    while (span_next_line(&rest, &line)) {
        line = span_trim(line);
        for (size_t i = 0; i < WALL_SET_COUNT && line.length > 0; i++)
            score_line(&scores[i], &candidates[i], line, text.length - rest.length);
    }
    size_t best = 0;
    for (size_t i = 1; i < WALL_SET_COUNT; i++)
        if (is_better(scores[i], scores[best]))
            best = i;
    *alphabet = candidates[best];
}
