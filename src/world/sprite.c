#include "monkeymaze/world/sprite.h"

#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"

/* These letters have a meaning without a colour line. */
#define FIGURE_LETTERS ".#+-owem<>*"
#define TILE_LETTERS "."

enum { COLOUR_MIN = 16, COLOUR_MAX = 255 }; /* The user can change the first sixteen colours. */

static const uint8_t sides[SPRITE_SIZE_COUNT] = {5, 7, 11, SPRITE_SIDE_MAX};

static const char *const pose_names[POSE_COUNT] = {
    "stand", "chase", "scan",   "hold",  "sleep",       "fall",
    "rest",  "open",  "barred", "floor", "other-floor", "wall",
};

struct reader {
    struct sprite *sprite;
    enum sprite_file kind;
    enum pose pose; /* This is POSE_COUNT before the first heading. */
    int row;        /* This counts the lines of drawing since the heading. */
    struct error *error;
};

static bool has_pose(const struct sprite *sprite, enum pose pose)
{
    return sprite_find(sprite, pose, SPRITE_SIDE_MAX) != NULL;
}

static bool read_heading(struct reader *reader, struct span rest)
{
    const struct span name = span_trim(span_cut(&rest, ']'));
    const enum pose pose = (enum pose)span_find_word(name, pose_names, POSE_COUNT);
    const bool is_tiles = reader->kind == SPRITE_OF_TILES;
    if (pose == POSE_COUNT || (pose >= POSE_FLOOR) != is_tiles)
        return error_set(reader->error, "unknown pose '%.*s'; the poses are %s", SPAN_SHOWN(name),
                         is_tiles ? "floor, other-floor and wall"
                                  : "stand, chase, scan, hold, sleep, fall, rest, open and barred");
    if (rest.length > 0)
        return error_set(reader->error, "a heading must be alone on its line");
    if (has_pose(reader->sprite, pose))
        return error_set(reader->error, "the pose '%s' is already drawn", pose_names[pose]);
    reader->pose = pose;
    reader->row = 0;
    return true;
}

static bool is_letter(char byte)
{
    return byte > ' ' && byte <= '~';
}

static bool read_colour(const struct reader *reader, struct span rest)
{
    const struct span name = span_trim(span_cut(&rest, '='));
    if (name.length != 1 || !is_letter(name.start[0]) || name.start[0] == '.')
        return error_set(reader->error, "a colour is named by one ASCII character other than '.'");
    uint64_t numbers[2];
    size_t count = 0;
    struct span word;
    bool is_valid = true;
    while (is_valid && span_next_word(&rest, &word))
        is_valid = count < COUNT_OF(numbers) &&
                   span_to_number(word, COLOUR_MIN, COLOUR_MAX, &numbers[count++]);
    if (!is_valid || count == 0)
        return error_set(reader->error, "a colour is one or two numbers from %d to %d", COLOUR_MIN,
                         COLOUR_MAX);
    struct sprite_colour *colour = &reader->sprite->colours[(uint8_t)name.start[0]];
    if (colour->on_dark)
        return error_set(reader->error, "'%c' already has a colour", name.start[0]);
    *colour = (struct sprite_colour){(uint8_t)numbers[0], (uint8_t)numbers[count - 1]};
    return true;
}

static bool check_letters(const struct reader *reader, struct span row)
{
    const char *built_in = reader->kind == SPRITE_OF_TILES ? TILE_LETTERS : FIGURE_LETTERS;
    for (size_t i = 0; i < row.length; i++) {
        const char letter = row.start[i];
        if (!is_letter(letter))
            return error_set(reader->error, "a drawing can have only ASCII characters");
        if (!strchr(built_in, letter) && !reader->sprite->colours[(uint8_t)letter].on_dark)
            return error_set(reader->error,
                             "'%c' has no colour; add a line such as '%c = 208' above", letter,
                             letter);
    }
    return true;
}

/* Each word is the next row of the drawing that has its width. No drawing may start late or skip a
 * line, because a row with the wrong width would then silently become part of another drawing. */
