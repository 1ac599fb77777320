#include "legend.h"

#include <uchar.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/utf8.h"

enum { ASCII_END = 0x80, OVERFLOW_BYTE = BYTE_VALUES - 1, REPLACEMENT_CHARACTER = 0xfffd };

#define BOX_POSTS U"╵╹╶╺└┗╚╰╷╻┌┏╔╭├┣╠╴╸┘┛╝╯┴┻╩┐┓╗╮┤┫╣┬┳╦┼╋╬"

/* The ways to draw walls. If two suit a file equally well, the earlier one is chosen. */
static const struct wall_set {
    enum wall_style style;
    const char *name;
    const char32_t *uprights; /* blocks or posts, depending on the style */
    const char32_t *dashes, *bars;
} wall_sets[] = {
    {WALLS_BLOCKS, "#", U"#", U"", U""},
    {WALLS_THIN, "+ or o, - and |", U"+oO", U"-", U"|"},
    {WALLS_UNDERSCORES, "_ and |", U"", U"_", U"|"},
    {WALLS_BOX, "box-drawing lines", BOX_POSTS, U"─━═", U"│┃║"},
    {WALLS_BLOCKS, "full blocks", U"█", U"", U""},
    {WALLS_BLOCKS, "%", U"%", U"", U""},
    {WALLS_BLOCKS, "X", U"Xx", U"", U""},
    {WALLS_BLOCKS, "W", U"Ww", U"", U""},
    {WALLS_BLOCKS, "@", U"@", U"", U""},
    {WALLS_BLOCKS, "*", U"*", U"", U""},
    {WALLS_BLOCKS, "1", U"1", U"", U""},
};

static const struct wall_set listed_walls = {WALLS_BLOCKS, "the listed marks", U"", U"", U""};

/* Returns the byte for a character, and assigns a free one when the character is first seen. */
static uint8_t byte_for(struct legend *legend, uint32_t character)
{
    if (character < ASCII_END)
        return (uint8_t)character;
    for (unsigned byte = ASCII_END; byte < OVERFLOW_BYTE; byte++) {
        if (legend->characters[byte] == 0)
            legend->characters[byte] = character;
        if (legend->characters[byte] == character)
            return (uint8_t)byte;
    }
    return OVERFLOW_BYTE;
}

static void define(struct legend *legend, const char32_t *characters, enum kind kind)
{
    for (; *characters; characters++)
        legend->kinds[byte_for(legend, *characters)] = (uint16_t)kind;
}

static void use_walls(struct legend *legend, const struct wall_set *set)
{
    static const uint16_t role_kinds[ROLE_COUNT] = {KIND_BLOCK, KIND_DOT, KIND_START, KIND_EXIT};
    const struct maze_marks *marks = legend->marks;
    legend->style = set->style;
    legend->wall_name = set->name;
    for (size_t byte = 0; byte < BYTE_VALUES; byte++)
        legend->kinds[byte] = KIND_UNKNOWN;
    define(legend, U".:", KIND_DOT);
    if (set->uprights[0] == '1' || maze_marks_role_of(marks, '1') == ROLE_WALL)
        define(legend, U"0", KIND_DOT);
    if (!maze_marks_have_role(marks, ROLE_START))
        define(legend, U"SAPsap", KIND_START);
    if (!maze_marks_have_role(marks, ROLE_EXIT))
        define(legend, U"GEFBgefb", KIND_EXIT);
    define(legend, set->uprights, set->style == WALLS_BLOCKS ? KIND_BLOCK : KIND_POST);
    define(legend, set->dashes, KIND_DASH);
    define(legend, set->bars, KIND_BAR);
    for (uint32_t i = 0; i < marks->count; i++)
        legend->kinds[byte_for(legend, marks->characters[i])] = role_kinds[marks->roles[i]];
    define(legend, U" ", KIND_SPACE);
}

