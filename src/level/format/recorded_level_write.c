/* Writes the level inside a recording. */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/base/quote.h"
#include "monkeymaze/level/aids.h"
#include "monkeymaze/level/options.h"
#include "monkeymaze/level/recorded_level.h"
#include "monkeymaze/maze/write.h"
#include "monkeymaze/world/command.h"

static void write_text(FILE *out, const char *keyword, const char *text)
{
    fprintf(out, "%s ", keyword);
    quote_field(out, text);
    fputc('\n', out);
}

static void write_options(FILE *out, const struct recipe *recipe)
{
    for (enum level_option option = 0; option < LEVEL_OPTION_COUNT; option++) {
        char value[RECIPE_TEXT_MAX];
        if (*recipe_get(recipe, option, value) == '\0')
            continue;
        fputs(recipe_has(recipe, option) ? "option " : "preset ", out);
        /* Recordings are sent to other people, so they must not show the home folder. */
        char *shown = level_options[option].is_path ? file_hide_home(value) : mem_string(value);
        write_text(out, level_options[option].name, shown);
        free(shown);
    }
    if (recipe_is_drawn(recipe)) {
        write_text(out, "name", recipe->identity.name);
        write_text(out, "title", recipe->identity.title);
    }
    if (recipe->identity.content != 0)
        fprintf(out, "content %016" PRIx64 "\n", recipe->identity.content);
}

/* Embeds a file in the recording. Each line starts with "|", which preserves its indentation. */
static void write_enclosed(FILE *out, struct span text)
{
    for (struct span line; span_next_line(&text, &line);) {
        const struct span words = span_trim(line);
        const size_t length = words.length ? (size_t)(words.start - line.start) + words.length : 0;
        char *barred = mem_alloc(length + sizeof "| ", 1);
        barred[0] = '|';
        barred[1] = length > 0 ? ' ' : '\0';
        for (size_t i = 0; i < length; i++) /* A comment may contain a NUL byte. */
            barred[2 + i] = (char)(line.start[i] ? line.start[i] : ' ');
        quote_field(out, barred);
        fputc('\n', out);
        free(barred);
    }
}

static void write_enclosed_stream(FILE *out, struct mem_stream *stream)
{
    write_enclosed(out, span_of(mem_stream_close(stream)));
    free(stream->text);
}

static void write_room(FILE *out, const char *keyword, const struct maze *maze, uint32_t room)
{
    fprintf(out, "%s %" PRIu32 " %" PRIu32, keyword, maze_x(maze, room), maze_y(maze, room));
}

/* A drawing cannot show a start that is also an exit, so the exits are listed too. */
static void write_walls(FILE *out, const struct maze *maze)
{
    struct mem_stream drawing;
    maze_format_find("text")->write(mem_stream_open(&drawing),
                                    &(struct maze_picture){.maze = maze});
    fputs("walls\n", out);
    write_enclosed_stream(out, &drawing);
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        if (maze_is_exit(maze, room)) {
            write_room(out, "exit", maze, room);
            fputc('\n', out);
        }
    }
}

static void write_cast(FILE *out, const struct cast *cast)
{
    struct mem_stream rules;
    rules_write(mem_stream_open(&rules), &cast->rules);
    fputs("file " RULES_NAME "\n", out);
    write_enclosed_stream(out, &rules);
    for (uint32_t i = 0; i < cast->script_count; i++) {
        fprintf(out, "file %s\n", cast->scripts[i].name);
        write_enclosed(out, span_trim(fsm_source(cast->scripts[i].machine)));
        if (cast->sprites[i]) {
            fprintf(out, "file %s.sprite\n", cast_member_name(cast, i));
            write_enclosed(out, span_trim(span_of(cast->sprites[i])));
        }
    }
}

static void write_post(FILE *out, const struct level *level, const struct post *post)
{
    write_room(out, "monster", level->maze, post->room);
    fprintf(out, " %s %s%s", level_rules(level)->kinds[post->kind].name,
            direction_names[post->facing], post->length > 0 ? " " : "");
    for (uint32_t i = 0; i < post->length; i++) {
        const char letter = ROUTE_LETTERS[post->route[i].way];
        fputc(post->route[i].waypoint ? toupper(letter) : letter, out);
    }
    fputc('\n', out);
}