static bool read_rows(struct reader *reader, struct span rest)
{
    if (reader->pose == POSE_COUNT)
        return error_set(reader->error, "a drawing needs a heading above it, such as [stand]");
    size_t previous_length = 0;
    for (struct span row; span_next_word(&rest, &row); previous_length = row.length) {
        if (!check_letters(reader, row))
            return false;
        size_t size = 0;
        while (size < SPRITE_SIZE_COUNT && sides[size] != row.length)
            size++;
        if (size == SPRITE_SIZE_COUNT)
            return error_set(reader->error,
                             "'%.*s' is %zu pixels wide, but a drawing is 5, 7, 11 or 15 wide",
                             SPAN_SHOWN(row), row.length);
        if (row.length <= previous_length)
            return error_set(reader->error, "each drawing must be wider than the one on its left");
        struct sprite_drawing **slot = &reader->sprite->drawings[reader->pose][size];
        if (!*slot)
            *slot = mem_alloc(1, sizeof **slot);
        struct sprite_drawing *drawing = *slot;
        drawing->side = sides[size];
        if (drawing->height == drawing->side)
            return error_set(reader->error, "a drawing that is %d pixels wide has at most %d rows",
                             drawing->side, drawing->side);
        if (drawing->height != reader->row)
            return error_set(reader->error,
                             "'%.*s' is %zu pixels wide, but the line above has no row of that "
                             "width; the drawings of a pose go side by side",
                             SPAN_SHOWN(row), row.length);
        memcpy(drawing->rows[drawing->height++], row.start, row.length);
    }
    reader->row++;
    return true;
}

static bool read_line(struct reader *reader, struct span line)
{
    struct span content = span_trim(span_cut(&line, ';'));
    if (content.length == 0)
        return true;
    if (span_skip(&content, "["))
        return read_heading(reader, content);
    if (memchr(content.start, '=', content.length))
        return read_colour(reader, content);
    return read_rows(reader, content);
}

static bool read_text(struct reader *reader, const char *file, struct span text)
{
    if (memchr(text.start, '\0', text.length))
        return error_at(reader->error, file, 0, "it has a NUL byte, so it is not a text file");
    span_skip(&text, BYTE_ORDER_MARK);
    struct span line;
    for (uint32_t number = 1; span_next_line(&text, &line); number++)
        if (!read_line(reader, line))
            return error_locate(reader->error, file, number);
    const bool is_tiles = reader->kind == SPRITE_OF_TILES;
    const enum pose last = is_tiles ? POSE_WALL : POSE_STAND;
    for (enum pose pose = is_tiles ? POSE_FLOOR : POSE_STAND; pose <= last; pose++)
        if (!has_pose(reader->sprite, pose))
            return error_at(reader->error, file, 0, "it needs a drawing under the heading [%s]",
                            pose_names[pose]);
    return true;
}

struct sprite *sprite_parse(const char *file, struct span text, enum sprite_file kind,
                            struct error *error)
{
    if (text.length > SPRITE_FILE_LIMIT) {
        error_at(error, file, 0, "a sprite has at most %d bytes", SPRITE_FILE_LIMIT);
        return NULL;
    }
    struct reader reader = {mem_alloc(1, sizeof(struct sprite)), kind, POSE_COUNT, 0, error};
    if (read_text(&reader, file, text))
        return reader.sprite;
    sprite_free(reader.sprite);
    return NULL;
}

void sprite_free(struct sprite *sprite)
{
    if (!sprite)
        return;
    for (enum pose pose = 0; pose < POSE_COUNT; pose++)
        for (size_t size = 0; size < SPRITE_SIZE_COUNT; size++)
            free(sprite->drawings[pose][size]);
    free(sprite);
}

const struct sprite_drawing *sprite_find(const struct sprite *sprite, enum pose pose, int side)
{
    const struct sprite_drawing *best = NULL;
    for (size_t size = 0; size < SPRITE_SIZE_COUNT; size++)
        if (sprite->drawings[pose][size] && (!best || sides[size] <= side))
            best = sprite->drawings[pose][size];
    return best;
}
