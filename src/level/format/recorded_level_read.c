/* Reads the level inside a recording. */
#include <stdlib.h>
#include <string.h>

#include "monkeymaze/base/memory.h"
#include "monkeymaze/level/aids.h"
#include "monkeymaze/level/options.h"
#include "monkeymaze/level/recorded_level.h"
#include "monkeymaze/maze/read.h"
#include "monkeymaze/world/command.h"

enum { ENCLOSED_MAX = FSM_FILE_LIMIT + 1 }; /* A newline may have been added to the last line. */

static bool read_option(struct lines *lines, struct recipe *recipe, bool is_given)
{
    struct span name;
    if (!lines_word(lines, "the option", &name))
        return false;
    const enum level_option option = level_option_find(name);
    if (option == LEVEL_OPTION_COUNT)
        return lines_fail(lines, "unknown option '%.*s'", SPAN_SHOWN(name));
    char *value = lines_text(lines);
    if (!value)
        return false;
    const uint64_t given = recipe->given;
    char *meant = level_options[option].is_path ? file_expand_home(value) : mem_string(value);
    const bool is_set = recipe_set(recipe, option, meant, lines->error);
    free(meant);
    free(value);
    if (!is_set)
        return lines_locate(lines);
    if (!is_given)
        recipe->given = given;
    return true;
}

static bool read_name(struct lines *lines, const char *keyword, char *name, size_t size)
{
    char *text = lines_expect(lines, keyword) ? lines_text(lines) : NULL;
    if (!text)
        return false;
    const bool fits = strlen(text) < size;
    snprintf(name, size, "%s", text);
    free(text);
    return fits || lines_fail(lines, "a %s has at most %zu bytes", keyword, size - 1);
}

bool recorded_level_read_options(struct lines *lines, enum version *version, struct recipe *recipe)
{
    if (!lines_version(lines, "simulation", VERSION_NOW))
        return false;
    *version = (enum version)lines->version;
    *recipe = recipe_default();
    for (;;) {
        const bool is_given = lines_next_is(lines, "option");
        if (!is_given && !lines_next_is(lines, "preset"))
            break;
        if (!read_option(lines, recipe, is_given))
            return false;
    }
    if (!recipe_is_drawn(recipe))
        return true;
    return read_name(lines, "name", recipe->identity.name, sizeof recipe->identity.name) &&
           read_name(lines, "title", recipe->identity.title, sizeof recipe->identity.title) &&
           (!lines_next_is(lines, "content") || lines_hash(lines, &recipe->identity.content));
}

static bool is_barred_line_next(struct lines ahead)
{
    return lines_next_is(&ahead, "|");
}

/* Copies one line of an embedded file. Each starts with "|", which preserves its indentation. */
static bool copy_barred_line(struct lines *lines, FILE *out)
{
    lines_advance(lines);
    char *line = lines_text(lines);
    if (!line)
        return false;
    const bool is_empty = strcmp(line, "|") == 0;
    fprintf(out, "%s\n", is_empty ? "" : line + strlen("| "));
    free(line);
    if (ftell(out) > ENCLOSED_MAX)
        return lines_fail(lines, "a file within a recording has at most %d MB",
                          ENCLOSED_MAX / MEGABYTE);
    return true;
}

/* Takes the next line if it names a kind of ground, and returns that kind or NO_THING. */
static enum thing next_ground(struct lines *lines)
{
    for (enum thing thing = 0; thing < GROUND_THING_COUNT; thing++)
        if (lines_next_is(lines, things[thing].name))
            return thing;
    return NO_THING;
}

/* Checks that a known keyword follows an embedded file. Otherwise a line that had lost its "|"
 * would end the file early, and cause a misleading error in it. */
static bool check_enclosure_ends(const struct lines *lines)
{
    static const char *const followers[] = {"exit", "file", "monkey"};
    struct lines ahead = *lines;
    if (next_ground(&ahead) != NO_THING)
        return true;
    for (size_t i = 0; i < COUNT_OF(followers); i++)
        if (lines_next_is(&ahead, followers[i]))
            return true;
    return lines_advance(&ahead) &&
           lines_fail(&ahead, "expected a bar and a plain space, or the next part; found '%.*s'",
                      SPAN_SHOWN(ahead.line));
}

