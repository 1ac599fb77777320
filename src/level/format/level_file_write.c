/* Writes a generated level as a level file. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/phrase.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/level/file.h"
#include "monkeymaze/level/puzzle_rules.h"
#include "monkeymaze/world/command.h"
#include "monster_line.h"

enum { MOVES_PER_LINE = 8 };

struct marks {
    char text[MARKS_PER_ROOM + 1];
    uint32_t point; /* or 0 */
};

struct drawing {
    const struct level *level;
    struct flood *flood;
    struct marks *rooms;
    uint32_t point_count;
};

/* Returns false if the room has no space for the mark. */
static bool add_mark(struct marks *marks, const char *mark)
{
    const size_t used = strlen(marks->text);
    if (used + strlen(mark) > MARKS_PER_ROOM)
        return false;
    memcpy(marks->text + used, mark, strlen(mark));
    return true;
}

/* A maze file may have unreachable exits. They are left out, because a level file must not have
 * any. */
static void add_marks(const struct drawing *drawing)
{
    const struct level *level = drawing->level;
    add_mark(&drawing->rooms[level->maze->start], "S");
    add_mark(&drawing->rooms[level->monkey_home], "m");
    flood_within(drawing->flood, level->maze->start, FLOOD_FAR);
    for (uint32_t room = 0; room < maze_room_count(level->maze); room++) {
        if (maze_is_exit(level->maze, room) && flood_distance(drawing->flood, room) != FLOOD_FAR)
            add_mark(&drawing->rooms[room], "G");
        const enum thing ground = level_ground_at(level, room);
        if (ground != NO_THING)
            add_mark(&drawing->rooms[room], (const char[]){things[ground].mark, '\0'});
    }
    for (uint32_t i = 0; i < level->gem_count; i++)
        add_mark(&drawing->rooms[level->gems[i]], "$");
    for (uint32_t i = 0; i < level->plate_count; i++) {
        const char letter[] = {(char)('a' + level->plates[i].letter), '\0'};
        add_mark(&drawing->rooms[level->plates[i].room], letter);
    }
}

/* Writes a point's number if one is free and fits in the room, and otherwise writes its
 * coordinates. */
static void write_point(FILE *out, struct drawing *drawing, uint32_t room)
{
    const struct maze *maze = drawing->level->maze;
    struct marks *marks = &drawing->rooms[room];
    char number[sizeof "4294967295"];
    snprintf(number, sizeof number, "%" PRIu32, drawing->point_count + 1);
    if (marks->point == 0 && drawing->point_count < POINT_MAX && add_mark(marks, number)) {
        drawing->point_count++;
        marks->point = drawing->point_count;
    }
    if (marks->point > 0)
        fprintf(out, " %" PRIu32, marks->point);
    else
        fprintf(out, " %s", maze_room_name(maze, room).text);
}

static void write_monster(FILE *out, struct drawing *drawing, const struct post *post)
{
    const char *kind = level_rules(drawing->level)->kinds[post->kind].name;
    fprintf(out, "%s%s =", level_text_find_name(span_of(kind)) < NAME_COUNT ? "monster " : "",
            kind);
    struct stop stops[ROUTE_MAX];
    const uint32_t count = monster_line_stops(post, drawing->flood, stops);
    if (stops[0].is_via) /* A line begins with the post, even if the monster never pauses there. */
        write_point(out, drawing, post->room);
    for (uint32_t i = 0; i < count; i++) {
        if (stops[i].is_via)
            fputs(" via", out);
        write_point(out, drawing, stops[i].room);
    }
    if (post->length == 0 || post->facing != post->route[0].way)
        fprintf(out, " %s", direction_names[post->facing]);
    fputc('\n', out);
}

static const char *side_mark(const struct level *level, uint32_t room, enum direction side)
{
    if (!maze_is_open(level->maze, room, side))
        return side == EAST ? "|" : "---";
    const uint32_t gate = level_gate_at(level, room, side);
    return gate == NO_GATE ? " " : gate_letters[level->gates[gate].letter];
}

static void write_centred(FILE *out, const char *text, const char *after)
{
    if (strlen(text) == MARKS_PER_ROOM)
        fprintf(out, "%s%s", text, after);
    else
        fprintf(out, " %-2s%s", text, after);
}

static void write_walls(FILE *out, const struct level *level, uint32_t y, enum direction side)
{
    fputc('+', out);
    for (uint32_t x = 0; x < level->maze->width; x++)
        write_centred(out, side_mark(level, y * level->maze->width + x, side), "+");
    fputc('\n', out);
}

