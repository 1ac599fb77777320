#include "support/drawn.h"

#include "support/test.h"

enum { ROOM_COLUMNS = 4, LINES_MAX = 64 };

/* Lines of rooms are even and lines of walls are odd; the outer walls are not kept. */
struct grid {
    struct span lines[LINES_MAX];
    uint32_t width, height;
};

static struct grid grid_of(const char *picture)
{
    struct grid grid = {0};
    struct span rest = span_of(picture);
    uint32_t count = 0;
    for (struct span line; span_next_line(&rest, &line);) {
        ck_assert_uint_lt(count, LINES_MAX);
        ck_assert_msg(line.length == strcspn(picture, "\n") && line.length % ROOM_COLUMNS == 1,
                      "this line is of the wrong length: %.*s", SPAN_SHOWN(line));
        if (count > 0 || line.start[0] != '+')
            grid.lines[count++] = line;
    }
    grid.width = (uint32_t)grid.lines[0].length / ROOM_COLUMNS;
    grid.height = (count + 1) / 2;
    return grid;
}

/* The three columns of a room, or with `below` those of the wall under it. */
static const char *columns_of(const struct grid *grid, uint32_t room, bool below)
{
    const size_t column = (size_t)(room % grid->width) * ROOM_COLUMNS + 1;
    return grid->lines[room / grid->width * 2 + below].start + column;
}

static bool has_mark(const struct grid *grid, uint32_t room, char mark)
{
    return memchr(columns_of(grid, room, false), mark, ROOM_COLUMNS - 1);
}

static struct maze *maze_of(const struct grid *grid)
{
    struct maze *maze = maze_new(grid->width, grid->height);
    bool has_exit = false;
    for (uint32_t room = 0; room < maze_room_count(maze); room++) {
        if (maze_has_neighbour(maze, room, EAST) && columns_of(grid, room, false)[3] != '|')
            maze_open(maze, room, EAST);
        if (maze_has_neighbour(maze, room, SOUTH) && columns_of(grid, room, true)[1] != '-')
            maze_open(maze, room, SOUTH);
        if (has_mark(grid, room, '@'))
            maze->start = room;
        if (has_mark(grid, room, 'X') || (room + 1 == maze_room_count(maze) && !has_exit)) {
            maze->rooms[room] |= MAZE_EXIT_BIT;
            has_exit = true;
        }
    }
    struct error error;
    ck_assert_msg(level_accepts_maze(maze, &error), "%s", error.message);
    return maze;
}

static struct cast *cast_of(const struct drawn *drawn)
{
    struct cast_file files[DRAWN_FILES_MAX + 1];
    size_t count = 0;
    for (; count < DRAWN_FILES_MAX && drawn->machines[count].name; count++) {
        const struct drawn_file *file = &drawn->machines[count];
        files[count] = (struct cast_file){file->name, file->name, span_of(file->text)};
    }
    if (drawn->rules)
        files[count++] = (struct cast_file){RULES_NAME, RULES_NAME, span_of(drawn->rules)};
    struct cast *cast = cast_load(files, count, NULL, false);
    ck_assert_msg(cast, "the drawing's rules or machines were refused");
    return cast;
}

static void choose(struct recipe *recipe, enum level_option option, const char *value)
{
    struct error error;
    ck_assert_msg(!value || recipe_set(recipe, option, value, &error), "%s", error.message);
}

static struct recipe recipe_of(const struct drawn *drawn)
{
    struct recipe recipe = recipe_default();
    choose(&recipe, OPTION_SEED, drawn->seed);
    choose(&recipe, OPTION_DIFFICULTY, drawn->difficulty);
    choose(&recipe, OPTION_RAIN, drawn->rain ? "yes" : NULL);
    choose(&recipe, OPTION_FOG, drawn->fog ? "yes" : NULL);
    return recipe;
}

static void furnish_gates(struct level *level, const struct grid *grid, uint32_t room)
{
    for (uint32_t letter = 0; letter < GATE_LETTERS; letter++) {
        const char capital = (char)('A' + letter);
        if (has_mark(grid, room, (char)('a' + letter)))
            level->plates[level->plate_count++] = (struct plate){room, letter};
        if (columns_of(grid, room, false)[3] == capital)
            level->gates[level->gate_count++] = (struct gate){room, EAST, letter};
        if (maze_has_neighbour(level->maze, room, SOUTH) &&
            columns_of(grid, room, true)[1] == capital)
            level->gates[level->gate_count++] = (struct gate){room, SOUTH, letter};
    }
}

static void furnish(struct level *level, const struct grid *grid, uint32_t room)
{
    if (has_mark(grid, room, 'm'))
        level->monkey_home = room;
    if (has_mark(grid, room, '"'))
        level->ground[room] |= GROUND_BUSH;
    if (has_mark(grid, room, '$'))
        level->gems[level->gem_count++] = room;
    furnish_gates(level, grid, room);
    for (uint32_t kind = 0; kind < level_rules(level)->kind_count; kind++) {
        if (!has_mark(grid, room, (char)level_rules(level)->kinds[kind].letter))
            continue;
        struct post *post = level_add_post(level, kind, room);
        post->facing = EAST;
        for (enum direction way = NORTH; way < NO_DIRECTION; way++)
            if (has_mark(grid, room, "^>v<"[way]))
                post->facing = way;
    }
}

static void lay_route(const struct maze *maze, struct post *post, const char *route)
{
    static const char ways[] = "NESW";
    uint32_t room = post->room;
    for (const char *letter = route; *letter; letter++) {
        if (*letter == ' ')
            continue;
        const enum direction way = (enum direction)strcspn(ways, (char[]){*letter, '\0'});
        ck_assert_msg(way < NO_DIRECTION && maze_is_open(maze, room, way), "no way on at '%s'",
                      letter);
        post_add_leg(post, way, letter == route || letter[-1] == ' ');
        room = maze_step(maze, room, way);
    }
    ck_assert_msg(room == post->room, "the route '%s' is not a loop", route);
}

struct level *drawn_level(const struct drawn *drawn)
{
    const struct grid grid = grid_of(drawn->picture);
    ck_assert_msg(grid.width > 0, "the drawing has no room");
    const struct recipe recipe = recipe_of(drawn);
    struct level *level = recipe_make_level(&recipe, maze_of(&grid), cast_of(drawn));
    level->monkey_home = level->exit;
    for (uint32_t room = 0; room < maze_room_count(level->maze); room++)
        furnish(level, &grid, room);
    for (uint32_t i = 0; i < DRAWN_ROUTES_MAX; i++) {
        if (drawn->routes[i]) {
            ck_assert_msg(i < level->monster_count, "no monster for '%s'", drawn->routes[i]);
            lay_route(level->maze, &level->posts[i], drawn->routes[i]);
        }
    }
    return level;
}

struct level_bundle drawn_bundle(const struct drawn *drawn)
{
    const struct recipe recipe = recipe_of(drawn);
    return level_bundle_new(drawn_level(drawn), &recipe);
}