/* Returns the text of the embedded file on the following lines, or NULL. The caller frees it. */
static char *read_enclosed(struct lines *lines)
{
    struct mem_stream text;
    bool is_whole = true;
    mem_stream_open(&text);
    while (is_whole && is_barred_line_next(*lines))
        is_whole = copy_barred_line(lines, text.file);
    mem_stream_close(&text);
    if (is_whole && check_enclosure_ends(lines))
        return text.text;
    free(text.text);
    return NULL;
}

/* Reads a room that is written as "X Y". */
static bool read_room(struct lines *lines, const struct maze *maze, uint32_t *room)
{
    uint32_t x = 0;
    uint32_t y = 0;
    const bool is_read = lines_count(lines, "the column", maze->width - 1, &x) &&
                         lines_count(lines, "the row", maze->height - 1, &y);
    *room = y * maze->width + x;
    return is_read;
}

static bool read_exits(struct lines *lines, struct maze *maze)
{
    for (uint32_t room = 0; room < maze_room_count(maze); room++)
        maze->rooms[room] &= ALL_WALLS;
    while (lines_next_is(lines, "exit")) {
        uint32_t room = 0;
        if (!read_room(lines, maze, &room))
            return false;
        maze->rooms[room] |= MAZE_EXIT_BIT;
    }
    if (!level_accepts_maze(maze, lines->error))
        return lines_locate(lines);
    return true;
}

static struct maze *read_walls(struct lines *lines)
{
    char *drawing = lines_expect(lines, "walls") ? read_enclosed(lines) : NULL;
    if (!drawing)
        return NULL;
    struct maze *maze = maze_read("walls", span_of(drawing), NULL, lines->error);
    free(drawing);
    if (!maze)
        lines_locate(lines);
    else if (read_exits(lines, maze))
        return maze;
    maze_free(maze);
    return NULL;
}

static struct maze *read_maze(struct lines *lines, const struct recipe *recipe)
{
    if (!recipe_is_carved(recipe))
        return read_walls(lines);
    if (level_accepts_size(recipe->carving.width, recipe->carving.height, lines->error))
        return recipe_make_maze(recipe, NULL, lines->error);
    lines_locate(lines);
    return NULL;
}

/* Nothing is taken from the built-in cast. Only the first error is reported. */
static struct cast *load_cast(struct lines *lines, enum version version,
                              const struct cast_file *files, size_t count)
{
    struct diagnostics diagnostics = {0};
    struct cast *cast = cast_restore(files, count, version, &diagnostics);
    if (!cast)
        error_at(lines->error, lines->file, 0, "in its copy of %s",
                 diagnostics_first_error(&diagnostics));
    diagnostics_release(&diagnostics);
    return cast;
}

static struct cast *read_cast(struct lines *lines, enum version version)
{
    struct cast_file files[CAST_FILES_MAX];
    char *names[COUNT_OF(files)];
    char *texts[COUNT_OF(files)];
    size_t count = 0;
    struct lines ahead = *lines;
    bool is_whole = lines_expect(&ahead, "file"); /* There is at least one file. */
    while (is_whole && count < COUNT_OF(files) && lines_next_is(lines, "file")) {
        names[count] = lines_text(lines);
        texts[count] = names[count] ? read_enclosed(lines) : NULL;
        is_whole = texts[count] != NULL;
        if (is_whole)
            files[count] =
                (struct cast_file){names[count], names[count], span_trim(span_of(texts[count]))};
        count++;
    }
    struct cast *cast = is_whole ? load_cast(lines, version, files, count) : NULL;
    for (size_t i = 0; i < count; i++) {
        free(names[i]);
        free(texts[i]);
    }
    return cast;
}

/* Creatures search for paths to the player and to each other, so their rooms must be reachable. */
static bool read_reachable_room(struct lines *lines, const struct flood *from_start, uint32_t *room)
{
    if (!read_room(lines, from_start->maze, room))
        return false;
    if (flood_distance(from_start, *room) == FLOOD_FAR)
        return lines_fail(lines, "no way leads from the start to this room");
    return true;
}