static void write_gems_and_gates(FILE *out, const struct level *level)
{
    for (uint32_t i = 0; i < level->gem_count; i++) {
        write_room(out, "gem", level->maze, level->gems[i]);
        fputc('\n', out);
    }
    for (uint32_t i = 0; i < level->plate_count; i++) {
        write_room(out, "plate", level->maze, level->plates[i].room);
        fprintf(out, " %s\n", gate_letters[level->plates[i].letter]);
    }
    for (uint32_t i = 0; i < level->gate_count; i++) {
        const struct gate *gate = &level->gates[i];
        write_room(out, "gate", level->maze, gate->room);
        fprintf(out, " %s %s\n", direction_names[gate->side], gate_letters[gate->letter]);
    }
}

static void write_contents(FILE *out, const struct level *level)
{
    for (uint32_t room = 0; room < maze_room_count(level->maze); room++) {
        const enum thing ground = level_ground_at(level, room);
        if (ground != NO_THING) {
            write_room(out, things[ground].name, level->maze, room);
            fputc('\n', out);
        }
    }
    write_room(out, "monkey", level->maze, level->monkey_home);
    fputc('\n', out);
    for (uint32_t i = 0; i < level->monster_count; i++)
        write_post(out, level, &level->posts[i]);
}

static void write_metadata(FILE *out, struct level_bundle bundle)
{
    const struct metadata *metadata = bundle.metadata;
    if (metadata->tiles[0])
        fprintf(out, "tiles %s\n", metadata->tiles);
    if (metadata->prize != PRIZE_KEY)
        fprintf(out, "prize %s\n", prize_names[metadata->prize]);
    for (enum aid aid = 0; aid < AID_COUNT; aid++)
        if (metadata->needs & AID_BIT(aid))
            fprintf(out, "needs %s\n", aid_names[aid]);
    for (uint32_t i = 0; i < metadata->lesson_count; i++) {
        const struct lesson *lesson = &metadata->lessons[i];
        fprintf(out, "lesson %s ", occasion_names[lesson->occasion]);
        if (lesson->occasion == IN_ROOM)
            fprintf(out, "%" PRIu32 " %" PRIu32 " ", maze_x(bundle.level->maze, lesson->room),
                    maze_y(bundle.level->maze, lesson->room));
        quote_field(out, lesson->text);
        fputc('\n', out);
    }
    if (metadata->echo_par > 0)
        fprintf(out, "echo-par %" PRIu32 "\n", metadata->echo_par);
    for (struct span rest = span_of(metadata->ideas); rest.length > 0;) {
        const struct span name = span_cut(&rest, ',');
        fprintf(out, "idea %.*s\n", (int)name.length, name.start);
    }
    for (uint32_t i = 0; i < metadata->hint_count; i++) {
        const struct hint *hint = &metadata->hints[i];
        write_text(out, "hint", hint->text);
        if (hint->room != NO_ROOM) {
            write_room(out, "hint-room", bundle.level->maze, hint->room);
            fputc('\n', out);
        }
    }
    for (uint32_t i = 0; i < metadata->step_count; i++) {
        fputs("solution ", out);
        move_write(out, metadata->solution[i].move);
        fputc('\n', out);
    }
}

void recorded_level_write(FILE *out, struct level_bundle bundle)
{
    fprintf(out, "simulation %d\n", level_version(bundle.level));
    write_options(out, bundle.recipe);
    if (!recipe_is_carved(bundle.recipe))
        write_walls(out, bundle.level->maze);
    write_cast(out, bundle.level->cast);
    write_contents(out, bundle.level);
    write_gems_and_gates(out, bundle.level);
    fprintf(out, "par %" PRIu32 "\n", bundle.level->par);
    if (recipe_is_drawn(bundle.recipe) || recipe_is_puzzle(bundle.recipe))
        write_metadata(out, bundle);
}