char *legend_encode(struct legend *legend, const struct maze_marks *marks, struct span *text)
{
    *legend = (struct legend){.marks = marks, .characters[OVERFLOW_BYTE] = REPLACEMENT_CHARACTER};
    for (uint32_t byte = 0; byte < ASCII_END; byte++)
        legend->characters[byte] = byte;
    /* Walls and marks get their bytes first, because a long title could use up all the others. */
    for (size_t i = 0; i < COUNT_OF(wall_sets); i++)
        use_walls(legend, &wall_sets[i]);
    char *encoded = mem_alloc(text->length, 1);
    size_t length = 0;
    for (struct span rest = *text; rest.length > 0; length++) {
        if ((unsigned char)rest.start[0] < ASCII_END) {
            encoded[length] = *rest.start++;
            rest.length--;
        } else {
            const uint32_t character = utf8_next_visible(&rest);
            encoded[length] = (char)(character ? byte_for(legend, character) : OVERFLOW_BYTE);
        }
    }
    *text = (struct span){encoded, length};
    return encoded;
}

/* How well a set of walls suits a text. The fields are compared in this order. */
struct score {
    size_t clean_lines; /* These lines have walls and no unknown character. */
    size_t last_clean;  /* A later line counts for more, because a title comes first. */
    size_t uprights;    /* This breaks the tie if no line is clean, for an accurate error. */
};

static struct score score_walls(const struct legend *legend, struct span text)
{
    /* Dashes alone do not count, because they often underline a title. */
    const unsigned wall_kinds = legend->style == WALLS_UNDERSCORES ? KIND_WALL : KIND_UPRIGHT;
    struct score score = {0};
    struct span line;
    for (size_t number = 1; span_next_line(&text, &line); number++) {
        unsigned kinds = 0;
        line = span_trim(line);
        for (size_t i = 0; i < line.length; i++) {
            kinds |= legend_kind(legend, line.start[i]);
            score.uprights += (legend_kind(legend, line.start[i]) & KIND_UPRIGHT) != 0;
        }
        if (kinds & wall_kinds && !(kinds & KIND_UNKNOWN)) {
            score.clean_lines++;
            score.last_clean = number;
        }
    }
    return score;
}

static bool is_better(struct score score, struct score other)
{
    if (score.clean_lines != other.clean_lines)
        return score.clean_lines > other.clean_lines;
    if (score.last_clean != other.last_clean)
        return score.last_clean > other.last_clean;
    return score.uprights > other.uprights;
}

/* Scoring reads the whole text, so a set is skipped if none of its walls occur. */
static bool has_any_upright(const struct legend *legend, const bool occurs[BYTE_VALUES])
{
    for (size_t byte = 0; byte < BYTE_VALUES; byte++)
        if (occurs[byte] && legend->kinds[byte] & KIND_UPRIGHT)
            return true;
    return false;
}

void legend_choose_walls(struct legend *legend, struct span text)
{
    if (maze_marks_have_role(legend->marks, ROLE_WALL)) {
        use_walls(legend, &listed_walls);
        return;
    }
    bool occurs[BYTE_VALUES] = {false};
    for (size_t i = 0; i < text.length; i++)
        occurs[(unsigned char)text.start[i]] = true;
    size_t best = 0;
    struct score best_score = {0};
    for (size_t i = 0; i < COUNT_OF(wall_sets); i++) {
        use_walls(legend, &wall_sets[i]);
        if (!has_any_upright(legend, occurs))
            continue;
        const struct score score = score_walls(legend, text);
        if (is_better(score, best_score)) {
            best = i;
            best_score = score;
        }
    }
    use_walls(legend, &wall_sets[best]);
}

bool legend_has_stroke(const struct legend *legend, char byte, enum direction side)
{
    const char32_t *stroked =
        side == NORTH ? U"╵╹└┗╚╰│┃║├┣╠┘┛╝╯┴┻╩┤┫╣┼╋╬" : U"╷╻│┃║┌┏╔╭├┣╠┐┓╗╮┤┫╣┬┳╦┼╋╬";
    while (*stroked && *stroked != legend->characters[(unsigned char)byte])
        stroked++;
    return *stroked != 0;
}