static bool read_route(struct lines *lines, const struct maze *maze, struct post *post)
{
    static const char letters[] = ROUTE_LETTERS;
    struct span route = {0};
    uint32_t room = post->room;
    if (span_next_word(&lines->line, &route) && route.length > ROUTE_MAX)
        return lines_fail(lines, "a route has at most %d steps", ROUTE_MAX);
    for (size_t i = 0; i < route.length; i++) {
        const char *letter = strchr(letters, ascii_lower(route.start[i]));
        if (!letter)
            return lines_fail(lines, "a route is made of the letters neswNESW");
        const enum direction way = (enum direction)(letter - letters);
        if (!maze_is_open(maze, room, way))
            return lines_fail(lines, "this route runs into a wall, so it is out of step");
        post_add_leg(post, way, *letter != route.start[i]);
        room = maze_step(maze, room, way);
    }
    if (room != post->room)
        return lines_fail(lines, "this route does not end where it began");
    return true;
}

static bool read_post(struct lines *lines, struct level *level, const struct flood *from_start)
{
    uint32_t room = 0;
    struct span name;
    size_t facing = 0;
    if (level->monster_count == MONSTERS_MAX)
        return lines_fail(lines, "a level has at most %d monsters", MONSTERS_MAX);
    if (!read_reachable_room(lines, from_start, &room) || !lines_word(lines, "the kind", &name) ||
        !lines_choice(lines, "direction", direction_names, DIRECTION_COUNT, &facing))
        return false;
    const uint32_t kind = rules_find_kind(level_rules(level), name);
    if (kind == NO_KIND)
        return lines_fail(lines, "unknown kind of monster '%.*s'", SPAN_SHOWN(name));
    struct post *post = level_add_post(level, kind, room);
    post->facing = (enum direction)facing;
    return read_route(lines, level->maze, post);
}

static bool read_gem(struct lines *lines, struct level *level, const struct flood *from_start)
{
    if (level->gem_count == GEMS_MAX)
        return lines_fail(lines, "a level has at most %d gems", GEMS_MAX);
    return read_reachable_room(lines, from_start, &level->gems[level->gem_count++]);
}

static bool read_plate(struct lines *lines, struct level *level)
{
    uint32_t room = 0;
    size_t letter = 0;
    if (level->plate_count == PLATES_MAX)
        return lines_fail(lines, "a level has at most %d plates", PLATES_MAX);
    if (!read_room(lines, level->maze, &room) ||
        !lines_choice(lines, "letter", gate_letters, GATE_LETTERS, &letter))
        return false;
    level->plates[level->plate_count++] = (struct plate){room, (uint32_t)letter};
    return true;
}

static bool read_gate(struct lines *lines, struct level *level)
{
    uint32_t room = 0;
    size_t side = 0;
    size_t letter = 0;
    if (level->gate_count == GATES_MAX)
        return lines_fail(lines, "a level has at most %d gates", GATES_MAX);
    if (!read_room(lines, level->maze, &room) ||
        !lines_choice(lines, "direction", direction_names, DIRECTION_COUNT, &side) ||
        !lines_choice(lines, "letter", gate_letters, GATE_LETTERS, &letter))
        return false;
    const struct gate gate = {room, (enum direction)side, (uint32_t)letter};
    if ((gate.side != EAST && gate.side != SOUTH) || !maze_is_open(level->maze, room, gate.side))
        return lines_fail(lines, "a gate is in an opening to the east or the south");
    level->gates[level->gate_count++] = gate;
    return true;
}

static bool read_gems_and_gates(struct lines *lines, struct level *level,
                                const struct flood *from_start)
{
    while (lines_next_is(lines, "gem"))
        if (!read_gem(lines, level, from_start))
            return false;
    while (lines_next_is(lines, "plate"))
        if (!read_plate(lines, level))
            return false;
    while (lines_next_is(lines, "gate"))
        if (!read_gate(lines, level))
            return false;
    return true;
}

static bool read_contents(struct lines *lines, struct level *level, const struct flood *from_start)
{
    for (enum thing thing = next_ground(lines); thing != NO_THING; thing = next_ground(lines)) {
        uint32_t room = 0;
        if (!read_room(lines, level->maze, &room))
            return false;
        level_set_ground(level, room, thing);
    }
    if (!lines_expect(lines, "monkey") ||
        !read_reachable_room(lines, from_start, &level->monkey_home))
        return false;
    while (lines_next_is(lines, "monster"))
        if (!read_post(lines, level, from_start))
            return false;
    if (level_version(level) >= VERSION_2 && !read_gems_and_gates(lines, level, from_start))
        return false;
    return lines_expect(lines, "par") && lines_count(lines, "par", UINT32_MAX, &level->par);
}