static void write_drawing(FILE *out, const struct drawing *drawing)
{
    const struct maze *maze = drawing->level->maze;
    write_walls(out, drawing->level, 0, NORTH);
    for (uint32_t y = 0; y < maze->height; y++) {
        fputc('|', out);
        for (uint32_t room = y * maze->width; room < (y + 1) * maze->width; room++)
            write_centred(out, drawing->rooms[room].text, side_mark(drawing->level, room, EAST));
        fputc('\n', out);
        write_walls(out, drawing->level, y, SOUTH);
    }
}

static void write_entry(FILE *out, const char *name, const char *value)
{
    const char *quote = span_is(ini_uncomment(span_of(value)), value) ? "" : "\"";
    fprintf(out, "%s = %s", name, quote);
    quote_terminal(out, span_of(value));
    fprintf(out, "%s\n", quote);
}

/* The mod's path is absolute, because the file may be saved in any folder. */
static void write_options(FILE *out, struct level_bundle bundle)
{
    const struct conditions *conditions = &bundle.level->conditions;
    const struct lesson *lesson = metadata_lesson(bundle.metadata, AT_START, NO_ROOM);
    char mod[FILE_PATH_MAX];
    const struct recipe *recipe = bundle.recipe;
    struct phrase title =
        phrase_format("%s", recipe->identity.title[0] ? recipe->identity.title : "My level");
    if (recipe_is_puzzle(recipe))
        title = phrase_format("A %s puzzle", grade_names[recipe->source.grade]);
    write_entry(out, "title", title.text);
    if (bundle.metadata->tiles[0])
        write_entry(out, "tiles", bundle.metadata->tiles);
    if (bundle.metadata->prize != PRIZE_KEY)
        write_entry(out, "prize", prize_names[bundle.metadata->prize]);
    if (lesson)
        write_entry(out, "lesson", lesson->text);
    if (bundle.recipe->mod[0] && realpath(bundle.recipe->mod, mod))
        write_entry(out, "mod", mod);
    if (conditions->difficulty != NORMAL)
        write_entry(out, "difficulty", difficulty_names[conditions->difficulty]);
    if (conditions->rain)
        write_entry(out, "rain", "yes");
    if (conditions->fog)
        write_entry(out, "fog", "yes");
    fprintf(out, "seed = %" PRIu64 "  ; of the creatures' dice\n\n", conditions->seed);
}

static void write_hints(FILE *out, const struct maze *maze, const struct metadata *metadata)
{
    for (uint32_t i = 0; i < metadata->hint_count; i++) {
        const struct hint *hint = &metadata->hints[i];
        struct phrase name = {"hint"};
        if (hint->room != NO_ROOM)
            phrase_append(&name, " %s", maze_room_name(maze, hint->room).text);
        write_entry(out, name.text, hint->text);
    }
}

static void write_solution(FILE *out, const struct metadata *metadata)
{
    for (uint32_t i = 0; i < metadata->step_count; i++) {
        fputs(i % MOVES_PER_LINE == 0 ? "\nsolution = " : ", ", out);
        move_write(out, metadata->solution[i].move);
    }
    fputc('\n', out);
}

static void write_puzzle(FILE *out, struct level_bundle bundle)
{
    const struct metadata *metadata = bundle.metadata;
    fputs("\ntools = echo\nneeds = echo\nstakes = no\n", out);
    fprintf(out, "echo-par = %" PRIu32 "\n", metadata->echo_par);
    write_entry(out, "ideas", metadata->ideas);
    write_hints(out, bundle.level->maze, metadata);
    write_solution(out, metadata);
    puzzle_rules_write(out, level_difficulty(bundle.level)->echoes);
}

void level_file_write(FILE *out, struct level_bundle bundle)
{
    struct drawing drawing = {
        .level = bundle.level,
        .flood = flood_new(bundle.level->maze),
        .rooms = mem_alloc(maze_room_count(bundle.level->maze), sizeof *drawing.rooms)};
    add_marks(&drawing);
    struct mem_stream monsters; /* These lines add points to the drawing, so they are made first. */
    mem_stream_open(&monsters);
    for (uint32_t i = 0; i < bundle.level->monster_count; i++)
        write_monster(monsters.file, &drawing, &bundle.level->posts[i]);
    write_options(out, bundle);
    write_drawing(out, &drawing);
    fputs("; S start, G exit, m monkey, ", out);
    for (enum thing thing = 0; thing < GROUND_THING_COUNT; thing++)
        fprintf(out, "%c %s, ", things[thing].mark, things[thing].name);
    fputs("$ gem, 1-99 points, a-d plates, A-D gates\n\n", out);
    fputs(mem_stream_close(&monsters), out);
    if (recipe_is_puzzle(bundle.recipe))
        write_puzzle(out, bundle);
    free(monsters.text);
    free(drawing.rooms);
    flood_free(drawing.flood);
}