static bool read_lesson(struct lines *lines, struct level_bundle bundle)
{
    size_t occasion = 0;
    uint32_t room = NO_ROOM;
    if (!lines_choice(lines, "occasion", occasion_names, OCCASION_COUNT, &occasion))
        return false;
    if (occasion == IN_ROOM && !read_room(lines, bundle.level->maze, &room))
        return false;
    char *text = lines_text(lines);
    if (!text)
        return false;
    const bool is_added = metadata_add_lesson(bundle.metadata, (enum occasion)occasion, room,
                                              span_of(text), lines->error);
    free(text);
    return is_added || lines_locate(lines);
}

static bool read_idea(struct lines *lines, struct metadata *metadata)
{
    struct span name;
    return lines_word(lines, "the idea", &name) &&
           (metadata_add_idea(metadata, name, lines->error) || lines_locate(lines));
}

static bool read_hint(struct lines *lines, struct level_bundle bundle)
{
    char *text = lines_text(lines);
    if (!text)
        return false;
    const bool is_added = metadata_add_hint(bundle.metadata, NO_ROOM, span_of(text), lines->error);
    free(text);
    if (!is_added)
        return lines_locate(lines);
    struct hint *hint = &bundle.metadata->hints[bundle.metadata->hint_count - 1];
    return !lines_next_is(lines, "hint-room") || read_room(lines, bundle.level->maze, &hint->room);
}

static bool read_step(struct lines *lines, struct metadata *metadata)
{
    struct placed_move step = {0};
    const struct span text = span_take(&lines->line, lines->line.length);
    if (!move_parse(text, &step.move, lines->error) ||
        !metadata_add_step(metadata, step, lines->error))
        return lines_locate(lines);
    return true;
}

static bool read_metadata(struct lines *lines, struct level_bundle bundle)
{
    if (lines_next_is(lines,
                      "tiles")) { /* A name that this version lacks gets the default tiles. */
        struct span name;
        if (!lines_word(lines, "tiles", &name))
            return false;
        snprintf(bundle.metadata->tiles, sizeof bundle.metadata->tiles, "%.*s", SPAN_SHOWN(name));
    }
    if (lines_next_is(lines, "prize")) {
        size_t prize = 0;
        if (!lines_choice(lines, "prize", prize_names, PRIZE_COUNT, &prize))
            return false;
        bundle.metadata->prize = (enum prize)prize;
    }
    while (lines_next_is(lines, "needs")) {
        size_t aid = 0;
        if (!lines_choice(lines, "aid", aid_names, AID_COUNT, &aid))
            return false;
        bundle.metadata->needs |= AID_BIT(aid);
    }
    while (lines_next_is(lines, "lesson"))
        if (!read_lesson(lines, bundle))
            return false;
    if (lines_next_is(lines, "echo-par") &&
        !lines_count(lines, "echo par", ECHOES_MAX, &bundle.metadata->echo_par))
        return false;
    while (lines_next_is(lines, "idea"))
        if (!read_idea(lines, bundle.metadata))
            return false;
    while (lines_next_is(lines, "hint"))
        if (!read_hint(lines, bundle))
            return false;
    while (lines_next_is(lines, "solution"))
        if (!read_step(lines, bundle.metadata))
            return false;
    return true;
}

struct level_bundle recorded_level_read(struct lines *lines)
{
    struct recipe recipe;
    enum version version;
    struct maze *maze =
        recorded_level_read_options(lines, &version, &recipe) ? read_maze(lines, &recipe) : NULL;
    struct cast *cast = maze ? read_cast(lines, version) : NULL;
    if (!cast) {
        maze_free(maze);
        return NO_LEVEL_BUNDLE;
    }
    struct level_bundle bundle = level_bundle_new(recipe_make_level(&recipe, maze, cast), &recipe);
    struct flood *from_start = flood_new(maze);
    flood_within(from_start, maze->start, FLOOD_FAR);
    const bool has_metadata = recipe_is_drawn(&recipe) || recipe_is_puzzle(&recipe);
    const bool is_read = read_contents(lines, bundle.level, from_start) &&
                         (!has_metadata || read_metadata(lines, bundle));
    flood_free(from_start);
    if (is_read)
        return bundle;
    level_bundle_free(bundle);
    return NO_LEVEL_BUNDLE;
}
